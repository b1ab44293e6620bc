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
		link := made.Text("[data-link]")
		equal(t, "the link is short and blind", len(friend.PathOf(link)) <= 16 && !holdsCode(link, "280"), true)

		playSolo(friend, "743", "125")
		page := friend.Open(link).Want(200)
		contains(t, "the intro", page.Text("main"), "Ann has challenged you")
		page = page.Submit(guessField, "guess", "820", "name", "<b>Bo</b>")
		equal(t, "an early review", friend.Get(page.Path+"/review").Want(403).Data("secret"), "")
		review := page.Submit(guessField, "guess", "280").Click("#dock a[href$='/review']").Want(200)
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
