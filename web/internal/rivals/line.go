package rivals

import (
	"bytes"
	"cmp"
	"maps"
	"math"
	"slices"
	"sync"
	"time"

	"numberbaseball/web/model/record"
)

const (
	// A waiting page asks every second, or every two without scripts. After goneAfter it has gone.
	goneAfter = 5 * time.Second
	// A page must also have asked since its rival came, or within justBefore of that.
	justBefore = 1500 * time.Millisecond

	// Ratings may differ by firstReach at once, and by twice as much for every reachDoubles waited.
	firstReach   = 100
	reachDoubles = 400 * time.Millisecond
)

// waiter is a ticket whose page is open.
type waiter struct {
	record.Ticket
	came, seen time.Time
}

// line is who is waiting right now. The store has the tickets, so after a restart each page's next request fills it again.
type line struct {
	mu      sync.Mutex
	waiters map[record.PlayerID]waiter
}

// see notes that a ticket's page is open, and counts the others that are.
func (l *line) see(ticket record.Ticket, now time.Time) (others int) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.dropGone(now)
	came := cmp.Or(l.waiters[ticket.Player].came, now)
	l.waiters[ticket.Player] = waiter{Ticket: ticket, came: came, seen: now}
	return len(l.waiters) - 1
}

// count leaves one player out.
func (l *line) count(but record.PlayerID, now time.Time) int {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.dropGone(now)
	if _, waits := l.waiters[but]; waits {
		return len(l.waiters) - 1
	}
	return len(l.waiters)
}

func (l *line) remove(players ...record.PlayerID) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, player := range players {
		delete(l.waiters, player)
	}
}

func (l *line) dropGone(now time.Time) {
	maps.DeleteFunc(l.waiters, func(_ record.PlayerID, w waiter) bool { return now.Sub(w.seen) > goneAfter })
}

// pairs gives each waiter in turn the nearest rating within reach. It takes nobody out of the line.
func (l *line) pairs(now time.Time) (pairs [][2]record.PlayerID) {
	l.mu.Lock()
	l.dropGone(now)
	waiting := slices.Collect(maps.Values(l.waiters))
	l.mu.Unlock()

	slices.SortFunc(waiting, waiter.compare)
	for len(waiting) > 1 {
		next := waiting[0]
		waiting = waiting[1:]
		if i := next.nearest(waiting, now); i >= 0 {
			pairs = append(pairs, [2]record.PlayerID{next.Player, waiting[i].Player})
			waiting = slices.Delete(waiting, i, i+1)
		}
	}
	return pairs
}

// compare orders the line.
func (w waiter) compare(other waiter) int {
	switch {
	case w.First && !other.First:
		return -1
	case other.First && !w.First:
		return 1
	}
	return cmp.Or(w.came.Compare(other.came), bytes.Compare(w.Player[:], other.Player[:]))
}

// nearest returns an index into others, or -1.
func (w waiter) nearest(others []waiter, now time.Time) int {
	best := -1
	reach := firstReach * math.Exp2(float64(now.Sub(w.came))/float64(reachDoubles))
	if w.First {
		reach = math.Inf(1)
	}
	for i, other := range others {
		gap := math.Abs(float64(w.Points - other.Points))
		if gap < reach && w.seenSince(other.came) && other.seenSince(w.came) {
			best = i
			reach = gap
		}
	}
	return best
}

func (w waiter) seenSince(t time.Time) bool { return t.Sub(w.seen) <= justBefore }
