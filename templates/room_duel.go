package templates

import (
	"github.com/a-h/templ"

	"numberbaseball/engine/match"
)

// RoomDuel is what only a duel's room has.
type RoomDuel struct {
	Finished match.Match // the latest duel, once it is over

	On, Over, Off bool // its series; none of them without one
	Quick, Rated  bool
	Requeues      bool // whoever came, if the series is called off
	Games         int  // of the series, finished
	Sides         [2]SeriesSide
}

// SeriesSide is one seat's part in a series.
type SeriesSide struct {
	Wins                    int
	Offers, Awaited, Failed bool
	Outcome                 match.State
	Before, After           int // the rating; After is 0 unless it has moved
	Provisional             bool
}

func roomDuelBoard(p *Page, r *Room) *Board {
	t := &p.T.Room
	d := duel{View: r.Match, Path: r.path(), Series: r.Round > 1 || r.Match.Phase == match.Over, Untimed: r.Clock == 0}
	if r.Clock != 0 {
		d.Clock = r.clockTerm(p)
	}
	for seat, member := range r.Seats {
		d.Names[seat] = member.label(p)
		d.Wins[seat] = member.Wins
	}
	b := duelBoard(p, d)
	if d.Phase == match.Setup && b.Intro == nil {
		b.Intro = roomIntro(p, r)
	}
	if d.Seat == match.NoSeat {
		if b.Ending != nil {
			b.Ending.Links = []Action{{Label: p.T.Board.Review, Path: r.path() + "/details"}}
		}
		return b
	}
	rival := r.Seats[1-d.Seat]
	b.Dock = waitingDock(p, r, t.AwaitSecret, "")
	if rival.Number == 0 {
		b.Class += " inviting"
		b.Banner = templ.Join(invitation(p, r), b.Banner)
		b.Dock = waitingDock(p, r, t.AwaitRival, "")
	}
	if b.Ending == nil {
		b.Banner = templ.Join(duelNews(p, r, rival.label(p)), b.Banner)
		if r.CanClaim {
			b.Entry = nil
			b.Dock = walkoverDock(p, r, rival.label(p))
		}
		return b
	}
	b.Ending.Links = []Action{{Label: p.T.Board.Review, Path: ReviewPath(r.Games[d.Seat])}}
	if r.Round > 1 {
		b.Ending.More = figures(figure{t.Series, p.T.Record.Tally(r.You.Wins, r.Draws, rival.Wins)})
	}
	switch {
	case rival.Gone:
		b.Ending.Detail = t.RivalLeft
		b.Ending.Next = Action{Label: p.T.Site.Friends, Path: "/rooms"}
	case r.You.Rematch && r.RivalAway:
		b.Ending.Detail = t.Away(rival.label(p))
	case r.You.Rematch:
		b.Ending.Detail = t.AwaitRematch
	case rival.Rematch:
		b.Ending.Detail = t.WantsRematch(rival.label(p))
	}
	if r.CanStart && !r.You.Rematch {
		b.Ending.Next = r.post(p.T.Match.Rematch, "/start")
	}
	return b
}
