package deduce

import (
	"math/rand/v2"
	"slices"
	"testing"

	"numberbaseball/engine"
)

// refutable tries every order of inferences, and reports whether so many steps can end in a contradiction.
func refutable(r *reasoner, m memo, steps int) bool {
	if steps == 0 {
		return false
	}
	s := scan{memo: m, length: r.scan.length}
	s.tierOne(r.open)
	s.tierTwo(r.open)
	return slices.ContainsFunc(s.found, func(i inference) bool {
		next := m.with(i.gives).implied()
		return i.isContradiction() || !next.clashes() && refutable(r, next, steps-1)
	})
}

func TestSuppositionTakesTheShortestWayToItsContradiction(t *testing.T) {
	random := rand.New(rand.NewPCG(11, 12))
	rules, _ := engine.ParseRules("4", "", "")
	draw := func() engine.Code { return rules.CodeAt(random.IntN(rules.Count())) }
	checked := 0
	for range 200 {
		secret := draw()
		clues := make([]engine.Clue, 5)
		for i := range clues {
			guess := draw()
			clues[i] = engine.Clue{Guess: guess, Score: secret.Score(guess)}
		}
		r := newReasoner(rules, clues, Options{})
		before := r.memo
		for step, ok := r.next(); ok; step, ok = r.next() {
			if step.Technique == Suppose {
				checked++
				if refutable(r, before.with(memoOf([]Fact{step.Supposed})).implied(), len(step.Steps)-1) {
					t.Fatalf("%s: %v is refuted in fewer than %d steps", engine.FormatClues(clues), step.Supposed, len(step.Steps))
				}
			}
			before = r.memo
		}
	}
	if checked < 100 {
		t.Errorf("only %d suppositions were checked", checked)
	}
}
