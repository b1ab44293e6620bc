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
	"os"
	"time"
)

// timeout bounds every wait for a server.
const timeout = 20 * time.Second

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

// Conn is one kept-alive connection. Unlike an http.Client it has no goroutines,
// so that thousands of players leave the machine to the server.
type Conn struct {
	site   Site
	socket socket
	reader *bufio.Reader
	read   int // bytes, since the latest request
}

// socket is a TCP connection, or a [channel].
type socket interface {
	io.ReadCloser
	SetDeadline(time.Time) error
}

// NewConn returns a Conn that connects when it is first used.
func NewConn(site Site) *Conn { return &Conn{site: linkTo(site)} }

// Close hangs up. The next request connects again.
func (c *Conn) Close() {
	if c.socket != nil {
		_ = c.socket.Close()
		c.socket = nil
	}
}

// Read counts what the reader takes from the connection.
func (c *Conn) Read(p []byte) (int, error) {
	n, err := c.socket.Read(p)
	c.read += n
	return n, err
}

// ask sends a request and reads the reply as far as its body. Over TLS the size of the head is unknown.
func (c *Conn) ask(request []byte) (response *http.Response, head int, err error) {
	reused := c.socket != nil
	response, head, err = c.askOnce(request)
	// As a browser does, it tries once more if the server had closed the idle connection.
	if err != nil && reused && c.read == 0 && !errors.Is(err, os.ErrDeadlineExceeded) {
		c.Close()
		return c.askOnce(request)
	}
	return response, head, err
}

func (c *Conn) askOnce(request []byte) (*http.Response, int, error) {
	c.read = 0
	if secure, ok := c.site.(link); ok {
		response, channel, err := secure.ask(request)
		if err == nil {
			c.socket = channel
		}
		return response, 0, err
	}
	plain, open := c.socket.(net.Conn)
	if !open {
		var err error
		if plain, err = net.DialTimeout("tcp", c.site.Address(), timeout); err != nil {
			return nil, 0, err
		}
		c.socket = plain
		c.reader = bufio.NewReader(c)
	}
	if err := plain.SetDeadline(time.Now().Add(timeout)); err != nil {
		return nil, 0, err
	}
	if _, err := plain.Write(request); err != nil {
		return nil, 0, err
	}
	response, err := http.ReadResponse(c.reader, nil)
	return response, c.read - c.reader.Buffered(), err
}

// received is a whole reply, with its body still encoded.
type received struct {
	Exchange
	response *http.Response
	body     []byte
}

func (c *Conn) send(request []byte) (r received, err error) {
	if r.response, r.Head, err = c.ask(request); err == nil { //nolint:bodyclose // read to its end
		r.body, err = io.ReadAll(r.response.Body)
	}
	if err != nil {
		c.Close()
		return r, fmt.Errorf("%s: %w: %w", firstLine(request), ErrNoReply, err)
	}
	r.Request = request
	r.Body = len(r.body)
	return r, nil
}

// Replay sends a request again, and wants a reply like the first.
func (c *Conn) Replay(e Exchange) error {
	r, err := c.send(e.Request)
	if err == nil && (r.response.StatusCode != http.StatusOK || r.Body != e.Body) {
		err = fmt.Errorf("%s: status %d with %d bytes, want 200 with %d", firstLine(e.Request), r.response.StatusCode, r.Body, e.Body)
	}
	return err
}

func firstLine(request []byte) []byte {
	line, _, _ := bytes.Cut(request, []byte(" HTTP/"))
	return line
}
