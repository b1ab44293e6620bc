package web_test

import (
	"encoding/base64"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"numberbaseball/engine"
	"numberbaseball/engine/match"
	"numberbaseball/web/internal/tests/webtest"
)

// audience is everybody at a room, each with every kind of stream open.
type audience struct {
	t       *testing.T
	room    string
	viewers map[string]*webtest.Player
	streams []*webtest.Stream
}

func gatherAudience(t *testing.T, room string, viewers map[string]*webtest.Player) *audience {
	a := &audience{t: t, room: room, viewers: viewers}
	for _, p := range viewers {
		p.Get(room)
		a.streams = append(a.streams, p.Listen(room+"/events"), p.Listen(room+"/events?layout=screen"))
		for _, layout := range []string{"", "screen", "details"} {
			p.Listen(room + "/events?live=1&layout=" + layout)
		}
	}
	return a
}

// look has everybody ask for all that they can, and returns all that each has received since the last look.
func (a *audience) look() map[string]string {
	received := map[string]string{}
	pass(a.viewers["a watcher"].Site, time.Second)
	for name, p := range a.viewers {
		for _, path := range []string{a.room, a.room + "/details", a.room + "/screen", a.room + "/review", a.room + "/report", a.room + "/report.csv", a.room + "/replay?rows=99&steps=99", "/rooms", "/review", "/stats", "/stats/record.json", "/stats/record.csv"} {
			p.Get(path)
		}
		for _, move := range []string{"/guess", "/secret", "/remove", "/hint", "/pastime", "/settings"} {
			p.Post(a.room+move, "layout", "screen")
			p.HTMX().Post(a.room+move, "seen", "99")
		}
		received[name] = withReviewsOpened(p.Received())
	}
	return received
}

// withReviewsOpened adds to a text the codes that its review links hold.
func withReviewsOpened(text string) string {
	var games []engine.Game
	for _, link := range regexp.MustCompile(`/review/(duel/)?([\w-]+)`).FindAllStringSubmatch(strings.ReplaceAll(text, "?game=", "/review/"), -1) {
		data := must(base64.RawURLEncoding.DecodeString(link[2]))
		if link[1] == "" {
			games = append(games, must(engine.GameFromBytes(data)))
			continue
		}
		duel := must(match.FromBytes(data))
		games = append(games, duel.Game(0), duel.Game(1))
	}
	for _, game := range games {
		text += " " + game.Secret().String() + " " + engine.FormatClues(game.Clues())
	}
	return text
}

// expect looks, and checks that each code has reached those who may know it and nobody else.
func (a *audience) expect(phase string, knownTo map[string][]string) {
	a.t.Helper()
	for name, received := range a.look() {
		contains(a.t, phase+": "+name, received, "text/html")
		for code, knowers := range knownTo {
			if got, want := holdsCode(received, code), slices.Contains(knowers, name); got != want {
				a.t.Errorf("%s: %s has received %s: %t, want %t", phase, name, code, got, want)
			}
		}
	}
}

func TestNoByteOfADuelGivesASecretToTheRivalOrAWatcher(t *testing.T) {
	withTimers(t, func(t *testing.T, site *webtest.Site) {
		const anns, bos, miss = "13579", "86420", "01234"
		ann, bo, all := site.Player(t), site.Player(t), []string{"Ann", "Bo", "a watcher"}
		room := makeRoom(ann, "duel", "length", "5")
		a := gatherAudience(t, room, map[string]*webtest.Player{"Ann": ann, "Bo": bo, "a watcher": site.Player(t)})

		ann.HTMX().Post(room+"/secret", "secret", anns).Want(200)
		a.expect("before the rival joins", map[string][]string{anns: {"Ann"}})
		bo.HTMX().Post(room + "/join").Want(200)
		a.expect("while the rival picks", map[string][]string{anns: {"Ann"}})
		bo.HTMX().Post(room+"/secret", "secret", bos).Want(200)
		ann.HTMX().Post(room+"/guess", "guess", miss).Want(200)
		bo.HTMX().Post(room+"/guess", "guess", miss).Want(200)
		a.expect("in play", map[string][]string{anns: {"Ann"}, bos: {"Bo"}, miss: all})
		ann.HTMX().Post(room+"/guess", "guess", bos).Want(200)
		a.expect("at the last at-bat", map[string][]string{anns: {"Ann"}, bos: all})
		bo.HTMX().Post(room + "/resign").Want(200)
		a.expect("after the end", map[string][]string{anns: all, bos: all})

		ann.Post(room + "/start").Want(303)
		bo.Post(room + "/start").Want(303)
		bo.HTMX().Post(room+"/secret", "secret", "97531").Want(200)
		a.expect("before the rematch", map[string][]string{"97531": {"Bo"}})
		for _, stream := range a.streams {
			stream.Shows("li[data-guess='" + miss + "']")
		}
	})
}

func TestNoByteOfARaceGivesItsSecretOrAnothersDigitsBeforeTheEnd(t *testing.T) {
	withTimers(t, func(t *testing.T, site *webtest.Site) {
		room, p := gatherRace(t, site, 6, "length", "5")
		viewers := map[string]*webtest.Player{
			"the host": p[0], "the hitter": p[1], "the resigner": p[2], "the leaver": p[3], "the removed": p[4], "the slowest": p[5],
			"a latecomer": site.Player(t), "a watcher": site.Player(t),
		}
		a := gatherAudience(t, room, viewers)
		p[0].Post(room+"/play", "on", "false").Want(303)
		for round := range 2 {
			p[0].HTMX().Post(room + "/start").Want(200)
			secret := raceSecret(site, room).String()
			a.expect("at the start", map[string][]string{secret: nil})

			known := map[string][]string{secret: nil}
			for name, guess := range map[string]string{"the hitter": "9876", "the resigner": "8765", "the slowest": "7654"} {
				guess += string(rune('1' + round))
				viewers[name].HTMX().Post(room+"/guess", "guess", guess).Want(200)
				known[guess] = []string{name}
			}
			viewers["a latecomer"].HTMX().Post(room + "/join").Want(200)
			a.expect("in play", known)

			p[1].HTMX().Post(room+"/guess", "guess", secret).Want(200)
			p[2].HTMX().Post(room + "/resign").Want(200)
			p[3].Post(room + "/leave").Want(303)
			p[0].HTMX().Post(room+"/remove", "member", "5")
			known[secret] = []string{"the hitter"}
			a.expect("while one still guesses", known)
			equal(t, "the hitter's projector", holdsCode(p[1].Get(room+"/screen").Body, secret), false)

			p[0].HTMX().Post(room + "/end").Want(200)
			for name, received := range a.look() {
				equal(t, name+" has the secret after the end", holdsCode(received, secret), true)
			}
		}
		for _, stream := range a.streams {
			stream.Shows("[data-attempts='1']")
		}
	})
}
