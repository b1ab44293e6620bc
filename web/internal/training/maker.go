package training

import (
	"context"
	"errors"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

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
	worksheetWait    = 5 * time.Second
	keptWorksheets   = 16
)

// ErrBusy refuses a request that finds the line full, or has waited too long for its turn.
var ErrBusy = errors.New("too many puzzles are being made")

// Maker bounds the work of making, grading and solving puzzles. A turn never
// includes the database, so an outage cannot fill the line.
type Maker struct {
	Puzzles    limit.Pool
	Worksheets limit.Pool // apart, since the largest takes a core for about half a second

	made *lru.Cache[practice.Worksheet, []practice.Worked]
}

// NewMaker returns a maker whose pools refuse with [ErrBusy].
func NewMaker() Maker {
	made, _ := lru.New[practice.Worksheet, []practice.Worked](keptWorksheets) // fails only for a size below 1
	return Maker{
		Puzzles:    limit.NewPool(puzzlesAtOnce, mostWaiting, longestWait, ErrBusy),
		Worksheets: limit.NewPool(worksheetsAtOnce, mostWaiting, worksheetWait, ErrBusy),
		made:       made,
	}
}

// Make returns a seed's puzzle.
func (m Maker) Make(ctx context.Context, rules engine.Rules, level puzzle.Level, seed uint64) (puzzle.Puzzle, error) {
	leave, err := m.Puzzles.Enter(ctx)
	if err != nil {
		return puzzle.Puzzle{}, err
	}
	defer leave()
	return puzzle.Make(rules, level, seed)
}

// Linked returns the puzzle in a link, or [practice.ErrBadLink].
func (m Maker) Linked(ctx context.Context, link string) (Open, error) {
	leave, err := m.Puzzles.Enter(ctx)
	if err != nil {
		return Open{}, err
	}
	defer leave()
	p, err := practice.ParseLink(link)
	if err != nil {
		return Open{}, err
	}
	return newOpen(p, practice.Linked), nil
}

// Worksheet makes a worksheet's puzzles, once for a whole class. Callers share them, and must not change them.
func (m Maker) Worksheet(ctx context.Context, worksheet practice.Worksheet) ([]practice.Worked, error) {
	if puzzles, known := m.made.Get(worksheet); known {
		return puzzles, nil
	}
	leave, err := m.Worksheets.Enter(ctx)
	if err != nil {
		return nil, err
	}
	defer leave()
	if puzzles, known := m.made.Get(worksheet); known { // by whoever had the turn before
		return puzzles, nil
	}
	series, err := puzzle.Series(worksheet.Rules, worksheet.Level, worksheet.Seed)
	if err != nil {
		return nil, err
	}
	var puzzles []practice.Worked
	for next := range series {
		puzzles = append(puzzles, practice.WorkOut(next))
		if len(puzzles) == worksheet.Count {
			break
		}
		if err := ctx.Err(); err != nil {
			return nil, err
		}
	}
	m.made.Add(worksheet, puzzles)
	return puzzles, nil
}
