package room

import (
	"slices"
	"time"

	"numberbaseball/engine/match"
)

// Replace carries a player's seat, points and removal over to another id. If
// both ids are members, the one further into the round stays and the other leaves.
func (r Room) Replace(from, to PlayerID, now time.Time) Room {
	if from == to || from.IsZero() || to.IsZero() {
		return r
	}
	r = r.edit()
	if r.find(from) >= 0 && r.find(to) >= 0 {
		r.merge(r.find(from), r.find(to), now)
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

// merge drops one of two members: the one with less to lose, or else the later.
func (r *Room) merge(a, b int, now time.Time) {
	keep := min(a, b)
	drop := max(a, b)
	if r.progressAtRisk(drop) > r.progressAtRisk(keep) {
		keep, drop = drop, keep
	}
	if r.members[drop].number == r.host {
		r.makeHost(keep, now)
	}
	before := r.results
	r.voidSeries()
	r.anonymize(drop, now)
	if r.isDuel() {
		r.results = before // a win over oneself is no result
	}
}

// progressAtRisk orders members by how much they would lose by leaving.
func (r Room) progressAtRisk(i int) int {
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
		r.anonymize(i, now)
	}
	r.takeLeaver(player)
	r.takeFormer(player)
	r.removed = without(r.removed, player)
	r.results = slices.DeleteFunc(slices.Clone(r.results), func(result Result) bool { return result.Player == player })
	return r
}

// anonymize takes a member out, and leaves at most a seat with no id or name.
func (r *Room) anonymize(i int, now time.Time) {
	r.walkOut(i) // while the series can still name the player
	m := &r.members[i]
	m.player = PlayerID{}
	m.name = ""
	m.suffix = 0
	r.strikeAnonymous()
	if !m.gone {
		r.depart(i, now)
	}
}
