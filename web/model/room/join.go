package room

import (
	"slices"
	"time"

	"numberbaseball/engine/match"
	"numberbaseball/web/model/nickname"
)

// Join lets a player in: to a duel's free seat, or to a race's next round.
// For one who is in the room it changes the nickname at most.
func (r Room) Join(player PlayerID, name string, now time.Time) (Room, error) {
	if err := r.refuseJoin(player); err != nil {
		return r, err
	}
	if player.IsZero() {
		return r, ErrNoPlayer
	}
	if name == "" && r.Has(player) {
		return r, nil
	}
	name, err := nickname.Parse(name)
	if err != nil {
		return r, err
	}
	r = r.edit()
	if !r.Has(player) {
		r.admit(player)
	}
	i := r.byPlayer(player)
	r.rename(i, name)
	r.assignTeam(i, r.setup.Teams)
	if r.host == 0 {
		r.makeHost(i, at(now))
		if r.maker == 0 && !r.isDuel() {
			r.maker = r.host
		}
	}
	return r, nil
}

func (r Room) refuseJoin(player PlayerID) error {
	switch {
	case r.Has(player), !player.IsZero() && player == r.Maker():
		return nil
	case r.is(player, removed):
		return ErrRemoved
	case r.locked && !r.is(player, invited):
		return ErrLocked
	case r.full(), r.isDuel() && r.running() && r.byPlayer(player) < 0:
		return ErrFull
	}
	return nil
}

func (r Room) full() bool {
	if r.isDuel() {
		return r.count(member.here) == 2
	}
	// A place is kept for the maker.
	places := r.count(func(m member) bool { return m.here() || m.number == r.maker })
	return places >= MaxMembers || r.count(member.playing) == match.MaxSeats
}

// admit gives one who comes back the seat that they left, if its round is still the latest.
func (r *Room) admit(player PlayerID) {
	i := r.byPlayer(player)
	if i < 0 || !r.members[i].seated() {
		seat := match.NoSeat
		if r.isDuel() {
			seat = r.freeDuelSeat()
		}
		i = r.enrol(player, seat)
	}
	// A maker comes back as they left, since a teacher is no player.
	r.members[i].sitsOut = r.members[i].number == r.maker && (r.members[i].sitsOut || r.count(member.playing) == match.MaxSeats)
	r.members[i].status = present
	r.forgetAbsent()
}

// SetPlaying says whether a member races, from the next round on. A host who
// stays out can show the room on a projector.
func (r Room) SetPlaying(player PlayerID, playing bool) (Room, error) {
	i, err := r.memberOf(match.Race, player)
	if err != nil {
		return r, err
	}
	if playing && r.members[i].sitsOut && r.count(member.playing) == match.MaxSeats {
		return r, ErrFull
	}
	r = r.edit()
	r.members[i].sitsOut = !playing
	r.assignTeam(i, r.setup.Teams)
	return r, nil
}

// Leave takes a player out, resigning any game in play. If it was the host,
// the maker takes over, or else the member who came first.
func (r Room) Leave(player PlayerID, now time.Time) Room {
	if r.Has(player) {
		r = r.edit()
		r.depart(r.byPlayer(player), left, now)
	}
	return r
}

// depart is the one way out of the room, also for a member who had already left.
func (r *Room) depart(i int, as status, now time.Time) {
	r.walkOut(i)
	m := r.members[i]
	r.members[i].status = as
	r.members[i].rematch = false
	// A seat with no member is out of the ranking. A finished round is in people's records, so its seats stay.
	struck := r.running() && !r.isDuel() && (as == removed || m.player.IsZero())
	if struck || r.round.phase() == match.Setup {
		r.members[i].seat = match.NoSeat
	}
	if resigned, err := r.round.resign(m.seat); err == nil {
		r.advance(resigned, now)
	} else if r.round.phase() == match.Setup && m.seated() {
		r.withdrawSecret(m.seat)
	}
	if m.number == r.host {
		r.replaceHost(now)
	}
	r.forgetAbsent()
}

func (r *Room) replaceHost(now time.Time) {
	if next := slices.IndexFunc(r.members, member.here); next >= 0 {
		if r.numberIsHere(r.maker) {
			next = r.byNumber(r.maker)
		}
		r.makeHost(next, at(now))
		return
	}
	if r.running() && r.round.seats() == 0 { // nobody resigned it, and nobody is left to finish it
		r.advance(r.round.stop(match.CutShort), now)
	}
	r.host = 0
	r.locked = false
}

// unseatAbsent frees the seats of those who have gone.
func (r *Room) unseatAbsent() {
	for i, m := range r.members {
		if !m.here() {
			r.members[i].seat = match.NoSeat
		}
	}
	r.forgetAbsent()
}

// forgetAbsent drops those who left with nothing to come back to, and beyond [maxListed] the absent with the fewest points.
func (r *Room) forgetAbsent() {
	r.members = slices.DeleteFunc(r.members, func(m member) bool {
		kept := m.number == r.maker || m.pinned || r.naming.Frozen || m.team != 0 || r.scores.of(m.player).Rounds > 0 || r.tookPart(m)
		return m.status == left && !m.seated() && (m.player.IsZero() || !kept)
	})
	for len(r.members) > maxListed {
		absent := slices.DeleteFunc(slices.Clone(r.members), func(m member) bool { return m.here() || m.seated() || m.number == r.maker })
		least := slices.MinFunc(absent, func(a, b member) int { return r.scores.of(a.player).Points - r.scores.of(b.player).Points })
		r.members = slices.DeleteFunc(r.members, func(m member) bool { return m == least })
		r.scores = r.scores.without(least.player)
	}
}
