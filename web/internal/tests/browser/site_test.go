package browser

import (
	"crypto/rand"
	"encoding/binary"
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"numberbaseball/engine"
	"numberbaseball/web"
)

// secret is what every game under the classic rules hides.
const secret = "280"

// misses are guesses that never hit the secret.
func misses(n int) []string {
	return []string{"134", "238", "820", "028", "567", "019", "345", "678", "901", "246", "802", "579"}[:n]
}

// loadedDice draws one secret every time, and leaves ids and keys to chance.
type loadedDice struct{ index uint16 }

func (d loadedDice) Read(p []byte) (int, error) {
	if len(p) != 2 { // the size of a code's index, and of nothing else that is drawn
		return rand.Read(p)
	}
	binary.BigEndian.PutUint16(p, d.index)
	return len(p), nil
}

// A site is one server, behind a network that a test can disturb.
type site struct {
	t      *testing.T
	origin string
	config web.Config
	game   atomic.Pointer[web.Server]
	front  *httptest.Server
	fault  atomic.Pointer[fault]
	ahead  atomic.Int64 // of the server's clock, from its start
	shaky  atomic.Bool  // a request has been made to fail, so htmx may say so
}

// A fault stands between the browser and the game, for the paths that end in suffix.
type fault struct {
	suffix string
	serve  func(w http.ResponseWriter, r *http.Request, game http.Handler)
}

// newSite also makes the test parallel, since tests share nothing but the browser.
func newSite(t *testing.T) *site {
	t.Helper()
	if chromium == nil {
		lacking(t, "chromium on PATH")
	}
	t.Parallel()
	var dice loadedDice
	for (engine.Rules{}).CodeAt(int(dice.index)).String() != secret {
		dice.index++
	}
	s := &site{t: t, config: web.Config{DataDir: t.TempDir(), Random: dice}}
	s.config.Now = func() time.Time { return noon().Add(time.Duration(s.ahead.Load())) }
	s.start()
	s.front = httptest.NewServer(s)
	s.origin = strings.Replace(s.front.URL, "127.0.0.1", host, 1)
	t.Cleanup(func() {
		s.stop()
		s.front.Close()
	})
	return s
}

// noon is when every server starts, in Seoul. Its clock stands still until a test moves it.
func noon() time.Time { return time.Date(2027, time.March, 3, 3, 0, 0, 0, time.UTC) }

func (s *site) pass(d time.Duration) { s.ahead.Add(int64(d)) }

func (s *site) start() {
	s.t.Helper()
	game, err := web.New(s.t.Context(), s.config)
	if err != nil {
		s.t.Fatal(err)
	}
	s.game.Store(game)
}

func (s *site) stop() {
	if err := s.game.Swap(nil).Close(); err != nil {
		s.t.Error(err)
	}
	s.front.CloseClientConnections()
}

func (s *site) restart() {
	s.shaky.Store(true)
	s.stop()
	s.start()
}

func (s *site) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	switch game, f := s.game.Load(), s.fault.Load(); {
	case game == nil:
		hangUp(w, r, nil)
	case f != nil && strings.HasSuffix(r.URL.Path, f.suffix):
		f.serve(w, r, game)
	default:
		game.ServeHTTP(w, r)
	}
}

// disturb puts a fault in the way until mend.
func (s *site) disturb(suffix string, serve func(http.ResponseWriter, *http.Request, http.Handler)) {
	s.shaky.Store(true)
	s.fault.Store(&fault{suffix, serve})
}

func (s *site) mend() { s.fault.Store(nil) }

// delay lets the game answer at once, and holds the answer back until release.
func (s *site) delay(suffix string) (release func()) {
	gate := make(chan struct{})
	release = sync.OnceFunc(func() { close(gate) })
	s.t.Cleanup(release)
	s.fault.Store(&fault{suffix, func(w http.ResponseWriter, r *http.Request, game http.Handler) {
		reply := record(w, r, game)
		<-gate
		w.WriteHeader(reply.Code)
		_, _ = reply.Body.WriteTo(w) // the browser may have gone
	}})
	return release
}

// record has the game answer, and passes on the headers alone.
func record(w http.ResponseWriter, r *http.Request, game http.Handler) *httptest.ResponseRecorder {
	reply := httptest.NewRecorder()
	game.ServeHTTP(reply, r)
	maps.Copy(w.Header(), reply.Header())
	return reply
}

func hangUp(http.ResponseWriter, *http.Request, http.Handler) { panic(http.ErrAbortHandler) }

func loseReply(w http.ResponseWriter, r *http.Request, game http.Handler) {
	record(w, r, game)
	panic(http.ErrAbortHandler)
}

// cutReply delivers the new cookie, but not the row that goes with it.
func cutReply(w http.ResponseWriter, r *http.Request, game http.Handler) {
	w.WriteHeader(record(w, r, game).Code)
	_ = http.NewResponseController(w).Flush()
	panic(http.ErrAbortHandler)
}

// proxyPage answers as a reverse proxy does when it will not, or cannot, reach the game.
func proxyPage(status int) func(http.ResponseWriter, *http.Request, http.Handler) {
	return func(w http.ResponseWriter, _ *http.Request, _ http.Handler) {
		w.Header().Set("Content-Type", "text/html")
		w.WriteHeader(status)
		fmt.Fprintf(w, "<html><head><title>Proxy</title></head><body><h1>%s</h1></body></html>", http.StatusText(status))
	}
}
