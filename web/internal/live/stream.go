package live

import (
	"net/http"
	"time"

	"numberbaseball/web/internal/server/limit"
)

// stream is one open page. The hub's lock guards all that changes.
type stream struct {
	audience *audience
	viewer   Viewer
	client   limit.Client
	opened   time.Time
	wake     chan struct{}

	held *heldParts // only for the worker that has the audience

	unsent  []byte // the latest whole event, and any parts since
	age     time.Duration
	sum     uint64 // of the latest event
	silence time.Duration
	served  bool // has been given an event
	ended   bool
}

func (s *stream) signal() {
	s.silence = 0
	select {
	case s.wake <- struct{}{}:
	default:
	}
}

func (s *stream) end() {
	s.ended = true
	s.signal()
}

// Serve answers a request with a topic's events, the whole state first, until
// the reader goes, the topic is gone or the hub closes. It returns an error only
// when it refuses the stream, and then it has written nothing.
//
// Over HTTP/1 it returns after the first event, and the hub keeps the connection.
func (h *Hub) Serve(w http.ResponseWriter, r *http.Request, topic Topic, viewer Viewer, client limit.Client) error {
	if r.Method == http.MethodHead {
		setHeaders(w.Header())
		w.WriteHeader(http.StatusOK)
		return nil
	}
	s, err := h.subscribe(topic, viewer, client)
	if err != nil {
		return err
	}
	setHeaders(w.Header())
	if r.ProtoMajor == 1 {
		w.Header().Set("Transfer-Encoding", "identity") // no chunks, so that events can go straight to the connection
	}
	out := responseSender(w, r)
	if !h.forward(s, out) {
		h.unsubscribe(s)
		return nil
	}
	// A handler that waits keeps net/http's buffers, headers and deep stack: most of a stream's memory.
	// Without hijacking, 5,000 streams take 1.6× the baseline's memory, and the target in docs/performance.md is 1.3×.
	if conn, _, err := http.NewResponseController(w).Hijack(); err == nil {
		go func() {
			defer conn.Close()
			h.follow(s, connSender(conn))
		}()
	} else {
		h.follow(s, out) // HTTP/2 shares its connection
	}
	return nil
}

// follow forwards a stream until it ends.
func (h *Hub) follow(s *stream, out sender) {
	defer h.unsubscribe(s)
	for open := true; open; {
		open = h.forward(s, out)
	}
}

// forward waits for an event or a heartbeat, sends it, and reports whether the stream goes on.
func (h *Hub) forward(s *stream, out sender) bool {
	select {
	case <-out.gone:
		return false
	case <-s.wake:
	}
	data, ended := h.take(s)
	switch {
	case data != nil:
	case s.viewer.Page: // a script cannot see a comment
		data = []byte("event: ping\ndata:\n\n")
	default:
		data = []byte(":\n\n")
	}
	return out.send(data) == nil && !ended
}

func setHeaders(header http.Header) {
	header.Set("Content-Type", "text/event-stream")
	header.Set("Cache-Control", "no-store, no-transform")
	header.Set("X-Accel-Buffering", "no") // or nginx holds events back
}

func (h *Hub) take(s *stream) (data []byte, ended bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	// Drop a signal for the event taken here, or the next forward would send a needless heartbeat.
	select {
	case <-s.wake:
	default:
	}
	data = s.unsent
	s.unsent = nil
	return data, s.ended
}
