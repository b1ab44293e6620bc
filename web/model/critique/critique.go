// Package critique reads a game as a coach would: it sets the solver's exact
// costs beside what a person could have deduced. It holds no wording.
package critique

import (
	"slices"

	"numberbaseball/engine"
	"numberbaseball/engine/deduce"
	"numberbaseball/engine/solver"
)

// noticeable is the cost or luck, in attempts, that is worth a remark.
const noticeable = 0.3

// IsCostly reports whether the choice of a guess lost enough to be remarked on.
func IsCostly(step solver.Step) bool {
	const noticeableChance = 0.1
	return step.Cost >= noticeable || step.ChanceLost() >= noticeableChance || step.LostChance() && step.PlayedHits == 0
}

// IsLucky reports whether a guess's score saved enough to be remarked on.
func IsLucky(step solver.Step) bool { return step.Luck >= noticeable }

// IsUnlucky reports whether a guess's score lost enough to be remarked on.
func IsUnlucky(step solver.Step) bool { return step.Luck <= -noticeable }

// Grade is what a guess is called.
type Grade string

// The grades.
const (
	Best        Grade = "best"
	Opening     Grade = "opening"   // all are equal
	CoinToss    Grade = "coin toss" // between the last two candidates
	Good        Grade = "good"
	Overlooking Grade = "overlooking" // cheap, but against a provable fact
	Costly      Grade = "costly"
)

// Move is one guess, weighed.
type Move struct {
	solver.Step
	Earlier    []engine.Clue
	Overlooked []deduce.Fact // provable from Earlier, and untrue of the guess
	BestPlan   Plan
	Hinted     bool
	skilful    bool // the position had worse guesses that looked as good
}

// Weigh adds to the solver's steps what the clues before each one proved.
func Weigh(rules engine.Rules, steps []solver.Step) []Move {
	clues := make([]engine.Clue, len(steps))
	moves := make([]Move, len(steps))
	candidates := rules.Codes()
	grid := solver.NewGrid(candidates)
	for i, step := range steps {
		clues[i] = step.Clue
		moves[i] = NewMove(step, clues[:i:i], candidates, &grid)
		if step.After < step.Before {
			candidates = slices.DeleteFunc(candidates, func(code engine.Code) bool { return !step.Clue.Fits(code) })
			grid = solver.NewGrid(candidates)
		}
	}
	return moves
}

// NewMove weighs a guess that follows the earlier clues, which leave these candidates.
func NewMove(step solver.Step, earlier []engine.Clue, candidates []engine.Code, grid *solver.Grid) Move {
	move := Move{Step: step, Earlier: earlier, Overlooked: overlooked(grid, len(candidates), step.Clue.Guess)}
	if step.IsBest() {
		move.skilful = len(earlier) > 0 && step.Left != 1 && splitsDiffer(candidates, step.Clue.Guess)
	} else {
		move.BestPlan = PlanOf(earlier, grid, step.Best)
	}
	return move
}

// overlooked lists the facts that a guess goes against, without those that others imply.
func overlooked(grid *solver.Grid, candidates int, guess engine.Code) []deduce.Fact {
	var facts []deduce.Fact
	var placed [10]bool
	for digit := range 10 {
		if guess.Has(digit) && grid.Holding(digit) == 0 {
			facts = append(facts, deduce.Fact{Kind: deduce.Out, Digit: digit})
		}
		for place := range guess.Len() {
			if grid[place][digit] != candidates {
				continue
			}
			placed[digit] = true
			if guess.Digit(place) != digit {
				facts = append(facts, deduce.Fact{Kind: deduce.At, Digit: digit, Place: place})
			}
		}
		if !placed[digit] && !guess.Has(digit) && grid.Holding(digit) == candidates {
			facts = append(facts, deduce.Fact{Kind: deduce.In, Digit: digit})
		}
	}
	for place := range guess.Len() {
		digit := guess.Digit(place)
		implied := grid.Holding(digit) == 0 || placed[digit] || slices.Contains(grid[place][:], candidates)
		if grid[place][digit] == 0 && !implied {
			facts = append(facts, deduce.Fact{Kind: deduce.NotAt, Digit: digit, Place: place})
		}
	}
	return facts
}

// splitsDiffer reports whether some candidate, of a sample, would split the rest unlike the guess.
func splitsDiffer(candidates []engine.Code, guess engine.Code) bool {
	const sample = 12
	sizes := func(guess engine.Code) (sizes [(engine.MaxLength + 1) * (engine.MaxLength + 1)]int) {
		for _, code := range candidates {
			score := code.Score(guess)
			sizes[score.Strikes*(engine.MaxLength+1)+score.Balls]++
		}
		slices.Sort(sizes[:])
		return sizes
	}
	played := sizes(guess)
	for i := 0; i < len(candidates); i += 1 + len(candidates)/sample {
		if sizes(candidates[i]) != played {
			return true
		}
	}
	return false
}

// Missed reports whether the guess went against a provable fact, without being proven among the best.
func (m Move) Missed() bool { return len(m.Overlooked) > 0 && (!m.IsBest() || !m.Proven) }

// Grade goes by the exact cost, but never lets a missed fact pass as good.
func (m Move) Grade() Grade {
	switch {
	case IsCostly(m.Step):
		return Costly
	case m.Missed():
		return Overlooking
	case !m.IsBest():
		return Good
	case len(m.Earlier) == 0:
		return Opening
	case m.Before == 2:
		return CoinToss
	}
	return Best
}

// Praise picks the best guess that took most thought, or -1: a choice that
// mattered, or the last candidate found at once. It passes over hinted moves.
func Praise(moves []Move, help Help) int {
	for row, move := range moves {
		found := move.Before == 1 && row > 0 && moves[row-1].Before > 2
		if move.Grade() == Best && (move.skilful || found) && !help.mayHaveHinted(row) {
			return row // candidates only shrink, so the earliest had most to weigh
		}
	}
	return -1
}
