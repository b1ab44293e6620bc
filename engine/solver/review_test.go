package solver_test

import (
	"context"
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"numberbaseball/engine"
	"numberbaseball/engine/solver"
)

// played scores guesses against a secret, under 3 of 0-9.
func played(t testing.TB, secret, guesses string) []engine.Clue {
	t.Helper()
	var clues []engine.Clue
	for text := range strings.FieldsSeq(guesses) {
		hidden, err1 := engine.Rules{}.ParseCode(secret)
		guess, err2 := engine.Rules{}.ParseCode(text)
		if err := errors.Join(err1, err2); err != nil {
			t.Fatal(err)
		}
		clues = append(clues, engine.Clue{Guess: guess, Score: hidden.Score(guess)})
	}
	return clues
}

func review(ctx context.Context, t *testing.T, rules engine.Rules, clues []engine.Clue) []solver.Step {
	t.Helper()
	steps, err := solver.Review(ctx, rules, clues)
	if err != nil || len(steps) != len(clues) {
		t.Fatalf("%v: %d steps for %d clues, %v", rules, len(steps), len(clues), err)
	}
	return steps
}

func TestReviewGivesTheKnownTotals(t *testing.T) {
	for _, c := range []struct {
		secret, guesses string
		want            [][3]int // candidates before, best total, played total
	}{
		{"280", "134 238 820 028 280", [][3]int{{720, 3575, 3575}, {210, 836, 879}, {10, 27, 31}, {2, 3, 3}, {1, 1, 1}}},
		{"743", "125 136 367 347 743", [][3]int{{720, 3575, 3575}, {210, 836, 879}, {80, 267, 290}, {12, 31, 35}, {1, 1, 1}}},
		{"534", "123 145 146 157 459 458 457 453 534", [][3]int{
			{720, 3575, 3575}, {252, 1066, 1072}, {34, 105, 117}, {16, 42, 45}, {1, 1, 2}, {1, 1, 2}, {1, 1, 2}, {1, 1, 2}, {1, 1, 1},
		}},
	} {
		for i, s := range review(t.Context(), t, engine.Rules{}, played(t, c.secret, c.guesses)) {
			if got := [3]int{s.Before, s.BestTotal, s.PlayedTotal}; got != c.want[i] || !s.Proven || s.IsBest() != (s.Best == s.Clue.Guess) {
				t.Errorf("%s, guess %d: got %+v, want %v", c.secret, i+1, s, c.want[i])
			}
		}
	}
}

func checkAccounts(t *testing.T, rules engine.Rules, steps []solver.Step) {
	t.Helper()
	attempts := float64(steps[0].BestTotal) / float64(steps[0].Before)
	for i, s := range steps {
		attempts += s.Cost - s.Luck
		if s.Cost < 0 || s.After > s.Before || (i > 0 && s.Before != steps[i-1].After) {
			t.Errorf("%v, guess %d: %+v", rules, i+1, s)
		}
	}
	if math.Abs(attempts-float64(len(steps))) > 1e-6 {
		t.Errorf("%v: skill and luck add up to %f attempts, not %d", rules, attempts, len(steps))
	}
}

func TestAttemptsArePerfectPlayPlusCostsLessLuck(t *testing.T) {
	for _, rules := range everyRules(t) {
		clues := randomClues(rules, seeded(rules), 1, 1)
		if secret := solver.Candidates(rules, clues)[0]; !clues[len(clues)-1].IsHit() {
			clues = append(clues, engine.Clue{Guess: secret, Score: secret.Score(secret)})
		}
		checkAccounts(t, rules, review(expired(t), t, rules, clues))
		if rules.Length() < engine.MaxLength {
			steps := review(t.Context(), t, rules, clues)
			checkAccounts(t, rules, steps)
			if slices.ContainsFunc(steps, func(s solver.Step) bool { return !s.Proven }) {
				t.Errorf("%v: not proven without a deadline: %+v", rules, steps)
			}
		}
	}
}

func TestLongestGamesAreReviewed(t *testing.T) {
	for _, rules := range []engine.Rules{everyRules(t)[0], everyRules(t)[6]} {
		secret := rules.CodeAt(rules.Count() - 1)
		var clues []engine.Clue
		for _, guess := range append(rules.Codes()[:engine.SoloCapacity-1], secret) {
			clues = append(clues, engine.Clue{Guess: guess, Score: secret.Score(guess)})
		}
		checkAccounts(t, rules, review(expired(t), t, rules, clues))
	}
}

func TestCancelledReviewStops(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := solver.Review(ctx, engine.Rules{}, played(t, "280", "134 280")); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestVerdictPraisesOneGuessAndTeachesOneLesson(t *testing.T) {
	for _, c := range []struct {
		secret, guesses string
		want            solver.Verdict
	}{
		{"280", "", solver.Verdict{Praise: -1, Lesson: -1}},
		{"280", "134", solver.Verdict{Praise: 0, Lesson: -1}},
		{"025", "134 025", solver.Verdict{Praise: 1, Lesson: -1}},
		{"280", "134 238 820 028 280", solver.Verdict{Praise: 3, Lesson: 2, Kind: solver.PoorSplit}},
		{"280", "134 341", solver.Verdict{Praise: 0, Lesson: 1, Kind: solver.ToldNothing}},
		{"280", "134 238 820 028 089", solver.Verdict{Praise: 3, Lesson: 4, Kind: solver.ToldNothing}},
		{"280", "134 238 820 289", solver.Verdict{Praise: 0, Lesson: 3, Kind: solver.RuledOut}},
	} {
		steps := review(t.Context(), t, engine.Rules{}, played(t, c.secret, c.guesses))
		got := solver.Judge(steps)
		if got != c.want {
			t.Errorf("%s: got %+v, want %+v", c.guesses, got, c.want)
		}
		if (got.Kind == solver.ToldNothing || got.Kind == solver.RuledOut) && steps[got.Lesson].RuledOutBy < 0 {
			t.Errorf("%s: no row is named", c.guesses)
		}
	}
}
