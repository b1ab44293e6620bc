package training

import (
	"cmp"
	"context"
	"errors"
	"strconv"

	"numberbaseball/engine"
	"numberbaseball/engine/puzzle"
)

const (
	// MaxSheetCount is the most puzzles on a worksheet.
	MaxSheetCount = 60
	// usualSheetCount fills one side of A4.
	usualSheetCount = "6"
)

// ErrSheetCount refuses a worksheet with no puzzles, or too many.
var ErrSheetCount = errors.New("a worksheet holds 1 to 60 puzzles")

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
	asked, err := strconv.Atoi(cmp.Or(count, usualSheetCount))
	sheet.Count = min(max(asked, 1), MaxSheetCount)
	if err != nil || asked != sheet.Count {
		countErr = ErrSheetCount
	}
	if sheet.Seed, err = strconv.ParseUint(cmp.Or(seed, "0"), 10, 64); err != nil {
		seedErr = engine.SettingError{Name: "seed", Value: seed}
	}
	return sheet, cmp.Or(levelErr, countErr, seedErr)
}

// Sheet makes a worksheet's puzzles.
func (m Maker) Sheet(ctx context.Context, sheet Sheet) ([]Worked, error) {
	if err := m.Sheets.Enter(ctx); err != nil {
		return nil, err
	}
	defer m.Sheets.Leave()
	series, err := puzzle.Series(sheet.Rules, sheet.Level, sheet.Seed)
	if err != nil {
		return nil, err
	}
	var puzzles []Worked
	for next := range series {
		puzzles = append(puzzles, workOut(next))
		if len(puzzles) == sheet.Count || ctx.Err() != nil {
			break
		}
	}
	return puzzles, ctx.Err()
}
