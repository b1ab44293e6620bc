package templates

import (
	"cmp"
	"encoding/base64"
	"net/url"

	"numberbaseball/engine/match"
	"numberbaseball/engine/solver"
)

// DuelLink is all that the link of a duel's review holds. It needs no key and no row, and names nobody.
type DuelLink struct {
	Match    match.Match
	Seat     int    // the reader's, or match.NoSeat
	Computer bool   // has seat 1
	Room     string // the code of a series whose clock runs meanwhile
}

// Path is the review's page.
func (l DuelLink) Path() string {
	query := url.Values{}
	if l.Seat != match.NoSeat {
		query.Set("seat", itoa(l.Seat))
	}
	if l.Computer {
		query.Set("vs", "computer")
	}
	if l.Room != "" {
		query.Set("room", l.Room)
	}
	link := url.URL{Path: "/review/duel/" + base64.RawURLEncoding.EncodeToString(l.Match.Bytes()), RawQuery: query.Encode()}
	return link.String()
}

// ParseDuelLink undoes [DuelLink.Path], given its last part and its query. The caller checks the room.
func ParseDuelLink(token string, query url.Values) (DuelLink, error) {
	data, err := base64.RawURLEncoding.DecodeString(token)
	if err != nil {
		return DuelLink{}, ErrBadReview
	}
	duel, err := match.FromBytes(data)
	if err != nil || duel.Kind() != match.Duel || duel.Phase() != match.Over {
		return DuelLink{}, ErrBadReview
	}
	link := DuelLink{Match: duel, Seat: match.NoSeat, Computer: query.Get("vs") == "computer"}
	for seat := range duel.Seats() {
		if query.Get("seat") == itoa(seat) {
			link.Seat = seat
		}
	}
	return link, nil
}

func (l DuelLink) action(p *Page) Action { return Action{Label: p.T.Board.Review, Path: l.Path()} }

// DuelReview is both sides of a finished duel, weighed by the coach.
type DuelReview struct {
	DuelLink
	Rival string // known only to the other duellist
	Steps [2][]solver.Step

	Cause              string // "skill", "luck", "even" or "forfeit"
	TurnSeat, TurnStep int    // TurnSeat is match.NoSeat if it turned nowhere
	Cost, Luck         [2]float64
}

func (r DuelReview) duel(p *Page) duel {
	t := &p.T.Match
	d := duel{View: r.Match.View(r.Seat), Names: [2]string{t.Player(1), t.Player(2)}}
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
	if r.Room != "" {
		return Action{Label: p.T.Rivals.BackToSeries, Path: RoomPath(r.Room)}
	}
	return anotherMatch(p)
}

// shared is the link for somebody else, who had no seat.
func (r DuelReview) shared() string {
	return DuelLink{Match: r.Match, Seat: match.NoSeat, Computer: r.Computer}.Path()
}

// sentence says whether skill or luck decided it, and where it turned.
func (r DuelReview) sentence(p *Page, d duel) string {
	t := &p.T.Rivals
	half := t.Half(r.TurnStep+1, r.TurnSeat != d.Opener)
	switch {
	case r.Cause == "forfeit":
		return t.ByForfeit
	case r.Cause == "even":
		return t.Even
	case r.Cause == "skill":
		return t.BySkill(half)
	case d.Seats[0].State == match.Drawn:
		return t.LuckDrew(half)
	}
	return t.ByLuck(half)
}

// turningPoint tells the guess at which it turned.
func (r DuelReview) turningPoint(p *Page, d duel) string {
	t := &p.T.Rivals
	step := r.Steps[r.TurnSeat][r.TurnStep]
	name := d.name(p, r.TurnSeat)
	guess := step.Clue.Guess.String()
	switch {
	case r.Cause == "skill":
		return t.Mistake(name, guess, step.Best.String()) + hedge(p, step)
	case step.Clue.IsHit():
		return t.LuckyHit(name, guess, step.Before)
	case step.Luck < 0:
		return t.Unlucky(name, guess, step.Before, step.After)
	}
	return t.Lucky(name, guess, step.Before, step.After)
}

func (r DuelReview) estimated() bool {
	for _, steps := range r.Steps {
		for _, step := range steps {
			if !step.Proven {
				return true
			}
		}
	}
	return false
}
