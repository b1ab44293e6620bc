package web_test

import (
	"testing"

	"numberbaseball/web/internal/store"
)

func TestAChallengeFormSentTwiceMakesOneChallenge(t *testing.T) {
	p := newSite(t).Player(t)
	form := p.Get("/challenges")
	first := form.Submit("main form", "secret", "280").Path
	equal(t, "sent again", form.Submit("main form", "secret", "280").Path, first)
	equal(t, "made", p.Get("/challenges").Find(".links li").Length(), 1)
	equal(t, "the same secret from a new form", p.Get("/challenges").Submit("main form", "secret", "280").Path == first, false)
	equal(t, "another secret from the old form", form.Submit("main form", "secret", "743").Data("secret"), "743")
}

func TestAnOwnChallengePlayedBeforeAMergeKeepsItsReview(t *testing.T) {
	site := newSite(t)
	phone, laptop := site.Player(t), site.Player(t)
	laptop.Get(sendChallenge(phone, "280")).Submit(guessField, "guess", "134").Submit(guessField, "guess", "280")
	laptop.Open(recoveryLink(phone)).Submit("main form")
	equal(t, "rows", len(reviewRows(phone.Get("/stats").Click(".links a").Want(200))), 2)
}

func TestAllOfAChallengesResultsAreOneNamedTapAway(t *testing.T) {
	site := newSite(t)
	author, friend := site.Player(t), site.Player(t)
	path := sendChallenge(author, "280")
	for range store.PlaysListed + 4 {
		p := site.Player(t)
		p.SetCookie("other", "/", "1") // a move needs a browser that keeps cookies
		p.Post(path+"/guess", "guess", "280").Want(303)
	}
	board := friend.Get(path)
	friend.Get(path + "/results").Want(403)
	page := board.Submit(guessField, "guess", "280").Click("#dock a:contains('everyone')").Want(200)
	equal(t, "the first page", page.Find("[data-attempts]").Length(), store.PlaysListed)
	page = page.Click("main a:contains('More results')")
	equal(t, "the rest", page.Find("[data-attempts]").Length(), 5)
	lacks(t, "the last page", page.Text("main"), "More results")
	equal(t, "for the author", author.Get(path).Click("main a:contains('More results')").Find("[data-attempts]").Length(), 5)
}

func TestANicknameOnAChallengeIsKeptAndRememberedHoweverItEnds(t *testing.T) {
	site := newSite(t)
	author := site.Player(t)
	path, next := sendChallenge(author, "280"), sendChallenge(author, "743")
	for move, name := range map[string]string{"/give-up": "Quitter", "/guess": "Winner"} {
		p := site.Player(t)
		equal(t, "giving up sends the name's form", p.Get(path).Attr("#quit button[form=entry]", "formaction"), path+"/give-up")
		p.Post(path+move, "guess", "280", "name", name).Want(303)
		contains(t, "the author sees", author.Get(path).Text("main"), name)
		equal(t, "remembered", p.Get(next).Attr("#name", "value"), name)
	}
}

func TestTheChallengeFormPromisesAComparisonOnlyWhenOneComes(t *testing.T) {
	site := newSite(t)
	p, words := site.Player(t), english().Challenge
	lead := func() string { return p.Get("/review").Follow().Click("a[href*='/challenges?']").Text("main form p") }
	playSolo(p, "280", "134", "280")
	contains(t, "unaided", lead(), words.Reuse)
	contains(t, "another's", site.Player(t).Get(p.Get("/review").Follow().Path).Click("a[href*='/challenges?']").Text("main"), words.ReuseSecret)
	deal(p, "743")
	p.Post("/hint").Want(303)
	p.Post("/guess", "guess", "743").Want(303)
	contains(t, "hinted", lead(), words.ReuseHelped)
	p.Post("/new", "mode", "evasive").Want(303)
	p.Post("/guess", "guess", "134").Want(303)
	p.Post("/give-up").Want(303)
	contains(t, "evasive", lead(), words.ReuseEvasive)
}

func TestAReviewOrResultsOpenedTooEarlyLeadToTheirGame(t *testing.T) {
	site := newSite(t)
	challenge := sendChallenge(site.Player(t), "280")
	friend := site.Player(t)
	for early, game := range map[string]string{
		challenge + "/review":  challenge,
		challenge + "/results": challenge,
		"/daily/10/review":     "/daily/10",
	} {
		equal(t, early, friend.Get(early).Want(403).Attr("main .primary", "href"), game)
	}
}
