package room_test

import (
	"bytes"
	"errors"
	"reflect"
	"testing"
	"time"

	"numberbaseball/engine"
	"numberbaseball/engine/match"
	"numberbaseball/web/model/nickname"
	"numberbaseball/web/model/room"
)

var (
	noon                 = time.Date(2026, 5, 5, 12, 0, 0, 0, time.UTC)
	nobody               room.PlayerID
	ann, bo, cy, di, eve = player(1), player(2), player(3), player(4), player(5)
)

const anyRound = room.AnyRound

func player(n int) room.PlayerID {
	return room.PlayerID{0xfe, 0xed, 0xfa, 0xce, byte(n >> 8), byte(n)}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func code(text string) engine.Code { return must(engine.Rules{}.ParseCode(text)) }

func newRoom(kind match.Kind, clock time.Duration) room.Room {
	return must(room.New("K7MX4A", room.Settings{Kind: kind, Clock: clock}, ann, "Ann", noon))
}

func join(r room.Room, p room.PlayerID, name string) room.Room { return must(r.Join(p, name, noon)) }

// setSecrets has Ann hide 123 and Bo 456.
func setSecrets(r room.Room) room.Room {
	return must(must(r.SetSecret(ann, anyRound, code("123"), noon)).SetSecret(bo, anyRound, code("456"), noon))
}

func duel(clock time.Duration) room.Room {
	return setSecrets(join(newRoom(match.Duel, clock), bo, "Bo"))
}

func guess(r room.Room, p room.PlayerID, guesses ...string) room.Room {
	for _, text := range guesses {
		r = must(r.Guess(p, anyRound, room.AnyPuzzle, code(text), noon))
	}
	return r
}

func start(r room.Room, p room.PlayerID) room.Room {
	return must(r.Start(p, anyRound, code("123"), noon))
}

func wonByAnn() room.Room { return guess(guess(duel(0), ann, "456"), bo, "789") }

// refused returns a check of a move's error, and that the room is as it was.
func refused(t *testing.T, before room.Room, want error) func(room.Room, error) {
	t.Helper()
	return func(after room.Room, err error) {
		t.Helper()
		if !errors.Is(err, want) || !bytes.Equal(after.Bytes(), before.Bytes()) {
			t.Errorf("got %v and %+v, want %v and no change", err, after.View(nobody), want)
		}
	}
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func TestADuelBeginsByItselfOnceBothSecretsAreSet(t *testing.T) {
	r := must(newRoom(match.Duel, 0).SetSecret(ann, anyRound, code("123"), noon))
	refused(t, r, match.ErrNotStarted)(r.Guess(ann, anyRound, room.AnyPuzzle, code("456"), noon))
	refused(t, r, room.ErrNotMember)(r.SetSecret(bo, anyRound, code("456"), noon))
	r = must(join(r, bo, "Bo").SetSecret(bo, anyRound, code("456"), noon))
	equal(t, "Ann's secret", r.View(ann).Match.OwnSecret, code("123"))
	equal(t, "Ann may guess", r.View(ann).CanGuess, true)
	equal(t, "Bo may guess", r.View(bo).CanGuess, false)
	refused(t, r, match.ErrOutOfTurn)(r.Guess(bo, anyRound, room.AnyPuzzle, code("123"), noon))
	refused(t, r, match.ErrSecretSet)(r.SetSecret(bo, anyRound, code("789"), noon))
	refused(t, r, room.ErrFull)(r.Join(cy, "Cy", noon))
	refused(t, r, room.ErrNotMember)(r.Guess(nobody, anyRound, room.AnyPuzzle, code("123"), noon))
	refused(t, r, room.ErrRemoveInDuel)(r.Remove(ann, r.View(bo).You.Number, noon))
	refused(t, r, match.ErrWrongKind)(r.EndRound(ann, anyRound, noon))
	refused(t, r, match.ErrWrongKind)(r.Claim(bo, noon, noon.Add(time.Hour)))
}

func TestARematchNeedsBothSwapsTheOpenerAndKeepsTheScore(t *testing.T) {
	r := start(start(wonByAnn(), bo), bo)
	old := r.View(ann)
	equal(t, "phase after one wish", old.Match.Phase, match.Over)
	equal(t, "Ann sees the wish", old.Seats[1].Rematch && old.CanStart, true)
	refused(t, r, match.ErrOver)(r.SetSecret(bo, anyRound, code("789"), noon))

	r = setSecrets(start(r, ann))
	equal(t, "Bo opens", r.View(bo).CanGuess, true)
	refused(t, r, room.ErrStaleRound)(r.Guess(bo, old.RoundID, room.AnyPuzzle, code("789"), noon))
	refused(t, r, room.ErrStaleRound)(r.Resign(bo, old.RoundID, noon))
	refused(t, r, room.ErrStaleRound)(r.SetSecret(bo, old.RoundID, code("456"), noon))

	r = guess(guess(r, bo, "123"), ann, "456")
	refused(t, r, nil)(r.Start(bo, old.RoundID, engine.Code{}, noon))
	v := r.View(nobody)
	equal(t, "round, wins and draws", [4]int{v.Round, v.Seats[0].Wins, v.Seats[1].Wins, v.Draws}, [4]int{2, 1, 0, 1})
}

func TestLeavingADuelResignsAndANewcomerStartsANewSeries(t *testing.T) {
	r := duel(0).Leave(ann, noon)
	equal(t, "Bo's state", r.View(bo).Match.State, match.Won)
	equal(t, "host", r.Host(), bo)
	refused(t, r, room.ErrNoRival)(r.Start(bo, anyRound, engine.Code{}, noon))
	equal(t, "Bo's wins when Ann is back", join(r, ann, "Ann").View(bo).You.Wins, 1)

	v := join(r, cy, "Cy").View(bo)
	equal(t, "phase", v.Match.Phase, match.Setup)
	equal(t, "round and wins", [2]int{v.Round, v.You.Wins}, [2]int{1, 0})
	equal(t, "Ann's seat", v.Seats[0].Name, "Cy")
}

func TestTheLastAtBatGoesOnWhenTheOpenerLeaves(t *testing.T) {
	r := guess(duel(0), ann, "456").Leave(ann, noon)
	refused(t, r, room.ErrFull)(r.Join(cy, "Cy", noon))
	equal(t, "Bo's state", guess(r, bo, "123").View(bo).Match.State, match.Drawn)
}

func TestALeaversSecretDoesNotPassToTheNextPlayer(t *testing.T) {
	r := join(newRoom(match.Duel, 0), bo, "Bo")
	r = must(r.SetSecret(bo, anyRound, code("456"), noon))
	equal(t, "Cy's secret", join(r.Leave(bo, noon), cy, "Cy").View(cy).Match.OwnSecret, engine.Code{})
	equal(t, "Bo's secret", join(r.Leave(ann, noon), cy, "Cy").View(bo).Match.OwnSecret, code("456"))
}

func TestAFinishedRoundGivesEachPlayerOneResult(t *testing.T) {
	r := wonByAnn()
	results := start(start(r, ann), bo).Results() // they outlast the round
	if len(results) != 2 {
		t.Fatalf("results: %+v", results)
	}
	equal(t, "Ann's", results[0].Player == ann && results[0].Outcome == match.Won && results[0].Game.Secret() == code("456"), true)
	equal(t, "Bo's", results[1].Player == bo && results[1].Outcome == match.Lost && results[1].Game.Over(), true)
	equal(t, "the id when settled again", wonByAnn().Results()[0].GameID, results[0].GameID)
	equal(t, "results once stored", len(must(room.FromBytes(r.Bytes())).Results()), 0)
}

func TestTheClockRunsAfreshEachTurnOfADuel(t *testing.T) {
	equal(t, "a clock in setup", newRoom(match.Duel, time.Minute).Deadline().IsZero(), true)
	r := must(duel(time.Minute).Guess(ann, anyRound, room.AnyPuzzle, code("789"), noon.Add(59*time.Second)))
	deadline := noon.Add(119 * time.Second)
	equal(t, "deadline", r.Deadline().UTC(), deadline)
	refused(t, r, nil)(r.SetSecret(bo, anyRound, code("456"), deadline.Add(-time.Second)))
	refused(t, r, nil)(r.Tick(deadline.Add(-time.Millisecond)), nil)
	refused(t, r, room.ErrTimeUp)(r.Guess(bo, anyRound, room.AnyPuzzle, code("123"), deadline))

	v := r.Tick(deadline).View(bo)
	equal(t, "Bo's state", v.Match.State, match.Lost)
	equal(t, "why", v.Match.Seats[1].Status, match.TimedOut)
	equal(t, "the clock has stopped", v.Deadline.IsZero(), true)
}

func TestDowntimeCostsNobodyAnyTime(t *testing.T) {
	back := noon.Add(time.Hour)
	r := must(room.FromBytes(duel(time.Minute).Bytes())).Resume(back).Tick(back)
	equal(t, "a duel's deadline", r.Deadline().UTC(), back.Add(time.Minute))

	for played, left := range map[time.Duration]time.Duration{time.Minute: time.Minute, 119 * time.Second: 30 * time.Second} {
		r = must(race(2*time.Minute).Guess(ann, anyRound, room.AnyPuzzle, code("789"), noon.Add(played))).Resume(back)
		equal(t, "a race's deadline", r.Deadline().UTC(), back.Add(left))
		r = must(r.Guess(ann, anyRound, room.AnyPuzzle, code("123"), back.Add(time.Second)))
		equal(t, "Ann's time", r.View(ann).Match.Seats[0].Took, played+time.Second)
	}
}

func TestOnlyTheOfferedSettingsMakeARoom(t *testing.T) {
	notMade := func(want error) func(room.Room, error) {
		return func(r room.Room, err error) {
			if !errors.Is(err, want) || !reflect.ValueOf(r).IsZero() {
				t.Errorf("got %v and %+v, want %v and no room", err, r, want)
			}
		}
	}
	for want, settings := range map[error]room.Settings{room.ErrKind: {Kind: 2}, room.ErrClock: {Clock: time.Second}} {
		notMade(want)(room.New("K7MX4A", settings, ann, "Ann", noon))
	}
	notMade(room.ErrNotCode)(room.New("k7", room.Settings{}, ann, "Ann", noon))
	notMade(nickname.ErrBlank)(room.New("K7MX4A", room.Settings{}, ann, " ", noon))
	notMade(room.ErrNoPlayer)(room.New("K7MX4A", room.Settings{}, nobody, "Ann", noon))

	equal(t, "kind", must(room.ParseKind("race")), match.Race)
	equal(t, "default kind", must(room.ParseKind("")), match.Duel)
	equal(t, "clock", must(room.ParseClock(match.Race, "300")), 5*time.Minute)
	equal(t, "no clock", must(room.ParseClock(match.Duel, "0")), 0)
	_, kindErr := room.ParseKind("relay")
	_, clockErr := room.ParseClock(match.Duel, "300")
	equal(t, "refusals", errors.Is(kindErr, room.ErrKind) && errors.Is(clockErr, room.ErrClock), true)
}
