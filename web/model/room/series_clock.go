package room

import (
	"time"

	"numberbaseball/engine/match"
)

// The turn clock is the room's own. These are the waits of a series in which nobody is at bat.

func (r Room) awaited(i int) bool {
	return r.InSeries() && r.series.sides[r.members[i].seat].awaited
}

// arrive gives both a whole minute for their secrets, once the second has come.
func (r Room) arrive(i int, now time.Time) Room {
	if !r.awaited(i) {
		return r
	}
	seat := r.members[i].seat
	r.series.sides[seat].awaited = false
	if !r.series.sides[1-seat].awaited {
		r.series.due = max(r.series.due, at(now.Add(seriesClock)))
	}
	return r
}

// pauseDeadline is when the wait for an arrival, a secret or the next game ends, or 0.
func (r Room) pauseDeadline() instant {
	if r.running() {
		return 0
	}
	return r.series.due
}

// resumePause starts a wait anew, since nobody could act while the server was down.
func (r Room) resumePause(now time.Time) Room {
	if r.pauseDeadline() != 0 {
		r.series.due = at(now.Add(seriesClock))
	}
	return r
}

// tickPause ends a series whose wait has run out, against whoever was waited for.
func (r Room) tickPause(now time.Time) Room {
	if due := r.pauseDeadline(); due == 0 || at(now) < due {
		return r
	}
	r = r.edit()
	sides := &r.series.sides
	seats := r.match.View(match.NoSeat).Seats
	for _, m := range r.members {
		switch {
		case r.series.arriving():
			sides[m.seat].failed = sides[m.seat].awaited
		case r.match.Phase() == match.Setup:
			sides[m.seat].failed = !seats[m.seat].Ready
		default:
			sides[m.seat].failed = !m.rematch
		}
	}
	if r.series.games == 0 { // a page that opened by itself proves no player
		r.endSeries(SeriesOff)
	} else {
		r.endSeries(SeriesOver)
	}
	return r
}
