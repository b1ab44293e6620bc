package templates

import (
	"cmp"

	"numberbaseball/engine/match"
	"numberbaseball/web/model/critique"
	"numberbaseball/web/model/room"
)

// DuelLink is all that the link of a duel's review holds. It needs no key and no row, and names nobody.
type DuelLink struct {
	Match    match.Match
	Computer bool // has seat 1
}

// Path is the review's page.
func (l DuelLink) Path() string {
	path := "/review/duel/" + critique.DuelLink(l.Match)
	if l.Computer {
		path += "?vs=computer"
	}
	return path
}

func (l DuelLink) action(p *Page) Action { return Action{Label: p.T.Board.Review, Path: l.Path()} }

// DuelReview is both sides of a finished duel, weighed by the coach.
type DuelReview struct {
	DuelLink
	critique.DuelReview
	Seat int    // the reader's, by their own record, or match.NoSeat
	Room string // the code of the reader's series, whose clock runs meanwhile

	// An address may ask for these. They tell a stranger nothing untrue.
	SecondFirst bool
	BackTo      room.Code
}

// sides puts the reader's first, or else the one that the address asks for.
func (r DuelReview) sides() [2]int {
	if r.Seat == 1 || r.Seat == match.NoSeat && r.SecondFirst {
		return [2]int{1, 0}
	}
	return [2]int{0, 1}
}

func (r DuelReview) duel(p *Page) duel {
	t := &p.T.Match
	d := duel{View: r.Match.View(r.Seat), Names: [2]string{t.Player(1), t.Player(2)}, Reviewed: true}
	if r.Seat != match.NoSeat {
		d.Names[1-r.Seat] = cmp.Or(r.Rival, p.T.Room.Rival)
	}
	if r.Computer {
		d.Names[1] = t.Computer
	}
	return d
}

// next leads back to a series whose clock is running, since any other way on would forfeit it.
func (r DuelReview) next(p *Page) Action {
	if code := cmp.Or(room.Code(r.Room), r.BackTo); code != "" {
		return Action{Label: p.T.Rivals.BackToSeries, Path: RoomPath(code)}
	}
	return ToVersus(p)
}

// sentence says whether skill or luck decided it, and where it turned.
func (r DuelReview) sentence(p *Page, d duel) string {
	t := &p.T.Rivals
	half := t.Half(r.Verdict.Step+1, r.Verdict.Seat != d.Opener)
	switch {
	case r.Verdict.Cause == critique.Forfeit:
		return t.ByForfeit
	case r.Verdict.Cause == critique.Even:
		return t.Even
	case r.Verdict.Cause == critique.Skill:
		return t.BySkill(half)
	case d.Seats[0].State == match.Drawn:
		return t.LuckDrew(half)
	}
	return t.ByLuck(half)
}

// turningPoint tells the guess at which it turned.
func (r DuelReview) turningPoint(p *Page, d duel) string {
	t := &p.T.Rivals
	step := r.Steps[r.Verdict.Seat][r.Verdict.Step]
	name := d.name(p, r.Verdict.Seat)
	guess := step.Clue.Guess.String()
	switch {
	case r.Verdict.Cause == critique.Skill:
		return t.Mistake(name, guess, step.Best.String()) + hedge(p, step)
	case step.Clue.IsHit():
		return t.LuckyHit(name, guess, step.Before)
	case step.Luck < 0:
		return t.Unlucky(name, guess, step.Before, step.After)
	}
	return t.Lucky(name, guess, step.Before, step.After)
}
