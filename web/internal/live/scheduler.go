package live

import (
	"context"
	"fmt"
	"runtime/debug"
	"sync"
	"time"

	"numberbaseball/web/internal/room"
)

// Due ticks a room and returns its next deadline, or the zero time for none.
// It may be called early, since a move can put a deadline back. After an error
// it is called again in a second, so a room that is gone is not an error.
type Due func(context.Context, room.Code) (next time.Time, err error)

// Scheduler calls back when a room's deadline falls due, one room at a time.
// It is safe for concurrent use.
type Scheduler struct {
	due    Due
	report func(room.Code, error)
	now    func() time.Time
	ring   func(room.Code)
	cancel context.CancelFunc

	calling sync.Mutex // held during a call

	mu     sync.Mutex
	alarms map[room.Code]*alarm // nil once closed
}

type alarm struct {
	at    time.Time
	timer *time.Timer
}

// NewScheduler makes a scheduler on the server's clock. Report is told of errors and panics in due.
func NewScheduler(now func() time.Time, due Due, report func(room.Code, error)) *Scheduler {
	ctx, cancel := context.WithCancel(context.Background())
	s := &Scheduler{due: due, report: report, now: now, cancel: cancel, alarms: map[room.Code]*alarm{}}
	s.ring = func(code room.Code) { s.call(ctx, code) }
	return s
}

// Set asks for a call no later than the deadline; the zero time asks for nothing.
// It never puts an alarm back, so two commits may call it in either order.
func (s *Scheduler) Set(code room.Code, deadline time.Time) {
	s.mu.Lock()
	defer s.mu.Unlock()
	old := s.alarms[code]
	if deadline.IsZero() || s.alarms == nil || old != nil && !deadline.Before(old.at) {
		return
	}
	if old != nil {
		old.timer.Stop()
	}
	a := &alarm{at: deadline}
	s.alarms[code] = a
	a.timer = time.AfterFunc(deadline.Sub(s.now()), func() {
		if s.clear(code, a) {
			s.ring(code)
		}
	})
}

// Close drops every alarm, and waits for a call that is under way.
func (s *Scheduler) Close() {
	s.cancel()
	s.calling.Lock()
	defer s.calling.Unlock()
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, a := range s.alarms {
		a.timer.Stop()
	}
	s.alarms = nil
}

// clear reports whether the alarm was still the room's.
func (s *Scheduler) clear(code room.Code, a *alarm) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.alarms[code] != a {
		return false
	}
	delete(s.alarms, code)
	return true
}

func (s *Scheduler) call(ctx context.Context, code room.Code) {
	s.calling.Lock()
	defer s.calling.Unlock()
	if ctx.Err() != nil {
		return
	}
	var next time.Time
	err := shielded(func() (err error) {
		next, err = s.due(ctx, code)
		return err
	})
	if err != nil && ctx.Err() == nil {
		s.report(code, fmt.Errorf("tick a room's clock: %w", err))
		next = s.now().Add(retryDelay)
	}
	s.Set(code, next)
}

// shielded turns a panic into an error. In a handler net/http would catch it;
// on this package's goroutines it would stop the server.
func shielded(call func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	return call()
}
