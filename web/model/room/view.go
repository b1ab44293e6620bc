package room

import (
	"strconv"
	"time"

	"numberbaseball/engine/match"
)

// View is a room as one player may see it. It holds no player id, and nothing
// that the match hides from this viewer.
type View struct {
	Code Code
	Settings
	Locked   bool
	RoundID  int       // for forms to send back
	Round    int       // from 1; 0 before a race's first round
	Draws    int       // in a duel's series
	Deadline time.Time // zero unless a clock is running

	ClockHeld bool // until both duellists have seen the board
	Unseen    bool // the viewer is the one who has not
	CalledOff bool // the latest duel was

	Match   match.View   // in Setup, with no seats, before a race's first round
	Members []MemberView // those who have not left, in the order they came
	Seats   []MemberView // who has each of Match.Seats; an empty duel seat has Number 0

	Class  ClassView  // of a race room
	Series SeriesView // of a duel's
	Ended             // zero until the round is over

	You        MemberView // Number is 0 for a watcher
	JoinBarred error      // why a watcher cannot join: ErrRemoved, ErrLocked or ErrFull
	CanStart   bool       // Start would begin a round or make a wish for a rematch
	CanGuess   bool       // in a duel, it is the viewer's turn

	// A Room knows neither the time nor who has a page open, so its keeper fills these in.
	Version   int64
	Left      time.Duration // on a running clock
	CanClaim  bool          // a race's hosting, or a duel
	RivalAway bool
	ClaimIn   time.Duration // until the duel can be claimed; 0 if it can be now, or never
}

// Ended is the only part of a [View] that holds whole games, secrets and all.
type Ended struct {
	Finished match.Match // the duel or the race
	Plays    []Play      // the viewer's or the class's
}

// MemberView is one member, as everybody sees them.
type MemberView struct {
	Number  int    // public: [Room.Remove] takes it
	Name    string // with a suffix if another is alike; empty once removed or erased
	Team    int    // from 1; 0 for none
	Seat    int    // in this round, or match.NoSeat
	You     bool
	Host    bool
	Playing bool // will have a seat in the next round
	Gone    bool // left during or after this round
	Rematch bool // has asked for one
	Struck  bool // out of this round's ranking

	Removable bool // by the viewer

	Wins        int // rounds, which is a duel's series score
	Points      int // over a race's finished rounds
	RoundPoints int // in this round, so far
	Place       int // by Points, from 1; equal points share a place
}

// View returns what a player may see. Anyone but a member is a watcher.
func (r Room) View(player PlayerID) View {
	view := View{
		Code:       r.code,
		Settings:   r.settings,
		Locked:     r.locked,
		RoundID:    r.roundID,
		Round:      r.round,
		Draws:      r.draws,
		Deadline:   r.Deadline(),
		JoinBarred: r.refuseJoin(player),
		ClockHeld:  r.clockHeld(),
		Unseen:     r.Unseen(player),
		CalledOff:  r.calledOff,
		You:        MemberView{Seat: match.NoSeat},
		Members:    make([]MemberView, 0, len(r.members)),
		Seats:      make([]MemberView, r.seats()),
	}
	for seat := range view.Seats {
		view.Seats[seat].Seat = seat
	}
	viewer := r.present(player)
	if viewer >= 0 {
		view.You.Seat = r.members[viewer].seat
	}
	view.Match = r.MatchView(view.You.Seat)
	if viewer >= 0 && r.Played() == TogetherRound {
		view.Match.State = r.board.state()
	}
	view.Plays = r.Plays(view.You.Seat)
	if view.Match.Phase == match.Over && r.Played() == RaceRound {
		view.Finished = r.match
	}
	hosting := r.checkHost(player) == nil
	for i, m := range r.members {
		shown := r.memberView(m)
		shown.Removable = hosting && r.refuseRemoval(m.number) == nil
		if m.seat != match.NoSeat {
			shown.RoundPoints = r.points(view.Match.Seats[m.seat].Rank)
		}
		if i == viewer {
			shown.You = true
			view.You = shown
		}
		if !m.gone {
			view.Members = append(view.Members, shown)
		}
		if m.seat != match.NoSeat {
			view.Seats[m.seat] = shown
		}
	}
	view.CanGuess = view.Match.State == match.Playing && (!r.isDuel() || view.Match.Turn == view.You.Seat)
	if r.isDuel() {
		view.CanStart = viewer >= 0 && view.Match.Phase == match.Over && r.full() && !view.You.Rematch
		view.Series = r.Series()
	} else {
		view.CanStart = view.You.Host && !r.running() && r.enoughPlayers()
		view.Class = r.classView(viewer, view.You.Seat)
	}
	return view
}

func (r Room) memberView(m member) MemberView {
	return MemberView{
		Number: m.number, Name: m.label(), Team: m.team, Seat: m.seat,
		Host: m.number == r.host, Playing: !m.sitsOut && !m.gone, Gone: m.gone, Rematch: m.rematch,
		Struck: m.struck, Wins: m.wins, Points: m.points, Place: r.place(m.points),
	}
}

// place counts among those whom [View.Standings] lists.
func (r Room) place(points int) int {
	place := 1
	for i := range r.members {
		if other := &r.members[i]; other.points > points && !other.player.IsZero() {
			place++
		}
	}
	return place
}

// Watching reports whether the viewer is no member.
func (v View) Watching() bool { return v.You.Number == 0 }

// Timed reports whether a clock is running.
func (v View) Timed() bool { return !v.Deadline.IsZero() }

// Label names the round to its forms and its memo. It also names the viewer's
// puzzle, so that each has a memo of its own and takes no answer meant for another.
func (v View) Label() string {
	label := string(v.Code) + "-" + strconv.Itoa(v.RoundID)
	if number := v.Class.Puzzle.Number; number != 0 {
		label += "." + strconv.Itoa(number)
	}
	return label
}
