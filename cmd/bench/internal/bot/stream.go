package bot

import (
	"bufio"
	"fmt"
	"net/http"
	"strings"
	"time"
)

// Stream is an open page's server-sent events, on a connection of its own.
type Stream struct {
	// Opening is the request, and the size of the headers and the first event.
	Opening Exchange

	conn   *Conn
	events *bufio.Reader
}

// OpenStream sends a request for events, and reads the first.
func OpenStream(site Site, request []byte) (*Stream, error) {
	s := &Stream{conn: NewConn(site)}
	if err := s.open(request); err != nil {
		s.Close()
		return nil, fmt.Errorf("open a stream: %w", err)
	}
	return s, nil
}

func (s *Stream) open(request []byte) error {
	response, head, err := s.conn.ask(request) //nolint:bodyclose // Close hangs up
	if err != nil {
		return err
	}
	if response.StatusCode != http.StatusOK {
		return StatusError{string(firstLine(request)), response.StatusCode}
	}
	s.events = bufio.NewReader(response.Body)
	first, err := s.next()
	s.Opening = Exchange{Request: request, Head: head, Body: len(first)}
	return err
}

func (s *Stream) next() (event string, err error) {
	for line := ""; line != "\n" && err == nil; event += line {
		line, err = s.events.ReadString('\n')
	}
	return event, err
}

// await reads events until one holds the text, and returns their bytes.
func (s *Stream) await(text string) (size int, err error) {
	err = s.conn.socket.SetDeadline(time.Now().Add(timeout))
	for event := ""; err == nil && !strings.Contains(event, text); size += len(event) {
		event, err = s.next()
	}
	if err != nil {
		return 0, fmt.Errorf("wait for %s in a stream: %w", text, err)
	}
	return size, nil
}

// Close hangs up.
func (s *Stream) Close() { s.conn.Close() }
