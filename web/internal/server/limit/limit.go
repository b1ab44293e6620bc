// Package limit gives each client an allowance that refills with time, in bounded memory.
package limit

import (
	"net/netip"
	"strconv"
	"sync"
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"
)

// maxClients bounds the memory. Past it, the client that has been quiet longest starts afresh.
const maxClients = 10_000

// Client is an IPv4 address or an IPv6 /64, which is what one household is given.
type Client [16]byte

// clientAt returns the client at an address.
func clientAt(address netip.Addr) Client {
	client := Client(address.As16())
	if !address.Unmap().Is4() {
		clear(client[8:])
	}
	return client
}

// ParseClient reads an IP address. All invalid addresses count as one client.
func ParseClient(address string) Client {
	parsed, _ := netip.ParseAddr(address)
	return clientAt(parsed)
}

// Limiter is a token bucket for each client. It is safe for concurrent use.
type Limiter[Key comparable] struct {
	every time.Duration
	slack time.Duration // how far from full a bucket can be and still hold a token

	mu     sync.Mutex
	fullAt *simplelru.LRU[Key, time.Time] // when each bucket will be full again, from which its tokens follow
}

// New returns a Limiter that gives each client burst tokens, and one back every so often.
func New(every time.Duration, burst int) *Limiter[Client] { return newLimiter[Client](every, burst) }

func newLimiter[Key comparable](every time.Duration, burst int) *Limiter[Key] {
	fullAt, _ := simplelru.NewLRU[Key, time.Time](maxClients, nil) // fails only for a size below 1
	return &Limiter[Key]{every: every, slack: time.Duration(max(burst, 1)-1) * every, fullAt: fullAt}
}

// Take spends one of the client's tokens and returns 0, or returns how long until it has one.
func (l *Limiter[Key]) Take(client Key, now time.Time) time.Duration {
	l.mu.Lock()
	defer l.mu.Unlock()
	untilFull := l.untilFull(client, now)
	if untilFull > l.slack {
		return untilFull - l.slack
	}
	l.fullAt.Add(client, now.Add(untilFull+l.every))
	return 0
}

// charge puts off the time when the client's bucket is full, however empty it is.
func (l *Limiter[Key]) charge(client Key, cost time.Duration, now time.Time) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.fullAt.Add(client, now.Add(l.untilFull(client, now)+cost))
}

// Wait returns how long until the client has a token, and spends none, so that a caller can charge for failures alone.
func (l *Limiter[Key]) Wait(client Key, now time.Time) time.Duration {
	l.mu.Lock()
	defer l.mu.Unlock()
	return max(l.untilFull(client, now)-l.slack, 0)
}

func (l *Limiter[Key]) untilFull(client Key, now time.Time) time.Duration {
	fullAt, known := l.fullAt.Get(client)
	if !known {
		return 0
	}
	return max(fullAt.Sub(now), 0)
}

// RetryAfter formats a wait for the Retry-After header, in whole seconds rounded up.
func RetryAfter(wait time.Duration) string {
	return strconv.FormatInt(int64((wait+time.Second-1)/time.Second), 10)
}
