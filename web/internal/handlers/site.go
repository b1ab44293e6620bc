// Package handlers is the site over HTTP: routes, middleware and errors.
//
// A handler reads the form, calls a use case, and hands what comes back to a view. It holds
// no rule and no wording. Whatever error it returns, the player reads in their own language.
package handlers

import (
	"context"
	"io"
	"log/slog"
	"net"
	"net/url"
	"sync"
	"time"

	"github.com/labstack/echo/v4"

	"numberbaseball/templates/i18n"
	"numberbaseball/web/internal/admin"
	"numberbaseball/web/internal/calendar"
	"numberbaseball/web/internal/clubs"
	"numberbaseball/web/internal/coach"
	"numberbaseball/web/internal/lessons"
	"numberbaseball/web/internal/live"
	"numberbaseball/web/internal/moderation"
	"numberbaseball/web/internal/play"
	"numberbaseball/web/internal/players"
	"numberbaseball/web/internal/rivals"
	"numberbaseball/web/internal/rooms"
	"numberbaseball/web/internal/server/datadir"
	"numberbaseball/web/internal/server/limit"
	"numberbaseball/web/internal/server/metrics"
	"numberbaseball/web/internal/store"
	"numberbaseball/web/internal/training"
)

// Dependencies is what the site needs from the server that runs it.
type Dependencies struct {
	BasePath       string   // "" or "/games/baseball"
	BaseURL        *url.URL // nil when links take their origin from the request
	OnlyHTTPS      bool     // the server holds the certificate, so browsers may insist on it
	TrustedProxies []*net.IPNet
	RateLimit      float64 // requests a second for each client; 0 is no limit
	Zone           *time.Location
	Branding       Branding
	Dir            datadir.Dir
	BackupFailing  func() bool

	CookieKeys [][]byte // pairs of signing and encryption keys, newest first
	DailyKey   []byte
	Store      *store.Store
	Metrics    *metrics.Metrics // nil when off
	Log        *slog.Logger
	Now        func() time.Time
	Random     io.Reader
}

// Site is the game's router, and the work that goes on between requests.
type Site struct {
	Router *echo.Echo

	background sync.WaitGroup
}

// New starts a site. When stopping ends, so do its streams and its clocks.
func New(stopping context.Context, d Dependencies) (*Site, error) {
	return newSite(stopping, d, training.NewMaker())
}

// newSite makes the use cases, and hands each feature those that it uses.
func newSite(stopping context.Context, d Dependencies, maker training.Maker) (*Site, error) {
	pages := newPages(d)
	router, err := newRouter(stopping, d, pages)
	if err != nil {
		return nil, err
	}
	adviser := coach.New(coach.Config{})
	quotas := newQuotas(d.RateLimit, d.Now)
	days := calendar.Calendar{Zone: d.Zone, Key: d.DailyKey, Now: d.Now}
	recorder := &play.Recorder{Store: d.Store, Quota: quotas[costsResult], Log: d.Log}
	solos := &play.Solos{Recorder: recorder, Coach: adviser, Now: d.Now}
	pairs := &play.Pairs{Recorder: recorder}
	events := newRoomEvents(d, pages, adviser)
	allRooms := events.rooms
	records := &players.Players{
		Store: d.Store, Rooms: allRooms, Calendar: days, Recorder: recorder, Key: d.DailyKey, Codes: limit.NewCodes("signing in", d.DailyKey, d.Now),
	}
	queue := rivals.NewQueue(rivals.QueueConfig{Store: d.Store, Announce: allRooms.Announce, Now: d.Now, Random: d.Random, Log: d.Log})
	ladder := &rivals.Ladder{Store: d.Store, Now: d.Now}
	allClubs := &clubs.Clubs{Store: d.Store, Rooms: allRooms, Calendar: days, Random: d.Random, Turns: maker.Puzzles}
	versus := versusHandler{allRooms, pairs, queue, ladder, allClubs}
	names := newModeration(stopping, d, allRooms, pages.catalog)
	meter := admin.Meter{Store: d.Store, Dir: d.Dir, Zone: d.Zone, Now: d.Now, BackupFailing: d.BackupFailing}
	if d.Metrics != nil {
		d.Metrics.CountUsage(meter)
		d.Metrics.CountStreams(events.hub.Streams)
	}

	game := routes{group: router.Group(d.BasePath), quotas: quotas, recorder: recorder, players: records, names: names}
	for _, feature := range []feature{
		soloHandler{solos, allClubs},
		dailyHandler{&play.Dailies{Calendar: days, Recorder: recorder, Store: d.Store, Coach: adviser}},
		challengeHandler{&play.Challenges{Recorder: recorder, Store: d.Store, Quota: quotas[costsLink], Coach: adviser, Now: d.Now}},
		computerHandler{&play.Computer{Recorder: recorder, Coach: adviser, Now: d.Now}, adviser},
		pairHandler{pairs},
		reviewHandler{solos, adviser},
		solverHandler{adviser},

		puzzleHandler{training.NewTrainer(d.Store, maker, d.DailyKey, d.Now), maker},
		runHandler{training.Runs{Store: d.Store, Maker: maker, Clock: allRooms.Clock}},
		worksheetHandler{maker},
		learnHandler{lessons.Course{Store: d.Store, Turns: maker.Puzzles, Key: d.DailyKey, Now: d.Now, Zone: d.Zone}},

		versus,
		queueHandler{queue, maker, versus},
		ladderHandler{ladder},
		duelReviewHandler{&rivals.Reviews{Store: d.Store, Coach: adviser}},

		roomHandler{allRooms},
		reportHandler{allRooms},
		events,
		clubHandler{allClubs, records.Codes},

		statsHandler{records, recorder},
		signInHandler{records, allClubs},

		adminHandler{admin.Links{Dir: d.Dir, Now: d.Now}, meter, adminNamesHandler{names}, d.Log},
		complaintHandler{names},
		settingsHandler{pages.catalog},
		assetHandler{pages.assets},
	} {
		feature.register(game)
	}

	site := &Site{Router: router}
	site.start(stopping, events, queue)
	return site, nil
}

// start runs what goes on between requests, until the server stops.
func (s *Site) start(stopping context.Context, events *roomEvents, queue *rivals.Queue) {
	_ = events.rooms.Resume(stopping) // if it fails, the first move or tick tries again
	s.background.Go(func() {
		defer events.hub.Close()
		events.rooms.Run(stopping)
	})
	s.background.Go(func() { events.rooms.Clock.Run(stopping) })
	s.background.Go(func() { queue.Run(stopping) })
}

func newModeration(ctx context.Context, d Dependencies, allRooms *rooms.Rooms, catalog i18n.Catalog) *moderation.Names {
	return moderation.New(ctx, moderation.Config{
		Store: d.Store, FindRoom: allRooms.Find, Announce: allRooms.Announce, Zone: d.Zone, Now: d.Now, Log: d.Log,
		IsSuggested: func(name string) bool { return i18n.IsSuggestedName(catalog.All(), name) },
	})
}

// newRoomEvents makes the rooms and their hub together, since rooms tell the hub of each change and the hub reads rooms.
func newRoomEvents(d Dependencies, pages *pages, adviser *coach.Coach) *roomEvents {
	events := &roomEvents{pages: pages}
	events.hub = live.NewHub(live.Config{Load: events.load, Now: d.Now, MaxClientStreams: streamsPerClient(d.RateLimit), Report: func(_ live.Topic, err error) {
		d.Log.Warn("open pages cannot be updated", "error", err)
	}})
	events.rooms = rooms.New(rooms.Config{
		Dir: d.Dir, Store: d.Store, Hub: events.hub, Coach: adviser, Now: d.Now, Random: d.Random, Log: d.Log, RateLimit: d.RateLimit, PassKey: d.DailyKey,
	})
	return events
}

// Wait returns once the site has stopped using the database. Call it after stopping has ended.
func (s *Site) Wait() { s.background.Wait() }
