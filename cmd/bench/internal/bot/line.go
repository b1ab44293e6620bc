// Package bot plays the game over HTTP as browsers do, knowing only its routes, forms and markup hooks.
//
// Nothing here is safe for concurrent use: a goroutine has its own browsers.
package bot

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"time"
)

// patience bounds every wait for a server.
const patience = 20 * time.Second

// ErrNoReply marks a request that may or may not have arrived.
var ErrNoReply = errors.New("no reply")

// Site is a server, which may have moved by the next connection.
type Site interface{ Address() string }

// Exchange is a request as it was sent, and the size of its reply on the wire.
type Exchange struct {
	Request    []byte
	Head, Body int
}

// ForBaseline returns the same request, asking the baseline for a reply of the same size.
func (e Exchange) ForBaseline() Exchange {
	e.Request = bytes.Replace(e.Request, []byte("\r\n"), fmt.Appendf(nil, "\r\nReply-Size: %d %d\r\n", e.Head, e.Body), 1)
	return e
}

// Line is one kept-alive connection. Unlike an http.Client it has no goroutines,
// so that thousands of players leave the machine to the server.
type Line struct {
	site   Site
	conn   net.Conn
	reader *bufio.Reader
	read   int // bytes, since the latest request
}

// NewLine returns a line that connects when it is first used.
func NewLine(site Site) *Line { return &Line{site: site} }

// Close hangs up. The next request connects again.
func (l *Line) Close() {
	if l.conn != nil {
		_ = l.conn.Close()
		l.conn = nil
	}
}

// Read counts what the reader takes from the connection.
func (l *Line) Read(p []byte) (int, error) {
	n, err := l.conn.Read(p)
	l.read += n
	return n, err
}

// ask sends a request and reads the reply as far as its body.
func (l *Line) ask(request []byte) (_ *http.Response, head int, err error) {
	if l.conn == nil {
		if l.conn, err = net.DialTimeout("tcp", l.site.Address(), patience); err != nil {
			return nil, 0, err
		}
		l.reader = bufio.NewReader(l)
	}
	l.read = 0
	if err := l.conn.SetDeadline(time.Now().Add(patience)); err != nil {
		return nil, 0, err
	}
	if _, err := l.conn.Write(request); err != nil {
		return nil, 0, err
	}
	response, err := http.ReadResponse(l.reader, nil)
	return response, l.read - l.reader.Buffered(), err
}

// received is a whole reply, with its body still encoded.
type received struct {
	Exchange
	response *http.Response
	body     []byte
}

func (l *Line) send(request []byte) (r received, err error) {
	if r.response, r.Head, err = l.ask(request); err == nil { //nolint:bodyclose // read to its end
		r.body, err = io.ReadAll(r.response.Body)
	}
	if err != nil {
		l.Close()
		return r, fmt.Errorf("%s: %w: %w", firstLine(request), ErrNoReply, err)
	}
	r.Request = request
	r.Body = len(r.body)
	return r, nil
}

// Replay sends a request again, and wants a reply like the first.
func (l *Line) Replay(e Exchange) error {
	r, err := l.send(e.Request)
	if err == nil && (r.response.StatusCode != http.StatusOK || r.Body != e.Body) {
		err = fmt.Errorf("%s: status %d with %d bytes, want 200 with %d", firstLine(e.Request), r.response.StatusCode, r.Body, e.Body)
	}
	return err
}

func firstLine(request []byte) []byte {
	line, _, _ := bytes.Cut(request, []byte(" HTTP/"))
	return line
}
