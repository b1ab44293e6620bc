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

// clock is the times of the current or latest round.
type clock struct {
	began    instant
	moved    instant // the latest move, when the server was surely up; see also SetSecret
	deadline instant // 0 unless one is running
}

func (c clock) due(now time.Time) bool              { return c.deadline != 0 && at(now) >= c.deadline }
func (c clock) elapsed(now time.Time) time.Duration { return now.Sub(c.began.time()) }

// resumed shows now what the clock showed at the latest move.
func (c clock) resumed(now time.Time) clock {
	if c.deadline != 0 {
		c.deadline = at(now.Add(max(c.deadline.time().Sub(c.moved.time()), resumeGrace)))
	}
	c.began = at(now.Add(-c.elapsed(c.moved.time())))
	c.moved = at(now)
	return c
}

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
	switch {
	case r.clock.deadline != 0:
		return r.clock.deadline.time()
	case r.InSeries():
		return r.series.due.time()
	}
	return time.Time{}
}

// Timed reports whether passing time counts for anybody: against a deadline, in a race's ranking, or towards a walkover.
func (r Room) Timed() bool { return !r.Deadline().IsZero() || r.running() }

// Tick ends the round, or a series that waits between two, if its deadline has come.
func (r Room) Tick(now time.Time) Room {
	switch deadline := r.Deadline(); {
	case deadline.IsZero() || now.Before(deadline):
		return r
	case r.running():
		return r.after(r.round.stop(match.TimedOut), now)
	}
	return r.endWait()
}

// Resume is for a server that has just started or lost time, before any Tick or move. Nobody could play
// while it was down, and it may have gone down right after the latest move, so the clock
// goes back to what it showed then. A series' wait starts anew.
func (r Room) Resume(now time.Time) Room {
	if r.running() {
		r.clock = r.clock.resumed(now)
	} else if r.InSeries() {
		r.series.due = at(now.Add(seriesClock))
	}
	return r
}

// Unseen reports whether a duel's clock is waiting for this player to see the board.
func (r Room) Unseen(player PlayerID) bool {
	i, err := r.mover(player)
	return err == nil && (r.members[i].unseen || r.series.awaits(r.members[i].seat))
}

// Seen says that a player has seen the board, which starts a clock that was waiting for it.
func (r Room) Seen(player PlayerID, now time.Time) Room {
	if !r.Unseen(player) {
		return r
	}
	r = r.edit()
	m := &r.members[r.byPlayer(player)]
	if r.InSeries() {
		r.series.arrive(m.seat, now)
		return r
	}
	m.unseen = false
	r.clock.moved = max(r.clock.moved, at(now))
	r.startClock(r.clock.moved.time())
	return r
}

func (r roster) clockHeld() bool {
	return slices.ContainsFunc(r.members, func(m member) bool { return m.unseen })
}

func (r *Room) begin(now time.Time) {
	r.clock = clock{began: at(now), moved: at(now)}
	r.duels.calledOff = false
	r.startClock(now)
}

func (r *Room) startClock(now time.Time) {
	if r.setup.Clock != 0 && !r.clockHeld() {
		r.clock.deadline = at(now.Add(r.setup.Clock))
	}
}
