// Package threads gives a machine with few cores spare threads, for as long as it does heavy work or is busy.
//
// While every thread computes, Go looks at the network only once in 10 ms, whereas the kernel wakes
// a thread that waits for it at once: `bench flood --core 0` needs the spares. A busy server's only
// thread would also be held up by each flush of the disk, which makes the median wait in `bench capacity`
// ten times as long. At other times they only wake each other, for a tenth of the CPU in `bench beside`.
package threads

import (
	"context"
	"net/http"
	"os"
	"runtime"
	"sync"
	"sync/atomic"
	"time"
)

const (
	// withSpares is one thread for the coach's searches, one for its scans, and one for other requests.
	withSpares = 3
	// linger spaces out the changes, since each stops the whole program for a moment.
	linger = time.Second
	// A server is busy when it gets so many requests within the linger.
	busyRequests = 400
)

type spares struct {
	usual int

	mu      sync.Mutex
	holders int
}

type sparesKey struct{}

// Allow returns a context in which [Borrow] adds threads, unless Go has enough or GOMAXPROCS says how many.
func Allow(ctx context.Context) context.Context {
	usual := runtime.GOMAXPROCS(0)
	if usual >= withSpares || os.Getenv("GOMAXPROCS") != "" {
		return ctx
	}
	return context.WithValue(ctx, sparesKey{}, &spares{usual: usual})
}

// Borrow keeps the spare threads until a moment after done is called.
func Borrow(ctx context.Context) (done func()) {
	s, allowed := ctx.Value(sparesKey{}).(*spares)
	if !allowed {
		return func() {}
	}
	s.hold(+1)
	return func() { time.AfterFunc(linger, func() { s.hold(-1) }) }
}

// WhenBusy returns a handler that borrows the spare threads while requests come quickly.
func WhenBusy(next http.Handler) http.Handler {
	var requests atomic.Int64
	var counted atomic.Pointer[time.Time]
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if requests.Add(1)%busyRequests == 1 {
			if since := counted.Swap(new(time.Now())); since != nil && time.Since(*since) < linger {
				Borrow(r.Context())()
			}
		}
		next.ServeHTTP(w, r)
	})
}

func (s *spares) hold(more int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.holders += more
	if s.holders > 0 {
		runtime.GOMAXPROCS(withSpares)
	} else {
		runtime.GOMAXPROCS(s.usual)
	}
}
