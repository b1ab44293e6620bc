package web_test

import (
	"fmt"
	"strings"
	"testing"

	"numberbaseball/engine"
	"numberbaseball/web/internal/session"
	"numberbaseball/web/internal/tests/webtest"
)

const secretField = "input[name=secret]"

// rivalRows counts the guesses shown beside the player's own.
func rivalRows(page *webtest.Reply) int { return page.Find("#beside li[data-guess]").Length() }

func computersSecret(p *webtest.Player) engine.Code {
	return peek(p, "/computer", session.Computer()).Match.Game(0).Secret()
}

func TestTheComputerGetsAsManyTurnsAsThePlayerAtEveryLevel(t *testing.T) {
	atBothRoots(t, func(t *testing.T, site *webtest.Site) {
		for _, level := range []string{"easy", "normal", "perfect"} {
			p := site.Player(t)
			page := p.Get("/computer").Submit("form[action$='/computer/duel']", "level", level).Want(200)
			equal(t, "before the secrets", page.State(), "waiting")
			contains(t, "a bad secret", page.Submit(secretField, "secret", "99").Want(422).Alert(), "3 digits")
			contains(t, "an early guess", p.Post("/computer/duel/guess", "guess", "134").Want(422).Alert(), "not begun")

			page = page.Submit(secretField, "secret", "987")
			page = page.Submit(guessField, "guess", computersSecret(p).String()).Want(200)
			equal(t, level+" after a first-pitch hit", fmt.Sprint(page.State(), " ", rivalRows(page)), "won 1")

			page = page.Submit("#dock form").Submit(secretField, "secret", "987")
			equal(t, level+" opens the rematch", rivalRows(page), 1)
			equal(t, "its level", peek(p, "/computer", session.Computer()).Level.String(), level)
			for _, guess := range misses(engine.Rules{}, 100, computersSecret(p)) {
				if page.State() == "playing" {
					page = page.Submit(guessField, "guess", guess).Want(200)
				}
			}
			equal(t, level+" against no effort", page.State(), "lost")
			equal(t, "turns", page.Find("#history li").Length(), rivalRows(page))
			equal(t, "the secret", page.Data("secret"), computersSecret(p).String())
			equal(t, "the review of both sides", len(reviewRows(page.Click("#dock a[href*='/review']"))), 2*rivalRows(page))
		}
	})
}

func TestTheComputersGuessesComeFromItsCluesAlone(t *testing.T) {
	p := newSite(t).Player(t)
	for _, level := range []string{"easy", "normal", "perfect"} {
		setup := p.Post("/computer/duel", "level", level, "opener", "1").Follow()
		openings := map[string]bool{}
		for _, secret := range []string{"012", "345", "987"} {
			openings[p.HTMX().Lose(p.HTMX().Request("POST", "/computer/duel/secret", "secret="+secret)).Want(200).Attr("#beside li", "data-guess")] = true
		}
		equal(t, level+" openings against three secrets", len(openings), 1)
		equal(t, "a random secret", setup.Submit("form:has(input[name=random])").State(), "playing")
	}
}

func TestTheComputersSecretIsInNoReplyUntilTheEnd(t *testing.T) {
	p := newSite(t).Player(t)
	page := p.Post("/computer/duel", "length", "5", "level", "easy").Follow().Submit(secretField, "secret", "01234")
	secret := computersSecret(p).String()
	page.Send(guessField, "guess", "56789").Want(200)
	equal(t, "a retry", rivalRows(page.Send(guessField, "guess", "56789").Want(200)), 1)
	p.Post("/computer/duel/secret", "secret", "43210").Want(422)
	equal(t, "shown", holdsCode(p.Received(), secret), false)
	end := page.Submit("form[action$='/resign']")
	equal(t, "after resigning", end.State()+" "+end.Data("secret"), "lost "+secret)
}

func TestADuelThatWasNeverStartedLeadsToItsStart(t *testing.T) {
	p := newSite(t).Player(t)
	p.Get("/")
	for path, start := range map[string]string{"/computer/duel": "/computer", "/pair": "/versus"} {
		equal(t, path, p.Get(path).Follow().Want(200).Path, start)
		page := p.Post(path+"/guess", "guess", "134").Want(422)
		equal(t, path, page.Alert()+page.Attr("main a", "href"), english().Match.NoDuel+start)
	}
	contains(t, "a bad level", p.Post("/computer/duel", "level", "godlike").Want(422).Alert(), "level")
}

func startPair(p *webtest.Player, first, second string, rules ...string) *webtest.Reply {
	return p.Post("/pair", rules...).Follow().Submit(secretField, "secret", first).Submit(secretField, "secret", second).Want(200)
}

func TestTwoOnOnePhoneGetEqualTurnsAndSeeNoSecret(t *testing.T) {
	atBothRoots(t, func(t *testing.T, site *webtest.Site) {
		for last, want := range map[string]string{"13579": "It’s a draw", "13578": "Out of the park! Player 1 wins!"} {
			p := site.Player(t)
			page := startPair(p, "13579", "86420", "length", "5")
			page = page.Submit(guessField, "guess", "01234").Submit(guessField, "guess", "01234").Want(200)
			received := p.Received()
			equal(t, "a secret is shown", holdsCode(received, "13579") || holdsCode(received, "86420"), false)

			page = page.Submit(guessField, "guess", "86420")
			contains(t, "the banner", page.Text("#banner"), "Last at-bat")
			page = page.Submit(guessField, "guess", last)
			equal(t, "ending", page.Text("#dock h2"), want)
			review := page.Click("#dock a[href*='/review/']")
			equal(t, "the review", review.Text("h1")+review.Text(".innings h3"), strings.TrimPrefix(want, "Out of the park! ")+"Player 1Player 2")
		}
	})
}

func TestADoubledMoveOnOnePhoneIsNotPlayedForTheOtherPlayer(t *testing.T) {
	p := newSite(t).Player(t)
	setup := p.Post("/pair").Follow()
	setup.Send(secretField, "secret", "280").Want(200)
	lacks(t, "a doubled secret", setup.Send(secretField, "secret", "280").Alert(), "new game")
	page := p.Get("/pair").Submit(secretField, "secret", "743")
	for _, each := range []struct{ guess, refusal string }{{"134", english().Match.OutOfTurn}, {"280", english().Refusal.GameOver}} {
		page.Send(guessField, "guess", each.guess).Want(200)
		retry := page.Send(guessField, "guess", each.guess).Want(200)
		equal(t, "another guess from the same form", page.Send(guessField, "guess", "567").Want(422).Alert(), each.refusal)
		page = p.Get("/pair")
		equal(t, "the retry's board", retry.Text(".field"), page.Text(".field"))
	}
	equal(t, "rows", page.Find("li[data-guess]").Length(), 2)
}

func TestADuelEndsAfterAHundredInnings(t *testing.T) {
	p := newSite(t).Player(t)
	startPair(p, "987", "986")
	for _, guess := range misses(engine.Rules{}, 100) {
		p.Post("/pair/guess", "guess", guess).Want(303)
		p.Post("/pair/guess", "guess", guess).Want(303)
	}
	equal(t, "state", p.Get("/pair").State(), "drawn")
}
