package store

import (
	"cmp"
	"context"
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
	now        time.Time

	found   bool // in the latest pass
	changed []room.Code
}

// replaceName takes a name out of use, and then changes it wherever it is stored, whoever holds it.
// No index leads to a name, so the rows are found outside the write lock and changed a few at a time.
// After a failure the name's complaints remain, and the same decision finishes the job.
func (s *Store) replaceName(ctx context.Context, name, with string, now time.Time) (Effect, error) {
	ctx = context.WithoutCancel(ctx) // the admin may close the tab
	r := replacing{store: s, name: name, with: with, now: now, found: true}
	effect, err := s.writeLogged(ctx, nickname.Replace, now, r.forbid)
	for pass := 0; err == nil && r.found && pass < replacePasses; pass++ {
		err = r.pass(ctx)
	}
	effect.Rooms = r.changed
	return effect, err
}

func (r *replacing) forbid(c *conn) (Effect, error) {
	done, err := c.execChanged(`
		INSERT INTO replaced_names (likeness, name, replacement) VALUES ($1, $2, $3)
		ON CONFLICT DO UPDATE SET name = $2, replacement = $3 WHERE name != $2 OR replacement != $3`, nickname.Likeness(r.name), r.name, r.with)
	if err != nil {
		return Effect{}, err
	}
	err = c.execEach([]string{
		`DELETE FROM replaced_names WHERE likeness = $3`,
		`UPDATE replaced_names SET replacement = $2 WHERE replacement = $1`,
	}, r.name, r.with, nickname.Likeness(r.with))
	return Effect{Done: done, subject: r.name + " → " + r.with}, err
}

// pass changes the name everywhere once.
func (r *replacing) pass(ctx context.Context) error {
	r.found = false
	if err := r.inRooms(ctx); err != nil {
		return err
	}
	for _, n := range allNameColumns() {
		from := n.table
		if n.index != "" {
			from += ` INDEXED BY ` + n.index
		}
		change := fmt.Sprintf(`UPDATE %s SET %s = $2 || substr(%[2]s, length($1) + 1)`, n.table, n.name)
		if err := r.inRows(ctx, from, change, n.holdsName()); err != nil {
			return err
		}
	}
	return r.inRows(ctx, `complaints`, `DELETE FROM complaints`, `name = $1`)
}

// holdsName is the condition that a row holds the name $1.
func (n nameColumn) holdsName() string {
	condition := `%[1]s AND %[2]s = $1`
	if n.twins {
		condition = `%[1]s AND (%[2]s = $1 OR instr(%[2]s, $1) = 1 AND
			(substr(%[2]s, length($1) + 1) GLOB ' ([0-9])' OR substr(%[2]s, length($1) + 1) GLOB ' ([0-9][0-9])'))`
	}
	return fmt.Sprintf(condition, cmp.Or(n.only, "TRUE"), n.name)
}

func (r *replacing) inRows(ctx context.Context, from, change, condition string) error {
	rows, err := read(ctx, r.store, func(c *conn) ([]int64, error) {
		return all(c, column[int64], `SELECT rowid FROM `+from+` WHERE `+condition, r.name)
	})
	if err != nil {
		return err
	}
	r.found = r.found || len(rows) > 0
	return writeInBatches(ctx, r.store, rows, rowsPerReplace, func(c *conn, row int64) error {
		return c.exec(change+` WHERE rowid = $3 AND `+condition, r.name, r.with, row)
	})
}

// inRooms decodes only the rooms whose bytes hold the name, which may be part of a longer one.
func (r *replacing) inRooms(ctx context.Context) error {
	entries, err := read(ctx, r.store, func(c *conn) ([]nickname.Entry, error) {
		return c.entriesOfRooms(`SELECT code FROM rooms WHERE instr(state, $1)`, []byte(r.name))
	})
	if err != nil {
		return err
	}
	var codes []room.Code
	for _, entry := range entries {
		if entry.Name == r.name {
			codes = append(codes, room.Code(entry.Place.Key))
		}
	}
	codes = slices.Compact(codes)
	r.found = r.found || len(codes) > 0
	r.changed = append(r.changed, codes...)
	rename := func(c *conn, code room.Code) error {
		return c.editRoom(code, r.now, func(open room.Room) room.Room {
			return open.ReplaceNames(func(held record.HeldName) bool { return held.Name == r.name }, r.with)
		})
	}
	return writeInBatches(ctx, r.store, codes, roomsPerReplace, func(c *conn, code room.Code) error {
		_, err := c.eachRoom(rename, roomIfOpen, string(code))
		return err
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
