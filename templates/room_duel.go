package templates

import (
	"github.com/a-h/templ"

	"numberbaseball/engine/match"
	"numberbaseball/web/model/room"
)

func roomDuelBoard(p *Page, r *Room) *Board {
	d := r.duel(p)
	b := duelBoard(p, d)
	if d.Phase == match.Setup && b.Intro == nil {
		b.Intro = roomIntro(p, r)
	}
	if b.Ending != nil {
		b.Ending.Links = []Action{r.duelLink().action(p)}
	}
	if r.Series.YouLeft {
		newSeriesBoard(p, r, b).left()
		return b
	}
	if d.Seat == match.NoSeat {
		if b.Ending != nil && r.Barred != "" { // otherwise the next step is to join
			b.Ending.Next = ToVersus(p)
		}
		return b
	}
	s := newSeriesBoard(p, r, b)
	// One whose rival hit and then walked out still has the last at-bat.
	if (r.Series.Stage == room.SeriesOver || r.Series.Stage == room.SeriesOff) && d.Phase != match.Running {
		s.ended()
		return b
	}
	if b.Ending == nil {
		r.addWaiting(p, b, s.rival)
	}
	switch {
	case r.Series.Stage == room.SeriesOn:
		s.running()
	case b.Ending != nil:
		r.addRematch(p, b.Ending, s.rival)
		if s.rivalIsIn() {
			s.addOffer()
		}
	case d.Phase == match.Setup && s.rivalIsIn():
		b.Intro = setupOffer(s)
	}
	return b
}

func (r *Room) duel(p *Page) duel {
	d := duel{View: r.Match, Path: r.path(), ShowWins: r.Round > 1 || r.Match.Phase == match.Over, Untimed: r.Clock == 0}
	if r.Clock != 0 {
		d.Clock = r.clockTerm(p)
	}
	for seat, member := range r.Seats {
		d.Names[seat] = memberName(p, member)
		d.Wins[seat] = member.Wins
		if r.Series.Stage != room.NoSeries {
			d.Wins[seat] = r.Series.Sides[seat].Wins
			d.ToWin = room.SeriesWins
		}
	}
	return d
}

// duelLink is the review of a duel that is over.
func (r *Room) duelLink() DuelLink { return DuelLink{Match: r.Finished} }

// reviewPath is the review of a seat's finished game, which in a duel has both sides.
func (r *Room) reviewPath(seat int) string {
	if r.Kind == match.Duel {
		return r.duelLink().Path()
	}
	return ReviewPath(r.Finished.Game(seat))
}

func (r *Room) leaveQuestion(p *Page) string {
	if r.Series.Stage == room.SeriesOn {
		return p.T.Rivals.LeaveAsk
	}
	return p.T.Room.LeaveAsk
}

// addWaiting says what a duel that is not over is waiting for.
func (r *Room) addWaiting(p *Page, b *Board, rival room.MemberView) {
	b.Dock = waitingDock(p, r, p.T.Room.AwaitSecret, "")
	if rival.Number == 0 {
		b.Class += " inviting"
		b.Banner = templ.Join(invitation(p, r), b.Banner)
		b.Dock = waitingDock(p, r, p.T.Room.AwaitRival, "")
	}
	b.Banner = templ.Join(duelNews(p, r, memberName(p, rival)), b.Banner)
	if r.CanClaim {
		b.Entry = nil
		b.Dock = walkoverDock(p, r, memberName(p, rival))
	}
}

func (r *Room) addRematch(p *Page, e *Ending, rival room.MemberView) {
	t := &p.T.Room
	if r.Round > 1 {
		e.More = figures(figure{t.Series, p.T.Record.Tally(r.You.Wins, r.Draws, rival.Wins)})
	}
	switch {
	case rival.Gone:
		e.Detail = t.RivalLeft
		e.Next = ToVersus(p)
	case r.You.Rematch && r.RivalAway:
		e.Detail = t.Away(memberName(p, rival))
		e.Next = ToVersus(p)
	case r.You.Rematch:
		e.Detail = t.AwaitRematch
	case rival.Rematch:
		e.Detail = t.WantsRematch(memberName(p, rival))
	}
	if r.CanStart && !r.You.Rematch {
		e.Next = r.post(p.T.Match.Rematch, "/start")
	}
}
