package room

import (
	"slices"
	"strconv"
	"time"

	"numberbaseball/engine/match"
)

// resumeGrace is the least time left after a restart: enough to reconnect and type.
const resumeGrace = 30 * time.Second

// attentionSpan is how long after hiding a secret from a seated rival a player is taken to be still looking.
const attentionSpan = 10 * time.Second

// instant is a time in Unix milliseconds, exactly as it is stored.
type instant int64

func at(t time.Time) instant      { return instant(max(t.UnixMilli(), 0)) }
func (i instant) time() time.Time { return time.UnixMilli(int64(i)) }

// Clocks lists the clocks on offer: for each turn of a duel, or a whole round of a race.
func Clocks(kind match.Kind) []time.Duration {
	if kind == match.Duel {
		return []time.Duration{30 * time.Second, time.Minute, 2 * time.Minute}
	}
	return []time.Duration{2 * time.Minute, 3 * time.Minute, 5 * time.Minute, 10 * time.Minute}
}

// ParseClock reads one of [Clocks] in seconds. "0" or nothing means no clock.
func ParseClock(kind match.Kind, seconds string) (time.Duration, error) {
	if seconds == "" || seconds == "0" {
		return 0, nil
	}
	for _, clock := range Clocks(kind) {
		if seconds == strconv.Itoa(int(clock/time.Second)) {
			return clock, nil
		}
	}
	return 0, ErrClock
}

// Deadline returns when [Room.Tick] is next needed, or the zero time when no clock is running.
func (r Room) Deadline() time.Time {
	if next := max(r.deadline, r.pauseDeadline()); next != 0 {
		return next.time()
	}
	return time.Time{}
}

// Tick ends the round if its deadline has come.
func (r Room) Tick(now time.Time) Room {
	if !r.due(now) {
		return r.tickPause(now)
	}
	return r.timeOut(now)
}

func (r Room) timeOut(now time.Time) Room {
	if r.Played() != RaceRound {
		return r.stopClassRound(match.TimedOut, now)
	}
	ended, _ := r.match.TimeOut() // the caller knows that it is running
	r = r.edit()
	r.advance(ended, now)
	return r
}

// Resume is for a server that has just started, before any Tick or move. Nobody
// could play while it was down, and it may have gone down right after the
// latest move, so the clock goes back to what it showed then.
func (r Room) Resume(now time.Time) Room {
	if !r.running() {
		return r.resumePause(now)
	}
	if r.deadline != 0 {
		left := r.deadline.time().Sub(r.moved.time())
		r.deadline = at(now.Add(max(left, resumeGrace)))
	}
	played := r.moved.time().Sub(r.began.time())
	r.began = at(now.Add(-played))
	r.moved = at(now)
	return r
}

// Unseen reports whether a duel's clock is waiting for this player to see the board.
func (r Room) Unseen(player PlayerID) bool {
	i := r.present(player)
	return i >= 0 && (r.members[i].unseen || r.awaited(i))
}

// Seen says that a player has seen the board, which starts a clock that was waiting for it.
func (r Room) Seen(player PlayerID, now time.Time) Room {
	if !r.Unseen(player) {
		return r
	}
	if r.InSeries() {
		return r.arrive(r.present(player), now)
	}
	r = r.edit()
	r.members[r.present(player)].unseen = false
	r.moved = max(r.moved, at(now))
	r.startClock(r.moved.time())
	return r
}

func (r Room) clockHeld() bool {
	return slices.ContainsFunc(r.members, func(m member) bool { return m.unseen })
}

func (r Room) due(now time.Time) bool { return r.deadline != 0 && at(now) >= r.deadline }

func (r *Room) begin(now time.Time) {
	r.began = at(now)
	r.moved = r.began
	r.calledOff = false
	r.startClock(now)
}

func (r *Room) startClock(now time.Time) {
	if r.settings.Clock != 0 && !r.clockHeld() {
		r.deadline = at(now.Add(r.settings.Clock))
	}
}
