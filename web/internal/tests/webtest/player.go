package webtest

import (
	"fmt"
	"net/http"
	"net/http/cookiejar"
	"net/http/httptest"
	"net/url"
	"strings"
	"sync"
	"testing"

	"numberbaseball/web/internal/session"
)

// Player is a browser. Paths given to it are the site's own, without the base path.
type Player struct {
	Site    *Site
	Header  http.Header    // sent with every request
	Jar     http.CookieJar // nil in a browser that refuses cookies
	Address string         // as in [http.Request.RemoteAddr]

	tb       testing.TB
	received *transcript
}

// Player returns a new browser that asks for English and runs no scripts.
func (s *Site) Player(tb testing.TB) *Player {
	jar, _ := cookiejar.New(nil) // it cannot fail
	n := s.players.Add(1)
	return &Player{
		Site: s, Header: http.Header{"Accept-Language": {"en"}}, Jar: jar,
		Address: fmt.Sprintf("198.18.%d.%d:50000", n>>8&0xff, n&0xff),
		tb:      tb, received: new(transcript),
	}
}

// With returns the same browser, cookies and all, sending one more header.
func (p *Player) With(name, value string) *Player {
	same := *p
	same.Header = p.Header.Clone()
	same.Header.Set(name, value)
	return &same
}

// HTMX returns the same browser, making its requests as htmx does.
func (p *Player) HTMX() *Player { return p.With("HX-Request", "true") }

// Get asks for a path, and follows no redirect.
func (p *Player) Get(path string) *Reply {
	p.tb.Helper()
	return p.Do(p.Request(http.MethodGet, path, ""))
}

// Post sends fields, given as names and values in turn, and follows no redirect.
func (p *Player) Post(path string, fields ...string) *Reply {
	p.tb.Helper()
	return p.Do(p.Request(http.MethodPost, path, withFields(url.Values{}, fields).Encode()))
}

func withFields(form url.Values, fields []string) url.Values {
	for i := 0; i < len(fields); i += 2 {
		form.Set(fields[i], fields[i+1])
	}
	return form
}

// Request builds what the browser would send, for a test to alter and pass to [Player.Do].
func (p *Player) Request(method, path, form string) *http.Request {
	request := httptest.NewRequest(method, p.Site.Origin+p.Site.BasePath+path, strings.NewReader(form))
	request.Header, request.RemoteAddr = p.Header.Clone(), p.Address
	if method == http.MethodPost {
		request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
		request.Header.Set("Origin", p.Site.Origin)
	}
	if p.Jar != nil {
		for _, cookie := range p.Jar.Cookies(request.URL) {
			request.AddCookie(cookie)
		}
	}
	return request
}

// Do sends a request and keeps the cookies of its reply.
func (p *Player) Do(request *http.Request) *Reply {
	p.tb.Helper()
	reply := p.Lose(request)
	if p.Jar != nil {
		p.Jar.SetCookies(request.URL, reply.Cookies)
	}
	return reply
}

// Lose sends a request whose reply never reaches the browser's cookies.
func (p *Player) Lose(request *http.Request) *Reply {
	p.tb.Helper()
	recorder := httptest.NewRecorder()
	p.Site.ServeHTTP(recorder, request)
	reply := newReply(p, request, recorder)
	p.received.add(reply.Header, reply.Body)
	return reply
}

// Cookies is the browser's cookies for a path, as the server reads them.
// Whatever change writes there, the browser keeps.
func (p *Player) Cookies(path string, change func(session.Jar)) {
	request, reply := p.Request(http.MethodGet, path, ""), httptest.NewRecorder()
	keys := session.NewKeys(p.Site.Keys().CookieKeys(), p.Site.BasePath, session.Lifetime)
	change(session.Jar{Keys: keys, Request: request, Reply: reply})
	p.Jar.SetCookies(request.URL, reply.Result().Cookies())
}

// SetCookie puts a cookie in the browser, for a path of the site.
func (p *Player) SetCookie(name, path, value string) {
	p.Jar.SetCookies(p.Request(http.MethodGet, path, "").URL, []*http.Cookie{{Name: name, Value: value, Path: p.Site.BasePath + path}})
}

// DropCookies forgets the cookies with these names, as a browser does when they expire.
func (p *Player) DropCookies(names ...string) {
	for _, name := range names {
		for _, path := range []string{"/", "/daily", "/c", "/computer"} {
			p.Jar.SetCookies(p.Request(http.MethodGet, path, "").URL, []*http.Cookie{{Name: name, Path: p.Site.BasePath + path, MaxAge: -1}})
		}
	}
}

// Cookie returns the value that the browser sends to a path, or "".
func (p *Player) Cookie(name, path string) string {
	if cookie, err := p.Request(http.MethodGet, path, "").Cookie(name); err == nil {
		return cookie.Value
	}
	return ""
}

// Received returns every header, body and event that has reached the browser since the last call.
func (p *Player) Received() string {
	p.received.mu.Lock()
	defer p.received.mu.Unlock()
	defer p.received.text.Reset()
	return p.received.text.String()
}

type transcript struct {
	mu   sync.Mutex
	text strings.Builder
}

func (t *transcript) add(header http.Header, body string) {
	const most = 8 << 20 // a fuzzer or a benchmark never reads it
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.text.Len() > most {
		t.text.Reset()
	}
	// A length could pass for a code by chance. A Builder takes everything.
	_ = header.WriteSubset(&t.text, map[string]bool{"Content-Length": true})
	t.text.WriteString(body + "\n")
}
