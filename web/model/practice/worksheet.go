package practice

import (
	"cmp"
	"errors"
	"strconv"

	"numberbaseball/engine"
	"numberbaseball/engine/puzzle"
)

const (
	// MaxWorksheetCount is the most puzzles on a worksheet.
	MaxWorksheetCount = 60
	// usualWorksheetCount fills one side of A4.
	usualWorksheetCount = "6"
)

// ErrWorksheetCount refuses a worksheet with no puzzles, or too many.
var ErrWorksheetCount = errors.New("a worksheet holds 1 to 60 puzzles")

// Worksheet names a worksheet. The same one always holds the same puzzles.
type Worksheet struct {
	Rules engine.Rules
	Level puzzle.Level
	Count int
	Seed  uint64
}

// ParseWorksheet reads a worksheet's fields, any of which may be empty. A refusal comes with a usable worksheet.
func ParseWorksheet(rules engine.Rules, level, count, seed string) (Worksheet, error) {
	worksheet := Worksheet{Rules: rules.Unlimited()}
	var levelErr, countErr, seedErr error
	if worksheet.Level, levelErr = puzzle.ParseLevel(cmp.Or(level, "1")); levelErr != nil {
		worksheet.Level = puzzle.MinLevel
	}
	asked, err := strconv.Atoi(cmp.Or(count, usualWorksheetCount))
	worksheet.Count = min(max(asked, 1), MaxWorksheetCount)
	if err != nil || asked != worksheet.Count {
		countErr = ErrWorksheetCount
	}
	if worksheet.Seed, err = strconv.ParseUint(cmp.Or(seed, "0"), 10, 64); err != nil {
		seedErr = engine.SettingError{Name: "seed", Value: seed}
	}
	return worksheet, cmp.Or(levelErr, countErr, seedErr)
}
