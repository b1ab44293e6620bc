package room

import (
	"slices"
	"time"

	"numberbaseball/engine/match"
)

// Replace carries a player's seat, points and removal over to another id. If both
// ids are members, the one further into the round stays, with the points of both.
func (r Room) Replace(from, to PlayerID, now time.Time) Room {
	if from == to || from.IsZero() || to.IsZero() {
		return r
	}
	r = r.edit()
	if a, b := r.byPlayer(from), r.byPlayer(to); a >= 0 && b >= 0 {
		r.dropOne(min(a, b), max(a, b), now)
	}
	if i := r.byPlayer(from); i >= 0 {
		r.members[i].player = to
	}
	r.scores = r.scores.merged(from, to)
	r.ended.results = slices.Clone(r.ended.results)
	for i, result := range r.ended.results {
		if result.Player == from {
			r.ended.results[i].Player = to
		}
	}
	return r
}

// dropOne drops one of two members: the one with less to lose, or else the later.
func (r *Room) dropOne(keep, drop int, now time.Time) {
	if r.atRisk(r.members[drop]) > r.atRisk(r.members[keep]) {
		keep, drop = drop, keep
	}
	if r.members[drop].number == r.host {
		r.makeHost(keep, at(now))
	}
	if r.members[drop].number == r.maker {
		r.maker = r.members[keep].number
		if r.members[keep].status == removed {
			r.members[keep].status = left
			r.tellApart(keep)
		}
	}
	before := r.ended.results
	if r.InSeries() {
		r.callOffMerged()
	}
	r.anonymize(drop, now)
	if r.isDuel() {
		r.ended.results = before // a win over oneself is no result
	}
}

// atRisk orders members by how much would be lost with them.
func (r Room) atRisk(m member) int {
	switch {
	case m.status == removed: // or a merge would undo it
		return 2
	case !m.here():
		return min(r.scores.of(m.player).Rounds, 1)
	case !m.seated() || !r.running():
		return 3
	case r.round.matchView(m.seat).State == match.Lost:
		return 4
	}
	return 5 + r.round.progress(m)
}

// Erase takes a player out and leaves neither id nor nickname behind.
func (r Room) Erase(player PlayerID, now time.Time) Room {
	if i := r.byPlayer(player); i >= 0 {
		r = r.edit()
		r.anonymize(i, now)
	}
	r.scores = r.scores.without(player)
	r.ended.results = slices.DeleteFunc(slices.Clone(r.ended.results), func(result Result) bool { return result.Player == player })
	return r
}

// anonymize takes a member out, and leaves at most a seat with no id or name.
func (r *Room) anonymize(i int, now time.Time) {
	r.walkOut(i) // while the series can still name the player
	m := &r.members[i]
	m.player = PlayerID{}
	m.name = ""
	m.suffix = 0
	if m.number == r.maker {
		r.maker = 0
	}
	r.depart(i, left, now)
}
