package store

import (
	"context"
	"slices"
	"time"

	"numberbaseball/web/model/nickname"
	"numberbaseball/web/model/record"
	"numberbaseball/web/model/room"
)

const (
	// These keep a move from waiting long behind one transaction of a replacement.
	rowsPerReplace  = 25
	roomsPerReplace = 5

	// replacePasses bounds the search. A later pass finds the name where a round
	// that ended, or a quick match that began, copied it during the one before.
	replacePasses = 4
)

// ReplaceName takes a name out of use, and then changes it wherever it is stored, whoever holds it.
// No index leads to a name, so the rows are found outside the write lock and changed a few at a time.
// After a failure the name's reports remain, and the same decision finishes the job.
func ReplaceName(name, with string) Decision {
	return func(ctx context.Context, s *Store, now time.Time) (Effect, error) {
		ctx = context.WithoutCancel(ctx) // the host may close the tab
		r := replacing{store: s, name: name, with: with, now: now}
		effect, err := s.writeLogged(ctx, now, r.forbid)
		for pass, found := 0, true; err == nil && found && pass < replacePasses; pass++ {
			found, err = r.pass(ctx)
		}
		effect.Rooms = r.changed
		return effect, err
	}
}

// AllowName puts a replaced name back into use.
func AllowName(name string) Decision {
	return oneStatement(ActAllow, name, `DELETE FROM replaced_names WHERE likeness = $1`, nickname.Likeness(name))
}

// nameColumn is where a table holds the name $1, and how one of its rows, $3, takes the name $2.
type nameColumn struct{ find, change string }

func nameColumns() []nameColumn {
	// A class's report tells twins apart as their room did: "Kim (2)".
	const inReport = `(name = $1 OR instr(name, $1) = 1 AND
		(substr(name, length($1) + 1) GLOB ' ([0-9])' OR substr(name, length($1) + 1) GLOB ' ([0-9][0-9])'))`
	rename := func(table string) string { return `UPDATE ` + table + ` SET name = $2 WHERE rowid = $3 AND name = $1` }
	return []nameColumn{
		{`SELECT rowid FROM nicknames WHERE name = $1`, rename("nicknames")},
		{`SELECT rowid FROM challenges WHERE name = $1`, rename("challenges")},
		{`SELECT rowid FROM results INDEXED BY results_by_challenge WHERE ` + isChallenge + ` AND name = $1`, rename("results")},
		{
			`SELECT rowid FROM class_rows WHERE ` + inReport,
			`UPDATE class_rows SET name = $2 || substr(name, length($1) + 1) WHERE rowid = $3 AND ` + inReport,
		},
		{`SELECT rowid FROM name_reports WHERE name = $1`, `DELETE FROM name_reports WHERE rowid = $3 AND name = $1`},
	}
}

// replacing is one replacement under way.
type replacing struct {
	store      *Store
	name, with string
	now        time.Time
	changed    []room.Code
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
	return Effect{Action: ActReplace, Subject: r.name + " → " + r.with, Done: done}, err
}

// pass changes the name everywhere once, and reports whether it found any.
func (r *replacing) pass(ctx context.Context) (found bool, err error) {
	found, err = r.inRooms(ctx)
	for _, each := range nameColumns() {
		if err != nil {
			break
		}
		var here bool
		here, err = r.inColumn(ctx, each)
		found = found || here
	}
	return found, err
}

func (r *replacing) inColumn(ctx context.Context, where nameColumn) (found bool, err error) {
	rows, err := read(ctx, r.store, func(c *conn) ([]int64, error) { return all(c, column[int64], where.find, r.name) })
	if err != nil {
		return false, err
	}
	return len(rows) > 0, writeInBatches(ctx, r.store, rows, rowsPerReplace, func(c *conn, row int64) error {
		return c.exec(where.change, r.name, r.with, row)
	})
}

func (r *replacing) inRooms(ctx context.Context) (found bool, err error) {
	codes, err := read(ctx, r.store, r.findRooms)
	if err != nil {
		return false, err
	}
	r.changed = append(r.changed, codes...)
	rename := func(c *conn, code room.Code) error {
		return c.editRoom(code, r.now, func(open room.Room) room.Room {
			return open.ReplaceNames(func(held record.HeldName) bool { return held.Name == r.name }, r.with)
		})
	}
	return len(codes) > 0, writeInBatches(ctx, r.store, codes, roomsPerReplace, func(c *conn, code room.Code) error {
		_, err := c.eachRoom(rename, roomIfOpen, string(code))
		return err
	})
}

// findRooms decodes only the rooms whose bytes hold the name, which may be part of a longer one.
func (r *replacing) findRooms(c *conn) (codes []room.Code, err error) {
	_, err = c.eachRoom(func(c *conn, code room.Code) error {
		names, err := c.roomNames(code)
		if len(holdersOf(names, r.name)) > 0 {
			codes = append(codes, code)
		}
		return err
	}, `SELECT code FROM rooms WHERE instr(state, $1)`, []byte(r.name))
	return codes, err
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
