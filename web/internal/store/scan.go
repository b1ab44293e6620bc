package store

import (
	"database/sql"
	"strings"
	"time"

	"numberbaseball/web/model/record"
)

// column reads a row of one column.
func column[T any](rows *sql.Rows) (T, error) {
	var value T
	err := rows.Scan(&value)
	return value, err
}

func scanPlayer(rows *sql.Rows) (player record.PlayerID, err error) {
	err = rows.Scan(playerIn(&player))
	return player, err
}

func scanTime(rows *sql.Rows) (at time.Time, err error) {
	err = rows.Scan(millis(&at))
	return at, err
}

// via scans a column through the function that reads its stored form. NULL leaves the value alone.
func via[Stored, T any](into *T, decode func(Stored) (T, error)) sql.Scanner {
	return decoding[Stored, T]{into, decode}
}

type decoding[Stored, T any] struct {
	into   *T
	decode func(Stored) (T, error)
}

func (d decoding[Stored, T]) Scan(value any) (err error) {
	var stored sql.Null[Stored]
	if err = stored.Scan(value); err == nil && stored.Valid {
		*d.into, err = d.decode(stored.V)
	}
	return err
}

func playerIn(into *record.PlayerID) sql.Scanner {
	return via(into, func(stored []byte) (player record.PlayerID, _ error) {
		copy(player[:], stored)
		return player, nil
	})
}

func millis(into *time.Time) sql.Scanner {
	return via(into, func(stored int64) (time.Time, error) { return time.UnixMilli(stored).UTC(), nil })
}

func duration(millis int64) (time.Duration, error) {
	return time.Duration(millis) * time.Millisecond, nil
}

// unsigned reads 64 random bits, which SQLite keeps as a signed number.
func unsigned[T ~uint64](stored int64) (T, error) { return T(stored), nil } //nolint:unparam // via takes a decoder that may fail

func words(stored string) ([]string, error) { return strings.Fields(stored), nil }
