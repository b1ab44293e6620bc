package room

import (
	"unicode/utf8"

	"numberbaseball/engine/match"
	"numberbaseball/web/model/nickname"
)

// valid checks a room that has been read for everything that the moves take for granted.
func (r Room) valid() bool {
	played := r.Match()
	switch {
	case !r.code.valid() || r.Settings().check() != nil || !validTeams(r.setup.Teams) || r.roundID == AnyRound,
		r.isDuel() && (played.IsZero() || played.Rules() != r.setup.Rules),
		!played.IsZero() && played.Kind() != r.kind,
		r.round.phase() != match.Setup && r.round.kind().describe().contested && r.round.seats() == 0,
		r.running() && r.round.rules().Unlimited() != r.setup.Rules.Unlimited(),
		(r.clock.deadline != 0) != (r.running() && r.setup.Clock != 0 && !r.clockHeld()),
		r.pastimes.solved != nil && len(r.pastimes.solved) != r.round.seats(),
		r.event.played > r.event.length,
		r.maker != 0 && (r.Maker().IsZero() || r.is(r.Maker(), removed)),
		r.series != (series{}) && !r.isDuel(),
		r.InSeries() && !r.full():
		return false
	}
	for _, each := range r.scores.players {
		if r.byPlayer(each.Player) < 0 {
			return false
		}
	}
	here := r.count(member.here)
	hosted := r.numberIsHere(r.host) || here == 0 && r.host == 0
	return hosted && here <= MaxMembers && r.count(member.playing) <= match.MaxSeats && r.validMembers()
}

func (r Room) validMembers() bool {
	setup := r.round.phase() == match.Setup
	for i, m := range r.members {
		switch {
		case m.number == 0 || m.number > r.lastNumber || r.byNumber(m.number) != i,
			len(m.name) > nickname.MaxBytes || !utf8.ValidString(m.name),
			r.byPlayer(m.player) != i && (!m.player.IsZero() || m.status != left),
			m.team > r.setup.Teams,
			m.unseen && (!r.isDuel() || !r.running()),
			!m.seated() && r.isDuel() && m.status != removed,
			m.seated() && (m.seat >= r.round.seats() || r.bySeat(m.seat) != i || setup && !m.here()):
			return false
		}
	}
	if !r.isDuel() {
		return true
	}
	// An empty seat has set no secret, or the duel could be played without its player.
	seats := r.Match().View(match.NoSeat).Seats
	return (r.bySeat(0) >= 0 || !seats[0].Ready) && (r.bySeat(1) >= 0 || !seats[1].Ready)
}
