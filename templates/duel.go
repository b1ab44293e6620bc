package templates

import (
	"strings"

	"numberbaseball/engine"
	"numberbaseball/engine/match"
	"numberbaseball/web/model/games"
)

// duel is a duel as one seat or a watcher sees it.
type duel struct {
	match.View
	Names    [2]string // by seat
	Path     string    // what its forms post under
	ShowWins bool
	Wins     [2]int
	ToWin    int    // a series, if it is part of one
	Clock    string // its terms, if it has one
	Untimed  bool   // so only a rival's claim can have timed a seat out
	Reviewed bool   // from a link, which does not say whether there was a clock
	OnePhone bool   // both players see this screen
	Computer bool   // the rival, which answers in the same reply
}

// duelBoard starts the board of a duel. The mode adds its head, its chip and what follows the end.
func duelBoard(p *Page, d duel) *Board {
	t := &p.T.Match
	b := &Board{
		Rules: d.Rules, State: d.State, Class: "split", Appends: !d.OnePhone, Spoken: d.spoken(p),
		Banner: duelBanner(p, d), Beside: duelRivals(p, d),
	}
	switch {
	case d.Seat == match.NoSeat:
		b.Class = "split watching"
	case d.OnePhone && d.Seat == 1:
		b.Class = "split flipped" // so that each player keeps their side
	}
	if d.Seat != match.NoSeat {
		b.Clues = d.Seats[d.Seat].Clues
	}
	if d.Computer {
		b.Answer = rivalAnswer(p, d)
	}
	switch {
	case d.Phase == match.Over:
		b.Ending = d.ending(p)
	case d.Seat == match.NoSeat:
	case d.Phase == match.Running:
		b.Entry = matchEntry(p, d.Path, d.turn(p))
		if d.Seats[d.Seat].Status == match.Hit {
			b.Entry.Quit = nil // their game is over
		}
		if d.Turn == d.Seat {
			b.Entry.Label = attemptLabel(p, d.Rules, len(b.Clues))
		}
	case !d.Seats[d.Seat].Ready:
		b.Entry = &Entry{Path: d.Path + "/secret", Secret: true, Label: t.PickSecret}
		b.Intro = duelIntro(p, d)
		if d.OnePhone {
			b.Entry.Label = t.PickSecretOf(d.Names[d.Seat])
		}
	}
	return b
}

func matchEntry(p *Page, path, label string) *Entry {
	t := &p.T.Match
	return &Entry{Path: path + "/guess", Label: label, Quit: &Quit{Label: t.Resign, Question: t.ResignAsk, Path: path + "/resign"}}
}

// sides lists the seats from left to right.
func (d duel) sides() [2]int {
	if d.Seat == 1 && !d.OnePhone {
		return [2]int{1, 0}
	}
	return [2]int{0, 1}
}

func (d duel) isViewer(seat int) bool { return seat == d.Seat && seat != match.NoSeat && !d.OnePhone }

func (d duel) name(p *Page, seat int) string {
	if d.isViewer(seat) {
		return p.T.Match.Me
	}
	return d.Names[seat]
}

func (d duel) turn(p *Page) string {
	if d.isViewer(d.Turn) {
		return p.T.Match.YourTurn
	}
	return p.T.Match.TurnOf(d.Names[d.Turn])
}

// call is the line over the two histories, while the duel runs.
func (d duel) call(p *Page) string {
	t := &p.T.Match
	inning := t.Inning(d.Inning, d.Bottom) + " · "
	switch {
	case !d.LastAtBat:
		return inning + d.turn(p)
	case d.Turn == d.Seat:
		return inning + t.YourLastAtBat
	}
	return inning + t.LastAtBat
}

func (d duel) ending(p *Page) *Ending {
	t := &p.T.Match
	e := &Ending{Headline: t.Drawn}
	for seat, side := range d.Seats {
		switch {
		case side.State != match.Won:
		case d.Seat == match.NoSeat || d.OnePhone:
			e.Headline = t.Winner(d.Names[seat])
			e.Secret = side.Target
		case seat == d.Seat:
			e.Headline = t.Won
		default:
			e.Headline = t.Lost
		}
		if side.State == match.Won && side.Status == match.Hit && (d.isViewer(seat) || d.OnePhone) {
			e.HomeRun = games.HomeRunIn(d.Rules, len(side.Clues))
		}
		e.Detail += d.forfeit(p, seat)
	}
	if d.Seats[0].State == match.Drawn {
		e.Detail = t.NobodyHit(d.Inning)
		if d.Seats[0].Status == match.Hit {
			e.Detail = t.BothHit(d.Inning)
		}
	}
	if d.Seat != match.NoSeat && !d.OnePhone {
		e.Secret = d.Seats[d.Seat].Target
	}
	return e
}

// forfeit says how a seat gave the duel away, if it did.
func (d duel) forfeit(p *Page, seat int) string {
	t := &p.T.Match
	status := d.Seats[seat].Status
	switch {
	case status == match.Resigned && d.isViewer(seat):
		return t.YouResigned
	case status == match.Resigned:
		return t.Resigned(d.Names[seat])
	case status == match.TimedOut && d.Reviewed && d.isViewer(seat):
		return t.YouMadeNoMove
	case status == match.TimedOut && d.Reviewed:
		return t.MadeNoMove(d.Names[seat])
	case status == match.TimedOut && d.Untimed && d.isViewer(seat):
		return t.YouStayedAway
	case status == match.TimedOut && d.Untimed:
		return t.StayedAway(d.Names[seat])
	case status == match.TimedOut && d.isViewer(seat):
		return t.YouTimedOut
	case status == match.TimedOut:
		return t.TimedOut(d.Names[seat])
	}
	return ""
}

// spoken tells the newest result, or the newest of each side when they arrive together.
func (d duel) spoken(p *Page) string {
	latest := d.Opener
	if len(d.Seats[0].Clues) == len(d.Seats[1].Clues) {
		latest = 1 - d.Opener
	}
	seats := []int{latest}
	if d.Computer && latest != d.Seat {
		seats = []int{d.Seat, latest}
	}
	var lines []string
	for _, seat := range seats {
		if clues := d.Seats[seat].Clues; len(clues) > 0 {
			lines = append(lines, d.name(p, seat), spokenClue(p, clues[len(clues)-1]))
		}
	}
	if d.Phase == match.Running {
		lines = append(lines, d.call(p))
	}
	return strings.Join(lines, " ")
}

// secretOf is the code that a seat has hidden, as far as the viewer may know it.
func (d duel) secretOf(seat int) engine.Code {
	if d.isViewer(seat) {
		return d.OwnSecret
	}
	return d.Seats[1-seat].Target
}
