package room

import (
	"slices"
	"time"

	"numberbaseball/engine/match"
)

// puzzleSet is one seat's puzzles, taken in order.
type puzzleSet struct {
	puzzles []Play
	stop    match.Status  // why it was left unfinished, if it was
	took    time.Duration // until the latest that was solved
}

// current is the index of the puzzle to answer, or -1.
func (s puzzleSet) current() int {
	if s.stop != match.Guessing {
		return -1
	}
	return slices.IndexFunc(s.puzzles, func(p Play) bool { return !p.Done() })
}

func (s puzzleSet) open() bool { return s.current() >= 0 }

func (s puzzleSet) solved() (n int) {
	for _, p := range s.puzzles {
		if p.Solved() {
			n++
		}
	}
	return n
}

func (s puzzleSet) tries() (n int) {
	for _, p := range s.puzzles {
		n += p.Tries()
	}
	return n
}

// lastTried is the puzzle of the latest try.
func (s puzzleSet) lastTried() (Play, bool) {
	for _, p := range slices.Backward(s.puzzles) {
		if p.Tries() > 0 {
			return p, true
		}
	}
	return Play{}, false
}

func (s puzzleSet) status() match.Status {
	switch {
	case s.stop != match.Guessing || s.open():
		return s.stop
	case s.solved() == len(s.puzzles):
		return match.Hit
	}
	return match.OutOfAttempts
}

func (s puzzleSet) puzzleView() PuzzleView {
	i := s.current()
	if i < 0 {
		return PuzzleView{}
	}
	current := s.puzzles[i]
	view := PuzzleView{Number: i + 1, Clues: current.Clues(), TriesLeft: TriesPerPuzzle - current.Tries(), MissedRow: -1}
	last, tried := s.lastTried()
	view.Solved = tried && last.Solved()
	if tried && !view.Solved {
		view.Missed = last.Latest()
	}
	if current.Tries() > 0 {
		view.MissedRow = current.unfit(view.Missed).Row
	}
	return view
}
