package web

import (
	"bytes"
	"context"
	"errors"
	"io"
	"log/slog"
	"math"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/labstack/echo/v4"

	"numberbaseball/web/internal/server/datadir"
)

// hosted is a server with a few plain routes beside the game's.
type hosted struct {
	*Server

	logs *bytes.Buffer
}

func newHosted(t testing.TB, config Config) hosted {
	t.Helper()
	logs := new(bytes.Buffer)
	if config.Logger == nil {
		config.Logger = slog.New(slog.NewTextHandler(logs, nil))
	}
	config.DataDir = t.TempDir()
	server, err := New(t.Context(), config)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = server.Close() })
	e := server.site.Router
	base := server.settings.basePath
	e.GET(base+"/page/:id", func(c echo.Context) error { return c.String(http.StatusOK, c.Scheme()+" "+c.RealIP()) })
	e.POST(base+"/repeat", func(c echo.Context) error { return c.Stream(http.StatusOK, "text/plain", c.Request().Body) })
	e.GET(base+"/busy", func(echo.Context) error { return echo.ErrServiceUnavailable })
	e.GET(base+"/panic", func(echo.Context) error { panic("foul ball") })
	e.GET(base+"/stream", func(c echo.Context) error {
		c.Response().Header().Set("Content-Type", "text/event-stream")
		c.Response().WriteHeader(http.StatusOK)
		c.Response().Flush()
		select {
		case <-server.stopping.Done():
		case <-c.Request().Context().Done():
		}
		return nil
	})
	return hosted{server, logs}
}

func (h hosted) ask(method, target string, body io.Reader, headers ...string) *httptest.ResponseRecorder {
	request, reply := httptest.NewRequest(method, target, body), httptest.NewRecorder()
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	h.ServeHTTP(reply, request)
	return reply
}

// run returns the server's URL, and a function that stops it and returns what Run did.
func (h hosted) run(t *testing.T) (address string, stop func() error) {
	t.Helper()
	ctx, cancel := context.WithCancel(t.Context())
	t.Cleanup(cancel)
	ready, done := make(chan string, 1), make(chan error, 1)
	go func() { done <- h.Run(ctx, func(url string) { ready <- url }) }()
	select {
	case address = <-ready:
	case err := <-done:
		t.Fatal(err)
	}
	return address, func() error {
		cancel()
		return <-done
	}
}

func TestABadSettingIsNamedAndTouchesNothing(t *testing.T) {
	const domain, loopback = "baseball.test", "https://127.0.0.1/dir"
	for flag, configs := range map[string][]Config{
		"--addr":            {{Addr: "8080"}, {Addr: "localhost:99999"}, {Addr: "http://localhost:80"}},
		"--metrics-addr":    {{MetricsAddr: "localhost"}},
		"--timezone":        {{Timezone: "Asia/Nowhere"}},
		"--rate-limit":      {{RateLimit: -1}, {RateLimit: math.NaN()}, {RateLimit: math.Inf(1)}},
		"--trusted-proxies": {{TrustedProxies: []string{"127.0.0.1", "nginx"}}, {TrustedProxies: []string{"10.0.0.0/33"}}},
		"--base-url": {
			{BaseURL: "example.com"}, {BaseURL: "/games"}, {BaseURL: "ftp://example.com"}, {BaseURL: "https://example.com/?a=b"},
			{BaseURL: "https://example.com/a/../b"}, {BaseURL: "https://example.com//"}, {BaseURL: "https://example.com/:id"},
			{BaseURL: "https://example.com/a;b"}, {BaseURL: "https://me@example.com"},
			{Domain: domain, BaseURL: "http://" + domain}, {Domain: domain, BaseURL: "https://other.test"},
		},
		"--domain":         {{Domain: "https://" + domain}, {Domain: domain + ":443"}, {Domain: "*." + domain}, {Domain: "localhost"}, {Domain: "192.0.2.1"}},
		"--http-addr":      {{HTTPAddr: ":80"}, {Domain: domain, HTTPAddr: "80"}},
		"--acme-directory": {{ACMEDirectory: loopback}, {Domain: domain, ACMEDirectory: "pebble"}},
		"--acme-root":      {{Domain: domain, ACMERoot: "absent.pem"}, {Domain: domain, ACMERoot: "doc.go"}},
	} {
		for _, config := range configs {
			config.DataDir = filepath.Join(t.TempDir(), "data")
			if _, err := New(t.Context(), config); !errors.Is(err, ErrSetting) || !strings.HasPrefix(err.Error(), "bad setting "+flag+" ") {
				t.Errorf("%+v: got %v, want a word about %s", config, err, flag)
			}
			if _, err := os.Stat(config.DataDir); err == nil {
				t.Errorf("%+v made its data folder", config)
			}
		}
	}
}

func TestAnUnusableDataFolderGetsOneLineOfAdvice(t *testing.T) {
	holding := func(path func(datadir.Dir) string, text string) string {
		dir := t.TempDir()
		if err := os.WriteFile(path(datadir.Dir(dir)), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		return dir
	}
	for dir, advice := range map[string]string{
		filepath.Join("doc.go", "data"):                            "choose another with --data-dir",
		newHosted(t, Config{}).settings.DataDir:                    "in use by a running server",
		holding(datadir.Dir.Keys, "{"):                             "restore a backup",
		holding(datadir.Dir.Keys, `{"version":2}`):                 "upgrade baseball",
		holding(datadir.Dir.Database, strings.Repeat("text", 500)): "restore a backup",
	} {
		if _, err := New(t.Context(), Config{DataDir: dir}); err == nil || !strings.Contains(err.Error(), advice) || strings.Contains(err.Error(), "\n") {
			t.Errorf("got %v, want one line with %q", err, advice)
		}
	}
}

func TestATakenPortNamesTheFlagToChange(t *testing.T) {
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer taken.Close()
	for flag, config := range map[string]Config{
		"--addr":         {Addr: taken.Addr().String()},
		"--metrics-addr": {Addr: "127.0.0.1:0", MetricsAddr: taken.Addr().String()},
	} {
		err := newHosted(t, config).Run(t.Context(), func(string) { t.Error("it claimed to be ready") })
		if err == nil || !strings.Contains(err.Error(), "already in use") || !strings.HasSuffix(err.Error(), flag) {
			t.Errorf("%s: got %v", flag, err)
		}
	}
}

func TestAStopWaitsForNeitherStreamsNorSilentConnections(t *testing.T) {
	h := newHosted(t, Config{Addr: "127.0.0.1:0"})
	address, stop := h.run(t)
	silent, err := net.Dial("tcp", strings.Trim(strings.TrimPrefix(address, "http:"), "/"))
	if err != nil {
		t.Fatal(err)
	}
	defer silent.Close()
	stream, err := http.Get(address + "stream")
	if err != nil {
		t.Fatal(err)
	}
	defer stream.Body.Close()
	if err := stop(); err != nil {
		t.Fatal(err)
	}
	if _, err := io.ReadAll(stream.Body); err != nil {
		t.Errorf("the stream did not end cleanly: %v", err)
	}
	if strings.Contains(h.logs.String(), "cutting off") {
		t.Errorf("the stop ran out of time:\n%s", h.logs)
	}
	if live, ready := h.ask("GET", "/healthz", nil).Code, h.ask("GET", "/readyz", nil).Code; live != 200 || ready != 503 {
		t.Errorf("while stopping, /healthz gives %d and /readyz %d", live, ready)
	}
}

func TestAConnectionRefusesHugeHeadersAndSurvivesHEADOnAStream(t *testing.T) {
	address, stop := newHosted(t, Config{Addr: "127.0.0.1:0"}).run(t)
	client := &http.Client{Transport: &http.Transport{MaxConnsPerHost: 1}, Timeout: 30 * time.Second}
	for _, each := range []struct {
		method, path string
		cookie, want int
	}{
		{"HEAD", "stream", 0, 200}, {"HEAD", "page/1", 0, 200}, {"GET", "page/1", 16 << 10, 200}, {"GET", "page/1", 48 << 10, 431},
	} {
		request, _ := http.NewRequest(each.method, address+each.path, http.NoBody)
		request.Header.Set("Cookie", "a="+strings.Repeat("x", each.cookie))
		reply, err := client.Do(request)
		if err != nil {
			t.Fatal(err)
		}
		if _ = reply.Body.Close(); reply.StatusCode != each.want {
			t.Errorf("%+v: got %d", each, reply.StatusCode)
		}
	}
	if err := stop(); err != nil {
		t.Error(err)
	}
}

func TestWithoutItsDatabaseAServerIsAliveButNotReady(t *testing.T) {
	h := newHosted(t, Config{BaseURL: "http://example.com/games/baseball/"})
	check := func(wantReady int) {
		for _, prefix := range []string{"", "/games/baseball"} {
			if live, ready := h.ask("GET", prefix+"/healthz", nil).Code, h.ask("GET", prefix+"/readyz", nil).Code; live != 200 || ready != wantReady {
				t.Errorf("under %q: /healthz gives %d and /readyz %d, want 200 and %d", prefix, live, ready, wantReady)
			}
		}
	}
	check(200)
	_ = h.db.Close()
	check(503)
}

func TestTheBareBasePathAndTheRootLeadToTheGame(t *testing.T) {
	h := newHosted(t, Config{BaseURL: "http://example.com/games/baseball"})
	for from, to := range map[string]string{"/games/baseball": "/games/baseball/", "/games/baseball?a=b": "/games/baseball/?a=b", "/": "/games/baseball/"} {
		if reply := h.ask("GET", from, nil); reply.Code/100 != 3 || reply.Header().Get("Location") != to {
			t.Errorf("%s: got %d to %q", from, reply.Code, reply.Header().Get("Location"))
		}
	}
}
