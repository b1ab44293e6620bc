package solverbench

import (
	"context"
	"fmt"
	"io"
	"slices"

	"numberbaseball/engine"
	"numberbaseball/engine/solver"
)

func measureEstimate(ctx context.Context, out io.Writer) error {
	fmt.Fprintln(out, "| Game | Secrets | Total | Mean | Worst case | Secrets that need it |\n|---|---|---|---|---|---|")
	for digits := range engine.NoLeadingZero + 1 {
		rules, err := engine.NewRules(engine.MaxLength, digits, 0)
		if err != nil {
			return err
		}
		found := map[int]int{}
		if err := followEstimate(ctx, rules, nil, rules.Codes(), found); err != nil {
			return err
		}
		total, worst := 0, 0
		for attempts, secrets := range found {
			total, worst = total+attempts*secrets, max(worst, attempts)
		}
		if booked, _ := solver.Perfect(rules); booked != total {
			return fmt.Errorf("%v takes %d guesses, but the book says %d: generate it again", rules, total, booked)
		}
		fmt.Fprintf(out, "| 5 of `%v` | %d | %d | %.3f | %d | %d |\n",
			digits, rules.Count(), total, float64(total)/float64(rules.Count()), worst, found[worst])
	}
	return nil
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
