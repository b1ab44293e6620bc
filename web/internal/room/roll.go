package room

import (
	"slices"

	"numberbaseball/engine/match"
)

// Naming is what a race's host allows of nicknames. It does not bind the host.
type Naming struct {
	Frozen        bool // nobody changes theirs
	SuggestedOnly bool // a new one must be among the site's suggestions
}

// former is a member who was removed from a race, or who left it under a name that they may not change.
type former struct {
	player PlayerID
	number int
	name   string
	pinned bool
	points int // of one who was removed, in case it was a mistake
	wins   int
}

// Naming returns what the host allows of nicknames.
func (r Room) Naming() Naming { return r.naming }

// SetNaming changes that. Names already in the room stay.
func (r Room) SetNaming(host PlayerID, naming Naming) (Room, error) {
	if err := r.checkRaceHost(host); err != nil {
		return r, err
	}
	r.naming = naming
	return r, nil
}

func (r Room) checkRaceHost(player PlayerID) error {
	if r.isDuel() {
		return match.ErrWrongKind
	}
	return r.checkHost(player)
}

// Rename gives the member with a number a nickname, as typed, which they cannot change.
func (r Room) Rename(host PlayerID, number int, typed string) (Room, error) {
	if err := r.checkRaceHost(host); err != nil {
		return r, err
	}
	i := slices.IndexFunc(r.members, func(m member) bool { return m.number == number && !m.player.IsZero() })
	if i < 0 {
		return r, ErrNoSuchMember
	}
	name, err := ParseName(typed)
	if err != nil {
		return r, err
	}
	r = r.edit()
	r.rename(i, name)
	r.members[i].pinned = true
	return r, nil
}

// AllowedName returns the name under which a player joins or goes on, given the one that they ask
// for. One who comes back gets the name that they may not change, so that leaving is no way round it.
func (r Room) AllowedName(player PlayerID, name string, suggested bool) (string, error) {
	current, pinned := r.nameOf(player)
	fixed := current != "" && (pinned || r.naming.Frozen)
	switch err := r.refuseJoin(player); {
	case err != nil:
		return "", err
	case name == current, player == r.Host():
		return name, nil
	case fixed && r.Has(player):
		return "", ErrNameFixed
	case fixed:
		return current, nil
	case r.naming.SuggestedOnly && !suggested:
		return "", ErrNotSuggested
	}
	return name, nil
}

func (r Room) nameOf(player PlayerID) (name string, pinned bool) {
	if i := r.find(player); i >= 0 {
		return r.members[i].name, r.members[i].pinned
	}
	if i := r.findFormer(player); i >= 0 {
		return r.formers[i].name, r.formers[i].pinned
	}
	return "", false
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

func (r Room) readmitted(player PlayerID) bool {
	i := r.findFormer(player)
	return i >= 0 && r.formers[i].name == ""
}

func (r *Room) keepFormer(m member) {
	if r.isDuel() || m.player.IsZero() {
		return
	}
	r.takeFormer(m.player)
	latest := r.formers[max(0, len(r.formers)+1-maxRemoved):]
	kept := former{player: m.player, number: m.number, name: m.name, pinned: m.pinned, points: m.points, wins: m.wins}
	r.formers = append(slices.Clone(latest), kept)
}

// drop keeps what a member needs on coming back, before they are taken off the list.
func (r *Room) drop(m member) {
	r.keepPoints(m)
	if m.pinned || r.naming.Frozen {
		r.keepFormer(m)
	}
}

func (r *Room) takeFormer(player PlayerID) former {
	i := r.findFormer(player)
	if i < 0 {
		return former{}
	}
	taken := r.formers[i]
	r.formers = slices.Delete(slices.Clone(r.formers), i, i+1)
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

// RenamedSince returns the names that the host has given since an earlier state of the room.
func (r Room) RenamedSince(before Room) map[PlayerID]string {
	var names map[PlayerID]string
	for i, m := range r.members[:min(len(r.members), len(before.members))] {
		if was := before.members[i]; m.pinned && !m.player.IsZero() && m.number == was.number && m.name != was.name {
			if names == nil {
				names = map[PlayerID]string{}
			}
			names[m.player] = m.label()
		}
	}
	return names
}
