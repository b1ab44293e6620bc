package store

import (
	"context"
	"errors"
	"fmt"

	sqlite3 "modernc.org/sqlite/lib"

	"numberbaseball/web/internal/server/datadir"
)

// What an admin can do about a database, for the log.
const (
	adviceFull    = "free some space on the disk, or check it for faults; the server then goes on by itself"
	adviceChanged = "put the file back, or else "
)

func (s *Store) adviceDamaged() string {
	return "stop the server, and put a backup in place with " + s.backups.RestoreCommand()
}

// Ready reports whether a result could be saved now, in a database with no known damage.
// It takes the write lock, but touches the disk only to see whether a failure has passed.
func (s *Store) Ready(ctx context.Context) error {
	if s.damaged.Load() {
		return unavailable(fmt.Errorf("%w: %s", ErrDamaged, s.adviceDamaged()))
	}
	return s.write(ctx, func(c *conn) error {
		if !s.failing.Swap(false) {
			return nil
		}
		return c.exec(setApplicationID) // rewrites the header as it is; a failure sets failing again
	})
}

// Verify reads every page, to find damage before a player does. Reads and writes go on meanwhile.
func (s *Store) Verify(ctx context.Context) error {
	_, err := read(ctx, s, func(c *conn) (report string, err error) {
		// Unlike the others, this statement is long, and so it can be cancelled.
		if err := c.sql.QueryRowContext(ctx, `PRAGMA quick_check(1)`).Scan(&report); err != nil || report == "ok" {
			return report, err
		}
		return report, unavailable(fmt.Errorf("%w: %q", ErrDamaged, report))
	})
	return err
}

// diagnose adds advice to an error of the disk or the file, and remembers damage, which never heals.
func (s *Store) diagnose(err error) error {
	code := resultCode(err)
	switch {
	case code == sqlite3.SQLITE_CORRUPT, code == sqlite3.SQLITE_NOTADB, errors.Is(err, ErrDamaged):
		s.damaged.Store(true)
		return fmt.Errorf("%w: %s", err, s.adviceDamaged())
	case lacksSpace(err):
		return fmt.Errorf("%w: %s", err, adviceFull)
	}
	return err
}

// lacksSpace includes I/O errors, since SQLite reports as one a full disk that refuses the log's index.
func lacksSpace(err error) bool {
	code := resultCode(err)
	return code == sqlite3.SQLITE_FULL || code == sqlite3.SQLITE_IOERR || datadir.IsFull(err)
}
