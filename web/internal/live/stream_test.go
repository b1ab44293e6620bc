package live_test

import (
	"bufio"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"runtime"
	"sync"
	"testing"
	"time"

	"numberbaseball/web/internal/live"
	"numberbaseball/web/internal/server/limit"
)

func (r *rig) ServeHTTP(w http.ResponseWriter, request *http.Request) {
	viewer := live.Viewer{Language: "move "}
	copy(viewer.Player[:], request.URL.RawQuery)
	if err := r.Serve(w, request, live.Topic(request.URL.Path[1:]), viewer, limit.Client{}); err != nil {
		http.Error(w, err.Error(), http.StatusServiceUnavailable)
	}
}

func TestEveryReaderSeesSimultaneousMovesInOrderUpToTheLast(t *testing.T) {
	const movers, moves = 4, 200
	for _, http2 := range []bool{false, true} {
		r := newRig(t, 0)
		server := httptest.NewUnstartedServer(r)
		server.EnableHTTP2 = http2
		server.StartTLS()
		server.Client().Timeout = time.Minute
		var all sync.WaitGroup
		for reader := range 8 {
			reply, err := server.Client().Get(fmt.Sprintf("%s/%s?%d", server.URL, here, reader))
			if err != nil {
				t.Fatal(err)
			}
			equal(t, "type", reply.Header.Get("Content-Type"), "text/event-stream")
			equal(t, "buffering", reply.Header.Get("X-Accel-Buffering"), "no")
			all.Go(func() {
				readUpTo(t, reply.Body, movers*moves)
				_ = reply.Body.Close()
			})
		}
		for range movers {
			all.Go(func() {
				for range moves {
					r.moves.Add(1)
					r.Changed(here)
					runtime.Gosched()
				}
			})
		}
		all.Wait()
		server.Close()
		r.Close()
	}
}

func readUpTo(t *testing.T, body io.Reader, last int) {
	for lines, seen := bufio.NewScanner(body), -1; seen < last; {
		if !lines.Scan() {
			t.Errorf("the stream ended at move %d: %v", seen, lines.Err())
			return
		}
		var move int
		if _, err := fmt.Sscanf(lines.Text(), "data: move %d", &move); err == nil {
			if move <= seen {
				t.Errorf("move %d came after %d", move, seen)
			}
			seen = move
		}
	}
}

func TestHEADOpensNoStream(t *testing.T) {
	r, reply := newRig(t, 0), httptest.NewRecorder()
	r.ServeHTTP(reply, httptest.NewRequest(http.MethodHead, "/"+string(here), nil))
	equal(t, "type", reply.Header().Get("Content-Type"), "text/event-stream")
	equal(t, "loads", r.loads.Load(), 0)
}

// openOverHTTP1 returns a stream's body, once its handler has returned.
func openOverHTTP1(t *testing.T, r *rig) io.ReadCloser {
	returned := make(chan struct{})
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		defer close(returned)
		r.ServeHTTP(w, request)
	}))
	t.Cleanup(server.Close)
	server.Client().Timeout = time.Minute
	reply, err := server.Client().Get(server.URL + "/" + string(here))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = reply.Body.Close() })
	<-returned
	return reply.Body
}

func TestAnHTTP1StreamOutlivesItsHandlerAndEndsWithTheHub(t *testing.T) {
	r := newRig(t, 0)
	body := openOverHTTP1(t, r)
	r.moves.Add(1)
	r.Changed(here)
	readUpTo(t, body, 1)
	equal(t, "streams", r.Streams(), 1)
	r.Close()
	if _, err := io.ReadAll(body); err != nil {
		t.Errorf("the stream did not end cleanly: %v", err)
	}
	equal(t, "streams", r.Streams(), 0)
}

func TestAnHTTP1ReaderThatHangsUpIsLetGoBeforeAnyHeartbeat(t *testing.T) {
	r := newRig(t, 0)
	_ = openOverHTTP1(t, r).Close()
	for start := time.Now(); r.Streams() > 0 && time.Since(start) < live.Heartbeat/2; {
		time.Sleep(time.Millisecond)
	}
	equal(t, "streams", r.Streams(), 0)
}
