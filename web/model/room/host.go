package room

import (
	"slices"
	"time"

	"numberbaseball/engine/match"
)

// HostPatience is how long a race's host may be away before any member can take over.
const HostPatience = 3 * time.Minute

// SetLocked closes the room to newcomers, or opens it. Watchers still see it.
func (r Room) SetLocked(host PlayerID, locked bool) (Room, error) {
	if err := r.checkHost(host); err != nil {
		return r, err
	}
	r.locked = locked
	return r, nil
}

// Remove puts out the member with a number, who cannot come back unless readmitted. The nickname
// goes too, since it may be the reason, and an unfinished round is not recorded.
func (r Room) Remove(host PlayerID, number int, now time.Time) (Room, error) {
	if err := r.checkHost(host); err != nil {
		return r, err
	}
	// One who has left can still be removed, or leaving first would dodge it.
	i := slices.IndexFunc(r.members, func(m member) bool { return m.number == number })
	if i < 0 || r.members[i].player.IsZero() {
		return r, nil
	}
	if err := r.refuseRemoval(number); err != nil {
		return r, err
	}
	r = r.edit()
	if player := r.members[i].player; !slices.Contains(r.removed, player) {
		r.removed = appendRemembered(r.removed, player)
	}
	r.keepFormer(r.members[i])
	r.anonymize(i, now)
	return r, nil
}

func (r Room) refuseRemoval(number int) error {
	switch {
	case number == r.host:
		return ErrRemoveSelf
	case r.isDuel() && r.running(), r.InSeries(): // it would be a way to win
		return ErrRemoveInDuel
	}
	return nil
}

// EndRound cuts a race round short. Those who have hit keep their ranks.
func (r Room) EndRound(host PlayerID, roundID int, now time.Time) (Room, error) {
	if err := r.checkHost(host); err != nil {
		return r, err
	}
	if r.stale(roundID) {
		return r, ErrStaleRound
	}
	if !r.isDuel() && !r.running() {
		return r, nil
	}
	if r.Played() != RaceRound {
		return r.stopClassRound(match.CutShort, now), nil
	}
	ended, err := r.match.End()
	if err != nil {
		return r, err
	}
	r = r.edit()
	r.advance(ended, now)
	return r, nil
}

// ClaimableAt returns when a member may take over a race whose host was last
// present at hostSeen. For a duel it is the zero time.
func (r Room) ClaimableAt(hostSeen time.Time) time.Time {
	if r.isDuel() {
		return time.Time{}
	}
	return max(at(hostSeen), r.hostSince).time().Add(HostPatience)
}

// Claim makes a member the host of a race, once [Room.ClaimableAt] has come.
// The former host keeps seat and points. A duel needs no host to go on, and a
// claim there could only serve to unseat a player who is sending the invitation.
func (r Room) Claim(player PlayerID, hostSeen, now time.Time) (Room, error) {
	i, err := r.memberOf(match.Race, player)
	switch {
	case err != nil:
		return r, err
	case r.members[i].number == r.host:
		return r, nil
	case now.Before(r.ClaimableAt(hostSeen)):
		return r, ErrHostPresent
	}
	r.makeHost(i, now)
	return r, nil
}

// CanClaim reports whether [Room.Claim] would change the host.
func (r Room) CanClaim(player PlayerID, hostSeen, now time.Time) bool {
	claimed, err := r.Claim(player, hostSeen, now)
	return err == nil && claimed.host != r.host
}

func (r *Room) makeHost(i int, now time.Time) {
	r.host = r.members[i].number
	r.hostSince = at(now)
}

func (r Room) checkHost(player PlayerID) error {
	i, err := r.member(player)
	if err == nil && r.members[i].number != r.host {
		return ErrNotHost
	}
	return err
}
