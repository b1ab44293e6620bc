package club

import "numberbaseball/web/model/room"

// Meeting is the room that a club has open, or zero.
type Meeting struct {
	Code      room.Code
	Players   int
	Inside    bool // the viewer is one of them
	Gathering bool // nothing has been played in it yet
}

// CheckOpensRoom says why the viewer may not open a room for the club. Any friend may, and in a class only a teacher.
func (v View) CheckOpensRoom() error {
	switch {
	case !v.You.Here():
		return ErrNotMember
	case v.Kind == Class:
		return v.You.CheckOwner()
	}
	return nil
}
