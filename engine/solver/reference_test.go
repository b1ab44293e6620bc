package solver_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"numberbaseball/engine"
	"numberbaseball/engine/solver"
)

// reference solves by the definition. It shares no code with the search, and
// knows no symmetry and one floor: no set of n takes fewer than 2n-1 guesses.
type reference struct {
	guesses []engine.Code
	totals  map[string]int
}

func newReference(rules engine.Rules) reference {
	return reference{rules.Codes(), map[string]int{}}
}

func (r reference) total(set []engine.Code) int {
	if len(set) <= 2 {
		return 2*len(set) - 1
	}
	var key strings.Builder
	for _, code := range set {
		key.WriteString(code.String())
	}
	least, ok := r.totals[key.String()]
	if !ok {
		least = math.MaxInt
		for _, guesses := range [][]engine.Code{set, r.guesses} {
			for i := 0; i < len(guesses) && least > 2*len(set)-1; i++ {
				least = min(least, r.forced(set, guesses[i], least))
			}
		}
		r.totals[key.String()] = least
	}
	return least
}

// forced is the total with a guess played next, or at least limit if it is no
// less or the guess tells nothing.
func (r reference) forced(set []engine.Code, guess engine.Code, limit int) int {
	answer := func(code engine.Code) int { s := code.Score(guess); return s.Strikes*6 + s.Balls }
	var sizes [36]int
	total := len(set)
	for _, code := range set {
		if code != guess {
			sizes[answer(code)]++
			total += min(sizes[answer(code)], 2)
		}
	}
	for a, size := range sizes {
		if total >= limit || size == len(set) {
			return limit
		}
		if size > 2 {
			part := slices.DeleteFunc(slices.Clone(set), func(code engine.Code) bool { return answer(code) != a })
			total += r.total(part) - (2*size - 1)
		}
	}
	return total
}

func TestSolverAgreesWithThePlainReference(t *testing.T) {
	for _, rules := range everyRules(t) {
		t.Run(rules.String(), func(t *testing.T) {
			t.Parallel()
			random := seeded(rules)
			plain := newReference(rules)
			size := map[int]int{3: 26, 4: 44, 5: 24}[rules.Length()]
			for range map[int]int{3: 25, 4: 8, 5: 3}[rules.Length()] * *rounds {
				clues := randomClues(rules, random, 3, size)
				set := solver.Candidates(rules, clues)
				want := plain.total(set)
				got := solve(t, rules, clues, solver.Options{Threads: 1, NoBook: true})
				if !got.Proven || got.Total != want || plain.forced(set, got.Guess, want+1) != want {
					t.Fatalf("%v: got %+v, want a guess with total %d", clues, got, want)
				}
				candidateIsBest := slices.ContainsFunc(set, func(c engine.Code) bool { return plain.forced(set, c, want+1) == want })
				if got.IsCandidate != candidateIsBest {
					t.Errorf("%v: advised %v, though a candidate is as good", clues, got.Guess)
				}
			}
		})
	}
}

func TestEveryGuessTotalAgreesWithThePlainReference(t *testing.T) {
	for _, rules := range everyRules(t)[:6] {
		clues := randomClues(rules, seeded(rules), 8, 14)
		set := solver.Candidates(rules, clues)
		plain := newReference(rules)
		totals, err := solver.Totals(t.Context(), rules, clues, solver.Options{})
		if err != nil || len(totals) != rules.Count() {
			t.Fatalf("%v: %d totals, %v", rules, len(totals), err)
		}
		wasted := len(set) + plain.total(set)
		for i, guess := range rules.Codes() {
			if want := (solver.GuessTotal{Guess: guess, Total: plain.forced(set, guess, wasted), Proven: true}); totals[i] != want {
				t.Fatalf("%v, %v: got %+v, want %+v", rules, clues, totals[i], want)
			}
		}
	}
}

// randomClues scores random guesses against a random secret, until the number of candidates is in range.
func randomClues(rules engine.Rules, random *rand.Rand, least, most int) []engine.Clue {
	codes := rules.Codes()
	for {
		var clues []engine.Clue
		secret := codes[random.IntN(len(codes))]
		left := slices.Clone(codes)
		for len(left) > most {
			guess := codes[random.IntN(len(codes))]
			clue := engine.Clue{Guess: guess, Score: secret.Score(guess)}
			clues = append(clues, clue)
			left = slices.DeleteFunc(left, func(c engine.Code) bool { return !clue.Fits(c) })
		}
		if len(left) >= least {
			return clues
		}
	}
}
