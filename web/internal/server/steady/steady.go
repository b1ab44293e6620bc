// Package steady tells time that has really passed from time that the server lost: while it was
// stopped or frozen, or to a clock that stepped. Rooms, series, runs and sweeps all go by it.
package steady

import (
	"context"
	"fmt"
	"sync"
	"time"

	"numberbaseball/web/internal/server/datadir"
)

const (
	// The clock is read every pulse, so a reading that is further from the one before shows a gap.
	pulse       = time.Second
	longestBeat = 5 * time.Second

	// The note says when the server was last up. It is kept fresh only while a deadline depends on it.
	noteOften  = 5 * time.Second
	noteSeldom = 10 * time.Minute

	// believing is how many times as fast as time passes a leap ahead is believed:
	// a night asleep after a few minutes, and a wrong year only after days.
	believing = 100
)

// Gap is time that was lost. The clock went straight from From to From plus Lost, which may be negative.
type Gap struct {
	From time.Time
	Lost time.Duration
}

// Clock is the wall clock, watched for gaps. It is safe for concurrent use.
type Clock struct {
	read     func() time.Time
	dir      datadir.Dir
	giveBack func(context.Context, Gap) error

	catchingUp sync.Mutex

	mu      sync.Mutex
	latest  time.Time     // reading
	owed    Gap           // not yet given back; zero for none
	doubted time.Duration // of leaps ahead
	needed  time.Time     // until when the note must be fresh
	noted   time.Time
}

// New returns a clock whose first gap is the time since the server on this folder was last up.
// giveBack must move every stored deadline past a gap.
func New(read func() time.Time, dir datadir.Dir, giveBack func(context.Context, Gap) error) *Clock {
	c := &Clock{read: read, dir: dir, giveBack: giveBack, latest: read().Round(0)}
	wasUp := c.latest.UnixMilli()
	_, _ = fmt.Sscan(dir.Note(datadir.UpNote), &wasUp, &c.doubted) // with no note, nothing is known to be lost
	c.lose(time.UnixMilli(wasUp), c.latest)
	return c
}

// Now returns the wall clock's time.
func (c *Clock) Now() time.Time {
	c.mu.Lock()
	defer c.mu.Unlock()
	reading := c.read()
	now := reading.Round(0)
	// Only a simulated clock has no monotonic part. It stands still until told that time has passed.
	simulated := reading == now //nolint:staticcheck // Equal would ignore the monotonic part
	if beat := now.Sub(c.latest); beat < -pulse || beat > longestBeat && !simulated {
		c.lose(c.latest, now)
	} else {
		c.doubted -= min(c.doubted/believing, max(beat, 0)) * believing
	}
	c.latest = now
	return now
}

func (c *Clock) lose(from, to time.Time) {
	if c.owed.From.IsZero() {
		c.owed.From = from
	}
	c.owed.Lost += to.Sub(from)
	c.doubted = max(c.doubted+to.Sub(from), 0)
}

// Surely returns a time that has come, whatever the wall clock says. Delete by it what cannot be brought back.
func (c *Clock) Surely() time.Time {
	now := c.Now()
	c.mu.Lock()
	defer c.mu.Unlock()
	return now.Add(-c.doubted)
}

// Behind reports whether a gap has yet to be given back. No deadline counts until it is.
func (c *Clock) Behind() bool { return !c.owing().From.IsZero() }

func (c *Clock) owing() Gap {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.owed
}

// CatchUp gives back the time that was lost, if any. Call it before judging a deadline.
func (c *Clock) CatchUp(ctx context.Context) error {
	if c.Now(); !c.Behind() {
		return nil
	}
	c.catchingUp.Lock()
	defer c.catchingUp.Unlock()
	gap := c.owing()
	if gap.From.IsZero() {
		return nil
	}
	if err := c.giveBack(ctx, gap); err != nil {
		return err
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.noted = time.Time{}
	if c.owed == gap {
		c.owed = Gap{}
	} else { // more was lost meanwhile
		c.owed = Gap{From: gap.From.Add(gap.Lost), Lost: c.owed.Lost - gap.Lost}
	}
	return nil
}

// Need says that a crash before a time must lose no more than a few seconds.
func (c *Clock) Need(until time.Time) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if until.After(c.needed) {
		c.needed = until
	}
}

// Run watches the clock until ctx ends.
func (c *Clock) Run(ctx context.Context) {
	Every(ctx, pulse, func(ctx context.Context) {
		if c.CatchUp(ctx) == nil && c.noteIsDue() {
			c.note()
		}
	})
	c.Now()
	c.note()
}

func (c *Clock) noteIsDue() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	age := c.latest.Sub(c.noted)
	return age >= noteSeldom || age >= noteOften && c.noted.Before(c.needed)
}

// note leaves out a gap that is still owed, so that the next start finds it.
func (c *Clock) note() {
	c.mu.Lock()
	c.noted = c.latest
	text := fmt.Sprint(c.latest.Add(-c.owed.Lost).UnixMilli(), int64(max(c.doubted-c.owed.Lost, 0)))
	c.mu.Unlock()
	_ = c.dir.SetNote(datadir.UpNote, text) // a full disk shows in the database's health
}

// Every does a job at each interval, until ctx ends.
func Every(ctx context.Context, interval time.Duration, job func(context.Context)) {
	ticker := time.NewTicker(interval)
	defer ticker.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
			job(ctx)
		}
	}
}
