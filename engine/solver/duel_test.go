package solver_test

import (
	"math/rand/v2"
	"testing"

	"numberbaseball/engine"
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
		var games [2]engine.Game
		for seat := range games {
			games[seat] = must(engine.NewGame(rules, rules.CodeAt(random.IntN(rules.Count()))))
		}
		// The second seat always gets its half of the inning.
		for seat := 0; seat == 1 || !games[0].Over() && !games[1].Over(); seat = 1 - seat {
			clues := games[seat].Clues()
			rival := games[1-seat]
			why := ""
			switch {
			case rival.State() == engine.Won:
				why = "last at-bat"
			case len(clues) == 8:
				why = "last inning"
			case len(solver.Candidates(rules, rival.Clues())) == 1:
				why = "rival is certain"
			}
			seen[why]++
			guess, urgent := solver.GoForHit(rules, clues, rival.Clues(), random)
			if urgent != (why != "") || urgent && engine.RuledOutBy(clues, guess) >= 0 {
				t.Fatalf("%q after %v: got %v, %v", why, clues, guess, urgent)
			}
			// Weak play makes some duels last nine innings.
			if level := solver.Level(game / 2 % 2); !urgent || level == solver.LevelEasy {
				guess = must(level.Guess(t.Context(), rules, clues, random))
			}
			games[seat] = must(games[seat].Guess(guess))
		}
	}
	if len(seen) != 4 {
		t.Errorf("the duels met only %v", seen)
	}
}
