package store

import (
	"context"
	"errors"
	"time"

	"numberbaseball/web/internal/record"
	"numberbaseball/web/internal/room"
)

const (
	// RoomLifetime is how long a room lasts after its latest change.
	RoomLifetime = 24 * time.Hour
	// expiredLifetime is how long an expired code gives ErrRoomExpired rather than ErrNotFound.
	expiredLifetime = 30 * 24 * time.Hour
	// roomsPerSweep keeps moves from waiting long behind one sweep.
	roomsPerSweep = 200
)

// ResumeRooms gives every running clock back the time in which nobody could move, and returns
// their rooms. Call it at the start and after an outage, before any move or [Store.TickRooms].
func (s *Store) ResumeRooms(ctx context.Context, now time.Time) ([]room.Code, error) {
	return s.sweep(ctx, func(c *conn, code room.Code) error {
		return c.editRoom(code, now, func(r room.Room) room.Room { return r.Resume(now) })
	}, `SELECT code FROM rooms WHERE deadline IS NOT NULL`)
}

// TickRooms ends the rounds whose clock has run out, and returns their rooms.
// While none has, it is one cheap read, so it may be called every second.
func (s *Store) TickRooms(ctx context.Context, now time.Time) ([]room.Code, error) {
	return s.sweep(ctx, func(c *conn, code room.Code) error {
		return c.editRoom(code, now, func(r room.Room) room.Room { return r.Tick(now) })
	}, `SELECT code FROM rooms WHERE deadline <= $1 ORDER BY deadline LIMIT $2`, now.UnixMilli(), roomsPerSweep)
}

// ExpireRooms removes rooms that have been idle for [RoomLifetime], and returns
// their codes. Any beyond the first 200 are left for the next call.
func (s *Store) ExpireRooms(ctx context.Context, now time.Time) ([]room.Code, error) {
	return s.sweep(ctx, func(c *conn, code room.Code) error {
		// Those who finished a race keep their results, even if another player never finished.
		err := c.editRoom(code, now, func(r room.Room) room.Room {
			ended, _ := r.EndRound(r.Host(), room.AnyRound, now) // a refusal returns the room unchanged
			return ended
		})
		if err != nil {
			return err
		}
		return c.expireRoom(code, now)
	}, `SELECT code FROM rooms WHERE touched <= $1 LIMIT $2`, now.Add(-RoomLifetime).UnixMilli(), roomsPerSweep)
}

// sweep does a job on each room that a query finds. It looks before it takes
// the write lock, and again after, since a move may have come in between.
func (s *Store) sweep(ctx context.Context, job func(*conn, room.Code) error, query string, args ...any) ([]room.Code, error) {
	codes, err := read(ctx, s, func(c *conn) ([]room.Code, error) { return all(c, column[room.Code], query, args...) })
	if err != nil || len(codes) == 0 {
		return nil, err
	}
	err = s.write(ctx, func(c *conn) error {
		codes, err = c.eachRoom(job, query, args...)
		return err
	})
	if err != nil {
		return nil, err
	}
	return codes, nil
}

func (c *conn) eachRoom(job func(*conn, room.Code) error, query string, args ...any) ([]room.Code, error) {
	codes, err := all(c, column[room.Code], query, args...)
	if err != nil {
		return nil, err
	}
	for _, code := range codes {
		if err := job(c, code); err != nil {
			return nil, err
		}
	}
	return codes, nil
}

// editRoomsOf edits every room that holds a player's id, and returns their codes.
func (c *conn) editRoomsOf(player record.PlayerID, now time.Time, edit func(room.Room) room.Room) ([]room.Code, error) {
	return c.eachRoom(func(c *conn, code room.Code) error { return c.editRoom(code, now, edit) },
		`SELECT room FROM seats WHERE player = $1`, player[:])
}

func (c *conn) editRoom(code room.Code, now time.Time, edit func(room.Room) room.Room) error {
	before, err := c.room(record.PlayerID{}, code)
	if errors.Is(err, room.ErrDamaged) {
		return c.expireRoom(code, now) // nobody can play in it, and it must not stop the other clocks
	}
	if err != nil {
		return err
	}
	_, err = c.saveRoom(before, edit(before.Room), now)
	return err
}

func (c *conn) expireRoom(code room.Code, now time.Time) error {
	if err := c.exec(`DELETE FROM expired_rooms WHERE expired <= $1`, now.Add(-expiredLifetime).UnixMilli()); err != nil {
		return err
	}
	if err := c.exec(`DELETE FROM rooms WHERE code = $1`, string(code)); err != nil {
		return err
	}
	return c.exec(`INSERT INTO expired_rooms (code, expired) VALUES ($1, $2) ON CONFLICT DO NOTHING`, string(code), now.UnixMilli())
}
