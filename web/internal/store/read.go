package store

import (
	"context"
	"database/sql"

	"numberbaseball/web/model/record"
)

// read runs queries that see one moment of the database.
func read[T any](ctx context.Context, s *Store, queries func(*conn) (T, error)) (none T, err error) {
	if err := s.resume(ctx); err != nil {
		return none, err
	}
	defer func() { err = s.diagnose(err) }()
	// Before taking a connection: a new one would open whatever file is there now.
	if err := s.checkFiles(); err != nil {
		return none, err
	}
	reader, err := s.readers.Conn(ctx)
	if err != nil {
		return none, unavailable(err)
	}
	defer func() { _ = reader.Close() }() // returns it to the pool
	c := &conn{sql: reader}
	if err := c.exec(`BEGIN`); err != nil {
		return none, classifyError(err)
	}
	defer c.rollback()
	value, err := queries(c)
	return value, classifyError(err)
}

// readAs runs queries for a player, under the id that they have after any merge.
func readAs[T any](ctx context.Context, s *Store, player record.PlayerID, queries func(*conn, record.PlayerID) (T, error)) (T, error) {
	return read(ctx, s, func(c *conn) (none T, err error) {
		player, err := c.resolve(player)
		if err != nil {
			return none, err
		}
		return queries(c, player)
	})
}

// These four are for a read of a single query. Those for a player pass the id as $1, before args.

func readAll[T any](ctx context.Context, s *Store, scan func(*sql.Rows) (T, error), query string, args ...any) ([]T, error) {
	return read(ctx, s, func(c *conn) ([]T, error) { return all(c, scan, query, args...) })
}

func readOne[T any](ctx context.Context, s *Store, scan func(*sql.Rows) (T, error), query string, args ...any) (T, error) {
	return only(readAll(ctx, s, scan, query, args...))
}

func readAllAs[T any](ctx context.Context, s *Store, player record.PlayerID, scan func(*sql.Rows) (T, error), query string, args ...any) ([]T, error) {
	return readAs(ctx, s, player, func(c *conn, player record.PlayerID) ([]T, error) {
		return all(c, scan, query, append([]any{player[:]}, args...)...)
	})
}

func readOneAs[T any](ctx context.Context, s *Store, player record.PlayerID, scan func(*sql.Rows) (T, error), query string, args ...any) (T, error) {
	return only(readAllAs(ctx, s, player, scan, query, args...))
}
