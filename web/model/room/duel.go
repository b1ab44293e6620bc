package room

import (
	"time"

	"numberbaseball/engine"
	"numberbaseball/engine/match"
)

// duels is the score between the two who sit in a duel's room.
type duels struct {
	wins      [2]int // by seat
	draws     int
	calledOff bool // the latest was, and no other has begun
}

func (d *duels) add(duel match.Match) {
	switch {
	case duel.State(0) == match.Drawn:
		d.draws++
	case duel.State(0) == match.Won:
		d.wins[0]++
	case duel.State(1) == match.Won:
		d.wins[1]++
	}
}

func newDuel(rules engine.Rules, opener int) race {
	duel, _ := match.NewDuel(rules, opener) // the opener is a seat
	return race{duel}
}

// SetSecret sets a duellist's secret, even before the rival arrives. It may be
// changed until both are set, which begins the duel. Its clock waits for a rival
// who may have looked away since: see [Room.Seen].
func (r Room) SetSecret(player PlayerID, roundID int, secret engine.Code, now time.Time) (Room, error) {
	i, err := r.memberOf(match.Duel, player)
	switch {
	case err != nil:
		return r, err
	case r.stale(roundID):
		return r, ErrStaleRound
	case r.round.phase() == match.Over, r.series.ended():
		return r, match.ErrOver
	}
	next, err := r.Match().SetSecret(r.members[i].seat, secret)
	if err != nil || r.running() {
		return r, err
	}
	r = r.edit()
	r.series.arrive(r.members[i].seat, now)
	r.round = race{next}
	switch {
	case r.running():
		r.members[r.rivalOf(i)].unseen = r.setup.Clock != 0 && !r.InSeries() && now.Sub(r.clock.moved.time()) > attentionSpan
		r.begin(now)
	case r.full():
		r.clock.moved = at(now)
	default:
		r.clock.moved = 0 // one who hides a secret alone goes off to invite somebody
	}
	return r, nil
}

// goOn is a member's wish for the next duel, which comes once both have asked. After a
// series, strangers go on to another series, and friends to a plain duel.
func (r Room) goOn(i, roundID int, now time.Time) (Room, error) {
	switch {
	case r.stale(roundID), r.round.phase() != match.Over && !r.series.ended():
		return r, nil
	case !r.full():
		return r, ErrNoRival
	case r.SpentQuickMatch():
		return r.OfferSeries(r.members[i].player, roundID, true, now)
	}
	r = r.edit()
	r.members[i].rematch = true
	switch {
	case !r.members[r.rivalOf(i)].rematch:
	case r.series.ended():
		r.closeSeries()
		r.swapOpener()
		r.countAnew()
	case r.InSeries():
		r.swapOpener()
		r.series.due = at(now.Add(seriesClock))
	default:
		r.swapOpener()
	}
	return r, nil
}

// rivalOf returns the index of the member in the other seat.
func (r roster) rivalOf(i int) int { return r.bySeat(1 - r.members[i].seat) }

// duellists returns the players by seat.
func (r roster) duellists() (players [2]PlayerID) {
	for _, m := range r.members {
		if m.seated() {
			players[m.seat] = m.player
		}
	}
	return players
}

func (r *Room) nextDuel(opener int) { r.nextRound(newDuel(r.setup.Rules, opener)) }
func (r *Room) swapOpener()         { r.nextDuel(1 - r.Match().View(match.NoSeat).Opener) }

func (r *Room) countAnew() {
	r.roundNumber = 1
	r.duels = duels{calledOff: r.duels.calledOff}
}

// freeDuelSeat makes way for a newcomer, with whom the score starts anew.
func (r *Room) freeDuelSeat() int {
	r.unseatAbsent()
	spent := r.series.stage != NoSeries || r.round.phase() == match.Over
	r.closeSeries()
	if spent {
		r.nextDuel(0)
	}
	r.countAnew()
	if r.bySeat(0) < 0 {
		return 0
	}
	return 1
}

// withdrawSecret keeps the secret of one who has gone from passing to whoever takes the seat.
func (r *Room) withdrawSecret(seat int) {
	stayer := r.Match().View(1 - seat)
	fresh := newDuel(r.setup.Rules, stayer.Opener)
	fresh.match, _ = fresh.match.SetSecret(1-seat, stayer.OwnSecret) // fails, and changes nothing, if there was none
	r.round = fresh
	r.countAnew()
}
