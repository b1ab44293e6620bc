package room

import (
	"numberbaseball/engine/match"
	"numberbaseball/web/model/nickname"
)

// status says whether a member is in the room. Its numbers are stored.
type status uint8

const (
	present status = iota
	left
	removed // by the host, so they cannot join, and their name is not shown
	invited // let back in, so a lock does not keep them out
)

// member is a player whom the room knows. Going and coming back changes only the status.
type member struct {
	player PlayerID // zero once erased: all that stays is a seat, until the next round
	number int      // public, from 1, never reused
	status status

	name   string
	suffix int  // from 2, for a name that looks like another; otherwise 0
	pinned bool // the host chose the name

	team    int  // from 1; 0 for none
	sitsOut bool // of the next race round

	seat    int  // in the current or latest round, or match.NoSeat
	rematch bool // has asked for one
	unseen  bool // has yet to see the running duel, whose clock waits
}

func (m member) here() bool    { return m.status == present }
func (m member) playing() bool { return m.here() && !m.sitsOut }
func (m member) seated() bool  { return m.seat != match.NoSeat }

func (m member) label() string { return nickname.WithTwinNumber(m.name, m.suffix) }

// shownName is empty for a removed member, whose name may have been the reason.
func (m member) shownName() string {
	if m.status == removed {
		return ""
	}
	return m.label()
}
