package web_test

import (
	"strings"
	"testing"
	"time"

	"numberbaseball/web/internal/tests/webtest"
)

func TestTheQueueTellsTheTruthAndPairsNobodyWithThemselvesOrAPageThatHasGone(t *testing.T) {
	withRivals(t, func(t *testing.T, site *webtest.Site, ann, bo *webtest.Player) {
		equal(t, "a GET takes no ticket", queuePath(ann), "/versus")
		long := strings.Repeat("x", 17)
		equal(t, "a refused name is kept", ann.Post("/queue", "name", long).Want(422).Attr("#name", "value"), long)
		askForRival(ann, "")
		equal(t, "a second tab", askForRival(ann, "").Data("others"), "0")
		site.Player(t).Post("/queue").Want(303) // and never opens the page
		equal(t, "alone", queuePath(ann), "/queue")

		pass(site, 2*time.Second)
		askForRival(bo, "")
		equal(t, "a page that has not asked since", queuePath(bo), "/queue")
		pass(site, 13*time.Second)
		equal(t, "who is there", bo.Get("/queue").Data("others"), "0")
		equal(t, "an early offer", bo.Get("/queue").Has("#queue a"), false)
		equal(t, "giving up", ann.Post("/queue/leave").Follow().Path+queuePath(ann), "/versus/versus")

		pass(site, 2*time.Second)
		puzzle := bo.Get("/queue").Click("#queue a[href*=puzzle]").Click("nav a:contains('7')")
		equal(t, "a digit of the puzzle", puzzle.Text(".typed"), "7")
		contains(t, "survives a refresh", puzzle.Body, "guess=7\"></noscript>")
		site.Restart()
		bo.Get(puzzle.Path).Want(200)
		askForRival(ann, "")
		contains(t, "after a restart", bo.HTMX().Get(puzzle.Path).Header.Get("Hx-Redirect"), "/rooms/")
	})
}

func TestARivalWhoNeverArrivesCostsNothingAndTheOtherIsFirstInLine(t *testing.T) {
	withRivals(t, func(t *testing.T, site *webtest.Site, ann, bo *webtest.Player) {
		askForRival(bo, "")
		askForRival(ann, "")
		room := queuePath(ann)
		pass(site, time.Second)
		pass(site, 30*time.Second)
		page := ann.Get(room)
		equal(t, "the board", page.Text(".result h2"), english().Rivals.Off)
		contains(t, "the queue", page.Click(".result a.primary").Text("#queue"), english().Rivals.First)
		equal(t, "the absent one", queuePath(bo), "/versus")
		equal(t, "the ratings", matchRatings(ann, bo), "1500 1500")
		askForRival(site.Player(t), "Cy")
		contains(t, "the next rival", ann.Get("/queue").Follow().Text(".heads"), "Cy")
	})
}

func TestLeavingBeforeTheRivalArrivesCallsItOffAndKeepsTheirPlace(t *testing.T) {
	withRivals(t, func(t *testing.T, _ *webtest.Site, ann, bo *webtest.Player) {
		askForRival(ann, "")
		askForRival(bo, "")
		bo.Post(queuePath(bo) + "/leave").Want(303)
		contains(t, "the other's page", ann.Get("/queue").Text("#queue"), english().Rivals.First)
		equal(t, "the ratings", matchRatings(ann, bo), "1500 1500")
	})
}

func TestQuickMatchesDoNotUseUpAPlayersRooms(t *testing.T) {
	withRivals(t, func(t *testing.T, _ *webtest.Site, ann, bo *webtest.Player) {
		for range 3 {
			bo.Post(quickMatch(t, ann, bo) + "/leave").Want(303)
		}
		equal(t, "rooms", ann.Get("/rooms").Find(".links li").Length(), 1)
	})
}
