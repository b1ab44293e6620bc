package room

import "slices"

// leaver is what a race keeps for a former member, who may come back.
type leaver struct {
	player       PlayerID
	points, wins int
}

// keepPoints is for a member who is about to be dropped from the list.
func (r *Room) keepPoints(m member) {
	if r.isDuel() || m.player.IsZero() || m.points == 0 {
		return
	}
	r.leavers = appendRemembered(r.leavers, leaver{player: m.player, points: m.points, wins: m.wins})
}

// takeLeaver returns what was kept for a player, if anything, and keeps it no longer.
func (r *Room) takeLeaver(player PlayerID) (taken leaver) {
	taken, r.leavers = take(r.leavers, r.findLeaver(player))
	return taken
}

func (r Room) findLeaver(player PlayerID) int {
	return slices.IndexFunc(r.leavers, func(l leaver) bool { return l.player == player })
}

// replaceLeaver keeps one score for two ids that have become one: a member's, or else the higher.
func (r *Room) replaceLeaver(from, to PlayerID) {
	if r.findLeaver(from) < 0 && r.find(to) < 0 {
		return
	}
	best := r.takeLeaver(from)
	if other := r.takeLeaver(to); other.points > best.points {
		best = other
	}
	if r.find(to) < 0 {
		r.keepPoints(member{player: to, points: best.points, wins: best.wins})
	}
}
