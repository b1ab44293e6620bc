package room

import (
	"slices"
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
	Seats   []MemberView // who has each of Match.Seats; Number is 0 in an empty duel seat, and in one out of the ranking

	// Standings is a race room's table, in the order of its report: all who have points, present or not, and those who play.
	Standings []MemberView

	Class  ClassView  // of a race room
	Series SeriesView // of a duel's
	Ended             // zero until the round is over

	You        MemberView // Number is 0 for a watcher
	JoinBarred error      // why a watcher cannot join: ErrRemoved, ErrLocked or ErrFull
	StandIn    string     // for the maker: the name of whoever hosts in their place
	CanStart   bool       // Start would begin a round or make a wish for a rematch
	CanGuess   bool       // in a duel, it is the viewer's turn

	// A Room knows neither the time nor who has a page open, so its keeper fills these in.
	Version   int64
	Pass      string        // that an invitation carries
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
	Maker   bool
	Playing bool // will have a seat in the next round
	Gone    bool // from the room
	Rematch bool // has asked for one

	Removable bool // by the viewer

	Wins        int // of duels with the present rival
	Points      int // over a race's finished rounds
	RoundPoints int // in this round, so far
	Place       int // by Points, from 1; equal points share a place
}

// View returns what a player may see. Anyone but a member is a watcher.
func (r Room) View(player PlayerID) View {
	viewer := member{seat: match.NoSeat}
	if i, err := r.mover(player); err == nil {
		viewer = r.members[i]
	}
	view := View{
		Code:       r.code,
		Settings:   r.Settings(),
		Locked:     r.locked,
		RoundID:    r.roundID,
		Round:      r.roundNumber,
		Draws:      r.duels.draws,
		Deadline:   r.Deadline(),
		JoinBarred: r.refuseJoin(player),
		ClockHeld:  r.clockHeld(),
		Unseen:     r.Unseen(player),
		CalledOff:  r.duels.calledOff,
		Match:      r.MatchView(viewer.seat),
		Ended:      Ended{Plays: r.Plays(viewer.seat)},
	}
	if view.Match.Phase == match.Over {
		view.Finished = r.Match()
	}
	table := r.standings()
	r.showMembers(&view, viewer, table)
	if r.isDuel() {
		view.CanStart = !view.Watching() && view.Match.Phase == match.Over && r.full() && !viewer.rematch
		view.Series = r.series.view()
	} else {
		view.CanStart = view.You.Host && !r.running() && r.enoughPlayers()
		view.Class = r.classView(viewer, table)
		view.hideLast()
	}
	r.round.show(&view, viewer, r.roster)
	view.CanGuess = view.Match.State == match.Playing && (!r.isDuel() || view.Match.Turn == viewer.seat)
	return view
}

func (r Room) showMembers(view *View, viewer member, table []Standing) {
	view.You.Seat = match.NoSeat
	view.Members = make([]MemberView, 0, len(r.members))
	view.Seats = make([]MemberView, r.round.seats())
	for seat := range view.Seats {
		view.Seats[seat].Seat = seat
	}
	view.Standings = make([]MemberView, len(table))
	players := r.count(member.seated)
	for _, m := range r.members {
		shown := MemberView{
			Number: m.number, Name: m.shownName(), Team: m.team, Seat: m.seat, You: m.number == viewer.number,
			Host: m.number == r.host, Maker: m.number == r.maker, Playing: m.playing(), Gone: !m.here(), Rematch: m.rematch,
			Removable: viewer.number != 0 && viewer.number == r.host && r.refuseRemoval(m.number) == nil,
			Place:     placeIn(table, 0),
		}
		if m.seated() {
			shown.RoundPoints = points(view.Match.Seats[m.seat].Rank, players)
		}
		if r.isDuel() && m.seated() {
			shown.Wins = r.duels.wins[m.seat]
		}
		if i := slices.IndexFunc(table, func(s Standing) bool { return s.Player == m.player }); i >= 0 {
			shown.Points = table[i].Points
			shown.Place = table[i].Place
			view.Standings[i] = shown
		} else if !r.isDuel() {
			view.Standings = append(view.Standings, shown)
		}
		if shown.You {
			view.You = shown
		}
		if shown.Host && !shown.You && viewer.number != 0 && viewer.number == r.maker {
			view.StandIn = shown.Name
		}
		if m.here() {
			view.Members = append(view.Members, shown)
		}
		if m.seated() {
			view.Seats[m.seat] = shown
		}
	}
	view.Standings = slices.DeleteFunc(view.Standings, func(m MemberView) bool {
		return m.Name == "" || m.Points == 0 && !m.Playing && m.Seat == match.NoSeat
	})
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
