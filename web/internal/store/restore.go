package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"numberbaseball/web/model/record"
)

// restoring is a backup's database, beside the one that it is about to replace.
type restoring struct {
	backup, present *Store
	now             time.Time
}

// KeepRevoked does again in a backup's database what the present one has erased or revoked. It brings
// both files up to date, so they must be copies. After an error, it has done all that could be read.
func KeepRevoked(ctx context.Context, backup, present string, now time.Time) (changed bool, err error) {
	r := restoring{now: now}
	if r.present, err = Open(ctx, present); err != nil {
		return false, err
	}
	defer r.present.Close()
	if r.backup, err = Open(ctx, backup); err != nil {
		return false, err
	}
	before := r.backup.rowsChanged(ctx)
	// Erasures come last, as they also blank the names in the admin's decisions.
	err = errors.Join(r.replaceNames(ctx), r.restrictPlayers(ctx), r.removePlaces(ctx), r.replaceWaysIn(ctx), r.deleteAgain(ctx), r.removeMembers(ctx), r.erasePlayers(ctx))
	changed = r.backup.rowsChanged(ctx) != before
	return changed, errors.Join(err, r.backup.Close())
}

// rowsChanged counts since the store was opened. It is -1 if the store is unavailable.
func (s *Store) rowsChanged(ctx context.Context) int64 {
	count := int64(-1)
	_ = s.write(ctx, func(c *conn) (err error) {
		count, err = c.rowsChanged()
		return err
	})
	return count
}

func (c *conn) rowsChanged() (int64, error) { return one(c, column[int64], `SELECT total_changes()`) }

// readAll is one query in a transaction of its own.
func readAll[T any](ctx context.Context, s *Store, scan func(*sql.Rows) (T, error), query string, args ...any) ([]T, error) {
	return read(ctx, s, func(c *conn) ([]T, error) { return all(c, scan, query, args...) })
}

// copyRows adds the present rows of a table to the backup, unless it has their keys.
func (r restoring) copyRows(ctx context.Context, table string) error {
	rows, err := readAll(ctx, r.present, scanValues, `SELECT * FROM `+table)
	if err != nil {
		return err
	}
	return r.backup.write(ctx, func(c *conn) error { return c.insertValues(table, rows) })
}

// scanValues reads a row of any table, only to write it again.
func scanValues(rows *sql.Rows) ([]any, error) {
	names, err := rows.Columns()
	if err != nil {
		return nil, err
	}
	values, targets := make([]any, len(names)), make([]any, len(names))
	for i := range values {
		targets[i] = &values[i]
	}
	return values, rows.Scan(targets...)
}

func (c *conn) insertValues(table string, rows [][]any) error {
	for _, row := range rows {
		if err := c.exec(`INSERT OR IGNORE INTO `+table+` VALUES (?`+strings.Repeat(", ?", len(row)-1)+`)`, row...); err != nil {
			return err
		}
	}
	return nil
}

// deleteForGood deletes rows, given as what follows FROM, and notes their ids for [restoring.deleteAgain].
func (c *conn) deleteForGood(id, rows string, args ...any) error {
	return c.execEach([]string{`INSERT OR IGNORE INTO deletions SELECT ` + id + ` FROM ` + rows, `DELETE FROM ` + rows}, args...)
}

func (r restoring) deleteAgain(ctx context.Context) error {
	return errors.Join(r.copyRows(ctx, "deletions"), r.backup.write(ctx, func(c *conn) error {
		return c.execEach([]string{
			`DELETE FROM clubs WHERE id IN deletions`,
			`DELETE FROM class_rounds WHERE id IN deletions`,
			`DELETE FROM assignments WHERE seed IN deletions`,
		})
	}))
}

// erasePlayers tries every id in the backup, since an erased one is known only by its hash.
func (r restoring) erasePlayers(ctx context.Context) error {
	hashes, err := readAll(ctx, r.present, column[string], `SELECT hash FROM erased_players`)
	if err != nil || len(hashes) == 0 {
		return err
	}
	slices.Sort(hashes)
	queries, err := readAll(ctx, r.backup, column[string], fmt.Sprintf(`
		SELECT format('SELECT DISTINCT "%%w" FROM "%%w" WHERE length("%%w") = %d', c.name, t.name, c.name)
		FROM sqlite_schema AS t, pragma_table_info(t.name) AS c
		WHERE t.type = 'table' AND c.type = 'BYTEA' AND c.name NOT IN ('hash', 'game', 'played', 'state')`, len(record.PlayerID{})))
	if err != nil {
		return err
	}
	for _, query := range queries {
		players, err := readAll(ctx, r.backup, scanPlayer, query)
		if err != nil {
			return err
		}
		for _, player := range players {
			if _, erased := slices.BinarySearch(hashes, string(hashPlayer(player))); !erased {
				continue
			}
			if _, err := r.backup.Erase(ctx, player, r.now); err != nil {
				return err
			}
		}
	}
	return r.copyRows(ctx, "erased_players")
}
