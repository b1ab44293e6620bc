package templates

import (
	"slices"
	"strings"

	"github.com/a-h/templ"

	"numberbaseball/engine"
	"numberbaseball/engine/match"
	"numberbaseball/web/model/room"
)

// seriesBoard adds a series to the board of one of its two players.
type seriesBoard struct {
	*Board
	p          *Page
	r          *Room
	own, other room.SideView
	rival      room.MemberView
}

func newSeriesBoard(p *Page, r *Room, b *Board) seriesBoard {
	seat := r.Match.Seat
	if r.Series.YouLeft {
		seat = slices.IndexFunc(r.Series.Sides[:], func(side room.SideView) bool { return side.Left })
	}
	return seriesBoard{Board: b, p: p, r: r, own: r.Series.Sides[seat], other: r.Series.Sides[1-seat], rival: r.Seats[1-seat]}
}

func (s seriesBoard) rivalIsIn() bool { return s.rival.Number != 0 && !s.rival.Gone }

// refresh keeps a page without scripts current. It is for moments with nothing to type.
func (s seriesBoard) refresh() { s.Head.Refresh = s.r.path() }

func (s seriesBoard) running() {
	t := &s.p.T.Rivals
	switch s.r.Match.Phase {
	case match.Setup:
		s.Intro = seriesIntro(s)
		if s.other.Awaited {
			s.Dock = waitingDock(s.p, s.r, t.AwaitArrival, t.IfAbsent)
		}
		if s.Entry == nil {
			s.refresh()
		}
	case match.Running:
		if s.Entry.Quit != nil {
			s.Entry.Quit.Question = t.ResignAsk
		}
		if !s.r.CanGuess {
			s.refresh()
		}
	case match.Over:
		s.Ending.More = seriesScore(s)
		s.Ending.Detail = strings.TrimSpace(s.Ending.Detail + " " + t.AgreeInTime)
		s.Ending.Next = s.r.post(t.NextGame, "/start")
		if s.r.You.Rematch {
			s.Ending.Detail = t.AwaitNext
			s.Ending.Next = Action{}
			s.refresh()
		}
	}
}

// result replaces the last game's ending, if there is one, with the series'.
func (s seriesBoard) result() {
	s.Entry = nil
	s.Intro = nil
	if s.Ending == nil {
		s.Ending = &Ending{}
	}
	if s.own.Outcome != match.Won {
		s.Ending.HomeRun = 0 // the last game's would stand over a series that was not won
	}
	if s.r.Series.Stage == room.SeriesOff {
		s.calledOff()
	} else {
		s.decided()
	}
}

// left is the result for the one who walked out of the room.
func (s seriesBoard) left() {
	s.result()
	s.Ending.Secret = engine.Code{} // a watcher's, which may be their own
	s.Ending.Next = ToVersus(s.p)
	if s.r.Barred == "" {
		s.Ending.More = templ.Join(slot(s.Ending.More), joinForm(s.p, s.r))
		s.Ending.Next = Action{}
	}
}

// ended is the result for a member, and the ways on.
func (s seriesBoard) ended() {
	s.result()
	t := &s.p.T.Rivals
	switch {
	case s.Ending.Next.Label != "":
	case s.r.Series.Quick:
		s.Ending.Next = Action{Label: t.NewRival, Path: "/queue", Post: true}
		s.rematch(s.own.Offers, s.other.Offers)
	case s.rivalIsIn():
		s.rematch(s.r.You.Rematch, s.rival.Rematch)
		s.addOffer()
	default:
		s.Ending.Next = ToVersus(s.p)
	}
}

// addOffer ends a friends' duel with the way to a rated series.
func (s seriesBoard) addOffer() {
	s.Ending.More = templ.Join(slot(s.Ending.More), seriesOffer(s))
	if s.own.Offers || s.other.Offers {
		s.Ending.Secret, s.Ending.HomeRun = engine.Code{}, 0 // a phone held sideways needs the room for the terms
	}
}

func (s seriesBoard) rematch(asked, isAsked bool) {
	t := &s.p.T.Room
	switch {
	case s.r.Series.Stage == room.SeriesOff && s.r.Series.Quick:
		return
	case !s.rivalIsIn():
		if !s.other.Failed {
			s.Ending.Detail = strings.TrimSpace(s.Ending.Detail + " " + t.RivalLeft)
		}
		return
	case s.r.Series.Quick && s.other.Failed && !isAsked: // a stranger who walked away is not there to answer
		return
	case asked && s.r.RivalAway:
		s.Ending.Detail = t.Away(memberName(s.p, s.rival))
		if !s.r.Series.Quick {
			s.Ending.Next = ToVersus(s.p)
		}
		s.refresh()
		return
	case asked:
		s.Ending.Detail = t.AwaitRematch
		s.refresh()
		return
	case isAsked:
		s.Ending.Detail = t.WantsRematch(memberName(s.p, s.rival))
	}
	if again := s.r.post(s.p.T.Match.Rematch, "/start"); s.r.Series.Quick {
		s.Ending.Links = append(s.Ending.Links, again)
	} else {
		s.Ending.Next = again
	}
}

func (s seriesBoard) calledOff() {
	t := &s.p.T.Rivals
	s.Ending.Headline = t.Off
	s.Ending.Detail = s.whyOff() + " " + t.NoChange
	if s.r.Series.Requeues && !s.own.Failed {
		s.Ending.More = backToQueue(s.p)
		s.Ending.Next = Action{Label: t.BackToQueue, Path: "/queue"}
		s.Head.Refresh = "/queue"
	}
}

func (s seriesBoard) whyOff() string {
	t := &s.p.T.Rivals
	switch {
	case s.r.Series.Merged:
		return t.Merged
	case s.own.Left:
		return t.YouLeft
	case s.own.Failed:
		return t.YouAbsent
	case s.other.Left:
		return s.p.T.Room.RivalLeft
	case s.other.Awaited:
		return t.RivalAbsent
	}
	return t.NoSecret
}

func (s seriesBoard) decided() {
	t := &s.p.T.Rivals
	s.State = s.own.Outcome
	s.Ending.Headline = map[match.State]string{match.Won: t.Won, match.Lost: t.Lost, match.Drawn: t.Drawn}[s.own.Outcome]
	s.Ending.More = seriesFigures(s)
	switch {
	case s.own.Failed && s.other.Failed:
		s.Ending.Detail = t.BothWalked
	case s.own.Left:
		s.Ending.Detail = t.YouLeft
	case s.own.Failed:
		s.Ending.Detail = t.YouWalked
	case s.other.Failed && s.rival.Name == "":
		s.Ending.Detail = s.p.T.Room.RivalLeft
	case s.other.Failed:
		s.Ending.Detail = t.Walked(s.rival.Name)
	case !s.r.Series.Rated:
		s.Ending.Detail = t.Capped
	}
	if s.r.Series.Rated && s.own.After == 0 {
		s.Ending.Detail = strings.TrimSpace(s.Ending.Detail + " " + t.Unplayed)
	}
}

func (s seriesBoard) score() string { return itoa(s.own.Wins) + " : " + itoa(s.other.Wins) }

func (s seriesBoard) title() string {
	if s.r.Series.Rated {
		return s.p.T.Rivals.Rated
	}
	return s.p.T.Rivals.Unrated
}
