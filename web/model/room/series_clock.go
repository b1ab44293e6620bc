package room

import (
	"time"

	"numberbaseball/engine/match"
)

// The turn clock is the room's own. These are the waits of a series in which nobody is at bat.

func (s series) awaits(seat int) bool { return s.stage == SeriesOn && s.sides[seat].Awaited }

// arrive gives both a whole minute for their secrets, once the second has come.
func (s *series) arrive(seat int, now time.Time) {
	if !s.awaits(seat) {
		return
	}
	s.sides[seat].Awaited = false
	if !s.arriving() {
		s.due = max(s.due, at(now.Add(seriesClock)))
	}
}

// endWait ends a series whose wait has run out, against whoever was waited for.
func (r Room) endWait() Room {
	r = r.edit()
	sides := &r.series.sides
	seats := r.Match().View(match.NoSeat).Seats
	arriving := r.series.arriving()
	for seat := range sides {
		switch {
		case arriving:
			sides[seat].Failed = sides[seat].Awaited
		case r.Match().Phase() == match.Setup:
			sides[seat].Failed = !seats[seat].Ready
		default:
			sides[seat].Failed = !r.members[r.bySeat(seat)].rematch
		}
	}
	if r.series.games == 0 { // a page that opened by itself proves no player
		r.endSeries(SeriesOff)
	} else {
		r.endSeries(SeriesOver)
	}
	return r
}
