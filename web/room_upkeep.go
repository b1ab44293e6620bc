package web

import (
	"context"
	"errors"
	"time"

	"numberbaseball/web/internal/live"
	"numberbaseball/web/internal/room"
	"numberbaseball/web/internal/store"
)

// keepRooms runs the rooms' clocks and expires the idle ones, until the server stops.
func (s *site) keepRooms() {
	defer s.hub.Close()
	clocks, expiry := time.NewTicker(500*time.Millisecond), time.NewTicker(time.Minute)
	defer clocks.Stop()
	defer expiry.Stop()
	for {
		select {
		case <-s.stopping.Done():
			return
		case <-clocks.C:
			_ = s.onTheClock(s.stopping, func() error { // a lasting fault is logged once a minute, below
				return s.announceAll(s.db.TickRooms(s.stopping, s.now()))
			})
		case <-expiry.C:
			if err := s.announceAll(s.db.ExpireRooms(s.stopping, s.now())); err != nil {
				s.log.Warn("idle rooms cannot be expired", "error", err)
			}
		}
	}
}

// onTheClock makes a write that can run a clock out. Nobody could move while the server
// or its database was down, so after either, every clock first gets its time back.
func (s *site) onTheClock(ctx context.Context, write func() error) error {
	if !s.clocksRun.Load() {
		if err := s.announceAll(s.db.ResumeRooms(ctx, s.now())); err != nil {
			return err
		}
		s.clocksRun.Store(true)
	}
	err := write()
	if errors.Is(err, store.ErrUnavailable) && ctx.Err() == nil { // hanging up is no way to win time
		s.clocksRun.Store(false)
	}
	return err
}

// announceAll announces the rooms that a call of the store changed, and passes its error on.
func (s *site) announceAll(changed []room.Code, err error) error {
	for _, code := range changed {
		s.hub.Changed(live.Topic(code))
	}
	return err
}
