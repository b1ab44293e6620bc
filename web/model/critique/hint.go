package critique

import (
	"slices"

	"numberbaseball/engine"
	"numberbaseball/engine/deduce"
	"numberbaseball/engine/solver"
)

// NextHint picks the step to tell a player who has been told some facts. It
// takes out rows as read, and heads for a digit or a place to settle before it
// spends a hint on where a digit is not.
func NextHint(rules engine.Rules, clues []engine.Clue, told []deduce.Fact) (deduce.Step, bool) {
	known := slices.Clone(told)
	for _, clue := range clues {
		if !clue.Score.IsOut() {
			continue
		}
		for place := range clue.Guess.Len() {
			known = append(known, deduce.Fact{Kind: deduce.Out, Digit: clue.Guess.Digit(place)})
		}
	}
	plain := deduce.Explain(rules, clues, deduce.Options{MaxTier: 2, Known: known})
	for _, step := range plain.Steps {
		if step.Facts[0].Kind != deduce.NotAt {
			return plain.Toward(step.Facts...)[0], true
		}
	}
	return deduce.Next(rules, clues, deduce.Options{Known: known})
}

// Hints is what the player has asked of the coach about the next guess.
type Hints struct {
	Step       int // 1 gives Candidates, 2 Deduction as well, 3 Advice too
	Candidates []engine.Code
	Deduction  deduce.Step // zero when no technique reaches further
	Told       int         // facts so far, Deduction's included
	Advice     solver.Advice
	Plan       Plan       // of the advice
	Memo       *MemoCheck // only in the answer to that question
}

// Reasoning is how far a person can get from some clues.
type Reasoning struct {
	deduce.Explanation
	Candidates []engine.Code // what to show when the steps give no Answer
}
