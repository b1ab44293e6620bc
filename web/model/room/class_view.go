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

	PuzzlesSolved []int      // by seat, in a puzzle round
	Puzzle        PuzzleView // the viewer's
	Pastime       PuzzleView
	Board         BoardView

	LineScore LineScore // between rounds
	Event     EventView
	lastPlace int // which the podium leaves out, or 0
}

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
	Line       int         // of what that step supposes, counted from 1; any other shows the step whole
	Stuck      bool
}

func (r Room) classView(viewer member, table []Standing) ClassView {
	view := ClassView{Next: r.setup, Played: r.round.kind(), Naming: r.naming, NameFixed: r.nameFixed(viewer), Event: r.eventView()}
	for _, m := range r.members {
		if m.status == removed && m.name != "" && viewer.number != 0 && viewer.number == r.host {
			view.Removed = append(view.Removed, MemberView{Number: m.number, Name: m.name, Seat: match.NoSeat})
		}
	}
	if !r.running() {
		view.LineScore = r.lineScore(table)
	}
	if pastime, waiting := r.pastime(viewer.seat); waiting {
		solved := r.pastimes.solved[viewer.seat]
		view.Pastime = PuzzleView{Number: solved + 1, Clues: pastime.Clues(), Solved: solved > 0}
	}
	return view
}

// Hit reports whether the latest throw was the secret.
func (b BoardView) Hit() bool { return len(b.Clues) > 0 && b.Clues[len(b.Clues)-1].IsHit() }
