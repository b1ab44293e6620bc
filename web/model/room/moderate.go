package room

import (
	"regexp"

	"numberbaseball/web/model/record"
)

// twinNumber ends the label of a member whose name another had first.
var twinNumber = regexp.MustCompile(` \([0-9]{1,2}\)$`)

// WithoutTwinNumber returns the name behind a label such as "Kim (2)".
func WithoutTwinNumber(label string) string { return twinNumber.ReplaceAllString(label, "") }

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
