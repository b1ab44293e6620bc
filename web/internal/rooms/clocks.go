package rooms

import (
	"context"
	"errors"
	"sync"
	"time"

	"numberbaseball/web/internal/server/steady"
	"numberbaseball/web/internal/store"
	"numberbaseball/web/model/room"
)

const (
	tickEvery   = 500 * time.Millisecond
	expireEvery = time.Minute
)

// Run runs the rooms' clocks and expires the idle ones, until ctx ends.
func (s *Rooms) Run(ctx context.Context) {
	var jobs sync.WaitGroup
	jobs.Go(func() { steady.Every(ctx, tickEvery, s.tick) })
	jobs.Go(func() { steady.Every(ctx, expireEvery, s.expire) })
	jobs.Wait()
}

func (s *Rooms) expire(ctx context.Context) {
	now := s.Clock.Now()
	if s.Clock.Behind() {
		return
	}
	if err := s.Announce(s.Store.ExpireRooms(ctx, now)); err != nil && ctx.Err() == nil {
		s.Log.WarnContext(ctx, "idle rooms cannot be expired", "error", err)
	} else if err := s.Store.ExpireReports(ctx, s.Clock.Surely()); err != nil && ctx.Err() == nil {
		s.Log.WarnContext(ctx, "old class reports cannot be deleted", "error", err)
	}
}

// tick gives each room a transaction of its own, so that trouble in one holds up no other.
// A lasting fault of the database is logged once a minute, by expire.
func (s *Rooms) tick(ctx context.Context) {
	if s.Resume(ctx) != nil {
		return
	}
	due, err := s.Store.DueRooms(ctx, s.Now())
	if err != nil {
		s.clocksRun.Store(false) // no page can be read either
		return
	}
	for _, code := range due {
		_ = s.catchUp(ctx, code) // the next tick tries again
	}
	for _, code := range s.corrections.rooms() {
		if errors.Is(s.catchUp(ctx, code), store.ErrUnavailable) {
			return // each try may wait for a lock, and the next tick starts elsewhere
		}
	}
}

func (s *Rooms) catchUp(ctx context.Context, code room.Code) error {
	err := s.withClock(ctx, code, func(catchUp func(room.Room) room.Room) error {
		return s.Store.EditRoom(ctx, code, s.Now(), catchUp)
	})
	if err == nil {
		s.Hub.Changed(code)
	}
	return err
}

// giveBack makes a gap cost nobody anything, as if the server had restarted.
func (s *Rooms) giveBack(ctx context.Context, gap steady.Gap) error {
	s.clocksRun.Store(false)
	s.Hub.ForgetAbsences()
	return s.Store.GiveBack(ctx, gap.From, gap.Lost)
}

// Resume gives every clock back the time in which the server or its database was down, since
// nobody could move. Call it before serving. If it fails, the next move or tick tries again.
func (s *Rooms) Resume(ctx context.Context) error {
	if err := s.Clock.CatchUp(ctx); err != nil {
		return err
	}
	if s.clocksRun.Load() {
		return nil
	}
	if s.Announce(s.Store.ResumeRooms(ctx, s.Now())) != nil {
		// One room may be the cause, so each gets its time back by itself.
		timed, err := s.Store.TimedRooms(ctx)
		if err != nil {
			return err
		}
		for _, code := range timed {
			s.corrections.add(code, correction{stalled: true})
		}
	}
	s.clocksRun.Store(true)
	return nil
}

// withClock makes a write to one room, which must begin with catchUp. If the
// database fails that write, the room's clock stops until one succeeds.
func (s *Rooms) withClock(ctx context.Context, code room.Code, write func(catchUp func(room.Room) room.Room) error) error {
	if err := s.Resume(ctx); err != nil {
		return err
	}
	var pending correction
	err := write(func(r room.Room) room.Room {
		pending = s.corrections.take(code)
		now := s.Clock.Now()
		pending.stalled = pending.stalled || s.Clock.Behind() || !s.clocksRun.Load() // time was lost while this write waited
		return pending.apply(r, now).Tick(now)
	})
	switch {
	case errors.Is(err, store.ErrNotFound), errors.Is(err, store.ErrRoomExpired):
		s.corrections.take(code)
	case err != nil:
		if errors.Is(err, store.ErrUnavailable) && ctx.Err() == nil { // hanging up is no way to win time
			pending.stalled = true
		}
		if !s.corrections.add(code, pending) {
			s.clocksRun.Store(false)
		}
	}
	return err
}
