package training

import (
	"context"
	"errors"
	"time"

	"numberbaseball/engine"
	"numberbaseball/engine/deduce"
	"numberbaseball/engine/puzzle"
	"numberbaseball/web/internal/server/limit"
)

// Most puzzles take about a millisecond, so the line holds several classes that start together.
const (
	puzzlesAtOnce = 2
	sheetsAtOnce  = 1
	mostWaiting   = 200
	longestWait   = 2 * time.Second
)

// ErrBusy refuses a request that finds the line full, or has waited too long for its turn.
var ErrBusy = errors.New("too many puzzles are being made")

// Maker bounds the work of making, grading and solving puzzles. A turn never
// includes the database, so an outage cannot fill the line.
type Maker struct {
	Puzzles limit.Pool
	Sheets  limit.Pool // apart, since the largest takes a core for about half a second
}

// NewMaker returns a maker whose pools refuse with [ErrBusy].
func NewMaker() Maker {
	return Maker{
		Puzzles: limit.NewPool(puzzlesAtOnce, mostWaiting, longestWait, ErrBusy),
		Sheets:  limit.NewPool(sheetsAtOnce, mostWaiting, longestWait, ErrBusy),
	}
}

// Worked is a puzzle with the steps that lead to its answer.
type Worked struct {
	puzzle.Puzzle
	Solution []deduce.Step
}

func workOut(p puzzle.Puzzle) Worked {
	return Worked{Puzzle: p, Solution: deduce.Explain(p.Rules, p.Clues, deduce.Options{}).Solution()}
}

// Make returns a seed's puzzle.
func (m Maker) Make(ctx context.Context, rules engine.Rules, level puzzle.Level, seed uint64) (puzzle.Puzzle, error) {
	if err := m.Puzzles.Enter(ctx); err != nil {
		return puzzle.Puzzle{}, err
	}
	defer m.Puzzles.Leave()
	return puzzle.Make(rules, level, seed)
}

// Linked returns the puzzle in a [Link], or [ErrBadLink].
func (m Maker) Linked(ctx context.Context, link string) (Open, error) {
	if err := m.Puzzles.Enter(ctx); err != nil {
		return Open{}, err
	}
	defer m.Puzzles.Leave()
	p, err := parseLink(link)
	if err != nil {
		return Open{}, err
	}
	return Open{Worked: workOut(p), Source: Linked}, nil
}
