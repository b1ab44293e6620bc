package room

import (
	"slices"

	"numberbaseball/engine/match"
)

const (
	// MaxMembers is a full race and a host who stays out of it.
	MaxMembers = match.MaxSeats + 1
	// maxListed bounds the members of every status, and so the stored form.
	maxListed = 400
)

// roster is who a room knows, who hosts it, and who may come in.
type roster struct {
	members    []member // in the order they came
	lastNumber int
	host       int // a member's number, or 0 in an empty room
	hostSince  instant
	maker      int // a race room's, by number; 0 once erased, until the room has emptied
	locked     bool
	naming     Naming
	lineup     int // how often the teams have been dealt
}

// Host returns the host, or nobody in an empty room.
func (r roster) Host() PlayerID { return r.playerOf(r.host) }

// Maker returns the player to whom a race room and its report belong, whoever hosts it.
func (r roster) Maker() PlayerID { return r.playerOf(r.maker) }

func (r roster) playerOf(number int) PlayerID {
	if i := r.byNumber(number); i >= 0 {
		return r.members[i].player
	}
	return PlayerID{}
}

// Has reports whether the player is a member, and is in the room.
func (r roster) Has(player PlayerID) bool { return r.is(player, present) }

// Players lists the members who are in the room.
func (r roster) Players() (players []PlayerID) {
	for _, m := range r.members {
		if m.here() {
			players = append(players, m.player)
		}
	}
	return players
}

// Known says of every id that the room holds whether that player is in it. A merge or an erasure of any other changes nothing.
func (r roster) Known() map[PlayerID]bool {
	known := make(map[PlayerID]bool, len(r.members))
	for _, m := range r.members {
		known[m.player] = m.here()
	}
	delete(known, PlayerID{})
	return known
}

func (r roster) count(counts func(member) bool) (n int) {
	for _, m := range r.members {
		if counts(m) {
			n++
		}
	}
	return n
}

// These three return the index of a member of any status, or -1.

func (r roster) byPlayer(player PlayerID) int {
	if player.IsZero() {
		return -1
	}
	return slices.IndexFunc(r.members, func(m member) bool { return m.player == player })
}

func (r roster) byNumber(number int) int {
	return slices.IndexFunc(r.members, func(m member) bool { return m.number == number })
}

func (r roster) bySeat(seat int) int {
	return slices.IndexFunc(r.members, func(m member) bool { return m.seat == seat })
}

func (r roster) is(player PlayerID, wanted status) bool {
	i := r.byPlayer(player)
	return i >= 0 && r.members[i].status == wanted
}

func (r roster) numberIsHere(number int) bool {
	i := r.byNumber(number)
	return i >= 0 && r.members[i].here()
}

// mover returns the index of a move's maker, or why they cannot move.
func (r roster) mover(player PlayerID) (int, error) {
	switch i := r.byPlayer(player); {
	case i >= 0 && r.members[i].here():
		return i, nil
	case i >= 0 && r.members[i].status == removed:
		return -1, ErrRemoved
	}
	return -1, ErrNotMember
}

func (r roster) checkHost(player PlayerID) error {
	i, err := r.mover(player)
	if err == nil && r.members[i].number != r.host {
		return ErrNotHost
	}
	return err
}

func (r *roster) makeHost(i int, since instant) {
	r.host = r.members[i].number
	r.hostSince = since
}

// enrol puts a player at the end of the list, with all that it held of them, and returns their index.
func (r *roster) enrol(player PlayerID, seat int) int {
	var m member
	if i := r.byPlayer(player); i >= 0 {
		m = r.members[i]
		r.members = slices.Delete(r.members, i, i+1)
	} else {
		r.lastNumber++
		m = member{player: player, number: r.lastNumber, status: invited}
	}
	m.seat = seat
	r.members = append(r.members, m)
	return len(r.members) - 1
}
