package coach

import (
	"context"
	"errors"
	"time"
)

// ErrBusy means that every worker is taken. Trying again shortly may succeed.
var ErrBusy = errors.New("the coach is busy")

// pool lets a few callers work at once, and a few more wait a moment for a turn.
type pool struct {
	working  chan struct{}
	admitted chan struct{} // working or waiting
	maxWait  time.Duration
}

func newPool(workers, waiting int, maxWait time.Duration) pool {
	return pool{make(chan struct{}, workers), make(chan struct{}, workers+waiting), maxWait}
}

// run does the work when a turn comes, or returns ErrBusy or ctx's error.
func (p pool) run(ctx context.Context, work func() error) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	select {
	case p.admitted <- struct{}{}:
		defer func() { <-p.admitted }()
	default:
		return ErrBusy
	}
	select {
	case p.working <- struct{}{}:
		defer func() { <-p.working }()
		return work()
	case <-time.After(p.maxWait):
		return ErrBusy
	case <-ctx.Done():
		return ctx.Err()
	}
}
