package web

import (
	"context"
	"errors"
	"fmt"
	"os"
	"time"

	"numberbaseball/web/internal/server/datadir"
	"numberbaseball/web/internal/server/threads"
	"numberbaseball/web/internal/store"
)

// verifyEvery is how often a running server reads its whole database, to look for damage.
const verifyEvery = 24 * time.Hour

// warnIfDatabaseLost takes keys without a database as a sign of loss, so it must run before a first start makes the keys.
func (s *Server) warnIfDatabaseLost(dir datadir.Dir) {
	if _, err := os.Stat(dir.Keys()); err != nil {
		return
	}
	if info, err := os.Stat(dir.Database()); errors.Is(err, os.ErrNotExist) || err == nil && info.Size() == 0 {
		s.settings.Logger.Warn("the database is missing or empty, so the site starts with no records: "+
			"to get them back, stop the server and put a backup in place with "+s.backups.RestoreCommand(), "file", dir.Database())
	}
}

func (s *Server) openDatabase(ctx context.Context, dir datadir.Dir) (err error) {
	if s.db, err = store.OpenWithBackups(ctx, dir.Database(), s.backups); err != nil {
		return s.adviseOnDatabase(err)
	}
	if stray := s.db.StrayLog(); stray != "" {
		s.settings.Logger.WarnContext(ctx, "the database was replaced, so the earlier one's log is set aside: "+
			"if that was not meant, stop the server and put a backup in place with "+s.backups.RestoreCommand(), "file", stray)
	}
	s.db.SetZone(s.settings.zone)
	if err := s.db.Ready(ctx); err != nil {
		s.settings.Logger.ErrorContext(ctx, "the database cannot be written, so only games for one can be played", "error", err)
	} else if err := s.db.FillUsage(ctx, s.settings.Now()); err != nil {
		s.settings.Logger.WarnContext(ctx, "earlier games cannot be counted for the admin's page until the next start", "error", err)
	}
	return nil
}

func (s *Server) adviseOnDatabase(err error) error {
	switch {
	case errors.Is(err, store.ErrNewer):
		return fmt.Errorf("%w: upgrade baseball, or restore a backup that this release made", err)
	case errors.Is(err, store.ErrDamaged), errors.Is(err, store.ErrForeign):
		return fmt.Errorf("%w: choose another --data-dir, or restore a backup with %s", err, s.backups.RestoreCommand())
	case errors.Is(err, store.ErrNoBackup):
		return fmt.Errorf("%w; to upgrade without one, start with --backup-keep 0", err)
	default:
		return fmt.Errorf("%w: check the disk, and that this user owns the files in --data-dir", err)
	}
}

// watchDatabase looks for damage until the server stops.
func (s *Server) watchDatabase() {
	for {
		done := threads.Borrow(s.stopping)
		if err := s.db.Verify(s.stopping); err != nil && s.stopping.Err() == nil {
			s.settings.Logger.Error("the database failed its check", "error", err)
		}
		done()
		select {
		case <-time.After(verifyEvery):
		case <-s.stopping.Done():
			return
		}
	}
}
