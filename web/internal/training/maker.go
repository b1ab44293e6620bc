package training

import (
	"context"
	"errors"
	"time"

	"numberbaseball/engine"
	"numberbaseball/engine/puzzle"
	"numberbaseball/web/internal/server/limit"
	"numberbaseball/web/model/practice"
)

// Most puzzles take about a millisecond, so the line holds several classes that start together.
const (
	puzzlesAtOnce    = 2
	worksheetsAtOnce = 1
	mostWaiting      = 200
	longestWait      = 2 * time.Second
)

// ErrBusy refuses a request that finds the line full, or has waited too long for its turn.
var ErrBusy = errors.New("too many puzzles are being made")

// Maker bounds the work of making, grading and solving puzzles. A turn never
// includes the database, so an outage cannot fill the line.
type Maker struct {
	Puzzles    limit.Pool
	Worksheets limit.Pool // apart, since the largest takes a core for about half a second
}

// NewMaker returns a maker whose pools refuse with [ErrBusy].
func NewMaker() Maker {
	return Maker{
		Puzzles:    limit.NewPool(puzzlesAtOnce, mostWaiting, longestWait, ErrBusy),
		Worksheets: limit.NewPool(worksheetsAtOnce, mostWaiting, longestWait, ErrBusy),
	}
}

// Make returns a seed's puzzle.
func (m Maker) Make(ctx context.Context, rules engine.Rules, level puzzle.Level, seed uint64) (puzzle.Puzzle, error) {
	if err := m.Puzzles.Enter(ctx); err != nil {
		return puzzle.Puzzle{}, err
	}
	defer m.Puzzles.Leave()
	return puzzle.Make(rules, level, seed)
}

// Linked returns the puzzle in a link, or [practice.ErrBadLink].
func (m Maker) Linked(ctx context.Context, link string) (Open, error) {
	if err := m.Puzzles.Enter(ctx); err != nil {
		return Open{}, err
	}
	defer m.Puzzles.Leave()
	p, err := practice.ParseLink(link)
	if err != nil {
		return Open{}, err
	}
	return newOpen(p, practice.Linked), nil
}

// Worksheet makes a worksheet's puzzles.
func (m Maker) Worksheet(ctx context.Context, worksheet practice.Worksheet) ([]practice.Worked, error) {
	if err := m.Worksheets.Enter(ctx); err != nil {
		return nil, err
	}
	defer m.Worksheets.Leave()
	series, err := puzzle.Series(worksheet.Rules, worksheet.Level, worksheet.Seed)
	if err != nil {
		return nil, err
	}
	var puzzles []practice.Worked
	for next := range series {
		puzzles = append(puzzles, practice.WorkOut(next))
		if len(puzzles) == worksheet.Count || ctx.Err() != nil {
			break
		}
	}
	return puzzles, ctx.Err()
}
