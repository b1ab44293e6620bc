package web_test

import (
	"testing"

	"numberbaseball/engine"
	"numberbaseball/web/internal/session"
	"numberbaseball/web/internal/tests/webtest"
)

func TestAnOldTabAsksBeforeItWipesADuel(t *testing.T) {
	atBothRoots(t, func(t *testing.T, site *webtest.Site) {
		for path, cookie := range map[string]session.Cookie{"/computer/duel": session.Computer(), "/pair": session.Pair()} {
			p := site.Player(t)
			begin := func() {
				page := p.Post(path, "length", "4", "level", "easy").Follow()
				for page.Has(secretField) {
					page = page.Submit(secretField, "secret", "9876").Want(200)
				}
			}
			begin()
			old := p.Post(path + "/resign").Follow()
			begin()
			running := peek(p, path, cookie)

			question := old.Submit("#dock form").Want(422)
			equal(t, "the question", question.Alert(), english().Coach.UnderWay)
			equal(t, "the duel is kept", peek(p, path, cookie).ID, running.ID)
			equal(t, "going on", question.Click("#dock a").Want(200).State(), "playing")

			equal(t, "once agreed", question.Submit("#dock form").Want(200).State(), "waiting")
			rematch := peek(p, path, cookie)
			equal(t, "its rules", rematch.Match.Rules(), running.Match.Rules())
			equal(t, "its level", rematch.Level, running.Level)
			equal(t, "its opener", rematch.Match.View(0).Opener, 1)
		}
	})
}

func TestAnOldFormAsksBeforeItWipesADuel(t *testing.T) {
	const form = "form[action$='/computer/duel']"
	p := newSite(t).Player(t)
	old := p.Get("/computer")
	old.Submit(form).Submit(secretField, "secret", "987").Want(200)
	equal(t, "the question", old.Submit(form).Want(422).Alert(), english().Coach.UnderWay)
	equal(t, "a form that has asked", p.Get("/computer").Submit(form).Want(200).State(), "waiting")
}

func TestAnOldTabReviewsItsOwnLongGame(t *testing.T) {
	site := newSite(t)
	p := site.Player(t)
	playSolo(p, "987", append(misses(engine.Rules{}, 45), "987")...)
	old := p.Get("/")
	equal(t, "from the cookie", old.Click("#dock a").Want(200).Data("secret"), "987")
	playSolo(p, "280", "280")
	equal(t, "from the record", old.Click("#dock a").Want(200).Data("secret"), "987")

	for _, path := range []string{old.Attr("#dock a", "href"), "/review?game=-"} {
		equal(t, "for another player", site.Player(t).Get(path).Want(404).Alert(), english().Review.NotRecorded)
	}
}

func TestAReviewFromTheRecordAdmitsThatItLacksTheHintedRows(t *testing.T) {
	p := newSite(t).Player(t)
	playSolo(p, "280", "134")
	p.HTMX().Post("/hint").Want(200)
	end := p.Post("/guess", "guess", "280").Follow()
	lacks(t, "from the board", end.Click("#dock a").Text("main"), english().Review.HintsLost)
	contains(t, "from the record", p.Get("/stats").Click("a[href*='/review/']").Text("main"), english().Review.HintsLost)
}
