package store

import (
	"context"
	"database/sql"
	"errors"
	"net/url"
	"path/filepath"
	"strings"

	"modernc.org/sqlite"
)

// openDB never creates the file. Access is "ro" or "rw".
func openDB(path, access string) (*sql.DB, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	settings := url.Values{"mode": {access}, "_pragma": {
		"busy_timeout(1000)",
		"synchronous(FULL)",
		"foreign_keys(ON)",
		"secure_delete(ON)",           // what a player erases is overwritten
		"cache_size(-1024)",           // KiB; the system caches the file as well
		"journal_size_limit(8388608)", // gives back what the log grew by during a backup
	}}
	address := url.URL{
		Scheme:   "file",
		Path:     "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), // Windows starts with a drive
		RawQuery: settings.Encode(),
	}
	connector, err := sqlite.NewConnector(address.String())
	if err != nil {
		return nil, err
	}
	return sql.OpenDB(connector), nil
}

// conn is a connection that prepares each statement once. One goroutine uses it
// at a time. Statements take no context: each is short, and the driver may
// report one as cancelled after it took effect.
type conn struct {
	sql        *sql.Conn
	statements map[string]*sql.Stmt
}

func newConn(ctx context.Context, db *sql.DB, pragma string) (*conn, error) {
	pinned, err := db.Conn(ctx)
	if err != nil {
		return nil, err
	}
	c := &conn{sql: pinned, statements: map[string]*sql.Stmt{}}
	if err := c.exec(pragma); err != nil {
		return nil, errors.Join(err, c.close())
	}
	return c, nil
}

func (c *conn) close() error {
	var err error
	for _, statement := range c.statements {
		err = errors.Join(err, statement.Close())
	}
	return errors.Join(err, c.sql.Close())
}

func (c *conn) prepare(query string) (*sql.Stmt, error) {
	if statement, ok := c.statements[query]; ok {
		return statement, nil
	}
	statement, err := c.sql.PrepareContext(context.Background(), query)
	if err == nil {
		c.statements[query] = statement
	}
	return statement, err
}

func (c *conn) exec(query string, args ...any) error {
	_, err := c.changes(query, args...)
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

// changes runs a statement and reports whether it changed any row.
func (c *conn) changes(query string, args ...any) (bool, error) {
	statement, err := c.prepare(query)
	if err != nil {
		return false, err
	}
	result, err := statement.Exec(args...)
	if err != nil {
		return false, err
	}
	count, err := result.RowsAffected()
	return count > 0, err
}

// rollback ignores its error: after most failures SQLite has rolled back already.
func (c *conn) rollback() { _ = c.exec(`ROLLBACK`) }

// all returns the rows of a query, each read by scan.
func all[T any](c *conn, scan func(*sql.Rows) (T, error), query string, args ...any) ([]T, error) {
	statement, err := c.prepare(query)
	if err != nil {
		return nil, err
	}
	rows, err := statement.Query(args...)
	if err != nil {
		return nil, err
	}
	defer func() { _ = rows.Close() }()
	var values []T
	for rows.Next() {
		value, err := scan(rows)
		if err != nil {
			return nil, err
		}
		values = append(values, value)
	}
	return values, rows.Err()
}

// one returns the only row of a query, or [ErrNotFound].
func one[T any](c *conn, scan func(*sql.Rows) (T, error), query string, args ...any) (T, error) {
	var none T
	values, err := all(c, scan, query, args...)
	if err != nil {
		return none, err
	}
	if len(values) == 0 {
		return none, ErrNotFound
	}
	return values[0], nil
}

// column reads a row of one column.
func column[T any](rows *sql.Rows) (T, error) {
	var value T
	err := rows.Scan(&value)
	return value, err
}
