package templates

import (
	"github.com/a-h/templ"

	"numberbaseball/engine/match"
	"numberbaseball/web/model/games"
	"numberbaseball/web/model/room"
)

func raceBoard(p *Page, r *Room) *Board {
	b := r.look().board(p, r)
	b.Banner = templ.Join(ownPart("news", boardNews(p, r)), b.Banner)
	return b
}

// seatedBoard is a phone's board beside the list of racers. One who has finished waits under the headline, if there is one.
func seatedBoard(p *Page, r *Room, headline string) *Board {
	t := &p.T.Room
	seat := r.Match.Seat
	b := &Board{
		Rules: r.Match.Rules, State: r.Match.State, Appends: r.Class.Played == room.RaceRound, Class: "split race watching",
		Banner: ownPart("heads", raceBanner(p, r)), Beside: racers(p, r),
	}
	var own match.SeatView
	if seat != match.NoSeat {
		own = r.Match.Seats[seat]
	}
	if r.hasHistory() {
		b.Class = "split race"
		b.Clues = own.Clues
	}
	switch {
	case r.Round == 0:
		if !r.Watching() && !r.isPupil() {
			b.Banner = templ.Join(invitation(p, r), b.Banner)
		}
		b.Dock = waitingDock(p, r, r.awaited(p), "")
	case r.Match.Phase == match.Over:
		b.Ending = raceEnding(p, r)
	case seat == match.NoSeat && r.You.Playing:
		b.Dock = waitingDock(p, r, t.NextRound, "")
	case seat == match.NoSeat:
		b.Dock = waitingDock(p, r, t.SittingOut, "")
	case headline != "":
		b.Dock = waitingDock(p, r, headline, t.AwaitOthers)
	case own.Status == match.Hit:
		b.Dock = waitingDock(p, r, p.T.Board.Won(len(own.Clues)), t.AwaitOthers)
	case own.Status != match.Guessing:
		b.Dock = waitingDock(p, r, t.Finished, t.AwaitOthers)
	default:
		b.Entry = matchEntry(p, r.path(), attemptLabel(p, b.Rules, len(b.Clues)))
	}
	return b
}

// onlyClassBoard is true in a round played together, and after it unless earlier rounds have left standings to show.
func (r *Room) onlyClassBoard() bool {
	return r.Class.Played == room.TogetherRound && (r.Match.Phase == match.Running || len(r.Podium()) == 0)
}

// isPupil reports whether a teacher decides the viewer's name.
func (r *Room) isPupil() bool { return r.Class.NameFixed }

func (r *Room) hasHistory() bool {
	return r.Match.Seat != match.NoSeat && r.Class.Played == room.RaceRound
}

// listed is the members before a race, the seats during a round, and the standings after it.
func (r *Room) listed() []room.MemberView {
	switch {
	case r.Round == 0:
		return r.Members
	case r.Match.Phase == match.Over:
		return r.Standings
	}
	return r.Leaders()
}

// place is a member's in [Room.listed], or 0 for none yet.
func (r *Room) place(member room.MemberView) int {
	switch {
	case r.Match.Phase == match.Over && member.Points > 0:
		return member.Place
	case r.Match.Phase == match.Running && member.Seat != match.NoSeat:
		return r.Match.Seats[member.Seat].Rank
	}
	return 0
}

// awaited says what keeps a race's next round from starting.
func (r *Room) awaited(p *Page) string {
	switch {
	case !r.You.Host:
		return p.T.Room.AwaitHost
	case !r.CanStart:
		return p.T.Room.AwaitPlayers
	}
	return p.T.Room.Players(len(r.Players()))
}

func raceEnding(p *Page, r *Room) *Ending {
	t := &p.T.Room
	e := &Ending{Secret: r.SharedSecret(), Headline: t.RoundOver}
	if winner, found := r.Winner(); found {
		e.Headline = p.T.Match.Winner(winner.Name)
	}
	if seat := r.Match.Seat; seat != match.NoSeat && r.Match.Seats[seat].Rank > 0 {
		e.Headline = t.Ranked(r.Match.Seats[seat].Rank)
		if r.hasHistory() {
			e.HomeRun = games.HomeRunIn(r.Match.Rules, len(r.Match.Seats[seat].Clues))
		}
	}
	r.look().end(p, r, e)
	e.Links = append(e.Links, Action{Label: t.Details, Path: r.path() + "/details"})
	e.Next = r.hostAction(p)
	if champions := r.Champions(); len(champions) > 0 {
		e.Headline = p.T.Class.ChampionIs(joinedNames(champions))
		e.Share = r.eventText(p)
		e.HomeRun = 0 // the headline is no longer the viewer's own
	} else if !r.CanStart && !r.Watching() {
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
	case r.Round == 0 && r.Class.Next.Round != room.RaceRound:
		return r.post(p.T.Class.Start, "/start")
	case r.Round == 0:
		return r.post(p.T.Room.Start, "/start")
	}
	return r.post(r.nextRoundLabel(p), "/start")
}
