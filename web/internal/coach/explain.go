package coach

import (
	"context"
	"slices"

	"numberbaseball/engine"
	"numberbaseball/engine/deduce"
	"numberbaseball/engine/solver"
	"numberbaseball/web/model/critique"
)

// Explain works the clues out step by step.
func (c *Coach) Explain(ctx context.Context, rules engine.Rules, clues []engine.Clue, options deduce.Options) (critique.Reasoning, error) {
	if len(clues) > engine.MaxClues {
		return critique.Reasoning{}, engine.ErrTooManyClues
	}
	var reasoning critique.Reasoning
	err := c.withCandidates(ctx, rules, clues, func(candidates []engine.Code) {
		reasoning = critique.Reasoning{Explanation: deduce.Tell(rules, clues, options), Candidates: slices.Clone(candidates)}
	})
	return reasoning, err
}

// withCandidates runs work as a scan, once the clues are known to leave some code.
func (c *Coach) withCandidates(ctx context.Context, rules engine.Rules, clues []engine.Clue, work func([]engine.Code)) error {
	return c.scans.Run(ctx, func() error {
		candidates := solver.Candidates(rules, clues)
		if len(candidates) == 0 {
			return solver.ConflictError{Rows: solver.Conflict(rules, clues)}
		}
		work(candidates)
		return nil
	})
}

// Misses finds what each guess of a game in a class overlooked. Given counts a puzzle's own rows.
func (c *Coach) Misses(ctx context.Context, game engine.Game, given int) (misses []critique.Miss, err error) {
	err = c.scans.Run(ctx, func() error {
		misses = critique.Misses(game, given)
		return nil
	})
	return misses, err
}
