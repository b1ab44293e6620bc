package record

import (
	"slices"
	"time"
)

// The terms of a timed run.
const (
	RunLength = 3 * time.Minute
	RunOuts   = 3
	// mostRunAnswers bounds the row of a program that plays.
	mostRunAnswers = 100
)

// Run is puzzles against the clock. They follow from its seed.
type Run struct {
	Started, Ends time.Time
	Seed          uint32
	Answers       []RunAnswer
	Repeated      bool // the player had met these puzzles before, so it sets no best
	Closed        bool // it has ended, even if the clock was since set back
}

// RunAnswer is the answer to one puzzle of a run.
type RunAnswer struct {
	Guess  string
	Solved bool
}

// Solved counts the right answers.
func (r Run) Solved() (solved int) {
	for _, answer := range r.Answers {
		if answer.Solved {
			solved++
		}
	}
	return solved
}

// Outs counts the wrong ones.
func (r Run) Outs() int { return len(r.Answers) - r.Solved() }

// Running reports whether the run still takes answers. The zero Run does not.
func (r Run) Running(now time.Time) bool { return r.TimeLeft(now) > 0 }

// TimeLeft is 0 once the run has ended.
func (r Run) TimeLeft(now time.Time) time.Duration {
	if r.Closed {
		return 0
	}
	return max(r.Ends.Sub(now), 0)
}

// With returns the run after one more answer, which may end it.
func (r Run) With(answer RunAnswer, now time.Time) Run {
	r.Answers = append(slices.Clip(r.Answers), answer)
	if r.Outs() == RunOuts || len(r.Answers) == mostRunAnswers {
		r.Ends = now
	}
	return r
}
