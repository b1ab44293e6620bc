package live_test

import (
	"bufio"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"runtime"
	"sync"
	"testing"
	"time"

	"numberbaseball/web/internal/live"
	"numberbaseball/web/internal/room"
)

func (r *rig) ServeHTTP(w http.ResponseWriter, request *http.Request) {
	viewer := live.Viewer{Language: "move "}
	copy(viewer.Player[:], request.URL.RawQuery)
	if err := r.Serve(w, request, room.Code(request.URL.Path[1:]), viewer); err != nil {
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
		server.Close() // waits for the handlers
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

// BenchmarkMemoryOfOpenStreams reports live heap and stack per stream, two to a
// room, with the client's socket included. Run each case in a process of its own.
func BenchmarkMemoryOfOpenStreams(b *testing.B) {
	bare := http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "text/event-stream")
		_, _ = io.WriteString(w, data("0"))
		_ = http.NewResponseController(w).Flush()
		<-r.Context().Done()
	})
	for name, handler := range map[string]http.Handler{"bare": bare, "hub": newRig(b, 0)} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				b.ReportMetric(bytesPerStream(b, handler, 5000), "B/stream")
			}
		})
	}
}

func bytesPerStream(b *testing.B, handler http.Handler, streams int) float64 {
	server := httptest.NewServer(handler)
	defer server.Close()
	before := memoryInUse()
	for i := range streams {
		conn, err := net.Dial("tcp", server.Listener.Addr().String())
		if err != nil {
			b.Fatal(err)
		}
		defer func() { _ = conn.Close() }()
		_, _ = fmt.Fprintf(conn, "GET /%06d?%d HTTP/1.1\r\nHost: a\r\n\r\n", i/2, i)
		if _, err := conn.Read(make([]byte, 512)); err != nil {
			b.Fatal(err)
		}
	}
	return (memoryInUse() - before) / float64(streams)
}

func memoryInUse() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc + stats.StackInuse)
}
