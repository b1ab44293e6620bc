package store

import (
	"context"
	"time"

	"numberbaseball/web/model/record"
)

// GiveBack moves the end of each run, and the expiry of each room, past time that was lost
// from an instant on. For the clocks inside rooms, see [Store.ResumeRooms].
func (s *Store) GiveBack(ctx context.Context, from time.Time, lost time.Duration) error {
	const affected = `SELECT EXISTS (SELECT 1 FROM rooms) OR EXISTS (SELECT 1 FROM runs WHERE NOT closed)`
	if some, err := readOne(ctx, s, column[bool], affected); err != nil || !some {
		return err // it looks before it takes the write lock
	}
	now := from.Add(lost)
	return s.write(ctx, func(c *conn) error {
		err := c.exec(`UPDATE runs SET closed = ends <= $1, ends = iif(ends <= $1, ends, min(ends + $2, $3)) WHERE NOT closed`,
			from.UnixMilli(), lost.Milliseconds(), now.Add(record.RunLength).UnixMilli())
		if err != nil {
			return err
		}
		// One room in trouble must not stop every clock.
		_ = c.exec(`UPDATE rooms SET touched = min(touched + $1, $2)`, max(lost, 0).Milliseconds(), now.UnixMilli())
		return nil
	})
}
