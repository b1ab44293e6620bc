package limit

import (
	"context"
	"errors"
	"testing"
	"testing/synctest"
	"time"
)

var errBusy = errors.New("busy")

func TestOnlySoManyWaitAndEachGivesItsPlaceBack(t *testing.T) {
	for want, endWait := range map[error]func(leave, hangUp func()){
		nil:              func(leave, _ func()) { leave() },
		errBusy:          func(_, _ func()) { time.Sleep(time.Second) },
		context.Canceled: func(_, hangUp func()) { hangUp() },
	} {
		synctest.Test(t, func(t *testing.T) {
			p := NewPool(1, 3, time.Second, errBusy)
			ctx, hangUp := context.WithCancel(t.Context())
			defer hangUp()
			leave, err := p.Enter(ctx)
			if err != nil {
				t.Fatal(err)
			}
			errs := make(chan error, 10)
			for range cap(errs) {
				go func() { errs <- p.Run(ctx, func() error { return nil }) }()
			}
			if synctest.Wait(); len(errs) != 7 {
				t.Fatalf("%d of 10 were refused at once, with room for 3", len(errs))
			}
			for range 7 {
				if err := <-errs; !errors.Is(err, errBusy) {
					t.Errorf("a full line gives %v", err)
				}
			}
			endWait(leave, hangUp)
			for range 3 {
				if err := <-errs; !errors.Is(err, want) {
					t.Errorf("a wait ends in %v, and not %v", err, want)
				}
			}
			if len(p.admitted) != p.Working() {
				t.Errorf("after %v, %d places are held for %d turns", want, len(p.admitted), p.Working())
			}
		})
	}
}
