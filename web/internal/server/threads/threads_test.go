package threads

import (
	"net/http"
	"net/http/httptest"
	"runtime"
	"testing"
	"testing/synctest"
	"time"
)

func TestASmallMachineBorrowsThreadsUnlessTheHostSaysHowMany(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	for _, each := range []struct {
		variable    string
		cores, want int
	}{{"", 1, 3}, {"", 2, 3}, {"", 8, 8}, {"1", 1, 1}} {
		t.Setenv("GOMAXPROCS", each.variable)
		runtime.GOMAXPROCS(each.cores)
		synctest.Test(t, func(t *testing.T) {
			wantAfter := func(wait time.Duration, want int, when string) {
				time.Sleep(wait)
				synctest.Wait()
				if got := runtime.GOMAXPROCS(0); got != want {
					t.Errorf("%+v: %d threads %s, want %d", each, got, when, want)
				}
			}
			ctx := Allow(t.Context())
			wantAfter(0, each.cores, "before any work")
			first, second := Borrow(ctx), Borrow(ctx)
			first()
			wantAfter(time.Minute, each.want, "while one still works")
			second()
			wantAfter(linger/2, each.want, "just after the work")
			wantAfter(linger, each.cores, "at rest")
		})
	}
}

func TestOnlyABusyServerBorrowsThreadsForPlainRequests(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	t.Setenv("GOMAXPROCS", "")
	synctest.Test(t, func(t *testing.T) {
		handler, request := WhenBusy(http.NotFoundHandler()), httptest.NewRequestWithContext(Allow(t.Context()), http.MethodGet, "/", nil)
		for _, each := range []struct{ aSecond, want int }{{300, 1}, {1000, 3}, {300, 1}} {
			for range 5 * each.aSecond {
				handler.ServeHTTP(httptest.NewRecorder(), request)
				time.Sleep(time.Second / time.Duration(each.aSecond))
			}
			if got := runtime.GOMAXPROCS(0); got != each.want {
				t.Errorf("%d threads at %d requests a second, want %d", got, each.aSecond, each.want)
			}
		}
	})
}
