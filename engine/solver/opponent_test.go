package solver_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"numberbaseball/engine"
	"numberbaseball/engine/solver"
)

// attempts plays one game, and fails on a guess that the rules would refuse.
func attempts(ctx context.Context, t testing.TB, rules engine.Rules, level solver.Level, random *rand.Rand) int {
	game, err := engine.NewGame(rules, rules.CodeAt(random.IntN(rules.Count())))
	for err == nil && !game.Over() {
		var guess engine.Code
		if guess, err = level.Guess(ctx, rules, game.Clues(), random); err == nil {
			game, err = game.Guess(guess)
		}
	}
	if err != nil || game.State() != engine.Won {
		t.Fatalf("%v, %v: %v after %v", rules, level, err, game.Clues())
	}
	return game.Attempts()
}

func TestEveryLevelFinishesWithoutRepeatingAGuess(t *testing.T) {
	for _, rules := range everyRules(t) {
		for level := range solver.LevelPerfect + 1 {
			if n := attempts(expired(t), t, rules, level, seeded(rules)); n > 20 {
				t.Errorf("%v, %v: %d attempts", rules, level, n)
			}
		}
	}
}

func TestHigherLevelsNeedFewerAttempts(t *testing.T) {
	var rules engine.Rules
	var totals [solver.LevelPerfect + 1]int
	for level := range solver.LevelPerfect + 1 {
		random := seeded(rules)
		for range 300 {
			totals[level] += attempts(t.Context(), t, rules, level, random)
		}
	}
	if totals[solver.LevelEasy] <= totals[solver.LevelNormal] || totals[solver.LevelNormal] <= totals[solver.LevelPerfect] {
		t.Errorf("attempts in all: %v", totals)
	}
}

func TestPerfectLevelVariesItsOpeningAtNoCost(t *testing.T) {
	for _, rules := range everyRules(t)[:6] {
		random := seeded(rules)
		openings := map[engine.Code]bool{}
		for range 4 {
			guess, err := solver.LevelPerfect.Guess(t.Context(), rules, nil, random)
			if err != nil {
				t.Fatal(err)
			}
			openings[guess] = true
			if step := review(t.Context(), t, rules, []engine.Clue{{Guess: guess}})[0]; !step.IsBest() || !step.Proven {
				t.Errorf("%v: %+v", rules, step)
			}
		}
		if len(openings) == 1 {
			t.Errorf("%v: always %v", rules, openings)
		}
	}
}

func TestLevelsAreReadByName(t *testing.T) {
	for level := range solver.LevelPerfect + 1 {
		if got, err := solver.ParseLevel(level.String()); got != level || err != nil {
			t.Errorf("%v: got %v, %v", level, got, err)
		}
	}
	if _, err := solver.ParseLevel("hard"); !errors.As(err, new(engine.SettingError)) {
		t.Errorf("got %v", err)
	}
}

func TestEvasionIsHonestAndConcedesOnlyTheLastCandidate(t *testing.T) {
	for _, rules := range everyRules(t) {
		var clues []engine.Clue
		for len(clues) == 0 || !clues[len(clues)-1].IsHit() {
			left := solver.Candidates(rules, clues)
			guess := left[0]
			sizes := map[engine.Score]int{}
			for _, code := range left {
				sizes[code.Score(guess)]++
			}
			secret := solver.Evade(rules, clues, guess)
			if !slices.Contains(left, secret) || (secret == guess) != (len(left) == 1) {
				t.Fatalf("%v, %v, %v: got %v", rules, clues, guess, secret)
			}
			for score, size := range sizes {
				if size > sizes[secret.Score(guess)] {
					t.Errorf("%v, %v, %v: %v leaves more", rules, clues, guess, score)
				}
			}
			clues = append(clues, engine.Clue{Guess: guess, Score: secret.Score(guess)})
		}
	}
}

// BenchmarkLevels reports each level's mean attempts; set the games with -benchtime 2000x.
func BenchmarkLevels(b *testing.B) {
	for _, length := range []string{"3", "4", "5"} {
		rules, _ := parse(b, length, "0-9", "")
		for _, level := range []solver.Level{solver.LevelEasy, solver.LevelNormal} {
			b.Run(fmt.Sprint(length, "/", level), func(b *testing.B) {
				random := seeded(rules)
				total := 0
				for b.Loop() {
					total += attempts(b.Context(), b, rules, level, random)
				}
				b.ReportMetric(float64(total)/float64(b.N), "attempts/game")
			})
		}
	}
}
