package session

import (
	"bytes"
	"encoding/json"
	"errors"
	"math"
	"net/http"
	"net/http/httptest"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"numberbaseball/engine"
	"numberbaseball/engine/match"
	"numberbaseball/engine/solver"
	"numberbaseball/web/model/games"
	"numberbaseball/web/model/record"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func keysOf(lifetime int, letters string) *Keys {
	var pairs [][]byte
	for _, letter := range []byte(letters) {
		pairs = append(pairs, bytes.Repeat([]byte{letter}, 32))
	}
	return NewKeys(pairs, "", lifetime)
}

// written returns the cookies that write sets.
func written(write func(Jar) error) []*http.Cookie {
	reply := httptest.NewRecorder()
	must(0, write(holding(keysOf(Lifetime, "ab"), reply)))
	return reply.Result().Cookies()
}

func holding(keys *Keys, reply http.ResponseWriter, cookies ...*http.Cookie) Jar {
	request := httptest.NewRequest(http.MethodGet, "/", http.NoBody)
	for _, cookie := range cookies {
		request.AddCookie(cookie)
	}
	return Jar{Keys: keys, Request: request, Reply: reply}
}

// next returns the jar of the request that follows write.
func next(write func(Jar) error) Jar { return holding(keysOf(Lifetime, "ab"), nil, written(write)...) }

func played(length, secret string, guesses ...string) engine.Game {
	rules := must(engine.ParseRules(length, "", ""))
	game := must(engine.NewGame(rules, must(rules.ParseCode(secret))))
	for _, guess := range guesses {
		game = must(game.Guess(must(rules.ParseCode(guess))))
	}
	return game
}

// missed is a solo game of n misses.
func missed(n int) engine.Game {
	rules := must(engine.ParseRules("5", "", ""))
	game := must(engine.NewSoloGame(rules, rules.CodeAt(30_000)))
	for i := range n {
		game = must(game.Guess(rules.CodeAt(i)))
	}
	return game
}

func duel() match.Match {
	code := func(text string) engine.Code { return must(engine.Rules{}.ParseCode(text)) }
	m := must(must(must(match.NewDuel(engine.Rules{}, 0)).SetSecret(0, code("280"))).SetSecret(1, code("743")))
	return must(must(m.Guess(0, code("125"), 0)).Guess(1, code("134"), 0))
}

// What testdata/v1.json holds.
func fixturePlays() map[Cookie][]games.Play {
	return map[Cookie][]games.Play{
		Solo():      {{ID: 77, Game: played("3", "280", "134", "238"), Evasive: true, Helped: true, HintStep: 2}},
		Daily():     {{ID: 10, Game: played("4", "0123", "4567"), OnDay: true}, {ID: 3, Game: played("4", "9876", "9876")}},
		Challenge(): {{ID: 1 << 49, Game: played("5", "01234", "56789"), Name: "민수 ⚾"}},
		Computer():  {{ID: 78, Match: duel(), Level: solver.LevelPerfect}},
		Pair():      {{ID: 79, Match: duel(), OnePhone: true}},
	}
}

func fixtureWaiting() []record.Result {
	finished := time.Unix(1_796_871_600, 0)
	return []record.Result{
		games.Play{ID: 77, Game: played("3", "280", "134", "280"), Helped: true}.Result(record.ModeSolo, finished),
		games.Play{ID: 10, Game: must(played("4", "0123", "4567").GiveUp()), OnDay: true}.Result(record.ModeDaily, finished),
		games.Play{ID: 1 << 49, Game: played("3", "028", "028"), Name: "Ann"}.Result(record.ModeChallenge, finished),
	}
}

func fixtureSettings() Settings {
	return Settings{Language: "ko", Theme: "dark", Warn: true, AutoCross: true, Nickname: `민수.; "⚾"`}
}

func samePlays(a, b []games.Play) bool {
	return slices.EqualFunc(a, b, func(a, b games.Play) bool {
		same := a.Game.IsZero() == b.Game.IsZero() && bytes.Equal(appendPlay(nil, a), appendPlay(nil, b))
		a.Game, a.Match, b.Game, b.Match = engine.Game{}, match.Match{}, engine.Game{}, match.Match{}
		return same && reflect.DeepEqual(a, b)
	})
}

func TestEveryVersion1CookieStillOpens(t *testing.T) {
	var values map[string]string
	must(0, json.Unmarshal(must(os.ReadFile("testdata/v1.json")), &values))
	jar := holding(keysOf(0, "ab"), nil)
	for name, value := range values {
		jar.Request.AddCookie(&http.Cookie{Name: name, Value: value})
	}
	for cookie, want := range fixturePlays() {
		if got, err := jar.Plays(cookie); err != nil || !samePlays(got, want) {
			t.Errorf("%s: got %+v, %v", cookie.name, got, err)
		}
	}
	if got := jar.Waiting(); !reflect.DeepEqual(got, fixtureWaiting()) || got[1].ID.Daily() != 10 || got[2].ID.Challenge() != 1<<49 {
		t.Errorf("waiting: got %+v", got)
	}
	if got, _ := jar.Player(); string(got[:]) != "0123456789abcdef" {
		t.Errorf("player: got %q", got)
	}
	if got := jar.Settings(); got != fixtureSettings() {
		t.Errorf("settings: got %+v", got)
	}
}

func TestWhatIsWrittenIsReadBack(t *testing.T) {
	for cookie, want := range fixturePlays() {
		if got, err := next(func(j Jar) error { return j.Keep(cookie, want[0], want) }).Plays(cookie); err != nil || !samePlays(got, want) {
			t.Errorf("%s: got %+v, %v", cookie.name, got, err)
		}
	}
	jar := next(func(j Jar) error {
		j.SetSettings(fixtureSettings())
		return j.SetWaiting(fixtureWaiting(), engine.Game{})
	})
	if !reflect.DeepEqual(jar.Waiting(), fixtureWaiting()) || jar.Settings() != fixtureSettings() {
		t.Errorf("got %+v and %+v", jar.Waiting(), jar.Settings())
	}
}

func TestACookieOpensUnderItsOwnKeysAndUntilItExpires(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		cookies := written(func(j Jar) error { return j.Keep(Solo(), games.Play{Game: missed(1)}, nil) })
		check := func(what string, keys *Keys, cookie Cookie, want error) {
			if _, err := holding(keys, nil, cookies...).Plays(cookie); !errors.Is(err, want) {
				t.Errorf("%s: got %v, want %v", what, err, want)
			}
		}
		check("absent", keysOf(Lifetime, "ab"), Daily(), ErrMissing)
		check("foreign", keysOf(Lifetime, "cd"), Solo(), ErrDamaged)
		check("after a rotation", keysOf(Lifetime, "cdab"), Solo(), nil)
		time.Sleep(399 * 24 * time.Hour)
		check("old", keysOf(Lifetime, "ab"), Solo(), nil)
		time.Sleep(2 * 24 * time.Hour)
		check("expired", keysOf(Lifetime, "ab"), Solo(), ErrDamaged)
	})
}

func TestACookieOfAnotherVersionIsDamaged(t *testing.T) {
	jar := next(func(j Jar) error {
		return errors.Join(
			j.write(Solo(), appendPlay([]byte{playsVersion + 1}, games.Play{Game: missed(1)})),
			j.write(playerCookie(), append([]byte{playerVersion + 1}, "0123456789abcdef"...)),
		)
	})
	_, err := jar.Plays(Solo())
	if _, known := jar.Player(); known || !errors.Is(err, ErrDamaged) {
		t.Errorf("got a player: %t, and %v", known, err)
	}
}

func TestFinishedPlaysMakeWayBeforeRunningOnes(t *testing.T) {
	var held []games.Play
	for id := range record.GameID(60) {
		play := games.Play{ID: id, Game: played("4", "0123", "4567", "8901")}
		if id > 2 {
			play.Game = must(play.Game.GiveUp())
		}
		held = must(next(func(j Jar) error { return j.Keep(Daily(), play, held) }).Plays(Daily()))
	}
	running := slices.DeleteFunc(slices.Clone(held), games.Play.Over)
	if held[0].ID != 59 || len(running) != 3 || len(held) == 60 {
		t.Errorf("of 60 plays, %d are held, %d of them running, with %d first", len(held), len(running), held[0].ID)
	}
}

func TestWaitingResultsLoseTheirGuessesBeforeTheirPlaceAndFitBesideAnyGame(t *testing.T) {
	for _, each := range []struct{ results, beside, kept, withGuesses int }{
		{10, 10, 10, 10}, {40, 10, 40, 1}, {200, 10, 45, 0}, {10, 720, 10, 0},
	} {
		var results []record.Result
		for i := range each.results {
			results = append(results, games.Play{ID: 1<<48 - record.GameID(i) - 1, Game: must(missed(8).GiveUp())}.Result(record.ModeSolo, time.Unix(1<<31, 0)))
		}
		cookies := written(func(j Jar) error {
			return errors.Join(j.SetWaiting(results, missed(each.beside)), j.Keep(Solo(), games.Play{ID: math.MaxUint64, Game: missed(each.beside)}, nil))
		})
		got := holding(keysOf(Lifetime, "ab"), nil, cookies...).Waiting()
		withGuesses := slices.DeleteFunc(slices.Clone(got), func(r record.Result) bool { return r.Game.IsZero() })
		if len(got) < each.kept || len(withGuesses) < each.withGuesses || got[len(got)-1].ID != results[len(results)-1].ID || got[0].Attempts != 8 {
			t.Errorf("%+v: %d kept, %d with their guesses", each, len(got), len(withGuesses))
		}
		// The other headers take some 500 of the 4,096 bytes that a stock nginx allows.
		if size := len(cookies[0].Raw) + len(cookies[1].Raw); size > 3500 {
			t.Errorf("%+v: the cookies take %d bytes", each, size)
		}
	}
}

func FuzzPlays(f *testing.F) {
	for _, plays := range fixturePlays() {
		data := appendPlay([]byte{playsVersion}, plays[0])
		f.Add(data)
		f.Add(data[:len(data)-1])
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		plays, err := decodePlays(data)
		if err != nil {
			return
		}
		again := []byte{playsVersion}
		for _, play := range plays {
			if play.Game.IsZero() == play.Match.IsZero() {
				t.Fatalf("neither a game nor a duel: %+v", play)
			}
			again = appendPlay(again, play)
		}
		if got, err := decodePlays(again); err != nil || !samePlays(got, plays) {
			t.Fatalf("%+v came back as %+v, %v", plays, got, err)
		}
	})
}

func FuzzWaiting(f *testing.F) {
	data := encodeResults(fixtureWaiting())
	f.Add(data)
	f.Add(data[:len(data)-1])
	f.Fuzz(func(t *testing.T, data []byte) {
		results, err := decodeResults(data)
		if err != nil {
			return
		}
		if got, err := decodeResults(encodeResults(results)); err != nil || !reflect.DeepEqual(got, results) {
			t.Fatalf("%+v came back as %+v, %v", results, got, err)
		}
	})
}

func FuzzCookieHeader(f *testing.F) {
	f.Add("nb_settings=1.ko.dark.wx.%EB%AF%BC; nb_solo=MTIz; nb_player=; nb_waiting=\"")
	f.Add("nb_settings=1...." + strings.Repeat("%", 9))
	f.Fuzz(func(t *testing.T, header string) {
		jar := holding(keysOf(Lifetime, "ab"), nil)
		jar.Request.Header.Set("Cookie", header)
		_, err := jar.Plays(Solo())
		if _, known := jar.Player(); known || err == nil || jar.Waiting() != nil {
			t.Fatal("a cookie that was never sealed has opened")
		}
		if theme := jar.Settings().Theme; theme != "" && theme != "light" && theme != "dark" {
			t.Fatalf("theme %q", theme)
		}
	})
}
