package critique

import (
	"slices"

	"numberbaseball/engine"
	"numberbaseball/engine/deduce"
	"numberbaseball/engine/solver"
)

// Known is what a player who has been told some facts starts from. Out rows are taken as read.
func Known(clues []engine.Clue, told []deduce.Fact) []deduce.Fact {
	known := slices.Clone(told)
	for _, clue := range clues {
		if !clue.Score.IsOut() {
			continue
		}
		for place := range clue.Guess.Len() {
			known = append(known, deduce.Fact{Kind: deduce.Out, Digit: clue.Guess.Digit(place)})
		}
	}
	return known
}

// NextHint picks the step to tell a player who has been told some facts. It heads for a digit
// or a place to settle before it spends a hint on where a digit is not, and supposes last.
func NextHint(rules engine.Rules, clues []engine.Clue, told []deduce.Fact) (deduce.Step, bool) {
	known := Known(clues, told)
	way := deduce.Tell(rules, clues, deduce.Options{MaxTier: 2, Known: known})
	for _, step := range way.Steps {
		if slices.ContainsFunc(step.Facts, func(f deduce.Fact) bool { return f.Kind != deduce.NotAt && f.Kind != deduce.OneOf }) {
			return way.Toward(step.Facts...)[0], true
		}
	}
	if len(way.Steps) == 0 {
		way = deduce.Tell(rules, clues, deduce.Options{Known: known})
	}
	if len(way.Steps) == 0 {
		return deduce.Step{}, false
	}
	return way.Steps[0], true
}

// Doubts lists the digits that may or may not be in, and those that are in but not placed.
func Doubts(candidates []engine.Code) (digits, unplaced []int) {
	grid := solver.NewGrid(candidates)
	for digit := range 10 {
		moves := slices.ContainsFunc(grid[:], func(place [10]int) bool { return place[digit] > 0 && place[digit] < len(candidates) })
		if moves && grid.Holding(digit) < len(candidates) {
			digits = append(digits, digit)
		} else if moves {
			unplaced = append(unplaced, digit)
		}
	}
	return digits, unplaced
}

// Hints is what the player has asked of the coach about the next guess.
type Hints struct {
	Step       int // 1 gives Candidates, 2 Deduction as well, 3 Advice too
	Candidates []engine.Code
	Deduction  deduce.Step   // zero when no technique reaches further
	Known      []deduce.Fact // before Deduction
	Told       int           // facts so far, Deduction's included
	Advice     solver.Advice
	Plan       Plan       // of the advice
	Memo       *MemoCheck // only in the answer to that question
}

// Reasoning is how far a person can get from some clues.
type Reasoning struct {
	deduce.Explanation
	Candidates []engine.Code // what to show when the steps give no Answer
}
