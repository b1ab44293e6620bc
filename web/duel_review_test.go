package web_test

import (
	"strings"
	"testing"
	"time"

	"numberbaseball/web/internal/tests/webtest"
)

func TestADuelsReviewShowsBothSidesAndOutlivesTheRoom(t *testing.T) {
	withRivals(t, func(t *testing.T, site *webtest.Site, ann, bo *webtest.Player) {
		room := startDuel(ann, bo, "280", "743")
		ann.Post(room+"/guess", "guess", "743").Want(303)
		review := bo.Get(room).Submit(guessField, "guess", "134").Click(".result a")
		equal(t, "the loser's review", review.Text("h1")+". "+review.Text("[data-decided] p:first-child"),
			"You lost this one. Luck decided it, in the top of inning 1.")
		equal(t, "both sides", strings.Join(reviewRows(review), ", "), "134 720 3575 3575, 743 720 3575 3575")
		equal(t, "the winner, on the same link", ann.Get(review.Path).Text("h1"), "You won!")

		pass(site, 25*time.Hour)
		bo.Get(room).Want(410)
		shared := site.Player(t).Open(review.Text(".share textarea")).Want(200)
		equal(t, "a stranger", shared.Text("h1"), "Player 1 wins!")
		token, _, _ := strings.Cut(review.Path, "?")
		bo.Get(token[:len(token)-2]).Want(404)
	})
}

func TestAReviewLinkOfThisReleaseStillOpens(t *testing.T) {
	page := newSite(t).Player(t).Get("/review/duel/AQAAAAAABwEAAAIbAhsAAAcBAAAAyABa?seat=1").Want(200)
	equal(t, "both sides", strings.Join(reviewRows(page), ", "), "134 720 3575 3575, 743 720 3575 3575")
	equal(t, "a link to report a name, where none is shown", page.Has("[data-complain]"), false)
}

func TestTheRecordLeadsToBothSidesOfADuelWithTheComputer(t *testing.T) {
	p := newSite(t).Player(t)
	p.Post("/computer/duel", "level", "easy", "opener", "1").Follow().Submit(secretField, "secret", "280").Submit("form[action$='/resign']")
	review := p.Get("/stats").Click(".links a")
	equal(t, "the review", review.Text(".innings h3")+" "+review.Data("decided"), "YouComputer forfeit")
}

func TestADuelsReviewSpeaksOnlyToItsPlayersAndOfNoClock(t *testing.T) {
	withRivals(t, func(t *testing.T, site *webtest.Site, ann, bo *webtest.Player) {
		room := startDuel(ann, bo, "280", "743")
		pass(site, 4*time.Minute)
		board := bo.Post(room + "/claim").Follow()
		equal(t, "the board's headings", board.Text(".heads small"), "Target 280Target 743")
		review := board.Click("a[href*='/review/duel/']")
		equal(t, "the review's", review.Text(".innings section > p"), "Target 280Target 743")
		equal(t, "an untimed walkover", ann.Get(review.Path).Text(".verdict h1 + p"), english().Match.YouMadeNoMove)
		equal(t, "a stranger", site.Player(t).Get(review.Path+"?seat=0").Text("h1"), "Player 2 wins!")
	})
}
