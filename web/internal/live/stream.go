package live

import (
	"net/http"
	"time"

	"numberbaseball/web/internal/room"
)

// writeTimeout drops a reader that has stopped reading. It can connect again.
const writeTimeout = 5 * time.Second

// stream is one open page. The hub's lock guards all that changes.
type stream struct {
	audience *audience
	viewer   Viewer
	opened   time.Time
	wake     chan struct{}

	unsent  []byte // only ever the latest event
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

// Serve answers a request with a room's events, the whole state first, until
// the reader goes, the room is gone or the hub closes. It returns an error only
// when it refuses the stream, and then it has written nothing.
func (h *Hub) Serve(w http.ResponseWriter, r *http.Request, code room.Code, viewer Viewer) error {
	if r.Method == http.MethodHead {
		setHeaders(w.Header())
		w.WriteHeader(http.StatusOK)
		return nil
	}
	s, err := h.subscribe(code, viewer)
	if err != nil {
		return err
	}
	defer h.unsubscribe(s)
	setHeaders(w.Header())
	for done := r.Context().Done(); ; {
		select {
		case <-done:
			return nil
		case <-s.wake:
		}
		data, ended := h.take(s)
		if !send(w, data) || ended {
			return nil
		}
	}
}

func setHeaders(header http.Header) {
	header.Set("Content-Type", "text/event-stream")
	header.Set("Cache-Control", "no-store, no-transform")
	header.Set("X-Accel-Buffering", "no") // or nginx holds events back
}

func (h *Hub) take(s *stream) (data []byte, ended bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	// A signal sent since the wake is for what is taken here, and would pass for a heartbeat.
	select {
	case <-s.wake:
	default:
	}
	data, s.unsent = s.unsent, nil
	return data, s.ended
}

// send writes an event, or a heartbeat if there is none, and reports whether the reader is still there.
func send(w http.ResponseWriter, data []byte) bool {
	if data == nil {
		data = []byte(":\n\n")
	}
	control := http.NewResponseController(w)
	// A writer without deadlines still streams, and a broken one fails below.
	_ = control.SetWriteDeadline(time.Now().Add(writeTimeout))
	if _, err := w.Write(data); err != nil || control.Flush() != nil {
		return false
	}
	// HTTP/2 resets even an idle stream when its deadline passes.
	_ = control.SetWriteDeadline(time.Time{})
	return true
}
