package web_test

import (
	"encoding/base64"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"testing"

	"numberbaseball/web"
	"numberbaseball/web/internal/session"
	"numberbaseball/web/internal/tests/webtest"
)

func TestBoardSurvivesAReloadAndARestart(t *testing.T) {
	inEveryGameForOne(t, func(t *testing.T, g gameForOne) {
		guesses := g.misses(2)
		for _, guess := range guesses {
			g.guess(guess).Want(303) // so that a reload resends no form
		}
		want := history(g.secret(), guesses...)
		equal(t, "after a reload", g.board().History(), want)
		g.Site.Restart()
		equal(t, "after a restart", g.board().History(), want)
	})
}

func TestBoardInASecondTabGetsOneWholeHistory(t *testing.T) {
	inEveryGameForOne(t, func(t *testing.T, g gameForOne) {
		guesses, secret := g.misses(3), g.secret()
		tabA, tabB := g.board(), g.board()
		row := tabA.Send(guessField, "guess", guesses[0]).Want(200)
		equal(t, "tab A gets one row", row.History()+row.State(), history(secret, guesses[0]))
		equal(t, "and its next seen", row.Attr("input[name=seen]", "value"), "1")

		whole := tabB.Send(guessField, "guess", guesses[1]).Want(200)
		equal(t, "tab B", whole.History(), history(secret, guesses[:2]...))
		equal(t, "its target", whole.Header.Get("HX-Retarget"), "#board")
		refused := tabB.Send(guessField, "guess", "1").Want(422)
		equal(t, "a refusal catches up too", refused.History(), whole.History())
		equal(t, "a form that says nothing gets one row", g.htmx().guess(guesses[2]).History(), history(secret, guesses[2]))
	})
}

func TestBoardOfAnOldGameShowsTheCurrentOneAndSpendsNothing(t *testing.T) {
	p := newSite(t).Player(t)
	playSolo(p, "280", "134")
	old := p.Get("/")
	playSolo(p, "743", "125")
	for _, form := range []string{guessField, "form[action='/give-up']", "form[action='/hint']"} {
		for _, reply := range []*webtest.Reply{old.Send(form, "guess", "743").Want(422), old.Submit(form, "guess", "743").Want(422)} {
			contains(t, form, reply.Alert(), "new game has started")
			equal(t, form, reply.History(), "125:0B0S")
		}
	}
	play := peek(p, "/", session.Solo())
	equal(t, "touched", play.Over() || play.Helped || play.Game.Attempts() != 1, false)
}

func TestBoardSpendsNoAttemptOnAnEmptyRepeatedOrDoubledGuess(t *testing.T) {
	inEveryGameForOne(t, func(t *testing.T, g gameForOne) {
		guess, page := g.misses(1)[0], g.board()
		page.Send(guessField).Want(422)
		page.Send(guessField, "guess", guess).Want(200)
		doubled := page.Send(guessField, "guess", guess).Want(200)
		equal(t, "a double click", doubled.State()+" "+doubled.History()+doubled.Alert(), "playing "+history(g.secret(), guess))

		repeated := g.board().Send(guessField, "guess", guess).Want(422)
		contains(t, "a repeat", repeated.Alert(), guess+" in attempt 1: "+g.game().Clue(0).Score.Short(len(guess)))
		equal(t, "attempts", g.game().Attempts(), 1)
	})
}

func TestBoardCountsARetryOnceWhetherOrNotTheReplyArrived(t *testing.T) {
	inEveryGameForOne(t, func(t *testing.T, g gameForOne) {
		guesses := append(g.misses(1), g.secret())
		for i, guess := range guesses {
			page := g.board()
			g.Lose(page.Form(guessField, "guess", guess)).Want(303)
			page.Send(guessField, "guess", guess).Want(200)
			equal(t, "with htmx", page.Send(guessField, "guess", guess).Want(200).History(), history(guesses[1], guesses[:i+1]...))
			equal(t, "without", page.Submit(guessField, "guess", guess).Want(200).History(), history(guesses[1], guesses[:i+1]...))
		}
		equal(t, "state", g.board().State(), "won")
	})
}

func TestBoardCountsFullWidthDigitsFromAnInputMethod(t *testing.T) {
	inEveryGameForOne(t, func(t *testing.T, g gameForOne) {
		wide := strings.Map(func(digit rune) rune { return digit - '0' + '０' }, g.secret())
		equal(t, wide, g.guess(wide).Follow().State(), "won")
	})
}

func TestBoardTellsAScreenReaderEachResultOnce(t *testing.T) {
	site := newSite(t)
	for language, want := range map[string]string{"en": "2 balls 1 strike", "ko": "2볼 1스트라이크"} {
		p := site.Player(t).With("Accept-Language", language)
		deal(p, "280")
		row := p.HTMX().Post("/guess", "guess", "820")
		contains(t, "the row", row.Text("li"), want)
		contains(t, "the announcement", row.Text("[hx-target='#status']"), want)
		regions := p.Get("/").Find("[role=status], [aria-live], [role=log], [role=alert]")
		equal(t, "live regions, but for the sign of a dead line", regions.Not("#line-state:empty").Length(), 1)
	}
}

// holdsCode reports whether a code stands in a text, whole or a digit to an element,
// other than by chance inside a longer number or a token.
func holdsCode(text, code string) bool {
	inToken := func(c byte) bool { return c == '_' || '0' <= c && c <= '9' || 'a' <= c|0x20 && c|0x20 <= 'z' }
	around := strings.Split(" "+strings.ReplaceAll(text, "</b><b>", "")+" ", code)
	for i, after := range around[1:] {
		if before := around[i]; before != "" && after != "" && !inToken(before[len(before)-1]) && !inToken(after[0]) {
			return true
		}
	}
	return false
}

func TestBoardKeepsTheSecretOutOfEveryReplyAndCookie(t *testing.T) {
	inEveryGameForOne(t, func(t *testing.T, g gameForOne) {
		guesses := g.misses(2)
		g.guess(guesses[0]).Follow()
		g.htmx().guess(guesses[1])
		g.htmx().guess(guesses[1], "seen", "0")
		g.guess("x")
		paths := []string{g.page, "/review", "/stats", "/stats/record.json", "/daily/archive", "/challenges", "/check?guess=" + guesses[0]}
		if g.page != "/daily/3" { // a past day's review is open to all
			paths = append(paths, g.moves+"/review")
		}
		for _, path := range paths {
			g.Get(path).Follow()
		}
		game, received := g.game(), g.Received()
		equal(t, "the secret is in a reply", holdsCode(received, game.Secret().String()), false)
		lacks(t, "a review link", received, base64.RawURLEncoding.EncodeToString(game.Bytes())[:6])

		// A cookie is base64 of "time|base64 of the payload|signature".
		for _, cookie := range g.Request(http.MethodGet, g.page, "").Cookies() {
			parts := strings.SplitN(string(must(base64.URLEncoding.DecodeString(cookie.Value))), "|", 3)
			lacks(t, cookie.Name, string(must(base64.URLEncoding.DecodeString(parts[1]))), string(game.Bytes()))
		}
		equal(t, "the search finds a secret that is shown", holdsCode(g.Post(g.moves+"/give-up").Follow().Body, game.Secret().String()), true)
	})
}

func TestAGetNeverRewritesARunningGamesCookie(t *testing.T) {
	inEveryGameForOne(t, func(t *testing.T, g gameForOne) {
		g.guess(g.misses(1)[0])
		for _, path := range []string{g.page, "/", "/help", "/stats", "/daily", "/daily/3", "/nowhere"} {
			g.Get(path) // which may deal a game where there is none
			for _, cookie := range g.Get(path).Cookies {
				equal(t, path+" sets", cookie.Name, "nb_player")
			}
		}
	})
}

// checkReplySizes tries a miss, the hit and a refusal at several lengths of a game, and keeps none of them.
func checkReplySizes(t *testing.T, g gameForOne, lengths ...int) {
	t.Helper()
	guesses, secret := g.misses(lengths[len(lengths)-1]+1), g.secret()
	g.DropCookies("nb_player") // so that each ending is the first of a new player
	for _, made := range lengths {
		g.skipTo(made)
		for _, language := range []string{"en", "ko"} {
			p := g.HTMX().With("Accept-Language", language)
			for guess, status := range map[string]int{guesses[made]: 200, secret: 200, "1": 422} {
				reply := p.Lose(p.Request(http.MethodPost, g.moves+"/guess", "guess="+guess+"&seen="+strconv.Itoa(made)))
				if reply.Size >= 2000 || reply.Status != status {
					t.Errorf("%s for %s after %d guesses in %s: status %d, %d bytes", guess, secret, made, language, reply.Status, reply.Size)
				}
			}
		}
	}
}

func TestTheReplyToAGuessStaysUnder2KBHoweverLongTheGame(t *testing.T) {
	inEveryGameForOne(t, func(t *testing.T, g gameForOne) {
		if g.page == "/" {
			checkReplySizes(t, g, 0, 7, 8, 718, 719)
		} else {
			checkReplySizes(t, g, 0, 7, 8, 98, 99)
		}
	})
}

func TestTheReplyToAGuessStaysUnder2KBWithEverythingOnIt(t *testing.T) {
	t.Parallel()
	site := webtest.New(t, web.Config{BaseURL: basePathed})
	helped, author := site.Player(t), site.Player(t)
	helped.Post("/settings", "warn", "true")
	deal(helped, "98765", "length", "5", "digits", "no-leading-zero", "innings", "9")
	helped.Post("/hint", "step", "1").Want(303)
	checkReplySizes(t, openGame(helped, "/", session.Solo()), 0, 7, 8)

	playSolo(author, "987", "134", "987")
	sent := author.Get("/review").Follow().Click("a[href*='/challenges?']").Submit("main form", "name", strings.Repeat("가", 16))
	checkReplySizes(t, openChallenge(site.Player(t), sent.Path), 8, 99)

	takeDatabaseAway(site)
	checkReplySizes(t, openDaily(site.Player(t), "/daily"), 8, 99)
}

func TestABoardIsTheSameWhateverBoardsWereDrawnBeforeIt(t *testing.T) {
	var asked [][]string
	for _, language := range []string{"ko", "en"} {
		for _, rules := range [][]string{{}, {"length", "4"}, {"digits", "1-9"}, {"innings", "9"}, {"mode", "evasive"}} {
			asked = append(asked, append([]string{language, "/"}, rules...))
		}
		asked = append(asked, []string{language, "/puzzles"})
	}
	draw := func(site *webtest.Site, ask []string) (parts []string) {
		p := site.Player(t).With("Accept-Language", ask[0])
		p.Post("/new", ask[2:]...)
		page := p.Open(ask[1]).Want(200)
		for _, part := range page.Find(".keypad, .scopes, .memo-grid, .intro h2, .aside, .chip fieldset").EachIter() {
			markup, _ := part.Html()
			parts = append(parts, markup)
		}
		return parts
	}
	busy := webtest.New(t, web.Config{})
	for _, ask := range asked {
		if got, want := draw(busy, ask), draw(webtest.New(t, web.Config{}), ask); len(want) == 0 || !slices.Equal(got, want) {
			t.Errorf("%v: got %q, want %q", ask, got, want)
		}
	}
}
