package room

import (
	"slices"
	"strconv"

	"numberbaseball/engine/match"
)

// MaxMembers is a full race and a host who stays out of it.
const MaxMembers = match.MaxSeats + 1

type member struct {
	player PlayerID // zero once erased or removed
	number int      // public, from 1, never reused
	name   string
	suffix int // from 2, for a name that looks like another; otherwise 0
	seat   int // in the room's match, or match.NoSeat

	sitsOut bool // of the next race round
	gone    bool // kept only while the match shows the seat
	rematch bool // has asked for one
	struck  bool // removed or erased during this race round, and so out of its ranking
	unseen  bool // has yet to see the running duel, whose clock waits
	pinned  bool // the host chose the name

	points int
	wins   int
	team   int  // from 1; 0 for none
	line   line // the points of the latest rounds
}

func (m member) label() string {
	if m.suffix == 0 {
		return m.name
	}
	return m.name + " (" + strconv.Itoa(m.suffix) + ")"
}

// SetPlaying says whether a member races, from the next round on. A host who
// stays out can show the room on a projector.
func (r Room) SetPlaying(player PlayerID, playing bool) (Room, error) {
	i, err := r.memberOf(match.Race, player)
	if err != nil {
		return r, err
	}
	if playing && r.members[i].sitsOut && r.racers() == match.MaxSeats {
		return r, ErrFull
	}
	r = r.edit()
	r.members[i].sitsOut = !playing
	r.assignTeam(i)
	return r, nil
}

// memberOf finds the maker of a move that only one kind of room has.
func (r Room) memberOf(kind match.Kind, player PlayerID) (int, error) {
	if r.settings.Kind != kind {
		return -1, match.ErrWrongKind
	}
	return r.member(player)
}

// member returns the index of a move's maker, or why they cannot move.
func (r Room) member(player PlayerID) (int, error) {
	i := r.present(player)
	switch {
	case i >= 0:
		return i, nil
	case slices.Contains(r.removed, player):
		return -1, ErrRemoved
	}
	return -1, ErrNotMember
}

// find returns a member's index, even if they have left, or -1.
func (r Room) find(player PlayerID) int {
	if player.IsZero() {
		return -1
	}
	return slices.IndexFunc(r.members, func(m member) bool { return m.player == player })
}

// present returns the index of a member who has not left, or -1.
func (r Room) present(player PlayerID) int {
	if i := r.find(player); i >= 0 && !r.members[i].gone {
		return i
	}
	return -1
}

// numbered is present for a member's public number.
func (r Room) numbered(number int) int {
	return slices.IndexFunc(r.members, func(m member) bool { return m.number == number && !m.gone })
}

func (r Room) headcount() int { return r.count(func(member) bool { return true }) }

func (r Room) racers() int { return r.count(func(m member) bool { return !m.sitsOut }) }

// count counts among the members who have not left.
func (r Room) count(counts func(member) bool) int {
	n := 0
	for _, m := range r.members {
		if !m.gone && counts(m) {
			n++
		}
	}
	return n
}
