package match_test

import (
	"bytes"
	"math/rand/v2"
	"reflect"
	"testing"
	"time"

	"numberbaseball/engine"
	"numberbaseball/engine/match"
)

// everyPosition plays seeded matches by random moves, legal or not, and checks each position.
func everyPosition(t *testing.T, check func(match.Match)) {
	t.Helper()
	for seed := range uint64(300) {
		random := rand.New(rand.NewPCG(seed, 0))
		rules := must(engine.NewRules(3+random.IntN(3), engine.Digits(random.IntN(3)), 9*random.IntN(2)))
		m := must(match.NewDuel(rules, random.IntN(2)))
		if seed%2 == 1 {
			m = must(match.NewRace(rules, rules.CodeAt(random.IntN(rules.Count())), 2+random.IntN(4)))
		}
		for check(m); m.Phase() != match.Over; check(m) {
			before := m
			stored := m.Bytes()
			m = randomMove(m, random)
			if !bytes.Equal(before.Bytes(), stored) {
				t.Error("a move changed the match that it was made on")
			}
			if t.Failed() {
				t.Fatalf("seed %d: %x", seed, stored)
			}
		}
	}
}

func randomMove(m match.Match, random *rand.Rand) match.Match {
	seat := random.IntN(m.Seats())
	some := m.Rules().CodeAt(random.IntN(m.Rules().Count()))
	switch n := random.IntN(200); {
	case m.Phase() == match.Setup && n > 50:
		m, _ = m.SetSecret(seat, some)
	case n == 0:
		m, _ = m.TimeOut()
	case n == 1:
		m, _ = m.End()
	case n < 5:
		m, _ = m.Resign(seat)
	case n < 25:
		m, _ = m.Guess(seat, m.Game(seat).Secret(), time.Duration(random.IntN(3))*time.Second)
	default:
		m, _ = m.Guess(seat, some, 0)
	}
	return m
}

// codesIn finds every code in a value, so that a field added later is searched too.
func codesIn(v reflect.Value, found map[engine.Code]bool) {
	switch {
	case v.Type() == reflect.TypeFor[engine.Code]():
		found[v.Interface().(engine.Code)] = true
	case v.Kind() == reflect.Struct:
		for _, field := range v.Fields() {
			codesIn(field, found)
		}
	case v.Kind() == reflect.Slice:
		for i := range v.Len() {
			codesIn(v.Index(i), found)
		}
	}
}

func TestAViewHoldsExactlyTheCodesThatItsViewerMayKnow(t *testing.T) {
	everyPosition(t, func(m match.Match) {
		over := m.Phase() == match.Over
		isDuel := m.Kind() == match.Duel
		for viewer := match.NoSeat; viewer < m.Seats(); viewer++ {
			want, got := map[engine.Code]bool{{}: true}, map[engine.Code]bool{{}: true}
			for seat := range m.Seats() {
				if over || isDuel && viewer == 1-seat {
					want[m.Game(seat).Secret()] = true
				}
				for _, clue := range m.Game(seat).Clues() {
					if over || isDuel || viewer == seat {
						want[clue.Guess] = true
					}
				}
			}
			codesIn(reflect.ValueOf(m.View(viewer)), got)
			if !reflect.DeepEqual(got, want) {
				t.Errorf("viewer %d sees %v, want %v", viewer, got, want)
			}
		}
	})
}

func TestBothSidesOfADuelGetEqualTurns(t *testing.T) {
	decided := 0
	everyPosition(t, func(m match.Match) {
		if m.Kind() != match.Duel {
			return
		}
		v := m.View(match.NoSeat)
		top, bottom := v.Seats[v.Opener], v.Seats[1-v.Opener]
		most := 1
		if stopped := func(s match.SeatView) bool {
			return s.Status == match.Resigned || s.Status == match.TimedOut
		}; v.Phase == match.Over && !stopped(top) && !stopped(bottom) {
			most = 0
			decided++
		}
		if lead := len(top.Scores) - len(bottom.Scores); lead < 0 || lead > most {
			t.Errorf("the opener has batted %d times more", lead)
		}
	})
	if decided < 50 {
		t.Errorf("only %d duels were played out", decided)
	}
}

func TestAFinishedMatchHasAtMostOneWinnerAndNoOpenGame(t *testing.T) {
	everyPosition(t, func(m match.Match) {
		if m.Phase() != match.Over {
			return
		}
		states := map[match.State]int{}
		for seat := range m.Seats() {
			states[m.State(seat)]++
			if !m.Game(seat).Over() {
				t.Errorf("seat %d is still playing", seat)
			}
		}
		if states[match.Won] > 1 || states[match.Drawn]%2 == 1 || states[match.Playing]+states[match.Waiting] > 0 {
			t.Errorf("states: %v", states)
		}
	})
}

func TestEveryPositionSurvivesBeingStored(t *testing.T) {
	everyPosition(t, func(m match.Match) {
		read, err := match.FromBytes(m.Bytes())
		if err != nil || !bytes.Equal(read.Bytes(), m.Bytes()) || !reflect.DeepEqual(read.View(0), m.View(0)) {
			t.Errorf("read back %+v, %v", read, err)
		}
	})
}
