package templates

import (
	"github.com/a-h/templ"

	"numberbaseball/engine/match"
)

func raceBoard(p *Page, r *Room) *Board {
	t := &p.T.Room
	seat := r.Match.Seat
	b := &Board{
		Rules: r.Rules, State: r.Match.State, Appends: true, Class: "split race watching",
		Banner: ownPart("heads", raceBanner(p, r)), Beside: racers(p, r),
	}
	var own match.SeatView
	if seat != match.NoSeat {
		own = r.Match.Seats[seat]
		b.Class = "split race"
		b.Clues = own.Clues
	}
	switch {
	case r.Round == 0:
		b.Banner = templ.Join(invitation(p, r), b.Banner)
		b.Dock = waitingDock(p, r, r.awaited(p), "")
	case r.Match.Phase == match.Over:
		b.Ending = raceEnding(p, r)
	case seat == match.NoSeat && r.You.Playing:
		b.Dock = waitingDock(p, r, t.NextRound, "")
	case seat == match.NoSeat:
		b.Dock = waitingDock(p, r, t.SittingOut, "")
	case own.Status == match.Hit:
		b.Dock = waitingDock(p, r, p.T.Board.Won(len(own.Clues)), t.AwaitOthers)
	case own.Status != match.Guessing:
		b.Dock = waitingDock(p, r, t.Finished, t.AwaitOthers)
	default:
		b.Entry = matchEntry(p, r.path(), attemptLabel(p, r.Rules, len(b.Clues)))
	}
	return b
}

// listed is the members before a race, the seats during a round, and the standings after it.
func (r *Room) listed() []Member {
	switch {
	case r.Round == 0:
		return r.Members
	case r.Match.Phase == match.Over:
		return r.Standings
	}
	return r.Leaders
}

// place is a member's in [Room.listed], or 0 for none yet.
func (r *Room) place(member Member) int {
	switch {
	case r.Match.Phase == match.Over && member.Points > 0:
		return member.Place
	case r.Match.Phase == match.Running && member.Seat != match.NoSeat:
		return r.Match.Seats[member.Seat].Rank
	}
	return 0
}

// listClass says how tightly a projector must pack the list.
func (r *Room) listClass() string {
	switch count := len(r.listed()); {
	case count > 20:
		return "racers many"
	case count < 10:
		return "racers few"
	}
	return "racers"
}

// awaited says what keeps a race's next round from starting.
func (r *Room) awaited(p *Page) string {
	switch {
	case !r.You.Host:
		return p.T.Room.AwaitHost
	case !r.CanStart:
		return p.T.Room.AwaitPlayers
	}
	return p.T.Room.Players(len(r.Members))
}

func raceEnding(p *Page, r *Room) *Ending {
	t := &p.T.Room
	e := &Ending{Secret: r.Match.Seats[0].Target, Headline: t.RoundOver}
	for _, member := range r.Leaders {
		if r.Match.Seats[member.Seat].Rank == 1 && member.Name != "" {
			e.Headline = p.T.Match.Winner(member.Name)
		}
	}
	if seat := r.Match.Seat; seat != match.NoSeat {
		e.Links = []Action{{Label: p.T.Board.Review, Path: ReviewPath(r.Games[seat])}}
		if rank := r.Match.Seats[seat].Rank; rank > 0 {
			e.Headline = t.Ranked(rank)
		}
	}
	e.Links = append(e.Links, Action{Label: t.Details, Path: r.path() + "/details"})
	e.Next = r.hostAction(p)
	if !r.CanStart && !r.watching() {
		e.Detail = r.awaited(p)
	}
	return e
}

// hostAction starts the next round or takes the room over, for a viewer who can.
func (r *Room) hostAction(p *Page) Action {
	switch {
	case r.CanClaim:
		return r.post(p.T.Room.Claim, "/claim")
	case !r.CanStart:
		return Action{}
	case r.Round == 0:
		return r.post(p.T.Room.Start, "/start")
	}
	return r.post(p.T.Room.StartNext, "/start")
}

// screenBoard is a race for a projector: the way in, and then the standings.
// Its room must be a watcher's, except for what the host can do.
func screenBoard(p *Page, r *Room) *Board {
	b := &Board{
		Rules: r.Rules, Class: "split race watching screen",
		Banner: templ.Join(screenBanner(p, r), refreshLink(p, r.path()+"/screen")), Beside: racers(p, r), Dock: screenDock(p, r),
	}
	r.frame(p, b)
	b.Head.Path = r.path() + "/screen"
	b.Head.Stream = r.stream(ScreenLayout)
	return b
}
