package room

import (
	"time"

	"numberbaseball/engine/match"
)

// RivalPatience is how long a duellist may be away on their move before the other can end the duel.
const RivalPatience = 3 * time.Minute

// Rival returns the other member of a duel, or nobody.
func (r Room) Rival(player PlayerID) PlayerID {
	if r.Has(player) && r.isDuel() && r.full() {
		return r.members[r.rivalOf(r.byPlayer(player))].player
	}
	return PlayerID{}
}

// WalkoverAt returns when a player may end a duel whose other side was last present at rivalSeen.
// It is the zero time unless that side is at bat with no clock running.
func (r Room) WalkoverAt(player PlayerID, rivalSeen time.Time) time.Time {
	i := r.byPlayer(r.Rival(player))
	if i < 0 || r.clock.deadline != 0 || r.Match().Turn() != r.members[i].seat {
		return time.Time{}
	}
	if r.members[i].unseen { // a page that nobody looks at is no presence
		return r.clock.moved.time().Add(RivalPatience)
	}
	return max(at(rivalSeen), r.clock.moved).time().Add(RivalPatience)
}

// Walkover wins a duel whose other side has gone, once [Room.WalkoverAt] has come.
func (r Room) Walkover(player PlayerID, roundID int, rivalSeen, now time.Time) (Room, error) {
	if err := r.refuseWalkover(player, roundID, rivalSeen, now); err != nil || !r.running() {
		return r, err
	}
	return r.after(r.round.stop(match.TimedOut), now), nil
}

// CallOff is [Room.Walkover] with no result for either side. The rival's seat is free again.
func (r Room) CallOff(player PlayerID, roundID int, rivalSeen, now time.Time) (Room, error) {
	if r.duels.calledOff && r.Has(player) {
		return r, nil
	}
	if err := r.refuseWalkover(player, roundID, rivalSeen, now); err != nil || !r.running() {
		return r, err
	}
	r = r.edit()
	r.nextDuel(0)
	r.depart(r.byPlayer(r.Rival(player)), left, now)
	r.duels.calledOff = true
	return r, nil
}

func (r Room) refuseWalkover(player PlayerID, roundID int, rivalSeen, now time.Time) error {
	_, err := r.memberOf(match.Duel, player)
	from := r.WalkoverAt(player, rivalSeen)
	switch {
	case err != nil:
		return err
	case r.InSeries():
		return ErrSeriesOn
	case r.stale(roundID):
		return ErrStaleRound
	case r.Match().Phase() == match.Setup:
		return match.ErrNotStarted
	case r.running() && (from.IsZero() || now.Before(from)):
		return ErrRivalPresent
	}
	return nil
}

// Abandon settles what it fairly can of a round that nobody came back to: those who
// finished a race keep their results, and a hit stands against a last at-bat never taken.
func (r Room) Abandon(now time.Time) Room {
	if r.Match().View(match.NoSeat).LastAtBat {
		return r.after(r.round.stop(match.TimedOut), now)
	}
	ended, _ := r.EndRound(r.Host(), AnyRound, now) // a refusal returns the room unchanged
	return ended
}
