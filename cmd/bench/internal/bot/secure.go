package bot

import (
	"bufio"
	"bytes"
	"context"
	"crypto/tls"
	"io"
	"net/http"
	"time"
)

// SecureSite is a site that may be served over TLS.
type SecureSite interface {
	Site
	// TLS is nil for plain HTTP.
	TLS() *tls.Config
}

// link is a secure site as one browser reaches it: by one HTTP/2 connection, which its streams share.
type link struct {
	Site

	transport *http.Transport
}

// linkTo gives a site with TLS an HTTP/2 connection of its own. Any other site comes back unchanged.
func linkTo(site Site) Site {
	secure, ok := site.(SecureSite)
	if !ok || secure.TLS() == nil {
		return site
	}
	var only http.Protocols
	only.SetHTTP2(true)
	return link{site, &http.Transport{
		TLSClientConfig: secure.TLS(), TLSHandshakeTimeout: timeout, Protocols: &only,
		HTTP2: &http.HTTP2Config{MaxReceiveBufferPerStream: 16 << 10}, // or it would read ahead of a stalled reader
	}}
}

// channel is one request on a link, which stands in for a plain site's socket.
type channel struct {
	link     link
	body     io.ReadCloser
	cancel   context.CancelFunc
	deadline time.Time
}

// ask sends a request that is written as HTTP/1.1.
func (l link) ask(text []byte) (*http.Response, *channel, error) {
	request, err := http.ReadRequest(bufio.NewReader(bytes.NewReader(text)))
	if err != nil {
		return nil, nil, err
	}
	request.RequestURI = ""
	request.URL.Scheme = "https"
	request.URL.Host = l.Address()
	ctx, cancel := context.WithCancel(context.Background())
	defer time.AfterFunc(timeout, cancel).Stop()
	response, err := l.transport.RoundTrip(request.WithContext(ctx))
	if err != nil {
		cancel()
		return nil, nil, err
	}
	c := &channel{link: l, body: response.Body, cancel: cancel, deadline: time.Now().Add(timeout)}
	response.Body = c
	return response, c, nil
}

func (c *channel) Read(p []byte) (int, error) {
	defer time.AfterFunc(time.Until(c.deadline), c.cancel).Stop()
	return c.body.Read(p)
}

func (c *channel) SetDeadline(deadline time.Time) error {
	c.deadline = deadline
	return nil
}

// Close hangs up the link too, unless another channel uses it.
func (c *channel) Close() error {
	defer c.link.transport.CloseIdleConnections()
	defer c.cancel()
	return c.body.Close()
}
