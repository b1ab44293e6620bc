// Package practice holds puzzles as pages show them: alone, in a timed run, on a worksheet and in the queue.
package practice

import (
	"numberbaseball/engine"
	"numberbaseball/engine/deduce"
	"numberbaseball/engine/puzzle"
)

// Worked is a puzzle with the steps that lead to its answer.
type Worked struct {
	puzzle.Puzzle
	Solution []deduce.Step
}

// WorkOut solves a puzzle step by step.
func WorkOut(p puzzle.Puzzle) Worked {
	return Worked{Puzzle: p, Solution: deduce.Tell(p.Rules, p.Clues, deduce.Options{}).Solution()}
}

// Source says whose puzzle it is, and so whether it counts.
type Source string

// The sources of a puzzle, as addresses name them.
const (
	Linked  Source = ""        // from a link, and unrated
	Own     Source = "own"     // dealt to this player
	Offline Source = "offline" // unrated, because the database is down
	FromRun Source = "run"     // an out of a timed run, looked at afterwards
)

// Question is a puzzle that waits for its answer, and so has no place for that.
type Question struct {
	Rules    engine.Rules
	Clues    []engine.Clue
	Level    puzzle.Level
	Link     string
	Source   Source
	Rating   int  // the player's, for a puzzle of their own
	Returned bool // it is a miss, renamed

	Hints    []deduce.Step // those that have been asked for
	LastHint bool
}

// Ask leaves a puzzle's answer behind.
func Ask(p puzzle.Puzzle, source Source) Question {
	return Question{Rules: p.Rules, Clues: p.Clues, Level: p.Level, Link: Link(p), Source: source}
}

// Rated reports whether the answer will move the player's rating.
func (q Question) Rated() bool { return q.Source == Own && len(q.Hints) == 0 }
