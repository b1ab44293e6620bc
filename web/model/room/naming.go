package room

import (
	"numberbaseball/web/model/nickname"
	"numberbaseball/web/model/record"
)

// Naming is what a race's host allows of nicknames. It binds neither the host nor the maker.
type Naming struct {
	Frozen        bool // nobody changes theirs
	SuggestedOnly bool // a new one must be among the site's suggestions
}

// Naming returns what the host allows of nicknames.
func (r roster) Naming() Naming { return r.naming }

// SetNaming changes that. Names already in the room stay.
func (r Room) SetNaming(host PlayerID, naming Naming) (Room, error) {
	if err := r.checkRaceHost(host); err != nil {
		return r, err
	}
	r.naming = naming
	return r, nil
}

// Rename gives the member with a number a nickname, as typed, which they cannot change.
func (r Room) Rename(host PlayerID, number int, typed string) (Room, error) {
	if err := r.checkRaceHost(host); err != nil {
		return r, err
	}
	i := r.byNumber(number)
	if i < 0 || r.members[i].shownName() == "" {
		return r, ErrNoSuchMember
	}
	if number == r.maker && number != r.host {
		return r, ErrMakerStays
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
	var known member
	if i := r.byPlayer(player); i >= 0 {
		known = r.members[i]
	}
	fixed := r.nameFixed(known)
	switch err := r.refuseJoin(player); {
	case err != nil:
		return "", err
	case name == known.name, player == r.Host(), player == r.Maker():
		return name, nil
	case fixed && r.Has(player):
		return "", ErrNameFixed
	case fixed:
		return known.name, nil
	case r.naming.SuggestedOnly && !suggested:
		return "", ErrNotSuggested
	}
	return name, nil
}

func (r roster) nameFixed(m member) bool {
	return m.name != "" && m.number != r.host && m.number != r.maker && (m.pinned || r.naming.Frozen)
}

// RenamedSince returns the names that the host has given since an earlier state of the room.
func (r roster) RenamedSince(before Room) map[PlayerID]string {
	names := map[PlayerID]string{}
	for _, m := range r.members {
		if !m.pinned || m.player.IsZero() {
			continue
		}
		if i := before.byNumber(m.number); i >= 0 && m.name != before.members[i].name {
			names[m.player] = m.label()
		}
	}
	return names
}

func (r *roster) rename(i int, name string) {
	if m := &r.members[i]; m.name != name {
		m.name = name
		m.suffix = 0
		r.tellApart(i)
	}
}

// tellApart raises a member's suffix until their name looks like no other that is shown.
func (r *roster) tellApart(i int) {
	taken := make(nickname.Labels, len(r.members))
	for j, other := range r.members {
		if j != i && other.shownName() != "" {
			taken[nickname.Likeness(other.label())] = true
		}
	}
	m := &r.members[i]
	m.suffix = taken.Take(m.name, m.suffix)
}

// Names lists every nickname that the room holds, those of absent members included.
func (r roster) Names() (names []record.HeldName) {
	for _, m := range r.members {
		if m.name != "" && !m.player.IsZero() {
			names = append(names, record.HeldName{Player: m.player, Name: m.name})
		}
	}
	return names
}

// ReplaceNames gives a name to each holder of a nickname that matches, whatever the room's own rules on names.
func (r Room) ReplaceNames(matches func(record.HeldName) bool, name string) Room {
	r = r.edit()
	for i, m := range r.members {
		if m.name != "" && matches(record.HeldName{Player: m.player, Name: m.name}) {
			r.rename(i, name)
		}
	}
	return r
}
