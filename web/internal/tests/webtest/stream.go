package webtest

import (
	"bufio"
	"context"
	"io"
	"net/http"
	"strings"
	"sync"
	"time"
)

// patience is how long an event that must come is waited for.
const patience = 20 * time.Second

// Stream is an open request for server-sent events.
type Stream struct {
	Status int
	Header http.Header
	Close  func()

	player *Player
	path   string
	events chan Event
}

// Event is one message. Its reply holds the data.
type Event struct {
	*Reply

	Name string
}

// Listen opens a stream, which the end of the test closes.
func (p *Player) Listen(path string) *Stream {
	ctx, cancel := context.WithCancel(p.tb.Context())
	reader, writer := io.Pipe()
	reply := &streamWriter{PipeWriter: writer, header: http.Header{}, status: make(chan int, 1)}
	s := &Stream{player: p, path: path, events: make(chan Event, 1024)}
	var running sync.WaitGroup
	running.Go(func() {
		p.Site.ServeHTTP(reply, p.Request(http.MethodGet, path, "").WithContext(ctx))
		reply.WriteHeader(http.StatusOK)
		_ = writer.Close() // it cannot fail
	})
	running.Go(func() { s.read(reader) })
	s.Close = func() {
		cancel()
		running.Wait()
	}
	p.tb.Cleanup(s.Close)
	s.Status = <-reply.status
	s.Header = reply.header
	p.received.add(s.Header, "")
	return s
}

func (s *Stream) read(body io.Reader) {
	defer close(s.events)
	var name, data string
	lines := bufio.NewScanner(body)
	lines.Buffer(nil, 4<<20)
	for lines.Scan() {
		s.player.received.add(nil, lines.Text())
		field, value, _ := strings.Cut(lines.Text(), ":")
		switch value = strings.TrimPrefix(value, " "); {
		case field == "event":
			name = value
		case field == "data":
			data += value + "\n"
		case lines.Text() == "" && data != "":
			s.events <- Event{Name: name, Reply: &Reply{Status: http.StatusOK, Body: data, Size: len(data), Path: s.path, player: s.player}}
			name, data = "", ""
		}
	}
}

// Until returns the first event from now on that satisfies want. It ends the test when none comes.
func (s *Stream) Until(want func(Event) bool) Event {
	s.player.tb.Helper()
	last, deadline := "", time.After(patience)
	for {
		select {
		case event, open := <-s.events:
			if !open {
				s.player.tb.Fatalf("%s ended; its last event said: %.400s", s.path, last)
			}
			if want(event) {
				return event
			}
			last = event.Text("body")
		case <-deadline:
			s.player.tb.Fatalf("%s fell silent; its last event said: %.400s", s.path, last)
		}
	}
}

// Shows returns the first event from now on that has a matching element.
func (s *Stream) Shows(selector string) Event {
	s.player.tb.Helper()
	return s.Until(func(event Event) bool { return event.Has(selector) })
}

type streamWriter struct {
	*io.PipeWriter

	header http.Header
	status chan int
	once   sync.Once
}

func (w *streamWriter) Header() http.Header    { return w.header }
func (w *streamWriter) WriteHeader(status int) { w.once.Do(func() { w.status <- status }) }
func (w *streamWriter) Flush()                 { w.WriteHeader(http.StatusOK) }

func (w *streamWriter) Write(data []byte) (int, error) {
	w.WriteHeader(http.StatusOK)
	return w.PipeWriter.Write(data)
}
