package room

import (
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

// Remove puts out the member with a number, who cannot come back unless readmitted, and whose unfinished
// round counts for nobody. One who has left can still be removed, or leaving first would dodge it.
func (r Room) Remove(host PlayerID, number int, now time.Time) (Room, error) {
	if err := r.checkHost(host); err != nil {
		return r, err
	}
	i := r.byNumber(number)
	if i < 0 || r.members[i].shownName() == "" {
		return r, nil
	}
	if err := r.refuseRemoval(number); err != nil {
		return r, err
	}
	r = r.edit()
	if r.isDuel() { // which lets nobody back in
		r.members[i].name = ""
		r.members[i].suffix = 0
	}
	r.depart(i, removed, now)
	return r, nil
}

// Readmit lets the removed member with a number join again, with their name, team and points.
func (r Room) Readmit(host PlayerID, number int) (Room, error) {
	if err := r.checkRaceHost(host); err != nil {
		return r, err
	}
	if i := r.byNumber(number); i >= 0 && r.members[i].status == removed {
		r = r.edit()
		r.members[i].status = invited
		r.tellApart(i)
	}
	return r, nil
}

func (r Room) refuseRemoval(number int) error {
	switch {
	case number == r.host:
		return ErrRemoveSelf
	case number == r.maker:
		return ErrMakerStays
	case r.isDuel() && r.running(), r.InSeries(): // it would be a way to win
		return ErrRemoveInDuel
	}
	return nil
}

// ClaimableAt returns when a member may take over a race whose host was last
// present at hostSeen. For a duel it is the zero time.
func (r Room) ClaimableAt(hostSeen time.Time) time.Time {
	if r.isDuel() {
		return time.Time{}
	}
	return max(at(hostSeen), r.hostSince).time().Add(HostPatience)
}

// Claim makes a member the host of a race, once [Room.ClaimableAt] has come, or its maker at once.
// The former host keeps seat and points. A duel needs no host to go on, and a
// claim there could only serve to unseat a player who is sending the invitation.
func (r Room) Claim(player PlayerID, hostSeen, now time.Time) (Room, error) {
	i, err := r.memberOf(match.Race, player)
	switch {
	case err != nil:
		return r, err
	case r.members[i].number == r.host:
		return r, nil
	case r.members[i].number != r.maker && now.Before(r.ClaimableAt(hostSeen)):
		return r, ErrHostPresent
	}
	r.makeHost(i, at(now))
	return r, nil
}

// CanClaim reports whether [Room.Claim] would make the player a stand-in for the host.
func (r Room) CanClaim(player PlayerID, hostSeen, now time.Time) bool {
	claimed, err := r.Claim(player, hostSeen, now)
	return err == nil && claimed.host != r.host && claimed.host != r.maker
}

func (r Room) checkRaceHost(player PlayerID) error {
	if r.isDuel() {
		return match.ErrWrongKind
	}
	return r.checkHost(player)
}
