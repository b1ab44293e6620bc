package templates

import (
	"numberbaseball/engine"
	"numberbaseball/engine/deduce"
	"numberbaseball/engine/solver"
)

// Help is how a solo game differed from a plain one.
type Help struct {
	Evasive bool
	Helped  bool
	Hinted  uint64 // a bit for each row; none in a helped game that did not keep them
}

// Critique is a game as the coach reads it.
type Critique struct {
	Moves     []Move
	Miss      Miss           // has no steps when no deduction was missed
	Costliest solver.Verdict // for its lesson
	Praise    int            // a row, or -1
	HintsLost bool           // it had hints, but nothing says for which rows
}

// Move is one guess, weighed.
type Move struct {
	solver.Step
	Earlier        []engine.Clue
	Overlooked     []deduce.Fact // provable from Earlier, and untrue of the guess
	BestPlan       Plan
	Grade          string
	Missed, Hinted bool
	Lucky, Unlucky bool
}

// Miss is a deduction that would have prevented a guess.
type Miss struct {
	Row   int
	Steps []deduce.Step // the last one gives a fact that the guess went against
}

// Plan sorts a guess's digits by what each one tests.
type Plan struct{ Moved, Kept, Fresh, Fillers []int }

// MemoCheck is how a player's marks stand against the clues.
type MemoCheck struct {
	Marks    int
	Wrong    []deduce.Fact
	Unproven []deduce.Fact
	Clash    bool          // each could be true, but not all at once
	Why      []deduce.Step // the way to the opposite of a wrong mark
}
