package play

import (
	"context"

	"numberbaseball/engine"
	"numberbaseball/engine/solver"
	"numberbaseball/web/internal/move"
	"numberbaseball/web/internal/session"
)

// Hints is what the player has asked of the coach about the next guess.
type Hints struct {
	Step       int // 1 gives Candidates, 2 a fact as well, 3 Advice too
	Candidates int
	Facts      []solver.Fact
	Advice     solver.Advice
}

// Hint gives the solo game's hints up to a step, and marks the game as helped.
func (s *Solos) Hint(ctx context.Context, v *session.Visitor, m move.Move, step int) (*Solo, error) {
	var hints Hints
	state, err := s.Table().update(ctx, v, m, func(game session.Play) (_ session.Play, err error) {
		if game.Over() {
			return game, engine.ErrGameOver
		}
		game.Helped = true
		game.HintStep = max(game.HintStep, step)
		// The coach is asked before the game is saved, so a busy one leaves it unmarked.
		hints, err = s.hints(ctx, game)
		return game, err
	})
	switch {
	case state == nil:
		return nil, err
	case err != nil:
		return new(s.describe(ctx, v, *state)), err
	}
	return &Solo{State: *state, Hints: hints}, nil
}

func (s *Solos) hints(ctx context.Context, game session.Play) (Hints, error) {
	if game.HintStep == 0 {
		return Hints{}, nil
	}
	rules, clues := cluesOf(game, 0)
	survey, err := s.Coach.Survey(ctx, rules, clues)
	hints := Hints{Step: game.HintStep, Candidates: len(survey.Candidates), Facts: survey.Facts}
	if err == nil && game.HintStep == session.LastHintStep {
		hints.Advice, err = s.Coach.Advise(ctx, rules, clues)
	}
	if err != nil {
		return Hints{}, err
	}
	return hints, nil
}
