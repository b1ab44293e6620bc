package web_test

import (
	"testing"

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

func TestAnOldTabAsksBeforeItWipesAGameAndReviewsItsOwn(t *testing.T) {
	p := newSite(t).Player(t)
	playSolo(p, "280", "134", "280")
	old := p.Get("/")
	review := old.Click("#dock a")
	equal(t, "Play a game", review.Submit(".actions form").Want(200).State(), "playing")

	playSolo(p, "567", "123")
	equal(t, "Review", old.Click("#dock a").Want(200).Data("secret"), "280")
	review.Submit(".actions form").Want(422)
	question := old.Submit("#dock form").Want(422)
	equal(t, "the question", question.Alert(), english().Coach.UnderWay)
	equal(t, "the game is kept", p.Get("/").History(), "123:0B0S")
	equal(t, "once agreed", question.Submit("#dock form").Want(200).History(), "")
}
