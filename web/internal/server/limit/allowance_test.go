package limit

import (
	"context"
	"errors"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

var busyClient, otherClient = ParseClient("192.0.2.1"), ParseClient("192.0.2.2")

func lasting(length time.Duration) func() error {
	return func() error {
		time.Sleep(length)
		return nil
	}
}

func TestAClientThatNeverStopsAskingGetsItsShareOfAllPoolsTogether(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		allowance := NewAllowance(10*time.Second, 0.25)
		pools := []Pool{NewPool(1, 8, 5*time.Second, errBusy), NewPool(1, 8, 5*time.Second, errBusy)}
		turns := 0
		for start := time.Now(); time.Since(start) < 1000*time.Second; turns++ {
			if err := pools[turns%2].Run(allowance.Bill(t.Context(), busyClient), lasting(time.Second)); err != nil {
				t.Fatalf("turn %d, which could have waited: %v", turns, err)
			}
		}
		if turns < 260 || turns > 262 {
			t.Errorf("%d s of work in 1,000 s, with 10 s at once and a quarter after that", turns)
		}
	})
}

func TestAnOverdrawnClientIsToldHowLongToWaitAndNobodyElseIs(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		allowance, p := NewAllowance(time.Second, 0.5), NewPool(1, 8, time.Second, errBusy)
		_ = p.Run(allowance.Bill(t.Context(), busyClient), lasting(10*time.Second))
		err := p.Run(allowance.Bill(t.Context(), busyClient), lasting(0))
		if refusal, _ := errors.AsType[Error](err); refusal.Wait != 8*time.Second || !errors.Is(err, errBusy) {
			t.Errorf("after 10 s of work: %v, for %s", err, refusal.Wait)
		}
		for _, other := range []context.Context{allowance.Bill(t.Context(), otherClient), t.Context()} {
			if err := p.Run(other, lasting(0)); err != nil {
				t.Errorf("another gets %v", err)
			}
		}
	})
}

func TestATurnWithinAnotherIsPaidForOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		outer, inner := NewPool(1, 0, time.Second, errBusy), NewPool(1, 0, time.Second, errBusy)
		ctx := NewAllowance(time.Second, 0.5).Bill(t.Context(), busyClient)
		_ = outer.Run(ctx, func() error { return inner.Run(ctx, lasting(10*time.Second)) })
		if wait := payerOf(ctx).wait(); wait != 8*time.Second {
			t.Errorf("the next turn waits %s", wait)
		}
	})
}

func TestNobodyWaitsBehindTheWholeOfAnothersLine(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		allowance, p := NewAllowance(time.Hour, 1), NewPool(1, 16, time.Hour, errBusy)
		var flood sync.WaitGroup
		for range 50 {
			flood.Go(func() { _ = p.Run(allowance.Bill(t.Context(), busyClient), lasting(time.Second)) })
			synctest.Wait()
		}
		start := time.Now()
		if err := p.Run(allowance.Bill(t.Context(), otherClient), lasting(0)); err != nil || time.Since(start) > 2*time.Second {
			t.Errorf("after %s: %v", time.Since(start), err)
		}
		if flood.Wait(); len(p.lines.of) > 0 {
			t.Errorf("lines are left: %v", p.lines.of)
		}
	})
}
