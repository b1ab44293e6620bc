package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"net/url"
	"path/filepath"
	"strings"
	"sync/atomic"
	"time"

	"modernc.org/sqlite"
)

// The page caches, in KiB. The system caches the file as well, and the driver never gives back memory that it once used.
const (
	writersCache = "cache_size(-1024)"
	readersCache = "cache_size(-96)" // any write empties it; `bench idle` needs it small
)

// openDB never creates the file. Access is "ro" or "rw". Each connection runs the pragmas as it opens.
func openDB(path, access string, pragmas ...string) (*sql.DB, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	settings := url.Values{"mode": {access}, "_pragma": {
		"busy_timeout(1000)",
		"synchronous(FULL)",
		"foreign_keys(ON)",
		"temp_store(MEMORY)",          // a container may have no temporary folder
		"secure_delete(ON)",           // what a player erases is overwritten
		"journal_size_limit(8388608)", // gives back what the log grew by during a backup
	}}
	settings["_pragma"] = append(settings["_pragma"], pragmas...)
	address := url.URL{
		Scheme:   "file",
		Path:     "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), // Windows starts with a drive
		RawQuery: settings.Encode(),
	}
	connector, err := sqlite.NewConnector(address.String())
	if err != nil {
		return nil, err
	}
	return sql.OpenDB(preparing{connector}), nil
}

// conn is one connection, used by one goroutine at a time. Its statements cannot be
// cancelled: each is short, and the driver may report one as cancelled after it took effect.
type conn struct {
	sql   *sql.Conn
	zone  *atomic.Pointer[time.Location] // the store's, on the writer
	marks *erasedMarks                   // likewise
}

func (c *conn) exec(query string, args ...any) error {
	_, err := c.execChanged(query, args...)
	return err
}

func (c *conn) execEach(queries []string, args ...any) error {
	for _, query := range queries {
		if err := c.exec(query, args...); err != nil {
			return err
		}
	}
	return nil
}

// execChanged runs a statement and reports whether it changed any row.
func (c *conn) execChanged(query string, args ...any) (bool, error) {
	result, err := c.sql.ExecContext(context.Background(), query, args...)
	if err != nil {
		return false, err
	}
	count, err := result.RowsAffected()
	return count > 0, err
}

// rollback ignores its error: after most failures SQLite has rolled back already.
func (c *conn) rollback() { _ = c.exec(`ROLLBACK`) }

// each calls scan for every row of a query.
func (c *conn) each(scan func(*sql.Rows) error, query string, args ...any) error {
	rows, err := c.sql.QueryContext(context.Background(), query, args...)
	if err != nil {
		return err
	}
	defer func() { _ = rows.Close() }()
	for rows.Next() {
		if err := scan(rows); err != nil {
			return err
		}
	}
	return rows.Err()
}

// all returns the rows of a query, each read by scan.
func all[T any](c *conn, scan func(*sql.Rows) (T, error), query string, args ...any) (values []T, err error) {
	err = c.each(func(rows *sql.Rows) error {
		value, err := scan(rows)
		values = append(values, value)
		return err
	}, query, args...)
	if err != nil {
		return nil, err
	}
	return values, nil
}

// one returns the only row of a query, or [ErrNotFound].
func one[T any](c *conn, scan func(*sql.Rows) (T, error), query string, args ...any) (T, error) {
	return only(all(c, scan, query, args...))
}

func only[T any](values []T, err error) (none T, _ error) {
	if len(values) == 0 {
		return none, cmp.Or(err, ErrNotFound)
	}
	return values[0], err
}

// oneOr returns the only row of a query, or missing if it has none.
func oneOr[T any](c *conn, missing T, scan func(*sql.Rows) (T, error), query string, args ...any) (T, error) {
	value, err := one(c, scan, query, args...)
	if errors.Is(err, ErrNotFound) {
		return missing, nil
	}
	return value, err
}
