package solver_test

import (
	"math/rand/v2"
	"testing"

	"numberbaseball/engine"
	"numberbaseball/engine/match"
	"numberbaseball/engine/solver"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestOpponentGoesForAHitExactlyWhenAProbeComesTooLate(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 3))
	seen := map[string]int{}
	for game := range 200 {
		rules := must(engine.NewRules(3, engine.Digits(game%3), 9))
		duel := must(match.NewDuel(rules, game%2))
		for seat := range 2 {
			duel = must(duel.SetSecret(seat, rules.CodeAt(random.IntN(rules.Count()))))
		}
		for duel.Phase() == match.Running {
			seat := duel.Turn()
			view := duel.View(seat)
			clues := view.Seats[seat].Clues
			why := ""
			switch rival := duel.Game(1 - seat); {
			case rival.State() == engine.Won:
				why = "last at-bat"
			case len(clues) == 8:
				why = "last inning"
			case len(solver.Candidates(rules, rival.Clues())) == 1:
				why = "rival is certain"
			}
			seen[why]++
			guess, urgent := solver.GoForHit(view, random)
			if urgent != (why != "") || urgent && engine.RuledOutBy(clues, guess) >= 0 {
				t.Fatalf("%q after %v: got %v, %v", why, clues, guess, urgent)
			}
			if _, urgent := solver.GoForHit(duel.View(1-seat), random); urgent {
				t.Fatal("went for a hit out of turn")
			}
			// Weak play makes some duels last nine innings.
			if level := solver.Level(game / 2 % 2); !urgent || level == solver.LevelEasy {
				guess = must(level.Guess(t.Context(), rules, clues, random))
			}
			duel = must(duel.Guess(seat, guess, 0))
		}
	}
	if len(seen) != 4 {
		t.Errorf("the duels met only %v", seen)
	}
}
