package store

import (
	"cmp"
	"context"
	"database/sql"
	"fmt"
	"slices"
	"time"

	"numberbaseball/web/model/nickname"
	"numberbaseball/web/model/record"
	"numberbaseball/web/model/room"
)

const (
	// These keep a move from waiting long behind one transaction of a replacement: see BenchmarkReplaceName.
	rowsPerReplace  = 25
	roomsPerReplace = 5

	// replacePasses bounds the search. A later pass finds the name where a round
	// that ended, or a quick match that began, copied it during the one before.
	replacePasses = 4
)

// replacing is one replacement under way.
type replacing struct {
	store      *Store
	name, with string
	stem       string // of the name
	now        time.Time

	found   bool // in the latest pass
	changed []room.Code
}

// replaceName takes a name out of use, and then changes each of its spellings wherever it is stored, whoever holds it.
// No index leads to a name, so the rows are found outside the write lock and changed a few at a time.
// After a failure the name's complaints remain, and the same decision finishes the job.
func (s *Store) replaceName(ctx context.Context, name, with string, now time.Time) (Effect, error) {
	ctx = context.WithoutCancel(ctx) // the admin may close the tab
	r := replacing{store: s, name: name, with: with, stem: nickname.Stem(name), now: now, found: true}
	effect, err := s.writeLogged(ctx, nickname.Replace, now, r.forbid)
	for pass := 0; err == nil && r.found && pass < replacePasses; pass++ {
		err = r.pass(ctx)
	}
	effect.Rooms = r.changed
	return effect, err
}

func (r *replacing) forbid(c *conn) (Effect, error) {
	if blocked, err := c.replacementOf(r.with); err != nil || blocked != "" {
		return Effect{}, cmp.Or(err, nickname.ErrReplaced)
	}
	err := c.execEach([]string{`DELETE FROM allowed_names WHERE digest = $1`, `DELETE FROM replaced_names WHERE likeness = $1`}, nickname.Digest(r.stem))
	if err != nil {
		return Effect{}, err
	}
	done, err := c.execChanged(`
		INSERT INTO replaced_names (likeness, name, replacement) VALUES ($1, $2, $3)
		ON CONFLICT DO UPDATE SET name = $2, replacement = $3 WHERE name != $2 OR replacement != $3`, r.stem, r.name, r.with)
	return Effect{Done: done, subject: r.name + " → " + r.with, name: r.name}, err
}

func (r *replacing) matches(name string) bool { return nickname.Stem(name) == r.stem }

// pass changes the name everywhere once: also where it was itself a replacement.
func (r *replacing) pass(ctx context.Context) error {
	r.found = false
	if err := r.inRooms(ctx); err != nil {
		return err
	}
	for _, n := range append(allNameColumns(), nameColumn{table: "replaced_names", name: "replacement", holder: "NULL"}) {
		if err := r.inRows(ctx, n, fmt.Sprintf(`UPDATE %s SET %s = $3`, n.table, n.name)); err != nil {
			return err
		}
	}
	return r.inRows(ctx, nameColumn{table: "complaints", name: "name", holder: "player"}, `DELETE FROM complaints`)
}

// heldRow is a row that holds a name.
type heldRow struct {
	id   int64
	name string
}

// find compares in Go, since SQL knows no likeness.
func (r *replacing) find(c *conn, n nameColumn) (found []heldRow, err error) {
	from := n.table
	if n.index != "" {
		from += ` INDEXED BY ` + n.index
	}
	err = c.each(func(rows *sql.Rows) (err error) {
		var row heldRow
		if err = rows.Scan(&row.id, &row.name); err == nil && r.matches(row.name) {
			found = append(found, row)
		}
		return err
	}, fmt.Sprintf(`SELECT rowid, %s FROM %s WHERE %s AND %[1]s != ''`, n.name, from, cmp.Or(n.only, "TRUE")))
	return found, err
}

// inRows runs a change, in which $3 is the new name, on each row that still holds the old one.
func (r *replacing) inRows(ctx context.Context, n nameColumn, change string) error {
	rows, err := read(ctx, r.store, func(c *conn) ([]heldRow, error) { return r.find(c, n) })
	if err != nil {
		return err
	}
	r.found = r.found || len(rows) > 0
	return writeInBatches(ctx, r.store, rows, rowsPerReplace, func(c *conn, row heldRow) error {
		with := r.with
		if n.twins {
			with += row.name[len(nickname.WithoutTwinNumber(row.name)):]
		}
		holders, err := all(c, scanPlayer, fmt.Sprintf(`%s WHERE rowid = $1 AND %s = $2 RETURNING %s`, change, n.name, n.holder), row.id, row.name, with)
		if err != nil || len(holders) == 0 {
			return err
		}
		return c.noteHolder(holders[0], r.name)
	})
}

func (r *replacing) inRooms(ctx context.Context) error {
	entries, err := read(ctx, r.store, func(c *conn) ([]nickname.Entry, error) { return c.entriesOfRooms(`SELECT code FROM rooms`) })
	if err != nil {
		return err
	}
	var codes []room.Code
	for _, entry := range entries {
		if r.matches(entry.Name) {
			codes = append(codes, room.Code(entry.Place.Key))
		}
	}
	codes = slices.Compact(codes)
	r.found = r.found || len(codes) > 0
	r.changed = append(r.changed, codes...)
	return writeInBatches(ctx, r.store, codes, roomsPerReplace, func(c *conn, code room.Code) error {
		var noted error
		_, err := c.editRooms(r.now, func(open room.Room) room.Room {
			for _, held := range open.Names() {
				if r.matches(held.Name) {
					noted = cmp.Or(noted, c.noteHolder(held.Player, r.name))
				}
			}
			return open.ReplaceNames(func(held record.HeldName) bool { return r.matches(held.Name) }, r.with)
		}, roomIfOpen, string(code))
		return cmp.Or(err, noted)
	})
}

// writeInBatches applies a change to each item, with at most size of them in a transaction.
func writeInBatches[T any](ctx context.Context, s *Store, items []T, size int, apply func(*conn, T) error) error {
	for batch := range slices.Chunk(items, size) {
		err := s.write(ctx, func(c *conn) error {
			for _, item := range batch {
				if err := apply(c, item); err != nil {
					return err
				}
			}
			return nil
		})
		if err != nil {
			return err
		}
	}
	return nil
}
