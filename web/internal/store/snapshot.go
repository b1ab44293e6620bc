package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Snapshot copies one consistent moment of the database at path to a new,
// private file. It works beside a running server, and changes nothing in the
// original. It refuses an outPath that exists, and leaves none after a failure.
func Snapshot(ctx context.Context, path, outPath string) error {
	// An absolute path cannot be mistaken for a "file:" address.
	outPath, err := filepath.Abs(outPath)
	if err != nil {
		return err
	}
	if err := createPrivate(outPath); err != nil {
		return err
	}
	err = inspect(ctx, path, func(db *sql.DB) error {
		_, err := db.ExecContext(ctx, `VACUUM INTO $1`, outPath)
		return err
	})
	if err != nil {
		return errors.Join(fmt.Errorf("copy %s: %w", path, err), os.Remove(outPath))
	}
	return nil
}

// Check reads the whole file at path and reports whether [Open] could use it.
// If not, the error is [ErrForeign], [ErrNewer] or [ErrDamaged].
func Check(ctx context.Context, path string) error {
	return inspect(ctx, path, func(db *sql.DB) error {
		var report string
		if err := db.QueryRowContext(ctx, `PRAGMA integrity_check(1)`).Scan(&report); err != nil {
			return err
		}
		if report != "ok" {
			return fmt.Errorf("%w: %q", ErrDamaged, report)
		}
		return nil
	})
}

// CountPlayers returns how many players have something stored in the file at path, and how many of those have a way back.
func CountPlayers(ctx context.Context, path string) (players, recoverable int, err error) {
	waysBack := []string{`player FROM recovery_links`, `player FROM ways_in WHERE way IN (0, 2)`} // links and cards
	stored := append([]string{
		`player FROM results`, `player FROM puzzle_standings`, `player FROM runs`, `player FROM lessons`, `player FROM ratings`,
		`player FROM seats`, `player FROM club_members`, `author FROM challenges`, `host FROM class_rounds WHERE length(host) > 1`,
	}, waysBack...)
	err = inspect(ctx, path, func(db *sql.DB) error {
		var tables string
		if err := db.QueryRowContext(ctx, `SELECT group_concat(name, ' ') FROM sqlite_schema`).Scan(&tables); err != nil {
			return err
		}
		// The file may be an earlier release's, which lacks some of the tables.
		lacks := func(query string) bool { return !slices.Contains(strings.Fields(tables), strings.Fields(query)[2]) }
		count := func(queries []string) string {
			return `(SELECT count(*) FROM (SELECT DISTINCT ` + strings.Join(slices.DeleteFunc(queries, lacks), ` UNION SELECT `) + `))`
		}
		return db.QueryRowContext(ctx, `SELECT `+count(stored)+`, `+count(waysBack)).Scan(&players, &recoverable)
	})
	return players, recoverable, err
}

// inspect opens a Number Baseball database for reading only.
func inspect(ctx context.Context, path string, use func(*sql.DB) error) error {
	if _, err := os.Stat(path); err != nil {
		return err // clearer than SQLite's "unable to open database file"
	}
	db, err := openDB(path, "ro", readersCache)
	if err != nil {
		return err
	}
	if _, _, err = checkSchema(ctx, db); err == nil {
		err = use(db)
	}
	return errors.Join(classifyFileError(err), db.Close())
}
