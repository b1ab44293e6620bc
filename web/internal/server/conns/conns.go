// Package conns bounds what a server's connections can hold: their number, and the replies
// that wait for slow readers. At either limit the one that has waited longest is closed,
// so idle or stalled clients cannot lock players out. Their stacks stay small, since [Workers] run the handlers.
package conns

import (
	"container/list"
	"crypto/tls"
	"net"
	"net/http"
	"sync"
)

// sendBuffer is small so that a stalled reply stays in this process, where it is counted. The kernel would buffer megabytes of each.
const sendBuffer = 64 << 10

// Pool is the connections of one [http.Server], which takes [Pool.Track] as its ConnState.
// Event streams over HTTP/1 leave it, and have a limit of their own.
type Pool struct {
	limit int

	mu      sync.Mutex
	open    map[net.Conn]*list.Element // its place in resting, or nil during a request
	resting list.List                  // of the net.Conn that wait for a request, the longest first
}

// NewPool returns a pool of at most so many connections.
func NewPool(limit int) *Pool {
	return &Pool{limit: limit, open: map[net.Conn]*list.Element{}}
}

// Track follows a connection's state. Past the limit it closes the one that has rested
// longest, which a browser opens again unasked, or the newcomer if all others are busy.
func (p *Pool) Track(conn net.Conn, state http.ConnState) {
	if state == http.StateNew {
		if socket, ok := socketOf(conn).(*net.TCPConn); ok {
			_ = socket.SetWriteBuffer(sendBuffer) // it fails only for a connection that is gone
		}
	}
	if surplus := p.move(conn, state); surplus != nil {
		_ = socketOf(surplus).Close()
	}
}

func (p *Pool) move(conn net.Conn, state http.ConnState) (surplus net.Conn) {
	p.mu.Lock()
	defer p.mu.Unlock()
	place, known := p.open[conn]
	if !known && state != http.StateNew {
		return nil // it has been closed already
	}
	if place != nil {
		p.resting.Remove(place)
	}
	switch state {
	case http.StateNew, http.StateIdle:
		p.open[conn] = p.resting.PushBack(conn)
	case http.StateActive:
		p.open[conn] = nil
	case http.StateHijacked, http.StateClosed:
		delete(p.open, conn)
	}
	if len(p.open) > p.limit {
		surplus, _ = p.resting.Remove(p.resting.Front()).(net.Conn)
		delete(p.open, surplus)
	}
	return surplus
}

// CloseResting drops the spare connections that browsers open, which [http.Server.Shutdown] would wait for.
func (p *Pool) CloseResting() {
	p.mu.Lock()
	defer p.mu.Unlock()
	for place := p.resting.Front(); place != nil; place = place.Next() {
		conn, _ := place.Value.(net.Conn)
		_ = socketOf(conn).Close()
	}
}

// socketOf returns what lies under TLS, whose own Close can wait for a stalled peer.
func socketOf(conn net.Conn) net.Conn {
	if secure, ok := conn.(*tls.Conn); ok {
		return secure.NetConn()
	}
	return conn
}
