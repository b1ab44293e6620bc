// Package threads gives a machine with few cores spare threads, for as long as it does heavy work.
//
// While every thread computes, Go looks at the network only once in 10 ms, whereas the kernel wakes
// a thread that waits for it at once: `bench flood --core 0` needs the spares. At other times
// they only wake each other, which costs a tenth of the CPU in `bench beside`.
package threads

import (
	"context"
	"os"
	"runtime"
	"sync"
	"time"
)

const (
	// withSpares is one thread for the coach's searches, one for its scans, and one for other requests.
	withSpares = 3
	// linger spaces out the changes, since each stops the whole program for a moment.
	linger = time.Second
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
