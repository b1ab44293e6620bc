package limit

import (
	"context"
	"time"
)

// Pool lets a few callers work at once, and some more wait a while for a turn. It is safe for concurrent use.
type Pool struct {
	working  chan struct{}
	admitted chan struct{} // working or waiting
	patience time.Duration
	busy     error
}

// NewPool returns a pool that refuses with busy whoever finds the line full, or has waited for longer than patience.
func NewPool(workers, waiting int, patience time.Duration, busy error) Pool {
	return Pool{make(chan struct{}, workers), make(chan struct{}, workers+waiting), patience, busy}
}

// Enter waits for a turn, which lasts until [Pool.Leave]. It fails with the pool's refusal or with ctx's error.
func (p Pool) Enter(ctx context.Context) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	select {
	case p.admitted <- struct{}{}:
	default:
		return p.busy
	}
	refusal := p.busy
	select {
	case p.working <- struct{}{}:
		return nil
	case <-time.After(p.patience):
	case <-ctx.Done():
		refusal = ctx.Err()
	}
	<-p.admitted
	return refusal
}

// Leave ends a turn.
func (p Pool) Leave() {
	<-p.working
	<-p.admitted
}

// Run does the work within a turn.
func (p Pool) Run(ctx context.Context, work func() error) error {
	if err := p.Enter(ctx); err != nil {
		return err
	}
	defer p.Leave()
	return work()
}

// Working counts the turns under way.
func (p Pool) Working() int { return len(p.working) }
