package practice

import (
	"fmt"
	"time"

	"numberbaseball/engine"
	"numberbaseball/engine/puzzle"
	"numberbaseball/web/model/move"
	"numberbaseball/web/model/record"
)

// runPuzzle returns a run's puzzle, counted from 0: three of level 1, and then two of each level up to the last.
// Links rely on it, so it never changes.
func runPuzzle(seed uint32, index int) puzzle.Puzzle {
	level := min(max(puzzle.Level((index+1)/2), puzzle.MinLevel), puzzle.MaxLevel)
	p, _ := puzzle.Make(engine.Rules{}, level, uint64(seed)<<32|uint64(index)) // the level exists
	return p
}

// Run is a player's latest run, as it stands. It is zero if they have made none.
type Run struct {
	record.Run
	Left       time.Duration // 0 once it is over
	BestBefore int

	Open       Question    // while it runs
	JustMissed engine.Code // while it runs, the answer to the last puzzle if that was an out
	Misses     []Miss      // once it is over
}

// Miss is a wrong answer in a run.
type Miss struct {
	puzzle.Puzzle
	Number int // counted from 1
	Guess  string
}

// Best is the player's personal best, this run included.
func (r Run) Best() int {
	if r.Repeated {
		return r.BestBefore
	}
	return max(r.BestBefore, r.Solved())
}

// NewBest reports whether this run beat all before it.
func (r Run) NewBest() bool { return r.Best() > r.BestBefore }

// Label names the open puzzle to its form and its memo.
func (r Run) Label() string { return r.label(len(r.Answers)) }

func (r Run) label(index int) string { return fmt.Sprintf("run-%d-%d", r.Started.UnixMilli(), index) }

// Repeats reports whether a move is the last answer, sent again.
func (r Run) Repeats(m move.Move) bool {
	last := len(r.Answers) - 1
	guess, _ := r.Open.Rules.ParseCode(m.Typed) // a slip repeats nothing
	return last >= 0 && m.Game == r.label(last) && guess.String() == r.Answers[last].Guess
}

// RunAt returns a stored run as it stands at an instant, with the puzzles that its page shows.
func RunAt(stored record.Run, bestBefore int, now time.Time) Run {
	r := Run{Run: stored, Left: stored.TimeLeft(now), BestBefore: bestBefore}
	if r.Left > 0 {
		r.Open = Ask(runPuzzle(r.Seed, len(r.Answers)), FromRun)
		if last := len(r.Answers) - 1; last >= 0 && !r.Answers[last].Solved {
			r.JustMissed = runPuzzle(r.Seed, last).Answer
		}
		return r
	}
	for i, answer := range r.Answers {
		if !answer.Solved {
			r.Misses = append(r.Misses, Miss{Puzzle: runPuzzle(r.Seed, i), Number: i + 1, Guess: answer.Guess})
		}
	}
	return r
}
