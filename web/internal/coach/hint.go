package coach

import (
	"context"
	"slices"

	"numberbaseball/engine"
	"numberbaseball/engine/deduce"
	"numberbaseball/engine/solver"
	"numberbaseball/web/model/critique"
)

// Hint is the next thing to tell about a position.
type Hint struct {
	Step       deduce.Step // zero when no technique reaches further
	Candidates []engine.Code
	Grid       solver.Grid
}

// Hint finds a step that gives none of the facts already told.
func (c *Coach) Hint(ctx context.Context, rules engine.Rules, clues []engine.Clue, told []deduce.Fact) (Hint, error) {
	var hint Hint
	err := c.withCandidates(ctx, rules, clues, func(candidates []engine.Code) {
		hint = Hint{Candidates: candidates, Grid: solver.NewGrid(candidates)}
		hint.Step, _ = critique.NextHint(rules, clues, told)
	})
	return hint, err
}

// CheckMemo holds a player's marks against the clues.
func (c *Coach) CheckMemo(ctx context.Context, rules engine.Rules, clues []engine.Clue, marks []deduce.Fact) (critique.MemoCheck, error) {
	var check critique.MemoCheck
	err := c.withCandidates(ctx, rules, clues, func(candidates []engine.Code) {
		check = critique.CheckMemo(rules, clues, candidates, marks)
	})
	return check, err
}

// Try weighs a guess that could follow the clues. Its score is made up, and so is its luck.
// It is urgent if only a hit could help.
func (c *Coach) Try(ctx context.Context, rules engine.Rules, clues []engine.Clue, guess engine.Code, urgent bool) (critique.Move, error) {
	if slices.ContainsFunc(clues, engine.Clue.IsHit) {
		return critique.Move{}, engine.ErrGameOver
	}
	var candidates []engine.Code
	if err := c.withCandidates(ctx, rules, clues, func(left []engine.Code) { candidates = left }); err != nil {
		return critique.Move{}, err
	}
	secret := candidates[max(0, slices.Index(candidates, guess))]
	game := append(slices.Clip(clues), engine.Clue{Guess: guess, Score: secret.Score(guess)})
	left := make([]int, len(game))
	if left[len(clues)] = rules.Innings() - len(clues); urgent {
		left[len(clues)] = 1
	}
	// A review works backwards, so the time goes to the one step that is wanted.
	steps, err := c.review(ctx, rules, game, left, 2*c.config.HintTime)
	if err != nil {
		return critique.Move{}, err
	}
	return critique.NewMove(steps[len(clues)], clues, candidates, new(solver.NewGrid(candidates))), nil
}
