package rooms

import (
	"context"
	"errors"
	"time"

	"numberbaseball/web/internal/store"
)

const (
	tickEvery   = 500 * time.Millisecond
	expireEvery = time.Minute
)

// Run runs the rooms' clocks and expires the idle ones, until ctx ends.
func (s *Rooms) Run(ctx context.Context) {
	clocks := time.NewTicker(tickEvery)
	defer clocks.Stop()
	expiry := time.NewTicker(expireEvery)
	defer expiry.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-clocks.C:
			_ = s.withClocks(ctx, func() error { // a lasting fault is logged once a minute, below
				return s.Announce(s.Store.TickRooms(ctx, s.Now()))
			})
		case <-expiry.C:
			if err := s.Announce(s.Store.ExpireRooms(ctx, s.Now())); err != nil {
				s.Log.WarnContext(ctx, "idle rooms cannot be expired", "error", err)
			}
		}
	}
}

// Resume gives every clock back the time in which the server or its database was down, since
// nobody could move. Call it before serving. If it fails, the next move or tick tries again.
func (s *Rooms) Resume(ctx context.Context) error {
	if s.clocksRun.Load() {
		return nil
	}
	err := s.Announce(s.Store.ResumeRooms(ctx, s.Now()))
	if err == nil {
		s.clocksRun.Store(true)
	}
	return err
}

// withClocks makes a write that can run a clock out, and stops the clocks if it finds the database down.
func (s *Rooms) withClocks(ctx context.Context, write func() error) error {
	if err := s.Resume(ctx); err != nil {
		return err
	}
	err := write()
	if errors.Is(err, store.ErrUnavailable) && ctx.Err() == nil { // hanging up is no way to win time
		s.clocksRun.Store(false)
	}
	return err
}
