package web

import (
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"numberbaseball/web/internal/handlers"
)

func TestEveryKindOfReplyCarriesTheSecurityHeaders(t *testing.T) {
	h := newHosted(t, Config{})
	for want, reply := range map[int]*httptest.ResponseRecorder{
		200: h.ask("GET", "/page/1", nil),
		403: h.ask("POST", "/repeat", nil, "Sec-Fetch-Site", "cross-site"),
		404: h.ask("GET", "/nowhere", nil),
		405: h.ask("DELETE", "/page/1", nil),
		500: h.ask("GET", "/panic", nil),
	} {
		header := reply.Header()
		if reply.Code != want || !strings.HasPrefix(header.Get("Content-Security-Policy"), "default-src 'none';") ||
			header.Get("X-Content-Type-Options") != "nosniff" || header.Get("Referrer-Policy") != "same-origin" {
			t.Errorf("want %d with the headers, got %d with %v", want, reply.Code, header)
		}
	}
}

func TestOnlyTheSitesOwnPagesMayPost(t *testing.T) {
	h := newHosted(t, Config{BaseURL: "https://Baseball.Test:443"})
	for _, each := range []struct {
		headers []string
		want    int
	}{
		{nil, 200},
		{[]string{"Sec-Fetch-Site", "same-origin"}, 200},
		{[]string{"Origin", "http://example.com"}, 200},    // plain HTTP, where Origin matches Host
		{[]string{"Origin", "https://baseball.test"}, 200}, // a proxy rewrote Host
		{[]string{"Origin", "https://other.test"}, 403},
		{[]string{"Origin", "null"}, 403},
		{[]string{"Sec-Fetch-Site", "same-site"}, 403},
	} {
		if got := h.ask("POST", "/repeat", nil, each.headers...).Code; got != each.want {
			t.Errorf("%v: got %d, want %d", each.headers, got, each.want)
		}
	}
}

func TestABodyArrivesWholeOrIsRefusedWhetherOrNotItStatesItsLength(t *testing.T) {
	h := newHosted(t, Config{})
	for size, want := range map[int]int{handlers.MaxBodyBytes: 200, handlers.MaxBodyBytes + 1: 413} {
		text := strings.Repeat("x", size)
		for _, body := range []io.Reader{strings.NewReader(text), io.MultiReader(strings.NewReader(text))} {
			if reply := h.ask("POST", "/repeat", body); reply.Code != want || want == 200 && reply.Body.String() != text {
				t.Errorf("%d bytes in a %T: got %d with %d bytes", size, body, reply.Code, reply.Body.Len())
			}
		}
	}
}

func TestAHostLongerThanAnyNameIsRefused(t *testing.T) {
	h := newHosted(t, Config{})
	for size, want := range map[int]int{253: 200, 300: 400} {
		if got := h.ask("GET", "http://"+strings.Repeat("x", size)+":65535/page/1", nil).Code; got != want {
			t.Errorf("a name of %d bytes: got %d, want %d", size, got, want)
		}
	}
}

// stillClock moves only when told to. The server reads it on goroutines of its own.
type stillClock struct{ ahead atomic.Int64 }

func (c *stillClock) now() time.Time       { return time.Unix(1_800_000_000, c.ahead.Load()) }
func (c *stillClock) pass(d time.Duration) { c.ahead.Add(int64(d)) }

func TestAClientOverTheLimitIsToldWhenToReturn(t *testing.T) {
	var clock stillClock
	h := newHosted(t, Config{RateLimit: 0.2, TrustedProxies: []string{"192.0.2.1"}, Now: clock.now})
	from := func(client, path string) *httptest.ResponseRecorder {
		return h.ask("GET", path, nil, "X-Forwarded-For", client)
	}
	if first, second := from("198.51.100.1", "/page/1"), from("198.51.100.1", "/page/1"); first.Code != 200 || second.Code != 429 || second.Header().Get("Retry-After") != "5" {
		t.Errorf("got %d, then %d with %v", first.Code, second.Code, second.Header())
	}
	if other, probe := from("198.51.100.2", "/page/1").Code, from("198.51.100.1", "/readyz").Code; other != 200 || probe != 200 {
		t.Errorf("another client got %d, and a health check %d", other, probe)
	}
	clock.pass(5 * time.Second)
	if got := from("198.51.100.1", "/page/1").Code; got != 200 {
		t.Errorf("after the wait: got %d", got)
	}
}

func TestForwardedHeadersCountOnlyFromATrustedProxy(t *testing.T) {
	for trusted, want := range map[string]string{"": "http 192.0.2.1", "10.0.0.0/8": "http 192.0.2.1", "192.0.2.0/24": "https 198.51.100.1"} {
		h := newHosted(t, Config{TrustedProxies: []string{trusted}})
		if got := h.ask("GET", "/page/1", nil, "X-Forwarded-For", "198.51.100.1", "X-Forwarded-Proto", "https").Body.String(); got != want {
			t.Errorf("trusting %q: got %q, want %q", trusted, got, want)
		}
	}
}

func TestTheClientIsTheNearestHopThatIsNotTrusted(t *testing.T) {
	h := newHosted(t, Config{TrustedProxies: []string{"127.0.0.1", " 10.0.0.0/8", "fe80::/10"}})
	for _, each := range []struct {
		peer      string
		forwarded []string
		want      string
	}{
		{"127.0.0.1:1", nil, "127.0.0.1"},
		{"127.0.0.1:1", []string{"198.51.100.1, 192.0.2.7"}, "192.0.2.7"},
		{"127.0.0.1:1", []string{"198.51.100.1", "192.0.2.7, 10.1.1.1"}, "192.0.2.7"},
		{"127.0.0.1:1", []string{"[::1]:80, ,x, 192.0.2.7"}, "192.0.2.7"},
		{"127.0.0.1:1", []string{"2001:db8::1"}, "2001:db8::1"},
		{"127.0.0.1:1", []string{"192.0.2.7, unknown"}, "127.0.0.1"},
		{"[::ffff:127.0.0.1]:1", []string{"192.0.2.7"}, "192.0.2.7"},
		{"[fe80::1%eth0]:1", []string{"192.0.2.7"}, "192.0.2.7"},
		{"127.0.0.2:1", []string{"192.0.2.7"}, "127.0.0.2"},
		{"192.168.0.9:1", []string{"192.0.2.7"}, "192.168.0.9"},
	} {
		request, reply := httptest.NewRequest(http.MethodGet, "/page/1", nil), httptest.NewRecorder()
		request.RemoteAddr = each.peer
		request.Header["X-Forwarded-For"] = each.forwarded
		if h.ServeHTTP(reply, request); reply.Body.String() != "http "+each.want {
			t.Errorf("from %s for %q: got %s, want %s", each.peer, each.forwarded, reply.Body, each.want)
		}
	}
}

func TestFortyPlayersBehindOneAddressNeverMeetTheDefaultLimit(t *testing.T) {
	var clock stillClock
	h := newHosted(t, Config{RateLimit: DefaultRateLimit, Now: clock.now})
	everyoneSends := func(requests int) {
		for range 40 * requests {
			if got := h.ask("GET", "/page/1", nil).Code; got != 200 {
				t.Fatalf("got %d", got)
			}
		}
	}
	everyoneSends(40) // several pages and all their assets, in one instant
	for range 10 {
		clock.pass(time.Second)
		everyoneSends(10)
	}
}

func TestLogsAndMetricsNameTheRouteAndNothingThatAClientSent(t *testing.T) {
	h := newHosted(t, Config{BaseURL: "http://example.com/base", MetricsAddr: "127.0.0.1:0", Version: "v9"})
	h.ask("GET", "/base/page/HIDDEN?q=HIDDEN", nil, "Cookie", "id=HIDDEN", "Referer", "/HIDDEN")
	h.ask("POST", "/base/repeat", strings.NewReader("secret=HIDDEN"))
	h.ask("HIDDEN", "/base/HIDDEN", nil)
	h.ask("GET", "/base/panic", nil)
	h.ask("GET", "/base/busy", nil)
	h.ask("GET", "/base/healthz", nil)
	scraped := httptest.NewRecorder()
	h.metrics.Handler().ServeHTTP(scraped, httptest.NewRequest(http.MethodGet, "/metrics", nil))

	all := h.logs.String() + scraped.Body.String()
	for _, want := range []string{
		"method=GET route=/page/:id status=200", "method=other route=unmatched status=404",
		"level=WARN msg=request method=GET route=/busy status=503",
		"level=ERROR msg=request method=GET route=/panic status=500", "panic: foul ball", "newHosted",
		`baseball_http_requests_total{route="/page/:id",status="2xx"} 1`, `baseball_http_requests_total{route="/panic",status="5xx"} 1`,
		`baseball_http_request_duration_seconds_count{route="/repeat"} 1`, "baseball_http_requests_in_flight 0",
		`baseball_build_info{version="v9"} 1`, "go_goroutines",
	} {
		if !strings.Contains(all, want) {
			t.Errorf("nothing says %s", want)
		}
	}
	if strings.Contains(all, "HIDDEN") || strings.Contains(h.logs.String(), "healthz") {
		t.Errorf("too much was recorded:\n%s", all)
	}
	if got := h.ask("GET", "/metrics", nil).Code; got != 404 {
		t.Errorf("the game's own address answers /metrics with %d", got)
	}
}

// BenchmarkMiddleware is the cost of the guards, the log and the metrics around a trivial handler.
func BenchmarkMiddleware(b *testing.B) {
	logger := slog.New(slog.NewTextHandler(io.Discard, nil)) //nolint:sloglint // formatting the line is part of the cost
	h := newHosted(b, Config{RateLimit: 1e9, MetricsAddr: "127.0.0.1:0", Logger: logger})
	request, reply := httptest.NewRequest(http.MethodGet, "/page/1", nil), httptest.NewRecorder()
	reply.Body = nil
	b.ReportAllocs()
	for b.Loop() {
		h.ServeHTTP(reply, request)
	}
}
