package limit

import (
	"context"
	"sync/atomic"
	"time"
)

// Allowance is the time that each client may spend in turns, in all pools together. Nobody knows beforehand
// what a turn will take, so it is paid for afterwards, and the next one waits. A nil Allowance charges nobody.
type Allowance struct {
	share   float64
	limiter *Limiter[Client]
}

// NewAllowance gives each client so much time at once, and then a share of the time that passes.
func NewAllowance(atOnce time.Duration, share float64) *Allowance {
	limiter := New(0, 1)
	limiter.slack = time.Duration(float64(atOnce) / share)
	return &Allowance{share: share, limiter: limiter}
}

// Bill returns a context whose turns are charged to the client.
func (a *Allowance) Bill(ctx context.Context, client Client) context.Context {
	if a == nil {
		return ctx
	}
	return &payer{Context: ctx, allowance: a, client: client}
}

// payer is the context of one request. A nil payer is the server itself.
type payer struct {
	context.Context //nolint:containedctx // it is a context

	allowance *Allowance
	client    Client
	turns     atomic.Int32 // under way; one within another is paid for by the outer
}

type payerKey struct{}

func (p *payer) Value(key any) any {
	if key == (payerKey{}) {
		return p
	}
	return p.Context.Value(key)
}

func payerOf(ctx context.Context) *payer {
	p, _ := ctx.Value(payerKey{}).(*payer)
	return p
}

// wait is how long until the client may have another turn.
func (p *payer) wait() time.Duration {
	if p.turns.Load() > 0 {
		return 0
	}
	return p.allowance.limiter.Wait(p.client, time.Now())
}

func (p *payer) startTurn() (pay func()) {
	if p == nil {
		return func() {}
	}
	p.turns.Add(1)
	start := time.Now()
	return func() {
		if p.turns.Add(-1) == 0 {
			p.allowance.limiter.charge(p.client, time.Duration(float64(time.Since(start))/p.allowance.share), start)
		}
	}
}
