package training

import (
	"context"
	"errors"

	"numberbaseball/engine"
	"numberbaseball/web/internal/server/steady"
	"numberbaseball/web/internal/store"
	"numberbaseball/web/model/move"
	"numberbaseball/web/model/practice"
	"numberbaseball/web/model/record"
)

// ErrRunOver refuses an answer that comes after the clock or the third out, or with no run at all.
var ErrRunOver = errors.New("no run is under way")

// Runs keeps the timed runs. Their clocks are deadlines in the database, so no reload stops one.
type Runs struct {
	Store *store.Store
	Maker Maker
	Clock *steady.Clock
}

// Latest returns the player's latest run.
func (rs Runs) Latest(ctx context.Context, player record.PlayerID) (practice.Run, error) {
	if err := rs.Clock.CatchUp(ctx); err != nil {
		return practice.Run{}, err
	}
	stored, best, err := rs.Store.LatestRun(ctx, player)
	if err != nil {
		return practice.Run{}, err
	}
	leave, err := rs.Maker.Puzzles.Enter(ctx)
	if err != nil {
		return practice.Run{}, err
	}
	defer leave()
	rs.Clock.Need(stored.Ends)
	return practice.RunAt(stored, best, rs.Clock.Now()), nil
}

// Start starts the clock, unless it is running.
func (rs Runs) Start(ctx context.Context, player record.PlayerID, seed uint32) error {
	if err := rs.Clock.CatchUp(ctx); err != nil {
		return err
	}
	rs.Clock.Need(rs.Clock.Now().Add(record.RunLength))
	return rs.Store.StartRun(ctx, player, seed, rs.Clock.Now())
}

// Answer judges the open puzzle. With a refusal too, it returns the run as it stands.
func (rs Runs) Answer(ctx context.Context, player record.PlayerID, m move.Move) (practice.Run, error) {
	return rs.change(ctx, player, func(run practice.Run) (record.Run, error) {
		if run.Repeats(m) {
			return run.Run, move.ErrRetry
		}
		if err := m.MeantFor(run.Label()); err != nil {
			return run.Run, err
		}
		guess, err := run.Open.Rules.ParseCode(m.Typed)
		if err != nil {
			return run.Run, err
		}
		solved := engine.RuledOutBy(run.Open.Clues, guess) < 0 // only the answer fits every clue
		return run.With(record.RunAnswer{Guess: guess.String(), Solved: solved}, rs.Clock.Now()), nil
	})
}

// Stop ends the run early. What was solved counts.
func (rs Runs) Stop(ctx context.Context, player record.PlayerID, m move.Move) (practice.Run, error) {
	return rs.change(ctx, player, func(run practice.Run) (record.Run, error) {
		run.Ends = rs.Clock.Now()
		return run.Run, m.MeantFor(run.Label())
	})
}

func (rs Runs) change(ctx context.Context, player record.PlayerID, apply func(practice.Run) (record.Run, error)) (practice.Run, error) {
	run, err := rs.Latest(ctx, player)
	if err != nil {
		return run, err
	}
	if run.Left == 0 {
		return run, ErrRunOver
	}
	after, err := apply(run)
	if err != nil {
		return run, err
	}
	// If another tap got there first, its outcome is the one to show.
	if err := rs.Store.SaveRun(ctx, player, run.Run, after); err != nil && !errors.Is(err, store.ErrNotFound) {
		return run, err
	}
	return rs.Latest(ctx, player)
}
