package play

import (
	"context"
	"slices"
	"strings"

	"numberbaseball/engine"
	"numberbaseball/engine/deduce"
	"numberbaseball/web/internal/session"
	"numberbaseball/web/model/critique"
	"numberbaseball/web/model/games"
	"numberbaseball/web/model/move"
)

// Hint gives the solo game's hints up to a step, and marks the game as helped.
// Asking for a deduction again goes on to the next one.
func (s *Solos) Hint(ctx context.Context, v *session.Visitor, m move.Move, step int) (*games.Solo, error) {
	return s.help(ctx, v, m, func(game *games.Play) (critique.Hints, error) {
		if step == session.DeductionHintStep && game.HintStep >= step {
			return s.nextDeduction(ctx, game)
		}
		game.HintStep = max(game.HintStep, step)
		return s.hints(ctx, *game)
	})
}

// NextHint goes on from the deduction that a tab shows, which brought the facts
// told to this many. Sent twice, it goes on once.
func (s *Solos) NextHint(ctx context.Context, v *session.Visitor, m move.Move, told int) (*games.Solo, error) {
	return s.help(ctx, v, m, func(game *games.Play) (critique.Hints, error) {
		game.HintStep = max(game.HintStep, session.DeductionHintStep)
		hints, err := s.hints(ctx, *game)
		if err != nil || hints.Told != told {
			return hints, err
		}
		return s.nextDeduction(ctx, game)
	})
}

// CheckMemo holds the player's marks, facts separated by commas, against the clues. That is help too.
func (s *Solos) CheckMemo(ctx context.Context, v *session.Visitor, m move.Move, memo string) (*games.Solo, error) {
	if memo == "" {
		solo, err := s.Table().apply(ctx, v, m, func(game games.Play) (games.Play, error) { return game, nil })
		if solo != nil {
			solo.Hints.Memo = &critique.MemoCheck{}
		}
		return solo, err
	}
	return s.help(ctx, v, m, func(game *games.Play) (critique.Hints, error) {
		rules := game.Game.Rules()
		marks, err := parseMarks(rules, memo)
		if err != nil {
			return critique.Hints{}, err
		}
		check, err := s.Coach.CheckMemo(ctx, rules, game.Game.Clues(), marks)
		if err != nil {
			return critique.Hints{}, err
		}
		hints, err := s.hints(ctx, *game)
		hints.Memo = &check
		return hints, err
	})
}

func parseMarks(rules engine.Rules, memo string) ([]deduce.Fact, error) {
	var marks []deduce.Fact
	for text := range strings.SplitSeq(memo, ",") {
		mark, err := deduce.ParseFact(strings.TrimSpace(text))
		if err != nil || mark.Kind == deduce.OneOf || mark.Place >= rules.Length() {
			return nil, engine.SettingError{Name: "memo", Value: text}
		}
		if !slices.Contains(marks, mark) {
			marks = append(marks, mark)
		}
	}
	return marks, nil
}

// help asks the coach before the game is saved, so a busy one leaves it unmarked.
func (s *Solos) help(ctx context.Context, v *session.Visitor, m move.Move, ask func(*games.Play) (critique.Hints, error)) (*games.Solo, error) {
	var hints critique.Hints
	state, err := s.Table().update(ctx, v, m, func(game games.Play) (_ games.Play, err error) {
		if game.Over() {
			return game, engine.ErrGameOver
		}
		hints, err = ask(&game)
		game.Helped = true
		game.Hints.Rows = game.Hints.Rows.With(game.Game.Attempts())
		game.Hints.Latest = hints.Deduction.Facts
		return game, err
	})
	switch {
	case state == nil:
		return nil, err
	case err != nil:
		return new(s.describe(ctx, v, *state)), err
	}
	return &games.Solo{State: *state, Hints: hints}, nil
}

func (s *Solos) nextDeduction(ctx context.Context, game *games.Play) (critique.Hints, error) {
	// Worked out again, since a cookie from before deductions has a step on show but no Latest.
	shown, err := s.Coach.Hint(ctx, game.Game.Rules(), game.Game.Clues(), game.Hints.Told)
	if err != nil {
		return critique.Hints{}, err
	}
	game.Hints.Told = slices.Concat(game.Hints.Told, shown.Step.Facts)
	return s.hints(ctx, *game)
}

// closeHints readies a game for its next guess: the step on show joins those already told.
func closeHints(game games.Play) games.Play {
	if game.HintStep > 0 {
		game.Hints.Rows = game.Hints.Rows.With(game.Game.Attempts())
	}
	game.HintStep = 0
	game.Hints.Told = slices.Concat(game.Hints.Told, game.Hints.Latest)
	game.Hints.Latest = nil
	return game
}

func (s *Solos) hints(ctx context.Context, game games.Play) (critique.Hints, error) {
	if game.HintStep == 0 {
		return critique.Hints{}, nil
	}
	rules, clues := cluesOf(game, 0)
	hint, err := s.Coach.Hint(ctx, rules, clues, game.Hints.Told)
	if err != nil {
		return critique.Hints{}, err
	}
	hints := critique.Hints{Step: game.HintStep, Candidates: hint.Candidates}
	if game.HintStep >= session.DeductionHintStep {
		hints.Deduction = hint.Step
		hints.Known = critique.Known(clues, game.Hints.Told)
		hints.Told = len(game.Hints.Told) + len(hint.Step.Facts)
	}
	if game.HintStep == session.LastHintStep {
		if hints.Advice, err = s.Coach.Advise(ctx, rules, clues); err != nil {
			return critique.Hints{}, err
		}
		hints.Plan = critique.PlanOf(clues, &hint.Grid, hints.Advice.Guess)
	}
	return hints, nil
}
