package room

import (
	"numberbaseball/engine"
	"numberbaseball/engine/deduce"
	"numberbaseball/engine/match"
)

// ClassView is what a race room adds to a [View].
type ClassView struct {
	Next       Setup
	Played     RoundKind // the current or latest round
	OwnSecrets bool      // in that round
	Naming     Naming
	NameFixed  bool         // the viewer's
	Removed    []MemberView // for the host alone

	Sheets  []SheetView // by seat, in a puzzle round
	Puzzle  PuzzleView  // the viewer's
	Pastime PuzzleView
	Board   BoardView

	LineScore LineScore // between rounds
}

// SheetView is how far a seat has come in a puzzle round.
type SheetView struct{ Solved, Done, Tries int }

// PuzzleView is the puzzle before the viewer, and how their latest try went.
type PuzzleView struct {
	Number    int // from 1; 0 when there is none
	Clues     []engine.Clue
	TriesLeft int
	Solved    bool        // the one before, just now
	Missed    engine.Code // the latest try, if it was wrong
	MissedRow int         // the clue that it does not fit, or -1 if that puzzle is over
}

// BoardView is a round played together.
type BoardView struct {
	Clues      []engine.Clue
	Secret     engine.Code // once it is over
	Favourites []Favourite
	Votes      int
	Proposed   engine.Code // by the viewer
	Known      []deduce.Fact
	Step       deduce.Step // zero when none is on show
	Stuck      bool
}

func (r Room) classView(viewer, seat int) ClassView {
	view := ClassView{Next: r.Setup(), Played: r.Played(), OwnSecrets: r.match.HasOwnSecrets(), Naming: r.naming}
	var you member
	if viewer >= 0 {
		you = r.members[viewer]
		view.NameFixed = you.number != r.host && (you.pinned || r.naming.Frozen)
	}
	if viewer >= 0 && you.number == r.host {
		view.Removed = r.removedMembers()
	}
	if !r.running() {
		view.LineScore = r.lineScore()
	}
	if pastime, waiting := r.pastime(seat); waiting {
		solved := r.pastimes.solved[seat]
		view.Pastime = PuzzleView{Number: solved + 1, Clues: pastime.Clues(), Solved: solved > 0}
	}
	for i, s := range r.sheets {
		view.Sheets = append(view.Sheets, s.view())
		if i == seat {
			view.Puzzle = s.puzzleView()
		}
	}
	if view.Played == TogetherRound {
		view.Board = r.boardView(you.number)
	}
	return view
}

func (s sheet) view() SheetView {
	view := SheetView{Solved: s.solved(), Tries: s.tries()}
	for _, p := range s.puzzles {
		if p.done() {
			view.Done++
		}
	}
	return view
}

func (s sheet) puzzleView() PuzzleView {
	i := s.current()
	if i < 0 {
		return PuzzleView{}
	}
	current := s.puzzles[i]
	view := PuzzleView{Number: i + 1, Clues: current.Clues(), TriesLeft: TriesPerPuzzle - current.tries(), MissedRow: -1}
	last, tried := s.lastTried()
	view.Solved = tried && last.Solved()
	if tried && !view.Solved {
		view.Missed = last.latest()
	}
	if current.tries() > 0 {
		view.MissedRow = current.unfit(view.Missed).Row
	}
	return view
}

func (r Room) boardView(viewer int) BoardView {
	b := r.board
	view := BoardView{Clues: b.game.Clues(), Known: b.known, Step: b.step, Stuck: b.stuck}
	if b.game.Over() {
		view.Secret = b.game.Secret()
		return view
	}
	view.Favourites, view.Votes = r.favourites()
	if i := b.voteOf(viewer); i >= 0 && viewer != r.host {
		view.Proposed = b.votes[i].code
	}
	return view
}

// classMatchView describes a round with no match in a match's terms: its phase, and each seat's state, rank and time.
func (r Room) classMatchView(seat int) match.View {
	view := match.View{Phase: r.phase(), Seat: seat, State: r.seatState(seat), Opener: match.NoSeat, Turn: match.NoSeat}
	view.Seats = make([]match.SeatView, len(r.sheets))
	for i, s := range r.sheets {
		view.Seats[i] = match.SeatView{Ready: true, State: r.seatState(i), Status: s.status(), Rank: r.sheets.rank(i), Took: s.took}
	}
	return view
}

// state is how every member stands in a round played together.
func (b board) state() match.State {
	switch {
	case !b.game.Over():
		return match.Playing
	case b.game.State() == engine.Won:
		return match.Won
	}
	return match.Lost
}

// Hit reports whether the latest throw was the secret.
func (b BoardView) Hit() bool { return len(b.Clues) > 0 && b.Clues[len(b.Clues)-1].IsHit() }
