package conns

import (
	"container/list"
	"context"
	"net"
	"sync"
)

// replyOverhead is about what a waiting reply holds beside its body: a stack, buffers and the request.
const replyOverhead = 32 << 10

// Replies is the replies that one [http.Server] is sending. It takes [Replies.Attach] as its ConnContext.
type Replies struct {
	budget int

	mu      sync.Mutex
	held    int
	waiting list.List // of *reply, the longest first
}

type reply struct {
	conn net.Conn
	size int // 0 once it is no longer counted
}

type route struct {
	replies *Replies
	conn    net.Conn
}

type routeKey struct{}

// NewReplies returns replies that may hold so many bytes together.
func NewReplies(budget int) *Replies { return &Replies{budget: budget} }

// Attach lets [Hold] find the connection of a request.
func (r *Replies) Attach(ctx context.Context, conn net.Conn) context.Context {
	return context.WithValue(ctx, routeKey{}, route{r, conn})
}

// Hold counts a request's reply until release is called. Past the budget, it cuts off
// the readers who have stalled longest. Under a server with no [Replies] it does nothing.
func Hold(ctx context.Context, size int) (release func()) {
	to, ok := ctx.Value(routeKey{}).(route)
	if !ok {
		return func() {}
	}
	place, stalled := to.replies.add(&reply{conn: to.conn, size: size + replyOverhead})
	for _, conn := range stalled {
		reset(conn)
	}
	return func() {
		to.replies.mu.Lock()
		defer to.replies.mu.Unlock()
		to.replies.remove(place)
	}
}

func (r *Replies) add(next *reply) (place *list.Element, stalled []net.Conn) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.held += next.size
	for r.held > r.budget && r.waiting.Len() > 0 {
		stalled = append(stalled, r.remove(r.waiting.Front()))
	}
	return r.waiting.PushBack(next), stalled
}

func (r *Replies) remove(place *list.Element) net.Conn {
	gone, _ := place.Value.(*reply)
	r.waiting.Remove(place)
	r.held -= gone.size
	gone.size = 0
	return gone.conn
}

// reset closes a connection, and has the system drop what it still holds for it.
func reset(conn net.Conn) {
	socket := socketOf(conn)
	if tcp, ok := socket.(*net.TCPConn); ok {
		_ = tcp.SetLinger(0)
	}
	_ = socket.Close()
}
