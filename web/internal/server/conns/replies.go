package conns

import (
	"container/list"
	"context"
	"net"
	"sync"
	"time"
)

const (
	// replyOverhead is about what a waiting reply holds beside its body: a stack, buffers and the request.
	replyOverhead = 32 << 10
	// A reply up to this size fits in the buffer of net/http, so its handler never waits.
	bufferedReply = 2 << 10
	// longReply is more than any usual page or file, once compressed.
	longReply = 32 << 10
	// shortGrace spares short replies that wait only for their turn, as when a whole school arrives at once.
	shortGrace = 5 * time.Second
)

// Replies is the replies that one [http.Server] is sending. It takes [Replies.Attach] as its ConnContext.
type Replies struct{ short, long queue }

// queue is replies that share a budget.
type queue struct {
	budget int
	grace  time.Duration // before a reply may be cut off

	mu      sync.Mutex
	held    int
	waiting list.List // of *reply, the longest first
}

type reply struct {
	conn  net.Conn
	since time.Time
	size  int // 0 once it is no longer counted
}

type route struct {
	replies *Replies
	conn    net.Conn
}

type routeKey struct{}

// NewReplies gives long replies a budget of so many bytes, and short ones another of the same size.
func NewReplies(budget int) *Replies {
	return &Replies{short: queue{budget: budget, grace: shortGrace}, long: queue{budget: budget}}
}

// Attach lets [Hold] find the connection of a request.
func (r *Replies) Attach(ctx context.Context, conn net.Conn) context.Context {
	return context.WithValue(ctx, routeKey{}, route{r, conn})
}

// Hold counts a request's reply until release is called. Past the budget, it cuts off
// the readers who have stalled longest. Under a server with no [Replies] it does nothing.
func Hold(ctx context.Context, size int) (release func()) {
	to, ok := ctx.Value(routeKey{}).(route)
	if !ok || size < bufferedReply {
		return func() {}
	}
	q := &to.replies.short
	if size > longReply {
		q = &to.replies.long
	}
	place, stalled := q.add(&reply{conn: to.conn, since: time.Now(), size: size + replyOverhead})
	for _, conn := range stalled {
		reset(conn)
	}
	return func() {
		q.mu.Lock()
		defer q.mu.Unlock()
		q.remove(place)
	}
}

func (q *queue) add(next *reply) (place *list.Element, stalled []net.Conn) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.held += next.size
	for q.held > q.budget && q.waiting.Len() > 0 {
		oldest := q.waiting.Front()
		if time.Since(replyAt(oldest).since) < q.grace {
			break
		}
		stalled = append(stalled, replyAt(oldest).conn)
		q.remove(oldest)
	}
	return q.waiting.PushBack(next), stalled
}

func (q *queue) remove(place *list.Element) {
	q.waiting.Remove(place)
	q.held -= replyAt(place).size
	replyAt(place).size = 0
}

func replyAt(place *list.Element) *reply {
	waiting, _ := place.Value.(*reply)
	return waiting
}

// reset closes a connection, and has the system drop what it still holds for it.
func reset(conn net.Conn) {
	socket := socketOf(conn)
	if tcp, ok := socket.(*net.TCPConn); ok {
		_ = tcp.SetLinger(0)
	}
	_ = socket.Close()
}
