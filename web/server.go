package web

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"os"
	"sync"

	"numberbaseball/web/internal/handlers"
	"numberbaseball/web/internal/server/backup"
	"numberbaseball/web/internal/server/datadir"
	"numberbaseball/web/internal/server/keys"
	"numberbaseball/web/internal/server/metrics"
	"numberbaseball/web/internal/server/threads"
	"numberbaseball/web/internal/store"
)

// Server is the game on one data folder, which it holds until Close.
type Server struct {
	settings settings
	site     *handlers.Site
	db       *store.Store
	backups  *backup.Keeper
	metrics  *metrics.Metrics // nil when off

	stopping context.Context
	stop     context.CancelFunc
	watching sync.WaitGroup
	close    func() error
}

// New checks the settings and opens the data folder, making it and its keys on a first start.
// It listens on nothing. ctx bounds the opening alone.
func New(ctx context.Context, config Config) (*Server, error) {
	checked, err := config.settings()
	if err != nil {
		return nil, err
	}
	s := &Server{settings: checked}
	if checked.MetricsAddr != "" {
		s.metrics = metrics.New(checked.Version)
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
		s.site.Wait()
		s.watching.Wait()
		return errors.Join(s.db.Close(), unlock())
	})
	return s, nil
}

func (s *Server) open(ctx context.Context) error {
	dir := datadir.Dir(s.settings.DataDir)
	s.backups = &backup.Keeper{Dir: dir, Folder: s.settings.BackupDir, Keep: s.settings.BackupKeep, Now: s.settings.Now, Log: s.settings.Logger}
	s.warnIfDatabaseLost(dir)
	ring, err := s.loadOrMakeKeys(dir)
	if err != nil {
		return err
	}
	if err := s.openDatabase(ctx, dir); err != nil {
		return err
	}
	s.stopping, s.stop = context.WithCancel(threads.Allow(context.WithoutCancel(ctx)))
	s.site, err = handlers.New(s.stopping, handlers.Dependencies{
		BasePath:       s.settings.basePath,
		BaseURL:        s.settings.baseURL,
		OnlyHTTPS:      s.settings.Domain != "",
		TrustedProxies: s.settings.proxies,
		RateLimit:      s.settings.RateLimit,
		Zone:           s.settings.zone,
		Branding:       handlers.Branding{Name: s.settings.SiteName, Notice: s.settings.Notice, Contact: s.settings.Contact},
		Dir:            dir,
		CookieKeys:     ring.CookieKeys(),
		DailyKey:       ring.Daily,
		Store:          s.db,
		BackupFailing:  s.backups.Failing,
		Metrics:        s.metrics,
		Log:            s.settings.Logger,
		Now:            s.settings.Now,
		Random:         s.settings.Random,
	})
	if err != nil {
		return errors.Join(err, s.db.Close())
	}
	return nil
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

// ServeHTTP answers one request. Timeouts and the header limit belong to [Server.Run].
func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	s.site.Router.ServeHTTP(w, r)
}

// Close ends the event streams and lets go of the data folder. It may be called twice.
func (s *Server) Close() error {
	return s.close()
}
