package training

import (
	"context"
	"errors"
	"fmt"
	"time"

	"numberbaseball/engine"
	"numberbaseball/engine/puzzle"
	"numberbaseball/web/internal/store"
	"numberbaseball/web/model/move"
	"numberbaseball/web/model/record"
)

// ErrRunOver refuses an answer that comes after the clock or the third out, or with no run at all.
var ErrRunOver = errors.New("no run is under way")

// runPuzzle returns a run's puzzle, counted from 0: three of level 1, and then two of each level up to the last.
// Links rely on it, so it never changes.
func runPuzzle(seed uint32, index int) puzzle.Puzzle {
	level := min(max(puzzle.Level((index+1)/2), puzzle.MinLevel), puzzle.MaxLevel)
	p, _ := puzzle.Make(engine.Rules{}, level, uint64(seed)<<32|uint64(index)) // the level exists
	return p
}

// Run is a player's latest run, as it stands. It is zero if they have made none.
type Run struct {
	record.Run
	Left       time.Duration // 0 once it is over
	BestBefore int

	Puzzle     puzzle.Puzzle // the open one, while it runs
	JustMissed engine.Code   // while it runs, the answer to the last puzzle if that was an out
	Misses     []Miss        // once it is over
}

// Miss is a wrong answer in a run.
type Miss struct {
	puzzle.Puzzle
	Number int // counted from 1
	Guess  string
}

// Best is the player's personal best, this run included.
func (r Run) Best() int {
	if r.Repeated {
		return r.BestBefore
	}
	return max(r.BestBefore, r.Solved())
}

// Label names the open puzzle to its form and its memo.
func (r Run) Label() string { return r.label(len(r.Answers)) }

func (r Run) label(index int) string { return fmt.Sprintf("run-%d-%d", r.Started.UnixMilli(), index) }

// repeats reports whether a move is the last answer, sent again.
func (r Run) repeats(m move.Move) bool {
	last := len(r.Answers) - 1
	guess, _ := r.Puzzle.Rules.ParseCode(m.Typed) // a slip repeats nothing
	return last >= 0 && m.Game == r.label(last) && guess.String() == r.Answers[last].Guess
}

// withPuzzles makes the puzzles that the run's page shows.
func (r Run) withPuzzles() Run {
	if r.Left > 0 {
		r.Puzzle = runPuzzle(r.Seed, len(r.Answers))
		if last := len(r.Answers) - 1; last >= 0 && !r.Answers[last].Solved {
			r.JustMissed = runPuzzle(r.Seed, last).Answer
		}
		return r
	}
	for i, answer := range r.Answers {
		if !answer.Solved {
			r.Misses = append(r.Misses, Miss{Puzzle: runPuzzle(r.Seed, i), Number: i + 1, Guess: answer.Guess})
		}
	}
	return r
}

// Runs keeps the timed runs. Their clocks are deadlines in the database, so no reload or restart stops one.
type Runs struct {
	Store *store.Store
	Maker Maker
	Now   func() time.Time
}

// Latest returns the player's latest run.
func (rs Runs) Latest(ctx context.Context, player record.PlayerID) (Run, error) {
	stored, best, err := rs.Store.LatestRun(ctx, player)
	if err != nil {
		return Run{}, err
	}
	run := Run{Run: stored, Left: max(stored.Ends.Sub(rs.Now()), 0), BestBefore: best}
	if err := rs.Maker.Puzzles.Enter(ctx); err != nil {
		return Run{}, err
	}
	defer rs.Maker.Puzzles.Leave()
	return run.withPuzzles(), nil
}

// Start starts the clock, unless it is running.
func (rs Runs) Start(ctx context.Context, player record.PlayerID, seed uint32) error {
	return rs.Store.StartRun(ctx, player, seed, rs.Now())
}

// Answer judges the open puzzle. With a refusal too, it returns the run as it stands.
func (rs Runs) Answer(ctx context.Context, player record.PlayerID, m move.Move) (Run, error) {
	return rs.change(ctx, player, func(run Run) (record.Run, error) {
		if run.repeats(m) {
			return run.Run, move.ErrRetry
		}
		if err := m.MeantFor(run.Label()); err != nil {
			return run.Run, err
		}
		guess, err := run.Puzzle.Rules.ParseCode(m.Typed)
		answer := record.RunAnswer{Guess: guess.String(), Solved: guess == run.Puzzle.Answer}
		return run.With(answer, rs.Now()), err
	})
}

// Stop ends the run early. What was solved counts.
func (rs Runs) Stop(ctx context.Context, player record.PlayerID, m move.Move) (Run, error) {
	return rs.change(ctx, player, func(run Run) (record.Run, error) {
		run.Ends = rs.Now()
		return run.Run, m.MeantFor(run.Label())
	})
}

func (rs Runs) change(ctx context.Context, player record.PlayerID, apply func(Run) (record.Run, error)) (Run, error) {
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
