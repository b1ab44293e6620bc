package store

import (
	"bytes"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"numberbaseball/web/model/club"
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
		count, err = one(c, column[int64], `SELECT total_changes()`)
		return err
	})
	return count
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

// replaceWaysIn changes each link, code and card in the backup for what has taken its place. One that the
// present database merely lacks stays, since that database may be an empty one, or older than the backup.
func (r restoring) replaceWaysIn(ctx context.Context) error {
	ways, err := readAll(ctx, r.backup, scanWayIn, selectWaysIn)
	for _, old := range ways {
		latest, err := readOneAs(ctx, r.present, old.Player, scanWayIn,
			selectWaysIn+`WHERE player = $1 AND way = $2 AND created >= $3 ORDER BY hash = $4 DESC, created DESC LIMIT 1`,
			old.Way, old.Created.UnixMilli(), old.Hash)
		if errors.Is(err, ErrNotFound) || err == nil && bytes.Equal(latest.Hash, old.Hash) && latest.SpentBy == 0 {
			continue
		} else if err != nil {
			return err
		}
		err = r.backup.write(ctx, func(c *conn) error {
			return c.execEach([]string{
				`DELETE FROM ways_in WHERE hash = $1`,
				`INSERT OR IGNORE INTO ways_in (hash, way, player, created, serial, spent_by) VALUES ($2, $3, $4, $5, $6, $7)`,
			}, old.Hash, latest.Hash, old.Way, old.Player[:], latest.Created.UnixMilli(), latest.Serial, latest.SpentBy)
		})
		if err != nil {
			return err
		}
	}
	return err
}

// removeMembers gives each club its present owners, and keeps out those whom they removed.
func (r restoring) removeMembers(ctx context.Context) error {
	ids, err := readAll(ctx, r.backup, column[club.ID], `SELECT id FROM clubs`)
	for _, id := range ids {
		later, err := read(ctx, r.present, func(c *conn) (club.Club, error) { return c.club(id) })
		if errors.Is(err, club.ErrUnknown) {
			continue
		} else if err != nil {
			return err
		}
		_, err = r.backup.ChangeClub(ctx, record.PlayerID{}, id, lastWeek, r.now, func(found *club.Club, _ record.PlayerID) error {
			found.KeepRevoked(later)
			return nil
		})
		if err != nil {
			return err
		}
	}
	return err
}
