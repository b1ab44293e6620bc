package room

import (
	"slices"
	"time"

	"numberbaseball/engine/match"
	"numberbaseball/web/model/nickname"
)

// Join lets a player in: to a duel's free seat, or to a race's next round.
// For a member it changes the nickname at most.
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
	i := r.find(player)
	if i < 0 {
		i = r.admit(player)
	}
	if r.members[i].gone {
		r.members[i].gone = false
		r.members[i].sitsOut = false
	}
	r.rename(i, name)
	r.assignTeam(i)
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
	if r.isDuel() {
		return r.headcount() == 2
	}
	return r.headcount() == MaxMembers || r.racers() == match.MaxSeats
}

// admit adds a member, with any points from an earlier visit, and returns their index.
func (r *Room) admit(player PlayerID) int {
	seat := match.NoSeat
	if r.isDuel() {
		seat = r.freeDuelSeat()
	}
	r.lastNumber++
	earlier := r.takeLeaver(player)
	pinned := r.takeFormer(player).pinned
	r.members = append(r.members, member{
		player: player, number: r.lastNumber, seat: seat,
		pinned: pinned, points: earlier.points, wins: earlier.wins,
	})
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
	r.round = 1
	r.draws = 0
	for i := range r.members {
		r.members[i].wins = 0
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
	r.members[i].gone = true
	r.members[i].rematch = false
	m := r.members[i]
	if resigned, err := r.match.Resign(m.seat); err == nil {
		r.advance(resigned, now)
	}
	r.resignSheet(m.seat, now)
	if r.isDuel() && r.match.Phase() == match.Setup {
		r.withdrawSecret(m.seat)
	}
	if m.seat == match.NoSeat || r.phase() == match.Setup {
		r.remember(m)
		r.members = slices.Delete(r.members, i, i+1)
	}
	if m.number == r.host {
		r.replaceHost(now)
	}
}

func (r *Room) replaceHost(now time.Time) {
	if next := slices.IndexFunc(r.members, func(m member) bool { return !m.gone }); next >= 0 {
		r.makeHost(next, now)
		return
	}
	if r.running() && r.Played() == TogetherRound {
		*r = r.stopClassRound(match.CutShort, now) // nobody is left to throw
	}
	r.host = 0
	r.locked = false
}

// withdrawSecret keeps a leaver's secret from passing to whoever takes the seat.
func (r *Room) withdrawSecret(seat int) {
	stayer := r.match.View(1 - seat)
	r.match, _ = match.NewDuel(r.settings.Rules, stayer.Opener)
	r.match, _ = r.match.SetSecret(1-seat, stayer.OwnSecret) // fails, and changes nothing, if there was none
	r.newSeries()
}
