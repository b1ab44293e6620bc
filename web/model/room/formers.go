package room

import (
	"slices"

	"numberbaseball/engine/match"
)

// former is a member who was removed from a race, or who left it under a name that they may not change.
type former struct {
	player PlayerID
	number int
	name   string
	pinned bool
	points int // of one who was removed, in case it was a mistake
	wins   int
}

// Readmit lets the removed member with a number join again, with their points. A lock does not keep them out.
func (r Room) Readmit(host PlayerID, number int) (Room, error) {
	if err := r.checkRaceHost(host); err != nil {
		return r, err
	}
	i := slices.IndexFunc(r.formers, func(f former) bool { return f.number == number })
	if i < 0 || !slices.Contains(r.removed, r.formers[i].player) {
		return r, nil
	}
	f := r.formers[i]
	r.removed = without(r.removed, f.player)
	r.formers = slices.Clone(r.formers)
	r.formers[i] = former{player: f.player, number: f.number} // with no name, which may have been the reason
	if r.find(f.player) < 0 {
		r.takeLeaver(f.player)
		r.keepPoints(member{player: f.player, points: f.points, wins: f.wins})
	}
	return r, nil
}

// readmitted goes by the empty name that [Room.Readmit] leaves.
func (r Room) readmitted(player PlayerID) bool {
	i := r.findFormer(player)
	return i >= 0 && r.formers[i].name == ""
}

func (r *Room) keepFormer(m member) {
	if r.isDuel() || m.player.IsZero() {
		return
	}
	r.takeFormer(m.player)
	kept := former{player: m.player, number: m.number, name: m.name, pinned: m.pinned, points: m.points, wins: m.wins}
	r.formers = appendRemembered(r.formers, kept)
}

// remember keeps what a member needs on coming back, before they are taken off the list.
func (r *Room) remember(m member) {
	r.keepPoints(m)
	if m.pinned || r.naming.Frozen {
		r.keepFormer(m)
	}
}

func (r *Room) takeFormer(player PlayerID) (taken former) {
	taken, r.formers = take(r.formers, r.findFormer(player))
	return taken
}

func (r Room) findFormer(player PlayerID) int {
	return slices.IndexFunc(r.formers, func(f former) bool { return f.player == player })
}

func (r *Room) replaceFormer(from, to PlayerID) {
	if r.findFormer(from) < 0 {
		return
	}
	r.takeFormer(to)
	r.formers = slices.Clone(r.formers)
	r.formers[r.findFormer(from)].player = to
}

// removedMembers lists those whom the host can let back in.
func (r Room) removedMembers() (removed []MemberView) {
	for _, f := range r.formers {
		if slices.Contains(r.removed, f.player) {
			removed = append(removed, MemberView{Number: f.number, Name: f.name, Seat: match.NoSeat})
		}
	}
	return removed
}
