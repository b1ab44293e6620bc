package web_test

import (
	"encoding/json"
	"os"
	"strconv"
	"strings"
	"testing"

	"numberbaseball/engine"
	"numberbaseball/web/internal/session"
	"numberbaseball/web/internal/tests/webtest"
)

func TestAGameIsPlayedToAWinThroughPlainForms(t *testing.T) {
	atBothRoots(t, func(t *testing.T, site *webtest.Site) {
		p := site.Player(t)
		equal(t, "the first page", p.Get("/").Want(200).State(), "playing")
		deal(p, "280", "innings", "9")
		page := p.Get("/")
		for _, guess := range []string{"134", "238", "820", "028", "280"} {
			equal(t, "the secret before the end", page.Data("secret"), "")
			page = page.Submit(guessField, "guess", guess).Want(200)
		}
		equal(t, "history", page.History(), "134:0B0S 238:1B1S 820:2B1S 028:3B0S 280:0B3S")
		equal(t, "scores as text", page.Text("#history .score"), "0B0S1B1S2B1S3B3S")
		contains(t, "an out", page.Text("#history li:first-child"), "Out")
		contains(t, "a hit", page.Text("#history li:last-child"), "Home run")
		equal(t, "state", page.State(), "won")
		equal(t, "secret", page.Data("secret"), "280")
		contains(t, "ending", page.Text("#dock"), "You got it in 5")
		equal(t, "a guess after the end", p.Post("/guess", "guess", "135").Want(422).Alert(), "This game is over.")

		again := page.Submit("#dock form[action$='/new']").Want(200)
		equal(t, "the next game", again.State()+again.History(), "playing")
		equal(t, "its innings", peek(p, "/", session.Solo()).Game.Rules().Innings(), 9)
	})
}

func TestAPostGetsAFragmentWithHTMXAndA303Without(t *testing.T) {
	atBothRoots(t, func(t *testing.T, site *webtest.Site) {
		for path, hook := range map[string]string{
			"/new": "#board[data-state=playing]", "/guess": "li[data-guess='134'][data-balls='0'][data-strikes='0']",
			"/hint": "[data-hint]", "/give-up": "[data-secret='280']",
		} {
			p := site.Player(t)
			deal(p, "280")
			plain := p.Post(path, "guess", "134").Want(303)
			equal(t, path+" leads to", plain.Header.Get("Location"), site.BasePath+"/")
			equal(t, path+" shows "+hook, plain.Follow().Want(200).Has(hook), true)

			deal(p, "280")
			fragment := p.HTMX().Post(path, "guess", "134").Want(200)
			equal(t, path+" sends "+hook, fragment.Has(hook), true)
			lacks(t, path, fragment.Body, "<html")
		}
	})
}

func TestANewGameTakesEveryRuleAndNeedsNoEarlierRequest(t *testing.T) {
	site := newSite(t)
	for _, length := range []string{"", "3", "4", "5"} {
		for _, digits := range []string{"", "0-9", "1-9", "no-leading-zero"} {
			for innings, mode := range map[string]string{"": "", "0": "evasive", "9": "normal"} {
				p := site.Player(t)
				p.Post("/new", "length", length, "digits", digits, "innings", innings, "mode", mode).Want(303)
				play := peek(p, "/", session.Solo())
				equal(t, "rules", play.Game.Rules(), must(engine.ParseRules(length, digits, innings)))
				equal(t, "evasive", play.Evasive, mode == "evasive")
			}
		}
	}
}

func TestABadRuleIsNamedAndKeepsTheGame(t *testing.T) {
	p := newSite(t).Player(t)
	playSolo(p, "280", "134")
	for _, bad := range [][2]string{{"length", "2"}, {"length", "6"}, {"length", "x"}, {"digits", "0-8"}, {"innings", "5"}, {"innings", "-9"}, {"mode", "hard"}} {
		for _, client := range []*webtest.Player{p, p.HTMX()} {
			alert := client.Post("/new", bad[0], bad[1]).Want(422).Alert()
			contains(t, "the refusal", alert, "“"+bad[1]+"” is not a valid value for "+bad[0])
		}
	}
	equal(t, "history", p.Get("/").History(), "134:0B0S")
}

func TestTypedGuessesAreReadOrRefusedWithTheirCause(t *testing.T) {
	site := newSite(t)
	var typed struct {
		Guesses []struct{ Text, Digits, Reads, Refused string }
	}
	must(0, json.Unmarshal(must(os.ReadFile("testdata/typed.json")), &typed))
	causes := map[string]map[string]string{
		"nothing typed":         {"en": "Nothing is typed", "ko": "입력하지 않았"},
		"needs 3 digits, got 2": {"en": "needs 3 digits, but got 2", "ko": "3개가 필요한데 2개"},
		"needs 3 digits, got 4": {"en": "needs 3 digits, but got 4", "ko": "3개가 필요한데 4개"},
		"1 is repeated":         {"en": "1 is repeated", "ko": "1이 겹쳐요"},
		"digits only":           {"en": "Digits only", "ko": "숫자만"},
		"0 is not in this game": {"en": "0 is not in this game", "ko": "0을 쓰지 않아요"},
		"0 cannot come first":   {"en": "0 cannot come first", "ko": "0은 첫 자리에 올 수 없어요"},
	}
	for _, language := range []string{"en", "ko"} {
		p := site.Player(t).With("Accept-Language", language)
		for _, each := range typed.Guesses {
			what := language + " " + strconv.Quote(each.Text)
			deal(p, "987", "digits", each.Digits)
			if each.Refused == "" {
				equal(t, what, p.HTMX().Post("/guess", "guess", each.Text).Want(200).Data("guess"), each.Reads)
				continue
			}
			cause, _, _ := strings.Cut(each.Refused, " (")
			page, fragment := p.Post("/guess", "guess", each.Text).Want(422), p.HTMX().Post("/guess", "guess", each.Text).Want(422)
			contains(t, what, page.Alert(), causes[cause][language])
			equal(t, what+" in a fragment", fragment.Alert(), page.Alert())
			equal(t, what+" leaves the field alone", fragment.Has("input, li"), false)
			equal(t, what+" is kept", page.Attr(guessField, "value"), each.Text)
			lacks(t, what, page.Body, `value="<b>`)
			equal(t, what+" costs", p.Get("/").History(), "")
		}
	}
}

func TestNineInningsEndInALossOrALastInningWin(t *testing.T) {
	p := newSite(t).Player(t)
	for last, want := range map[string]string{"280": "won", "281": "lost"} {
		deal(p, "280", "innings", "9")
		for _, guess := range misses(engine.Rules{}, 8) {
			p.Post("/guess", "guess", guess).Want(303)
		}
		contains(t, "the prompt", p.Get("/").Text("#prompt"), "last inning")
		page := p.Post("/guess", "guess", last).Follow()
		equal(t, "ending", page.State()+" "+page.Data("secret"), want+" 280")
	}
}

func TestASoloGameHoldsEveryThreeDigitCode(t *testing.T) {
	p := newSite(t).Player(t)
	deal(p, "280")
	g := openGame(p, "/", session.Solo())
	g.skipTo(719)
	page := g.guess("280").Follow()
	equal(t, "state", page.State(), "won")
	equal(t, "rows", page.Find("#history li").Length(), 720)
	equal(t, "review rows", p.Get("/review").Follow().Want(200).Find("[data-played-total]").Length(), 720)
}

func TestAFullGameEndsWithAMessage(t *testing.T) {
	inEveryGameForOne(t, func(t *testing.T, g gameForOne) {
		holds := 100
		if g.page == "/" {
			holds = 720
		}
		guesses, secret := g.misses(holds+1), g.secret()
		g.skipTo(holds - 1)
		equal(t, "before the last guess", g.board().State(), "playing")
		page := g.guess(guesses[holds-1]).Follow()
		equal(t, "ending", page.State()+" "+page.Data("secret"), "lost "+secret)
		contains(t, "the message", page.Text("#dock"), "holds only "+strconv.Itoa(holds)+" guesses")
		g.guess(guesses[holds]).Want(422)
	})
}

func TestGivingUpShowsTheSecretAndMayBeSentTwice(t *testing.T) {
	inEveryGameForOne(t, func(t *testing.T, g gameForOne) {
		secret, miss := g.secret(), g.misses(1)[0]
		before := g.guess(miss).Follow()
		equal(t, "it asks first", before.Has("details form[action$='/give-up']"), true)
		for range 2 {
			page := before.Submit("form[action$='/give-up']").Want(200)
			equal(t, "ending", page.State()+" "+page.Data("secret")+" "+page.History(), "lost "+secret+" "+history(secret, miss))
		}
		g.guess(secret).Want(422)
	})
}

func TestAnEvasiveGameDodgesAndStaysHonest(t *testing.T) {
	p := newSite(t).Player(t)
	for _, digits := range []string{"0-9", "1-9", "no-leading-zero"} {
		p.Post("/new", "mode", "evasive", "digits", digits)
		var guesses, answers []string
		for over := false; !over; {
			// Even the secret that the cookie holds is dodged, for as long as another fits.
			guess := peek(p, "/", session.Solo()).Game.Secret().String()
			row := p.HTMX().Post("/guess", "guess", guess).Want(200)
			guesses, answers, over = append(guesses, guess), append(answers, row.History()), row.Has("[data-secret]")
		}
		page := p.Get("/")
		equal(t, "every answer fits the secret", strings.Join(answers, " "), history(page.Data("secret"), guesses...))
		equal(t, "it takes five guesses or more", len(guesses) >= 5, true)
		page.Submit("#dock form[action$='/new']")
		equal(t, "the next game is evasive too", peek(p, "/", session.Solo()).Evasive, true)
	}
}
