package room

import (
	"slices"
	"strconv"
	"time"

	"numberbaseball/engine/match"
)

// MaxMembers is a full race and a host who stays out of it.
const MaxMembers = match.MaxSeats + 1

type member struct {
	player PlayerID // nobody, once erased or removed
	number int      // public, from 1, never reused
	name   string
	twin   int // 2 and up tells the name from one like it
	seat   int // in the room's match, or match.NoSeat

	sitsOut bool // of the next race round
	gone    bool // kept only while the match shows the seat
	rematch bool
	struck  bool // removed or erased during this race round, and so out of its ranking
	unseen  bool // has yet to see the running duel, whose clock waits
	pinned  bool // the host chose the name

	points, wins int
	team         int  // from 1; 0 for none
	line         line // of points
}

func (m member) label() string {
	if m.twin == 0 {
		return m.name
	}
	return m.name + " (" + strconv.Itoa(m.twin) + ")"
}

// Join lets a player in: to a duel's free seat, or to a race's next round.
// For a member it changes the nickname at most.
func (r Room) Join(player PlayerID, name string, now time.Time) (Room, error) {
	if err := r.refuseJoin(player); err != nil {
		return r, err
	}
	if player == (PlayerID{}) {
		return r, ErrNoPlayer
	}
	if name == "" && r.Has(player) {
		return r, nil
	}
	name, err := ParseName(name)
	if err != nil {
		return r, err
	}
	r = r.edit()
	i := r.find(player)
	if i < 0 {
		i = r.admit(player)
	}
	if r.members[i].gone {
		r.members[i].gone, r.members[i].sitsOut = false, false
	}
	r.rename(i, name)
	r.findTeam(i)
	if r.host == 0 {
		r.makeHost(i, now)
	}
	return r, nil
}

func (r Room) refuseJoin(player PlayerID) error {
	switch {
	case r.Has(player):
		return nil
	case slices.Contains(r.removed, player):
		return ErrRemoved
	case r.locked && !r.readmitted(player):
		return ErrLocked
	case r.full(), r.isDuel() && r.running() && r.find(player) < 0:
		return ErrFull
	}
	return nil
}

func (r Room) full() bool {
	present := r.count(func(member) bool { return true })
	if r.isDuel() {
		return present == 2
	}
	return present == MaxMembers || r.racers() == match.MaxSeats
}

func (r *Room) admit(player PlayerID) int {
	seat := match.NoSeat
	if r.isDuel() {
		seat = r.freeDuelSeat()
	}
	r.lastNumber++
	earlier := r.takeLeaver(player)
	pinned := r.takeFormer(player).pinned
	r.members = append(r.members, member{player: player, number: r.lastNumber, seat: seat, pinned: pinned, points: earlier.points, wins: earlier.wins})
	return len(r.members) - 1
}

// freeDuelSeat makes way for a newcomer, with whom a new series starts.
func (r *Room) freeDuelSeat() int {
	r.members = slices.DeleteFunc(r.members, func(m member) bool { return m.gone })
	stayer := 1
	if len(r.members) > 0 {
		stayer = r.members[0].seat
	}
	r.forgetSeries()
	if r.match.Phase() == match.Over {
		r.nextDuel(0)
	}
	r.newSeries()
	return 1 - stayer
}

func (r *Room) newSeries() {
	r.round, r.draws = 1, 0
	for i := range r.members {
		r.members[i].wins = 0
	}
}

func (r *Room) rename(i int, name string) {
	if r.members[i].name == name {
		return
	}
	taken := make(map[string]bool, len(r.members))
	for j, other := range r.members {
		if j != i {
			taken[Likeness(other.label())] = true
		}
	}
	m := &r.members[i]
	m.name, m.twin = name, 0
	for taken[Likeness(m.label())] {
		m.twin = max(m.twin+1, 2)
	}
}

// Leave takes a player out, resigning any game in play. If it was the host,
// the member who came first takes over.
func (r Room) Leave(player PlayerID, now time.Time) Room {
	if i := r.present(player); i >= 0 {
		r = r.edit()
		r.depart(i, now)
	}
	return r
}

func (r *Room) depart(i int, now time.Time) {
	r.walkOut(i)
	r.members[i].gone, r.members[i].rematch = true, false
	m := r.members[i]
	if resigned, err := r.match.Resign(m.seat); err == nil {
		r.advance(resigned, now)
	}
	r.resignSheet(m.seat, now)
	if r.isDuel() && r.match.Phase() == match.Setup {
		r.withdrawSecret(m.seat)
	}
	if m.seat == match.NoSeat || r.phase() == match.Setup {
		r.drop(m)
		r.members = slices.Delete(r.members, i, i+1)
	}
	if m.number != r.host {
		return
	}
	if heir := slices.IndexFunc(r.members, func(m member) bool { return !m.gone }); heir >= 0 {
		r.makeHost(heir, now)
		return
	}
	if r.running() && r.Played() == TogetherRound {
		*r = r.stopClassRound(match.CutShort, now) // nobody is left to throw
	}
	r.host, r.locked = 0, false
}

// withdrawSecret keeps a leaver's secret from passing to whoever takes the seat.
func (r *Room) withdrawSecret(seat int) {
	stayer := r.match.View(1 - seat)
	r.match, _ = match.NewDuel(r.settings.Rules, stayer.Opener)
	r.match, _ = r.match.SetSecret(1-seat, stayer.OwnSecret) // refused, rightly, if there was none
	r.newSeries()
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
	r.findTeam(i)
	return r, nil
}

// memberOf finds the maker of a move that only one kind of room has.
func (r Room) memberOf(kind match.Kind, player PlayerID) (int, error) {
	if r.settings.Kind != kind {
		return -1, match.ErrWrongKind
	}
	return r.member(player)
}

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

func (r Room) find(player PlayerID) int {
	if player == (PlayerID{}) {
		return -1
	}
	return slices.IndexFunc(r.members, func(m member) bool { return m.player == player })
}

func (r Room) present(player PlayerID) int {
	if i := r.find(player); i >= 0 && !r.members[i].gone {
		return i
	}
	return -1
}

func (r Room) numbered(number int) int {
	return slices.IndexFunc(r.members, func(m member) bool { return m.number == number && !m.gone })
}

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
