package web_test

import (
	"strings"
	"testing"
	"time"

	"numberbaseball/web/internal/store"
	"numberbaseball/web/internal/tests/webtest"
)

func TestAChallengeIsPlayedBesideTheOwnGameAndBothSeeHowEachDid(t *testing.T) {
	atBothRoots(t, func(t *testing.T, site *webtest.Site) {
		author, friend, stranger := site.Player(t), site.Player(t), site.Player(t)
		playSolo(author, "280", "134", "238", "280")
		made := author.Get("/review").Follow().Click("a[href*='/challenges?']").Submit("main form", "name", "Ann")
		link, secret := made.Text("[data-link]"), made.Data("secret")
		equal(t, "the link is short and blind", len(friend.PathOf(link)) <= 16 && !holdsCode(link, secret), true)
		equal(t, "the secret is the review's", secret == "280", false)

		playSolo(friend, "743", "125")
		page := friend.Open(link).Want(200)
		contains(t, "the intro", page.Text("main"), "Ann has challenged you")
		page = page.Submit(guessField, "guess", secret[1:]+secret[:1], "name", "<b>Bo</b>")
		equal(t, "an early review", friend.Get(page.Path+"/review").Want(403).Data("secret"), "")
		review := page.Submit(guessField, "guess", secret).Click("#dock a[href$='/review']").Want(200)
		contains(t, "the friend sees", review.Text("main"), "Ann Sender Home run in 3!")
		contains(t, "the author sees", author.Open(link).Text("main"), "<b>Bo</b> Home run in 2!")
		equal(t, "the friend's own game", friend.Get("/").History(), "125:0B0S")
		equal(t, "the friend's record", games(friend), "1")

		stranger.Get(review.Path).Want(403)
		equal(t, "for a stranger", stranger.Open(link).State(), "playing")
		lacks(t, "for a stranger", stranger.Received(), "Bo&lt;")
		equal(t, "for its author", author.Post(page.Path+"/guess", "guess", "280").Want(422).Alert(), english().Challenge.Own)
	})
}

func TestSeveralChallengesAreHeldAtOnceAndEachIsPlayedOnce(t *testing.T) {
	site := newSite(t)
	author, friend := site.Player(t), site.Player(t)
	secrets := map[string]string{sendChallenge(author, "028"): "028", sendChallenge(author, "987", "digits", "1-9"): "987"}
	for path := range secrets {
		friend.Get(path).Submit(guessField, "guess", "127").Want(200)
	}
	running := friend.Cookie("nb_challenge", "/c")
	for path, secret := range secrets {
		equal(t, path, friend.Post(path+"/give-up").Follow().History(), history(secret, "127"))
		friend.SetCookie("nb_challenge", "/c", running)
		friend.Post(path+"/guess", "guess", secret).Want(422)
	}
	equal(t, "games", games(friend), "2")
}

func TestABadChallengeIsRefusedWithWhatWasTypedKept(t *testing.T) {
	p := newSite(t).Player(t)
	page := p.Get("/challenges").Submit("main form", "secret", "012", "digits", "1-9", "name", "Ann").Want(422)
	equal(t, "refusal", page.Alert(), "0 is not in this game.")
	equal(t, "kept", page.Attr(secretField, "value")+page.Attr("#name", "value")+page.Attr("[name=digits][checked]", "value"), "012Ann1-9")
	contains(t, "a long name", page.Submit("main form", "secret", "123", "name", strings.Repeat("가", 17)).Want(422).Alert(), "16")
	p.Post("/challenges", "game", "AAAA").Want(404)
}

func TestADamagedOrErasedChallengeLinkGetsAClearPage(t *testing.T) {
	site := newSite(t)
	author, friend, late := site.Player(t), site.Player(t), site.Player(t)
	path := sendChallenge(author, "280")
	friend.Get(path).Submit(guessField, "guess", "134")
	late.Get("/")
	author.Post("/stats/erase").Want(303)
	for _, damaged := range []string{path, path[:len(path)-1], path + "0", "/c/0000000000", "/c/%ff"} {
		equal(t, damaged, late.Get(damaged).Want(404).Alert(), english().Challenge.BadLink)
		late.Post(damaged+"/guess", "guess", "134").Want(404)
	}
	equal(t, "one begun can be finished", friend.Post(path+"/guess", "guess", "280").Follow().State(), "won")
}

func TestAPlayersChallengesHaveADailyLimit(t *testing.T) {
	site := newSite(t)
	p := site.Player(t)
	for range store.ChallengesPerDay {
		p.Post("/challenges", "secret", "280").Want(303)
	}
	equal(t, "one more", p.Post("/challenges", "secret", "280").Want(422).Alert(), english().Challenge.TooMany)
	site.Advance(day + time.Second)
	p.Post("/challenges", "secret", "280").Want(303)
}

func TestAChallengeCreditsItsSenderOnlyWithTheirOwnUnaidedGame(t *testing.T) {
	site := newSite(t)
	player, reader := site.Player(t), site.Player(t)
	playSolo(player, "280", "134", "280")
	review := player.Get("/review").Follow().Path
	deal(player, "743")
	player.Post("/hint").Want(303)
	player.Post("/guess", "guess", "743").Want(303)
	for name, page := range map[string]*webtest.Reply{"another's game": reader.Get(review), "a helped game": player.Get("/review").Follow()} {
		made := page.Click("a[href*='/challenges?']").Submit("main form").Want(200)
		equal(t, name, made.Text("main .card"), english().Challenge.NoPlays)
	}
}

func TestPerfectPlayOfFiveDigitsIsMarkedAsAnEstimate(t *testing.T) {
	site := newSite(t)
	game := openChallenge(site.Player(t), sendChallenge(site.Player(t), "97531", "length", "5"))
	game.guess("01234").Want(303)
	game.guess("97531").Want(303)
	contains(t, "the result", game.board().Text(".figures"), "≈")
	contains(t, "the verdict", game.Get(game.page+"/review").Text(".coach"), english().Review.Hedge)
}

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

func TestAChallengeFromAGameSentTwiceMakesOneChallenge(t *testing.T) {
	p := newSite(t).Player(t)
	playSolo(p, "280", "134", "280")
	form := p.Get("/review").Follow().Click("a[href*='/challenges?']")
	equal(t, "the second", form.Submit("main form").Path, form.Submit("main form").Path)
}

func TestAGameGivenUpBeforeAnyGuessIsNoStrikeout(t *testing.T) {
	site := newSite(t)
	author := site.Player(t)
	path := sendChallenge(author, "280")
	site.Player(t).Get(path).Submit("form[action$='/give-up']")
	equal(t, "the outcome", author.Get(path).Text(".outcome"), "No guess made")
}
