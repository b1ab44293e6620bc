package match_test

import (
	"errors"
	"reflect"
	"testing"
	"time"

	"numberbaseball/engine"
	"numberbaseball/engine/match"
)

var classic engine.Rules

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func code(text string) engine.Code { return must(classic.ParseCode(text)) }

// duel has seat 0 after 456 and seat 1 after 123, and plays guesses in turn.
func duel(rules engine.Rules, opener int, guesses ...string) match.Match {
	m := must(must(must(match.NewDuel(rules, opener)).SetSecret(0, code("123"))).SetSecret(1, code("456")))
	for _, guess := range guesses {
		m = must(m.Guess(m.Turn(), code(guess), 0))
	}
	return m
}

func race(seats int) match.Match { return must(match.NewRace(classic, code("123"), seats)) }

func play(m match.Match, seat int, at time.Duration, guesses ...string) match.Match {
	for _, guess := range guesses {
		m = must(m.Guess(seat, code(guess), at))
	}
	return m
}

// misses has both sides of a duel miss for some innings.
func misses(innings int) []string {
	var guesses []string
	for i := range innings {
		miss := classic.CodeAt(500 + i).String()
		guesses = append(guesses, miss, miss)
	}
	return guesses
}

func TestOnlyAWholeInningDecidesADuel(t *testing.T) {
	nine := must(engine.NewRules(3, engine.ZeroToNine, 9))
	type standing struct {
		first, second     match.State
		turn, inning      int
		bottom, lastAtBat bool
	}
	const playing, won, lost, drawn, none = match.Playing, match.Won, match.Lost, match.Drawn, match.NoSeat
	for name, c := range map[string]struct {
		match match.Match
		want  standing
	}{
		"seat 0 opens":            {duel(classic, 0), standing{playing, playing, 0, 1, false, false}},
		"seat 1 opens":            {duel(classic, 1), standing{playing, playing, 1, 1, false, false}},
		"bottom of the first":     {duel(classic, 0, "789"), standing{playing, playing, 1, 1, true, false}},
		"top of the second":       {duel(classic, 0, "789", "789"), standing{playing, playing, 0, 2, false, false}},
		"the opener hits":         {duel(classic, 0, "456"), standing{playing, playing, 1, 1, true, true}},
		"the last at-bat misses":  {duel(classic, 0, "456", "789"), standing{won, lost, none, 1, true, false}},
		"the last at-bat hits":    {duel(classic, 0, "456", "123"), standing{drawn, drawn, none, 1, true, false}},
		"a walk-off":              {duel(classic, 1, "789", "456"), standing{won, lost, none, 1, true, false}},
		"the opener has no more":  {duel(nine, 0, misses(9)[:17]...), standing{playing, playing, 1, 9, true, false}},
		"both run out of innings": {duel(nine, 0, misses(9)...), standing{drawn, drawn, none, 9, true, false}},
		"both games fill up":      {duel(classic, 0, misses(100)...), standing{drawn, drawn, none, 100, true, false}},
		"resigning out of turn":   {must(duel(classic, 0).Resign(1)), standing{won, lost, none, 1, false, false}},
		"resigning a last at-bat": {must(duel(classic, 0, "456").Resign(1)), standing{won, lost, none, 1, true, false}},
		"the batter's time is up": {must(duel(classic, 0, misses(1)...).TimeOut()), standing{lost, won, none, 2, false, false}},
	} {
		v := c.match.View(0)
		if got := (standing{v.State, c.match.State(1), v.Turn, v.Inning, v.Bottom, v.LastAtBat}); got != c.want {
			t.Errorf("%s: got %+v, want %+v", name, got, c.want)
		}
	}
}

func TestASecretMayChangeUntilBothAreSet(t *testing.T) {
	m := must(must(must(match.NewDuel(classic, 0)).SetSecret(1, code("987"))).SetSecret(1, code("456")))
	if v := m.View(0); v.State != match.Waiting || v.Seats[0].Ready || !v.Seats[1].Ready {
		t.Errorf("with one secret set: %+v", v)
	}
	m = must(must(m.SetSecret(0, code("123"))).SetSecret(0, code("123")))
	if !reflect.DeepEqual(m, duel(classic, 0)) || m.View(1).OwnSecret != code("456") {
		t.Errorf("with both set: %+v", m.View(1))
	}
}

func TestARaceRanksByAttemptsAndThenTime(t *testing.T) {
	m := play(race(5), 0, time.Second, "789", "123")
	m = play(m, 1, 0, "789", "123") // later, though the clock went back
	m = play(m, 2, time.Minute, "123")
	m = must(m.Resign(3))
	check := func(want ...match.State) {
		t.Helper()
		for seat, rank := range []int{2, 3, 1, 0, 0} {
			if m.Rank(seat) != rank || m.State(seat) != want[seat] {
				t.Errorf("seat %d is %v at rank %d, want %v at %d", seat, m.State(seat), m.Rank(seat), want[seat], rank)
			}
		}
	}
	check(match.Waiting, match.Waiting, match.Waiting, match.Lost, match.Playing)
	m = must(m.End())
	check(match.Lost, match.Lost, match.Won, match.Lost, match.Lost)
	seats := m.View(match.NoSeat).Seats
	if seats[2].Took != time.Minute || seats[2].Status != match.Hit || seats[3].Status != match.Resigned || seats[4].Status != match.CutShort {
		t.Errorf("seats: %+v", seats)
	}
}

func TestEachRefusalHasItsOwnErrorAndCostsNothing(t *testing.T) {
	type move func(match.Match) (match.Match, error)
	guess := func(seat int, c engine.Code) move {
		return func(m match.Match) (match.Match, error) { return m.Guess(seat, c, 0) }
	}
	secret := func(seat int, c engine.Code) move {
		return func(m match.Match) (match.Match, error) { return m.SetSecret(seat, c) }
	}
	resign := func(m match.Match) (match.Match, error) { return m.Resign(0) }
	setup := must(match.NewDuel(classic, 0))
	miss := code("789")
	for name, c := range map[string]struct {
		match match.Match
		move  move
		want  error
	}{
		"a guess in no match":      {match.Match{}, guess(0, miss), match.ErrNotStarted},
		"a guess in setup":         {setup, guess(0, miss), match.ErrNotStarted},
		"a guess out of turn":      {duel(classic, 0), guess(1, miss), match.ErrOutOfTurn},
		"a watcher's guess":        {duel(classic, 0), guess(match.NoSeat, miss), match.ErrNoSeat},
		"a guess after the end":    {duel(classic, 0, "456", "789"), guess(0, miss), match.ErrOver},
		"a guess after a hit":      {play(race(2), 0, 0, "123"), guess(0, miss), match.ErrSeatDone},
		"a repeated guess":         {play(race(2), 0, 0, "789"), guess(0, miss), engine.RepeatedGuessError{Attempt: 1, Clue: engine.Clue{Guess: miss}}},
		"a bad secret":             {setup, secret(0, engine.Code{}), engine.LengthError{Want: 3}},
		"a third seat's secret":    {setup, secret(2, miss), match.ErrNoSeat},
		"a late change of secret":  {duel(classic, 0), secret(0, miss), match.ErrSecretSet},
		"a secret in a race":       {race(2), secret(0, miss), match.ErrWrongKind},
		"resigning after a hit":    {duel(classic, 0, "456"), resign, match.ErrSeatDone},
		"resigning in setup":       {setup, resign, match.ErrNotStarted},
		"cutting a duel short":     {duel(classic, 0), match.Match.End, match.ErrWrongKind},
		"ending a race twice":      {must(race(2).End()), match.Match.End, match.ErrOver},
		"timing out after the end": {must(race(2).End()), match.Match.TimeOut, match.ErrOver},
	} {
		if got, err := c.move(c.match); !errors.Is(err, c.want) || !reflect.DeepEqual(got, c.match) {
			t.Errorf("%s: got %v and %+v, want %v and no change", name, err, got, c.want)
		}
	}
}

func TestAMatchNeedsARightNumberOfSeats(t *testing.T) {
	for seats, want := range map[int]error{1: match.ErrSeatCount, 2: nil, 40: nil, 41: match.ErrSeatCount} {
		if _, err := match.NewRace(classic, code("123"), seats); !errors.Is(err, want) {
			t.Errorf("%d seats: got %v, want %v", seats, err, want)
		}
	}
	if _, err := match.NewDuel(classic, 2); !errors.Is(err, match.ErrNoSeat) {
		t.Errorf("opener 2: got %v", err)
	}
}
