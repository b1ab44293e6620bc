package limit

import (
	"context"
	"errors"
	"sync"
	"time"

	"numberbaseball/web/internal/server/threads"
)

// Pool lets a few callers work at once, and some more wait a while for a turn. Clients take turns in rotation,
// and each pays for its own from the [Allowance] in its context. It is safe for concurrent use.
type Pool struct {
	working  chan struct{}
	admitted chan struct{} // working or waiting
	lines    *lines
	patience time.Duration
	busy     error
}

// NewPool returns a pool that refuses with busy whoever finds the line full, or has waited for longer than patience.
func NewPool(workers, waiting int, patience time.Duration, busy error) Pool {
	// The last eighth of the places is kept for other clients.
	lines := &lines{longest: max(waiting-waiting/8, 1), of: map[Client]*line{}}
	return Pool{make(chan struct{}, workers), make(chan struct{}, workers+waiting), lines, patience, busy}
}

// Enter waits for a turn, which lasts until leave is called. It fails with the pool's refusal or with ctx's error.
// For a client that has overdrawn its allowance, the refusal comes joined with an [Error].
func (p Pool) Enter(ctx context.Context) (leave func(), err error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	select {
	case p.admitted <- struct{}{}:
	default:
		return nil, p.busy
	}
	payer := payerOf(ctx)
	if err := p.await(ctx, payer); err != nil {
		<-p.admitted
		return nil, err
	}
	pay := payer.startTurn()
	giveBack := threads.Borrow(ctx)
	return func() {
		giveBack()
		pay()
		<-p.working
		<-p.admitted
	}, nil
}

// await lets only the first of each client's line wait for a worker, so that nobody waits behind the whole of another's.
func (p Pool) await(ctx context.Context, payer *payer) error {
	waiting, stop := context.WithTimeoutCause(ctx, p.patience, p.busy)
	defer stop()
	if payer != nil {
		own := p.lines.join(payer.client)
		if own == nil {
			return p.busy
		}
		defer p.lines.leave(payer.client)
		if err := take(waiting, own.front); err != nil {
			return err
		}
		defer func() { <-own.front }()
		if wait := payer.wait(); wait > 0 {
			if deadline, _ := waiting.Deadline(); wait >= time.Until(deadline) {
				return errors.Join(p.busy, Error{Wait: wait})
			}
			select {
			case <-time.After(wait):
			case <-waiting.Done():
				return context.Cause(waiting)
			}
		}
	}
	return take(waiting, p.working)
}

func take(ctx context.Context, places chan<- struct{}) error {
	select {
	case places <- struct{}{}:
		return nil
	case <-ctx.Done():
		return context.Cause(ctx)
	}
}

// Run does the work within a turn.
func (p Pool) Run(ctx context.Context, work func() error) error {
	leave, err := p.Enter(ctx)
	if err != nil {
		return err
	}
	defer leave()
	return work()
}

// Working counts the turns under way.
func (p Pool) Working() int { return len(p.working) }

// lines are the clients that wait for a pool.
type lines struct {
	longest int

	mu sync.Mutex
	of map[Client]*line
}

type line struct {
	length int
	front  chan struct{}
}

// join returns nil if the client's line is full.
func (l *lines) join(client Client) *line {
	l.mu.Lock()
	defer l.mu.Unlock()
	own := l.of[client]
	if own == nil {
		own = &line{front: make(chan struct{}, 1)}
		l.of[client] = own
	}
	if own.length == l.longest {
		return nil
	}
	own.length++
	return own
}

func (l *lines) leave(client Client) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.of[client].length--; l.of[client].length == 0 {
		delete(l.of, client)
	}
}
