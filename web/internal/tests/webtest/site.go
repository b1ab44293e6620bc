// Package webtest drives the real router as browsers would, without a socket:
// a site on a temporary folder, with a clock that the test moves and seeded
// randomness, and players who keep cookies, fill in forms and read events.
package webtest

import (
	"cmp"
	"crypto/sha256"
	"database/sql"
	"math/rand/v2"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"numberbaseball/web"
	"numberbaseball/web/internal/server/datadir"
	"numberbaseball/web/internal/server/keys"
)

// Site is a server that a test can restart. It is an [http.Handler].
type Site struct {
	Origin   string // where its players find it
	BasePath string

	tb      testing.TB
	config  web.Config
	reader  *sql.DB
	server  atomic.Pointer[web.Server]
	now     atomic.Int64 // Unix nanoseconds
	players atomic.Int32
}

// New starts a site at noon in Seoul on the day of daily number 10.
// It fills in the config's folder, clock and randomness where they are empty.
// Only a site with a BackupDir backs itself up.
func New(tb testing.TB, config web.Config) *Site {
	tb.Helper()
	base, err := url.Parse(cmp.Or(config.BaseURL, "http://baseball.test"))
	check(tb, err)
	s := &Site{Origin: base.Scheme + "://" + base.Host, BasePath: strings.TrimSuffix(base.Path, "/"), tb: tb}
	s.SetTime(time.Date(2026, time.December, 10, 3, 0, 0, 0, time.UTC))
	if config.DataDir == "" {
		config.DataDir = tb.TempDir()
	}
	if config.Now == nil {
		config.Now = s.Now
	}
	if config.Random == nil {
		config.Random = Seeded("play ball")
	}
	config.NoBackups = config.NoBackups || config.BackupDir == ""
	s.config = config
	s.Start()
	tb.Cleanup(s.Stop)
	return s
}

// Start opens the data folder again after [Site.Stop].
func (s *Site) Start() {
	s.tb.Helper()
	server, err := web.New(s.tb.Context(), s.config)
	check(s.tb, err)
	s.server.Store(server)
}

// Stop closes the server and its streams.
func (s *Site) Stop() { check(s.tb, s.server.Load().Close()) }

// Restart replaces the server with a new one on the same folder.
func (s *Site) Restart() {
	s.Stop()
	s.Start()
}

func (s *Site) ServeHTTP(w http.ResponseWriter, r *http.Request) { s.server.Load().ServeHTTP(w, r) }

// Server is the server that runs now.
func (s *Site) Server() *web.Server { return s.server.Load() }

// Now is the site's time, which stands still until the test moves it.
func (s *Site) Now() time.Time { return time.Unix(0, s.now.Load()) }

// SetTime sets the site's clock.
func (s *Site) SetTime(now time.Time) { s.now.Store(now.UnixNano()) }

// Advance moves the site's clock on.
func (s *Site) Advance(by time.Duration) { s.now.Add(int64(by)) }

// Database is the path of the database file.
func (s *Site) Database() string { return datadir.Dir(s.config.DataDir).Database() }

// SQL is a connection of the test's own that reads the database.
func (s *Site) SQL() *sql.DB {
	s.tb.Helper()
	if s.reader == nil {
		var err error
		s.reader, err = sql.Open("sqlite", "file:"+s.Database()+"?mode=ro&_pragma=busy_timeout(5000)")
		check(s.tb, err)
		s.reader.SetMaxOpenConns(1)
		s.tb.Cleanup(func() { check(s.tb, s.reader.Close()) })
	}
	return s.reader
}

// Keys returns the keys that the server made.
func (s *Site) Keys() keys.Ring {
	s.tb.Helper()
	ring, err := keys.Load(datadir.Dir(s.config.DataDir))
	check(s.tb, err)
	return ring
}

// Random is a repeatable source of bytes, safe for concurrent use.
type Random struct {
	mu     sync.Mutex
	source *rand.ChaCha8
}

// Seeded returns the same bytes for the same seed.
func Seeded(seed string) *Random {
	return &Random{source: rand.NewChaCha8(sha256.Sum256([]byte(seed)))}
}

func (r *Random) Read(p []byte) (int, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.source.Read(p)
}

func check(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}
