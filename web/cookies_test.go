package web_test

import (
	"net/http"
	"testing"

	"numberbaseball/web"
	"numberbaseball/web/internal/tests/webtest"
)

func TestADamagedOrForeignCookieStartsAFreshGameAndSaysSo(t *testing.T) {
	site := newSite(t)
	stranger := webtest.New(t, web.Config{Random: webtest.Seeded("other keys")}).Player(t)
	playSolo(stranger, "280", "134")
	owner := site.Player(t)
	playSolo(owner, "280", "134")
	sound := owner.Cookie("nb_solo", "/")

	for name, value := range map[string]string{
		"garbage": "garbage", "cut short": sound[:len(sound)-8], "altered": sound[:40] + "AAAA" + sound[44:],
		"foreign": stranger.Cookie("nb_solo", "/"), "another cookie's": owner.Cookie("nb_player", "/"),
	} {
		for way, ask := range map[string]func(*webtest.Player) *webtest.Reply{
			"a visit":   func(p *webtest.Player) *webtest.Reply { return p.Get("/").Want(200) },
			"a guess":   func(p *webtest.Player) *webtest.Reply { return p.Post("/guess", "guess", "567").Want(422) },
			"htmx":      func(p *webtest.Player) *webtest.Reply { return p.HTMX().Post("/guess", "guess", "567").Want(422) },
			"a hint":    func(p *webtest.Player) *webtest.Reply { return p.HTMX().Post("/hint").Want(422) },
			"giving up": func(p *webtest.Player) *webtest.Reply { return p.Post("/give-up").Want(422) },
		} {
			p, what := site.Player(t), name+", "+way
			p.SetCookie("nb_solo", "/", value)
			reply := ask(p)
			equal(t, what, reply.Alert(), english().Board.LostCookie)
			equal(t, what, reply.State()+reply.History(), "playing")
			equal(t, what+", then a guess", reply.Send(guessField, "guess", "567").Want(200).Data("guess"), "567")
			equal(t, what+", said once", p.Get("/").Alert(), "")
		}
	}
}

func TestAMoveForAGameWhoseCookieIsGoneSaysSoAndIsNotSpent(t *testing.T) {
	inEveryGameForOne(t, func(t *testing.T, g gameForOne) {
		guesses := g.misses(2)
		page := g.guess(guesses[0]).Follow()
		g.DropCookies("nb_solo", "nb_daily", "nb_challenge")
		reply := page.Submit(guessField, "guess", guesses[1]).Want(422)
		equal(t, "notice", reply.Alert(), english().Board.LostCookie)
		equal(t, "the board", reply.State()+reply.History(), "playing")
		equal(t, "the guess is kept", reply.Attr(guessField, "value"), guesses[1])
	})
}

func TestABrowserThatRefusesCookiesIsToldAndNotSentInCircles(t *testing.T) {
	p := newSite(t).Player(t)
	p.Jar = nil
	page := p.Get("/").Want(200)
	equal(t, "on a first visit", page.Alert(), "")
	equal(t, "after /new", p.Post("/new").Follow().Want(200).Alert(), "")
	for _, path := range []string{"/guess", "/hint", "/give-up", "/computer/duel/secret", "/pair/guess", "/daily/10/guess", "/rooms/K7MX4A/guess", "/stats/recovery"} {
		equal(t, path, p.Post(path, "guess", "134").Want(422).Alert(), english().Site.NoCookies)
		equal(t, path, p.HTMX().Post(path, "guess", "134").Want(422).Alert(), english().Site.NoCookies)
	}
}

func TestCookiesAreLaxHTTPOnlyLastingAndSecureOnlyOverHTTPS(t *testing.T) {
	t.Parallel()
	for _, base := range []string{"", basePathed, "https://baseball.test"} {
		site := webtest.New(t, web.Config{BaseURL: base})
		p, paths := site.Player(t), map[string]string{}
		for _, reply := range []*webtest.Reply{p.Get("/"), p.Post("/settings", "lang", "ko"), p.Post("/computer/duel"), p.Post("/pair"), p.Get("/daily")} {
			for _, cookie := range reply.Cookies {
				paths[cookie.Name] = cookie.Path
				if !cookie.HttpOnly || cookie.SameSite != http.SameSiteLaxMode || cookie.Secure != (base == "https://baseball.test") ||
					cookie.MaxAge < 365*24*60*60 || cookie.Domain != "" {
					t.Errorf("at %q: %s", base, cookie.Raw)
				}
			}
		}
		for name, path := range map[string]string{"nb_player": "/", "nb_solo": "/", "nb_settings": "/", "nb_computer": "/computer", "nb_pair": "/", "nb_daily": "/daily"} {
			equal(t, name, paths[name], site.BasePath+path)
		}
	}
}

func TestAVisitRenewsThePlayersCookie(t *testing.T) {
	p := newSite(t).Player(t)
	p.Get("/")
	first := playerOf(p)
	renewed := p.Get("/").Cookies
	equal(t, "renewed", len(renewed) == 1 && renewed[0].Name == "nb_player", true)
	equal(t, "player", playerOf(p), first)
}

func TestADamagedDuelOrPlayerCookieIsNotDroppedInSilence(t *testing.T) {
	p := newSite(t).Player(t)
	p.SetCookie("nb_computer", "/computer", "damaged")
	equal(t, "the duel", p.Get("/computer/duel").Want(422).Alert(), english().Match.LostDuel)
	p.SetCookie("nb_player", "/", "damaged")
	equal(t, "the player", p.Get("/stats").Want(200).Alert(), english().Record.LostPlayer)
	equal(t, "the next visit", p.Get("/stats").Alert(), "")
}
