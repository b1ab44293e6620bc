package main

import (
	"context"
	"fmt"
	"time"

	"numberbaseball/cmd/bench/internal/bot"
	"numberbaseball/cmd/bench/internal/rig"
	"numberbaseball/engine"
)

type hintsCmd struct {
	Games int `default:"300" help:"Games under each rule set of 3 and 4 digits; those of 5 get a fifth as many."`
}

func (c *hintsCmd) measure(ctx context.Context, r *rig.Rig) (figures []figure, err error) {
	game, err := r.Game(ctx, rig.Options{})
	if err != nil {
		return nil, err
	}
	defer game.Kill()
	p := bot.NewPlayer(game, 0)
	defer p.Close()
	p.Before = ctx.Err
	for _, target := range []struct {
		length, games, percent int
		within                 time.Duration
	}{
		{3, c.Games, 99, 5 * time.Millisecond},
		{4, c.Games, 99, 100 * time.Millisecond},
		{5, (c.Games + 4) / 5, 100, 300 * time.Millisecond},
	} {
		for _, rules := range rulesOfLength(target.length) {
			var hints times
			for range target.games {
				took, err := p.SoloWithHints(rules)
				if err != nil {
					return figures, err
				}
				hints = append(hints, took...)
			}
			figures = append(figures, note(fmt.Sprintf("A hint, %d of %v", rules.Length(), rules.Digits()), "%s", hints).
				against(fmt.Sprintf("%d%% within %s", target.percent, target.within), hints.percentile(target.percent) <= target.within))
		}
	}
	return figures, nil
}

// rulesOfLength has one rule set for each choice of digits.
func rulesOfLength(length int) (all []engine.Rules) {
	for digits := range engine.NoLeadingZero + 1 {
		if rules, err := engine.NewRules(length, digits, 0); err == nil {
			all = append(all, rules)
		}
	}
	return all
}
