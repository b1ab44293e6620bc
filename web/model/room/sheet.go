package room

import (
	"slices"
	"time"

	"numberbaseball/engine"
	"numberbaseball/engine/match"
)

// A puzzle round has so many puzzles, with so many tries at each. More tries would reward guessing.
const (
	PuzzlesPerRound = 3
	TriesPerPuzzle  = 2
)

// sheet is one seat's puzzles, taken in order.
type sheet struct {
	puzzles []Play
	stop    match.Status  // why it was left unfinished, if it was
	took    time.Duration // until the latest that was solved
}

// current is the index of the puzzle to answer, or -1.
func (s sheet) current() int {
	if s.stop != match.Guessing {
		return -1
	}
	return slices.IndexFunc(s.puzzles, func(p Play) bool { return !p.done() })
}

func (s sheet) solved() (n int) {
	for _, p := range s.puzzles {
		if p.Solved() {
			n++
		}
	}
	return n
}

func (s sheet) tries() (n int) {
	for _, p := range s.puzzles {
		n += p.tries()
	}
	return n
}

// lastTried is the puzzle of the latest try.
func (s sheet) lastTried() (Play, bool) {
	for _, p := range slices.Backward(s.puzzles) {
		if p.tries() > 0 {
			return p, true
		}
	}
	return Play{}, false
}

func (s sheet) status() match.Status {
	switch {
	case s.stop != match.Guessing || s.current() >= 0:
		return s.stop
	case s.solved() == len(s.puzzles):
		return match.Hit
	}
	return match.OutOfAttempts
}

// sheets is a puzzle round, by seat.
type sheets []sheet

func (all sheets) done() bool {
	return !slices.ContainsFunc(all, func(s sheet) bool { return s.current() >= 0 })
}

func (all sheets) with(seat int, s sheet) sheets {
	all = slices.Clone(all)
	all[seat] = s
	return all
}

func (all sheets) stopped(seat int, reason match.Status) sheets {
	s := all[seat]
	if s.current() < 0 {
		return all
	}
	s.stop = reason
	return all.with(seat, s)
}

// rank is by most solved and then by time. It is 0 with none solved.
func (all sheets) rank(seat int) int {
	if seat == match.NoSeat || all[seat].took == 0 {
		return 0
	}
	solved := all[seat].solved()
	rank := 1
	for _, other := range all {
		if other.took == 0 {
			continue
		}
		if n := other.solved(); n > solved || n == solved && other.took < all[seat].took {
			rank++
		}
	}
	return rank
}

// solveTime is above 0, and keeps solutions in the order they came, even when the clock stands still.
func (all sheets) solveTime(elapsed time.Duration) time.Duration {
	took := elapsed.Truncate(time.Millisecond)
	for _, s := range all {
		took = max(took, s.took+time.Millisecond)
	}
	return took
}

// AnyPuzzle stands for the current puzzle, in an answer that names none. Others count from 1.
const AnyPuzzle = 0

// Answer tries a code on a member's current puzzle. The latest try, sent again, changes nothing.
func (r Room) Answer(player PlayerID, roundID, number int, code engine.Code, now time.Time) (Room, error) {
	if r.Played() != PuzzleRound {
		return r, match.ErrWrongKind
	}
	seat, err := r.seatForMove(player, roundID, now)
	if err != nil {
		return r, err
	}
	s := r.sheets[seat]
	i := s.current()
	meant := i >= 0 && (number == AnyPuzzle || number == i+1)
	last, tried := s.lastTried()
	switch {
	case tried && last.latest() == code && (!meant || code != s.puzzles[i].Game.Secret()):
		return r, nil
	case !r.running():
		return r, match.ErrOver
	case i < 0:
		return r, match.ErrSeatDone
	case !meant:
		return r, ErrStaleRound
	}
	game, err := s.puzzles[i].Game.Guess(code)
	if err != nil {
		return r, s.puzzles[i].unfit(code) // it is one of the clues, which costs no try
	}
	s.puzzles = slices.Clone(s.puzzles)
	s.puzzles[i].Game = game
	if s.puzzles[i].Solved() {
		s.took = r.sheets.solveTime(now.Sub(r.began.time()))
	}
	r = r.edit()
	r.sheets = r.sheets.with(seat, s)
	r.advance(r.match, now)
	return r, nil
}

func (r *Room) resignSheet(seat int, now time.Time) {
	if r.Played() == PuzzleRound && seat != match.NoSeat && r.sheets[seat].current() >= 0 {
		r.sheets = r.sheets.stopped(seat, match.Resigned)
		r.advance(r.match, now)
	}
}
