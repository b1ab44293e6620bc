package web_test

import (
	"strings"
	"testing"

	"numberbaseball/engine"
	"numberbaseball/templates/i18n"
	"numberbaseball/web"
	"numberbaseball/web/internal/session"
	"numberbaseball/web/internal/tests/webtest"
	cookiegames "numberbaseball/web/model/games"
	"numberbaseball/web/model/record"
)

// What the tests of every feature do as players.

const (
	guessField = "input[name=guess]"
	basePathed = "http://baseball.test/games/baseball"
)

// newSite starts a site for a parallel test.
func newSite(t *testing.T) *webtest.Site {
	t.Parallel()
	return webtest.New(t, web.Config{})
}

// atBothRoots runs a test at the root of a host and under a base path.
func atBothRoots(t *testing.T, test func(*testing.T, *webtest.Site)) {
	t.Parallel()
	for name, base := range map[string]string{"root": "", "base path": basePathed} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, webtest.New(t, web.Config{BaseURL: base}))
		})
	}
}

func words(tag string) *i18n.Messages { return i18n.NewCatalog().Find(tag) }

func english() *i18n.Messages { return words("en") }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func equal[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func contains(t testing.TB, what, text, part string) {
	t.Helper()
	if !strings.Contains(text, part) {
		t.Errorf("%s: no %q in %.600q", what, part, text)
	}
}

func lacks(t testing.TB, what, text, part string) {
	t.Helper()
	if at := strings.Index(text, part); at >= 0 {
		t.Errorf("%s: found %q in …%s…", what, part, text[max(at-100, 0):min(at+100, len(text))])
	}
}

// deal starts a solo game under the rules in fields, and swaps its secret for a known one.
func deal(p *webtest.Player, secret string, fields ...string) {
	p.Post("/new", fields...).Want(303)
	p.Cookies("/", func(jar session.Jar) {
		play := must(jar.Plays(session.Solo()))[0]
		play.Game = must(play.Game.WithSecret(must(play.Game.Rules().ParseCode(secret))))
		must(0, jar.Keep(session.Solo(), play, nil))
	})
}

// playSolo deals a secret and makes the guesses.
func playSolo(p *webtest.Player, secret string, guesses ...string) {
	deal(p, secret)
	for _, guess := range guesses {
		p.Post("/guess", "guess", guess).Want(303)
	}
}

// peek opens a cookie with the server's keys, and returns its latest play.
func peek(p *webtest.Player, path string, cookie session.Cookie) (play cookiegames.Play) {
	p.Cookies(path, func(jar session.Jar) { play = must(jar.Plays(cookie))[0] })
	return play
}

// misses lists n guesses that are none of the secrets.
func misses(rules engine.Rules, n int, secrets ...engine.Code) []string {
	var guesses []string
next:
	for i := 0; len(guesses) < n; i++ {
		for _, secret := range secrets {
			if rules.CodeAt(i) == secret {
				continue next
			}
		}
		guesses = append(guesses, rules.CodeAt(i).String())
	}
	return guesses
}

// history is what [webtest.Reply.History] must give, by a scoring of its own.
func history(secret string, guesses ...string) string {
	rows := make([]string, len(guesses))
	for i, guess := range guesses {
		balls, strikes := '0', '0'
		for place := range len(guess) {
			if guess[place] == secret[place] {
				strikes++
			} else if strings.IndexByte(secret, guess[place]) >= 0 {
				balls++
			}
		}
		rows[i] = guess + ":" + string(balls) + "B" + string(strikes) + "S"
	}
	return strings.Join(rows, " ")
}

// gameForOne is a game that has been dealt and not yet begun.
type gameForOne struct {
	*webtest.Player

	page   string // where its board is
	moves  string // what its moves are posted under
	cookie session.Cookie
}

func (g gameForOne) board() *webtest.Reply { return g.Get(g.page).Want(200) }

func (g gameForOne) guess(code string, fields ...string) *webtest.Reply {
	return g.Post(g.moves+"/guess", append(fields, "guess", code)...)
}

func (g gameForOne) htmx() gameForOne {
	g.Player = g.HTMX()
	return g
}

func (g gameForOne) game() engine.Game { return peek(g.Player, g.page, g.cookie).Game }

func (g gameForOne) secret() string { return g.game().Secret().String() }

func (g gameForOne) misses(n int) []string {
	game := g.game()
	return misses(game.Rules(), n, game.Secret())
}

// skipTo puts the game where n misses would, without a request for each.
func (g gameForOne) skipTo(n int) {
	g.Cookies(g.page, func(jar session.Jar) {
		play := must(jar.Plays(g.cookie))[0]
		for _, guess := range misses(play.Game.Rules(), n, play.Game.Secret())[play.Game.Attempts():] {
			play.Game = must(play.Game.Guess(must(play.Game.Rules().ParseCode(guess))))
		}
		must(0, jar.Keep(g.cookie, play, nil))
	})
}

// openGame opens the board at a page, and learns from its form where moves go.
func openGame(p *webtest.Player, page string, cookie session.Cookie) gameForOne {
	action := p.Get(page).Want(200).Attr("form:has("+guessField+")", "action")
	return gameForOne{Player: p, page: page, moves: strings.TrimSuffix(p.PathOf(action), "/guess"), cookie: cookie}
}

func openSolo(p *webtest.Player) gameForOne {
	p.Post("/new", "length", "5").Want(303)
	return openGame(p, "/", session.Solo())
}

func openDaily(p *webtest.Player, page string) gameForOne { return openGame(p, page, session.Daily()) }

func openChallenge(p *webtest.Player, page string) gameForOne {
	return openGame(p, page, session.Challenge())
}

// sendChallenge returns the path of a new challenge.
func sendChallenge(author *webtest.Player, secret string, fields ...string) string {
	return author.PathOf(author.Post("/challenges", append(fields, "secret", secret)...).Follow().Want(200).Text("[data-link]"))
}

// inEveryGameForOne runs a test on a new game of each mode, under a base path.
func inEveryGameForOne(t *testing.T, test func(*testing.T, gameForOne)) {
	t.Parallel()
	for name, open := range map[string]func(*testing.T, *webtest.Site) gameForOne{
		"solo":       func(t *testing.T, site *webtest.Site) gameForOne { return openSolo(site.Player(t)) },
		"daily":      func(t *testing.T, site *webtest.Site) gameForOne { return openDaily(site.Player(t), "/daily") },
		"past daily": func(t *testing.T, site *webtest.Site) gameForOne { return openDaily(site.Player(t), "/daily/3") },
		"challenge": func(t *testing.T, site *webtest.Site) gameForOne {
			return openChallenge(site.Player(t), sendChallenge(site.Player(t), "97531", "length", "5", "name", "Ann"))
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, open(t, webtest.New(t, web.Config{BaseURL: basePathed})))
		})
	}
}

func playerOf(p *webtest.Player) (id record.PlayerID) {
	p.Cookies("/", func(jar session.Jar) { id, _ = jar.Player() })
	return id
}
