package room

import (
	"slices"

	"numberbaseball/engine/match"
	"numberbaseball/web/model/nickname"
)

// Naming is what a race's host allows of nicknames. It does not bind the host.
type Naming struct {
	Frozen        bool // nobody changes theirs
	SuggestedOnly bool // a new one must be among the site's suggestions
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
	name, err := nickname.Parse(typed)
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

// rename sets a name, with the lowest suffix that tells it from the others.
func (r *Room) rename(i int, name string) {
	if r.members[i].name == name {
		return
	}
	taken := make(map[string]bool, len(r.members))
	for j, other := range r.members {
		if j != i {
			taken[nickname.Likeness(other.label())] = true
		}
	}
	m := &r.members[i]
	m.name = name
	m.suffix = 0
	for taken[nickname.Likeness(m.label())] {
		m.suffix = max(m.suffix+1, 2)
	}
}
