package web

import (
	"context"
	"io"
	"log/slog"
	"net/url"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"github.com/klauspost/compress/gzip"

	"numberbaseball/static"
	"numberbaseball/templates"
	"numberbaseball/templates/i18n"
	"numberbaseball/web/internal/coach"
	"numberbaseball/web/internal/limit"
	"numberbaseball/web/internal/live"
	"numberbaseball/web/internal/session"
	"numberbaseball/web/internal/store"
)

// surroundings is what the site needs from the server that runs it.
type surroundings struct {
	basePath   string   // "" or "/games/baseball"
	baseURL    *url.URL // nil when links take their origin from the request
	zone       *time.Location
	now        func() time.Time
	random     io.Reader
	log        *slog.Logger
	cookieKeys [][]byte // pairs of signing and encryption keys, newest first
	dailyKey   []byte
	stopping   context.Context // ends when shutdown begins, and the streams with it
	db         *store.Store
}

// site is the game's pages and handlers, and all that they share.
type site struct {
	surroundings

	keys        *session.Keys
	catalog     i18n.Catalog
	assets      *static.Assets
	coach       *coach.Coach
	hub         *live.Hub
	misses      *limit.Limiter // of wrong room codes
	clocksRun   atomic.Bool    // see onTheClock
	upkeep      sync.WaitGroup
	compressors chan *gzip.Writer // nil ones are made when first needed
}

func newSite(around surroundings) *site {
	s := &site{
		surroundings: around,
		keys:         session.NewKeys(around.cookieKeys, around.basePath, session.Lifetime),
		catalog:      i18n.NewCatalog(),
		assets:       static.Load(),
		coach:        coach.New(coach.Config{}),
		misses:       limit.New(missEvery, missBurst),
		compressors:  make(chan *gzip.Writer, min(runtime.GOMAXPROCS(0), 4)),
	}
	for range cap(s.compressors) {
		s.compressors <- nil
	}
	s.hub = live.NewHub(live.Config{Load: s.loadRoom, Now: s.now, Report: func(_ live.Topic, err error) {
		s.log.Warn("a room's streams cannot be updated", "error", err)
	}})
	_ = s.onTheClock(s.stopping, func() error { return nil }) // if it fails, the first move or tick tries again
	s.upkeep.Go(s.keepRooms)
	return s
}

// newPage starts a page in a language. The origin is the request's, which the base URL overrides.
func (s *site) newPage(language *i18n.Messages, origin string) templates.Page {
	if s.baseURL != nil {
		origin = s.baseURL.Scheme + "://" + s.baseURL.Host
	}
	return templates.Page{T: language, Languages: s.catalog.All(), Assets: s.assets, Origin: origin, BasePath: s.basePath}
}

// close ends the site's own work, before the database is closed.
func (s *site) close() { s.upkeep.Wait() }
