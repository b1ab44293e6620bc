package training

import (
	"cmp"
	"context"
	"errors"
	"strconv"
	"time"

	"numberbaseball/engine"
	"numberbaseball/engine/deduce"
	"numberbaseball/engine/puzzle"
	"numberbaseball/web/internal/limit"
)

const (
	// MaxSheetCount is the most puzzles on a worksheet.
	MaxSheetCount = 60
	// usualSheetCount fills one side of A4.
	usualSheetCount = "6"
	sheetPatience   = 5 * time.Second
	sheetsWaiting   = 1000
)

// The refusals of a worksheet.
var (
	ErrSheetCount = errors.New("a worksheet holds 1 to 60 puzzles")
	ErrSheetBusy  = errors.New("other worksheets are being made")
)

// Sheet names a worksheet. The same one always holds the same puzzles.
type Sheet struct {
	Rules engine.Rules
	Level puzzle.Level
	Count int
	Seed  uint64
}

// ParseSheet reads a worksheet's fields, any of which may be empty. A refusal comes with a usable sheet.
func ParseSheet(rules engine.Rules, level, count, seed string) (Sheet, error) {
	sheet := Sheet{Rules: rules.Unlimited()}
	var levelErr, countErr, seedErr error
	if sheet.Level, levelErr = puzzle.ParseLevel(cmp.Or(level, "1")); levelErr != nil {
		sheet.Level = puzzle.MinLevel
	}
	if sheet.Count, countErr = strconv.Atoi(cmp.Or(count, usualSheetCount)); countErr != nil || sheet.Count < 1 || sheet.Count > MaxSheetCount {
		sheet.Count = min(max(sheet.Count, 1), MaxSheetCount)
		countErr = ErrSheetCount
	}
	if sheet.Seed, seedErr = strconv.ParseUint(cmp.Or(seed, "0"), 10, 64); seedErr != nil {
		seedErr = engine.SettingError{Name: "seed", Value: seed}
	}
	return sheet, cmp.Or(levelErr, countErr, seedErr)
}

// Solved is a puzzle with its solution.
type Solved struct {
	puzzle.Puzzle
	Steps []deduce.Step
}

// Press makes worksheets one at a time, since the largest takes a core for about half a second.
type Press struct{ turns limit.Pool }

// NewPress returns an idle press.
func NewPress() Press { return Press{limit.NewPool(1, sheetsWaiting, sheetPatience, ErrSheetBusy)} }

// Print makes a worksheet's puzzles, or returns [ErrSheetBusy] if its turn is long in coming.
func (p Press) Print(ctx context.Context, sheet Sheet) ([]Solved, error) {
	if err := p.turns.Enter(ctx); err != nil {
		return nil, err
	}
	defer p.turns.Leave()
	series, err := puzzle.Series(sheet.Rules, sheet.Level, sheet.Seed)
	if err != nil {
		return nil, err
	}
	var solved []Solved
	for next := range series {
		solved = append(solved, Solved{next, Solution(next)})
		if len(solved) == sheet.Count || ctx.Err() != nil {
			break
		}
	}
	return solved, ctx.Err()
}
