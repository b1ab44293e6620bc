package room

import (
	"unicode/utf8"

	"numberbaseball/engine/match"
	"numberbaseball/web/model/nickname"
)

// valid checks a room that has been read for everything that the moves take for granted.
func (r Room) valid() bool {
	switch {
	case !r.code.valid() || r.settings.check() != nil || r.roundID == AnyRound,
		r.match.IsZero() && r.isDuel(),
		!r.match.IsZero() && r.match.Kind() != r.settings.Kind,
		r.running() && r.playedRules().Unlimited() != r.settings.Rules.Unlimited(),
		r.isDuel() && r.match.Rules() != r.settings.Rules,
		(r.deadline != 0) != (r.running() && r.settings.Clock != 0 && !r.clockHeld()):
		return false
	}
	present := r.headcount()
	hosted := r.numbered(r.host) >= 0 || present == 0 && r.host == 0
	return hosted && present <= MaxMembers && r.racers() <= match.MaxSeats && r.validMembers()
}

func (r Room) validMembers() bool {
	var seated [match.MaxSeats]bool
	seats := 0
	previous := 0
	for i, m := range r.members {
		switch {
		case m.number <= previous || m.number > r.lastNumber,
			len(m.name) > nickname.MaxBytes || !utf8.ValidString(m.name),
			r.find(m.player) != i && (!m.player.IsZero() || !m.gone),
			m.gone && r.phase() == match.Setup,
			m.struck && (!m.gone || r.isDuel() || m.seat == match.NoSeat),
			m.unseen && (!r.isDuel() || !r.running()),
			m.seat == match.NoSeat && (m.gone || r.isDuel()),
			m.seat != match.NoSeat && (m.seat >= r.seats() || seated[m.seat]):
			return false
		case m.seat != match.NoSeat:
			seated[m.seat] = true
			seats++
		}
		previous = m.number
	}
	if r.isDuel() && r.match.Phase() == match.Setup {
		// An empty seat has set no secret, or the duel could begin without its player.
		view := r.match.View(match.NoSeat)
		return (seated[0] || !view.Seats[0].Ready) && (seated[1] || !view.Seats[1].Ready)
	}
	return seats == r.seats()
}
