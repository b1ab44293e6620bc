package web

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"os"
	"sync"

	"github.com/labstack/echo/v4"
	"golang.org/x/sync/singleflight"

	"numberbaseball/web/internal/datadir"
	"numberbaseball/web/internal/keys"
	"numberbaseball/web/internal/store"
)

// Server is the game on one data folder, which it holds until Close.
type Server struct {
	settings settings
	guard    *guard
	observer *observer
	router   *echo.Echo
	site     *site
	db       *store.Store
	probes   singleflight.Group

	stopping context.Context
	stop     context.CancelFunc
	close    func() error
}

// New checks the settings and opens the data folder, making it and its keys on a first start.
// It listens on nothing. ctx bounds the opening alone.
func New(ctx context.Context, config Config) (*Server, error) {
	checked, err := config.settings()
	if err != nil {
		return nil, err
	}
	s := &Server{settings: checked, observer: newObserver(checked)}
	if s.guard, err = newGuard(checked); err != nil {
		return nil, err
	}
	unlock, err := datadir.Dir(checked.DataDir).Lock()
	if errors.Is(err, datadir.ErrInUse) {
		return nil, fmt.Errorf("%w: stop that one, or give this one its own --data-dir and --addr", err)
	} else if err != nil {
		return nil, err
	}
	if err := s.open(ctx); err != nil {
		return nil, errors.Join(err, unlock())
	}
	s.close = sync.OnceValue(func() error {
		s.stop()
		s.site.close()
		return errors.Join(s.db.Close(), unlock())
	})
	return s, nil
}

func (s *Server) open(ctx context.Context) error {
	dir := datadir.Dir(s.settings.DataDir)
	ring, err := s.loadOrMakeKeys(dir)
	if err != nil {
		return err
	}
	if s.db, err = store.Open(ctx, dir.Database()); err != nil {
		return adviseOnDatabase(err)
	}
	s.stopping, s.stop = context.WithCancel(context.WithoutCancel(ctx))
	s.site = newSite(surroundings{
		basePath:   s.settings.basePath,
		baseURL:    s.settings.baseURL,
		zone:       s.settings.zone,
		now:        s.settings.Now,
		random:     s.settings.Random,
		log:        s.settings.Logger,
		cookieKeys: ring.CookieKeys(),
		dailyKey:   ring.Daily,
		stopping:   s.stopping,
		db:         s.db,
	})
	if s.observer.metrics != nil {
		s.observer.metrics.CountStreams(s.site.hub.Streams)
	}
	s.router = s.newRouter(s.site.mount)
	return nil
}

func adviseOnDatabase(err error) error {
	switch {
	case errors.Is(err, store.ErrNewer):
		return fmt.Errorf("%w: upgrade baseball, or restore a backup that this release made", err)
	case errors.Is(err, store.ErrDamaged), errors.Is(err, store.ErrForeign):
		return fmt.Errorf("%w: restore a backup, or choose another --data-dir", err)
	default:
		return fmt.Errorf("%w: check the disk, and that this user owns the files in --data-dir", err)
	}
}

func (s *Server) loadOrMakeKeys(dir datadir.Dir) (keys.Ring, error) {
	ring, err := keys.Load(dir)
	if !errors.Is(err, fs.ErrNotExist) {
		return ring, err
	}
	if _, err := os.Stat(dir.Database()); err == nil {
		s.settings.Logger.Warn("the keys are missing, so new ones are made: earlier cookies are void and the daily game changes", "file", dir.Keys())
	}
	if ring, err = keys.New(s.settings.Random); err != nil {
		return keys.Ring{}, err
	}
	return ring, ring.Save(dir)
}

func (s *Server) newRouter(mount func(*echo.Echo)) *echo.Echo {
	e := echo.New()
	e.Logger.SetOutput(io.Discard)
	e.IPExtractor = func(r *http.Request) string { return s.settings.proxies.Client(r).String() }
	e.SchemeExtractor = s.settings.proxies.Scheme
	e.Use(s.surround)
	answerHEAD(e)
	s.mountHealth(e)
	if base := s.settings.basePath; base != "" {
		e.GET(base, redirectTo(base+"/", http.StatusPermanentRedirect))
		// Not permanent: the host may put something else at the root one day.
		e.GET("/", redirectTo(base+"/", http.StatusFound))
	}
	mount(e)
	s.observer.learn(e.Routes(), s.settings.basePath)
	return e
}

// surround is the server's only middleware, because Echo builds the chain anew for every request.
func (s *Server) surround(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		start, route := s.settings.Now(), s.observer.begin(c)
		err := s.guard.admit(c, route, start)
		if err == nil {
			err = callSafely(next, c)
		}
		if err != nil {
			c.Error(err)
		}
		s.observer.end(c, route, start, s.settings.Now(), err)
		return nil
	}
}

func redirectTo(path string, status int) echo.HandlerFunc {
	return func(c echo.Context) error {
		if query := c.QueryString(); query != "" {
			return c.Redirect(status, path+"?"+query)
		}
		return c.Redirect(status, path)
	}
}

// ServeHTTP answers one request. Timeouts and the header limit belong to [Server.Run].
func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	s.router.ServeHTTP(w, r)
}

// Close ends the event streams and lets go of the data folder. It may be called twice.
func (s *Server) Close() error {
	return s.close()
}
