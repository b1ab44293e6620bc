package main

import (
	"context"
	"fmt"
	"slices"

	"numberbaseball/cmd/bench/internal/rig"
	"numberbaseball/engine"
	"numberbaseball/engine/solver"
)

type estimateCmd struct{}

func (*estimateCmd) measure(ctx context.Context, _ *rig.Rig) (figures []figure, err error) {
	for _, rules := range rulesOfLength(engine.MaxLength) {
		found := map[int]int{}
		if err := followEstimate(ctx, rules, nil, rules.Codes(), found); err != nil {
			return figures, err
		}
		total := 0
		worst := 0
		for attempts, secrets := range found {
			total += attempts * secrets
			worst = max(worst, attempts)
		}
		if booked, _ := solver.Perfect(rules); booked != total {
			return figures, fmt.Errorf("%v takes %d guesses, but the book says %d: generate it again", rules, total, booked)
		}
		figures = append(figures, note(fmt.Sprint("Following the estimate, 5 of ", rules.Digits()),
			"total %d for %d secrets, mean %.3f, at worst %d (%d of them)",
			total, rules.Count(), float64(total)/float64(rules.Count()), worst, found[worst]))
	}
	return figures, nil
}

// followEstimate plays against all the secrets at once, and counts them by the attempts that they take.
func followEstimate(ctx context.Context, rules engine.Rules, clues []engine.Clue, secrets []engine.Code, found map[int]int) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	guess := secrets[0]
	if len(secrets) > 1 {
		advice, err := solver.Estimate(rules, clues)
		if err != nil {
			return err
		}
		guess = advice.Guess
	}
	parts := map[engine.Clue][]engine.Code{}
	for _, secret := range secrets {
		clue := engine.Clue{Guess: guess, Score: secret.Score(guess)}
		parts[clue] = append(parts[clue], secret)
	}
	for clue, part := range parts {
		if clue.IsHit() {
			found[len(clues)+1]++
		} else if err := followEstimate(ctx, rules, append(slices.Clip(clues), clue), part, found); err != nil {
			return err
		}
	}
	return nil
}
