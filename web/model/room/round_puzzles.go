package room

import (
	"math"
	"slices"
	"time"

	"numberbaseball/engine"
	"numberbaseball/engine/match"
	"numberbaseball/web/model/wire"
)

// A puzzle round has so many puzzles, with so many tries at each. More tries would reward guessing.
const (
	PuzzlesPerRound = 3
	TriesPerPuzzle  = 2
)

// AnyPuzzle stands for the current puzzle, in an answer that names none. Others count from 1.
const AnyPuzzle = 0

// puzzles is a round in which each seat has a set of puzzles.
type puzzles []puzzleSet

func dealPuzzles(deal Deal, seats int) (round, error) {
	if len(deal.PuzzleSets) < seats {
		return nil, ErrDealOutdated
	}
	all := make(puzzles, seats)
	for seat := range all {
		all[seat].puzzles = deal.PuzzleSets[seat]
	}
	return all, nil
}

func (all puzzles) kind() RoundKind       { return PuzzleRound }
func (all puzzles) rules() engine.Rules   { return all[0].puzzles[0].Game.Rules() }
func (all puzzles) seats() int            { return len(all) }
func (all puzzles) playing(seat int) bool { return seat != match.NoSeat && all[seat].open() }
func (all puzzles) withoutGames() round   { return puzzles{} }

func (all puzzles) phase() match.Phase {
	if slices.ContainsFunc(all, puzzleSet.open) {
		return match.Running
	}
	return match.Over
}

func (all puzzles) progress(m member) int {
	if !m.seated() {
		return 0
	}
	return all[m.seat].tries()
}

func (all puzzles) guess(a attempt) (round, error) {
	if !a.by.seated() {
		return nil, ErrNotSeated
	}
	s := all[a.by.seat]
	i := s.current()
	meant := i >= 0 && (a.puzzle == AnyPuzzle || a.puzzle == i+1)
	last, tried := s.lastTried()
	switch {
	case tried && last.Latest() == a.code && (!meant || a.code != s.puzzles[i].Game.Secret()):
		return nil, errRepeated
	case all.phase() == match.Over:
		return nil, match.ErrOver
	case i < 0:
		return nil, match.ErrSeatDone
	case !meant:
		return nil, ErrStaleRound
	}
	game, err := s.puzzles[i].Game.Guess(a.code)
	if err != nil {
		return nil, s.puzzles[i].unfit(a.code) // it is one of the clues, which costs no try
	}
	s.puzzles = slices.Clone(s.puzzles)
	s.puzzles[i].Game = game
	if s.puzzles[i].Solved() {
		s.took = all.solveTime(a.elapsed)
	}
	all = slices.Clone(all)
	all[a.by.seat] = s
	return all, nil
}

// solveTime is above 0, and keeps solutions in the order they came, even when the clock stands still.
func (all puzzles) solveTime(elapsed time.Duration) time.Duration {
	took := elapsed.Truncate(time.Millisecond)
	for _, s := range all {
		took = max(took, s.took+time.Millisecond)
	}
	return took
}

func (all puzzles) resign(seat int) (round, error) {
	switch {
	case seat == match.NoSeat:
		return nil, ErrNotSeated
	case !all[seat].open():
		return nil, errRepeated
	}
	all = slices.Clone(all)
	all[seat].stop = match.Resigned
	return all, nil
}

func (all puzzles) stop(reason match.Status) round {
	all = slices.Clone(all)
	for seat, s := range all {
		if s.open() {
			all[seat].stop = reason
		}
	}
	return all
}

// rank is by most solved and then by time. It is 0 with none solved.
func (all puzzles) rank(s puzzleSet) int {
	solved := s.solved()
	if solved == 0 {
		return 0
	}
	rank := 1
	for _, other := range all {
		if n := other.solved(); n > solved || n == solved && other.took < s.took {
			rank++
		}
	}
	return rank
}

func (all puzzles) matchView(seat int) match.View {
	view := match.View{Phase: all.phase(), Seat: seat, Opener: match.NoSeat, Turn: match.NoSeat, Seats: make([]match.SeatView, len(all))}
	for i, s := range all {
		shown := match.SeatView{Ready: true, State: match.Lost, Status: s.status(), Rank: all.rank(s), Took: s.took}
		switch {
		case s.open():
			shown.State = match.Playing
		case view.Phase == match.Running && shown.Rank > 0:
			shown.State = match.Waiting
		case shown.Rank == 1:
			shown.State = match.Won
		}
		view.Seats[i] = shown
		if i == seat {
			view.State = shown.State
		}
	}
	return view
}

func (all puzzles) show(view *View, viewer member, _ roster) {
	for _, s := range all {
		view.Class.PuzzlesSolved = append(view.Class.PuzzlesSolved, s.solved())
	}
	if viewer.seated() {
		view.Class.Puzzle = all[viewer.seat].puzzleView()
	}
}

func (all puzzles) plays(seat int) []Play {
	if seat < 0 || seat >= len(all) {
		return nil
	}
	return slices.Clone(all[seat].puzzles)
}

func (all puzzles) rows(r Room, _ time.Duration) []ReportRow { return r.seatRows() }

func (all puzzles) appendTo(data []byte) []byte {
	data = wire.AppendNumbers(data, len(all))
	for _, s := range all {
		data = appendPlays(data, s.puzzles)
		data = wire.AppendNumbers(data, int64(s.stop), s.took.Milliseconds())
	}
	return data
}

func readPuzzles(in reader) round {
	all := make(puzzles, in.UpTo(match.MaxSeats))
	for seat := range all {
		s := puzzleSet{puzzles: in.plays(), stop: match.Status(in.UpTo(uint64(match.CutShort)))}
		s.took = time.Duration(in.UpTo(math.MaxInt64/uint64(time.Millisecond))) * time.Millisecond
		in.Check(len(s.puzzles) > 0 && (s.took > 0) == (s.solved() > 0))
		all[seat] = s
	}
	return all
}
