package deploy

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"net"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"
)

// newClient keeps cookies, and finds every host name on loopback.
func newClient(t testing.TB, roots *x509.CertPool) *http.Client {
	t.Helper()
	jar, err := cookiejar.New(nil)
	must(t, err)
	transport := &http.Transport{
		DialContext: func(ctx context.Context, network, address string) (net.Conn, error) {
			return new(net.Dialer).DialContext(ctx, network, "127.0.0.1:"+portOf(address))
		},
		TLSClientConfig:   &tls.Config{RootCAs: roots},
		ForceAttemptHTTP2: true,
	}
	t.Cleanup(transport.CloseIdleConnections)
	return &http.Client{Jar: jar, Transport: transport, Timeout: patience}
}

// site is a running game as the outside world sees it.
type site struct {
	url   string // with no final slash
	roots *x509.CertPool
}

// player is a browser with scripts off.
type player struct {
	t      testing.TB
	site   site
	client *http.Client
}

func (s site) newPlayer(t testing.TB) player {
	t.Helper()
	return player{t: t, site: s, client: newClient(t, s.roots)}
}

// send follows redirects, and fails the test unless the last reply is a 200.
func (p player) send(method, path string, form url.Values, headers ...string) *http.Response {
	p.t.Helper()
	request, err := http.NewRequestWithContext(p.t.Context(), method, p.site.url+path, strings.NewReader(form.Encode()))
	must(p.t, err)
	if method == http.MethodPost {
		request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
		request.Header.Set("Origin", request.URL.Scheme+"://"+request.URL.Host)
	}
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	reply, err := p.client.Do(request)
	must(p.t, err)
	if reply.StatusCode != http.StatusOK {
		_ = reply.Body.Close()
		p.t.Fatalf("%s %s %v: %s", method, path, form, reply.Status)
	}
	return reply
}

func (p player) read(reply *http.Response) *goquery.Document {
	p.t.Helper()
	defer reply.Body.Close()
	page, err := goquery.NewDocumentFromReader(reply.Body)
	must(p.t, err)
	page.Url = reply.Request.URL
	return page
}

func (p player) get(path string) *goquery.Document {
	p.t.Helper()
	return p.read(p.send(http.MethodGet, path, nil))
}

func (p player) post(path string, namesAndValues ...string) *goquery.Document {
	p.t.Helper()
	form := url.Values{}
	for i := 0; i < len(namesAndValues); i += 2 {
		form.Set(namesAndValues[i], namesAndValues[i+1])
	}
	return p.read(p.send(http.MethodPost, path, form))
}
