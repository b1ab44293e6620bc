package room

import (
	"slices"
	"time"

	"numberbaseball/engine/match"
)

// Replace carries a player's seat, points and removal over to another id. If
// both ids are members, the one further into the round stays and the other leaves.
func (r Room) Replace(from, to PlayerID, now time.Time) Room {
	if from == to || from == (PlayerID{}) || to == (PlayerID{}) {
		return r
	}
	r = r.edit()
	if a, b := r.find(from), r.find(to); a >= 0 && b >= 0 {
		r.merge(min(a, b), max(a, b), now)
	}
	if i := r.find(from); i >= 0 {
		r.members[i].player = to
	}
	r.replaceLeaver(from, to)
	r.replaceFormer(from, to)
	if slices.Contains(r.removed, from) {
		r.removed = append(without(r.removed, from, to), to)
	}
	r.results = slices.Clone(r.results)
	for i := range r.results {
		if r.results[i].Player == from {
			r.results[i].Player = to
		}
	}
	return r
}

func (r *Room) merge(keep, drop int, now time.Time) {
	if r.stake(drop) > r.stake(keep) {
		keep, drop = drop, keep
	}
	if r.members[drop].number == r.host {
		r.makeHost(keep, now)
	}
	before := r.results
	r.voidSeries()
	r.forget(drop, now)
	if r.isDuel() {
		r.results = before // a win over oneself is no result
	}
}

// stake orders members by how much they would lose by leaving.
func (r Room) stake(i int) int {
	m := r.members[i]
	switch {
	case m.gone:
		return 0
	case m.seat == match.NoSeat || !r.running():
		return 1
	case r.seatState(m.seat) == match.Lost:
		return 2
	case r.Played() == PuzzleRound:
		return 3 + r.sheets[m.seat].tries()
	}
	return 3 + r.match.Game(m.seat).Attempts()
}

// Erase takes a player out and leaves neither id nor nickname behind.
func (r Room) Erase(player PlayerID, now time.Time) Room {
	r = r.edit()
	if i := r.find(player); i >= 0 {
		r.forget(i, now)
	}
	r.takeLeaver(player)
	r.takeFormer(player)
	r.removed = without(r.removed, player)
	r.results = slices.DeleteFunc(slices.Clone(r.results), func(result Result) bool { return result.Player == player })
	return r
}

func (r *Room) forget(i int, now time.Time) {
	r.walkOut(i) // while the series can still name the player
	m := &r.members[i]
	m.player, m.name, m.twin = PlayerID{}, "", 0
	r.strikeForgotten()
	if !m.gone {
		r.depart(i, now)
	}
}

func without(players []PlayerID, unwanted ...PlayerID) []PlayerID {
	return slices.DeleteFunc(slices.Clone(players), func(p PlayerID) bool { return slices.Contains(unwanted, p) })
}
