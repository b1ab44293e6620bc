package store

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"numberbaseball/web/model/record"
	"numberbaseball/web/model/room"
)

const (
	// RoomLifetime is how long a room lasts after its latest change.
	RoomLifetime = 24 * time.Hour
	// expiredLifetime is how long an expired code gives ErrRoomExpired rather than ErrNotFound.
	expiredLifetime = 30 * 24 * time.Hour
	// roomsPerSweep keeps moves from waiting long behind one sweep.
	roomsPerSweep = 200

	timedRooms = `SELECT code FROM rooms WHERE timed`
)

// ResumeRooms gives every running clock back the time in which nobody could move, and returns
// their rooms. Call it at the start and after an outage, before any move or tick.
func (s *Store) ResumeRooms(ctx context.Context, now time.Time) (resumed []room.Code, err error) {
	if timed, err := s.TimedRooms(ctx); err != nil || len(timed) == 0 { // it looks before it takes the write lock
		return nil, err
	}
	resume := func(c *conn, code room.Code) error {
		// A round with no deadline never ends by itself, so restarts must not keep its room from expiring.
		touched, err := one(c, scanTime, `SELECT iif(deadline IS NULL, touched, $2) FROM rooms WHERE code = $1`, string(code), now.UnixMilli())
		if err != nil {
			return err
		}
		return c.editRoom(code, touched, func(r room.Room) room.Room { return r.Resume(now) })
	}
	err = s.write(ctx, func(c *conn) (err error) {
		resumed, err = c.eachRoom(func(code room.Code) error { return resume(c, code) }, timedRooms)
		return err
	})
	if err != nil {
		return nil, err
	}
	return resumed, nil
}

// TimedRooms lists the rooms in which passing time counts.
func (s *Store) TimedRooms(ctx context.Context) ([]room.Code, error) {
	return readAll(ctx, s, column[room.Code], timedRooms)
}

// DueRooms lists the rooms whose clock has run out. It is one cheap read, so it may be called every second.
func (s *Store) DueRooms(ctx context.Context, now time.Time) ([]room.Code, error) {
	return readAll(ctx, s, column[room.Code], `SELECT code FROM rooms WHERE deadline <= $1 ORDER BY deadline`, now.UnixMilli())
}

// EditRoom is [Store.UpdateRoom] for the server's own work. It expires a room that cannot be read.
func (s *Store) EditRoom(ctx context.Context, code room.Code, now time.Time, edit func(room.Room) room.Room) error {
	return s.write(ctx, func(c *conn) error { return c.editRoom(code, now, edit) })
}

// ExpireRooms removes all rooms that have been idle for [RoomLifetime], a few in each transaction.
// It returns their codes, with an error too.
func (s *Store) ExpireRooms(ctx context.Context, now time.Time) (expired []room.Code, failure error) {
	const idle = `SELECT code FROM rooms WHERE touched <= $1`
	since := now.Add(-RoomLifetime).UnixMilli()
	expire := func(codes []room.Code) error {
		var done []room.Code
		err := s.write(ctx, func(c *conn) error {
			for _, code := range codes {
				// A move may have come in since the list was read.
				still, err := c.closeRooms(now, idle+` AND code = $2`, since, string(code))
				if err != nil {
					return err
				}
				done = append(done, still...)
			}
			return nil
		})
		if err == nil {
			expired = append(expired, done...)
		}
		return err
	}
	codes, failure := readAll(ctx, s, column[room.Code], idle, since)
	for batch := range slices.Chunk(codes, roomsPerSweep) {
		if expire(batch) == nil {
			continue
		}
		for i := range batch { // so that one room in trouble keeps no other
			failure = cmp.Or(expire(batch[i:i+1]), failure)
		}
	}
	return expired, failure
}

// closeRooms settles the rounds of the rooms that a query finds, and expires them.
func (c *conn) closeRooms(now time.Time, query string, args ...any) ([]room.Code, error) {
	return c.eachRoom(func(code room.Code) error {
		if err := c.editRoom(code, now, func(r room.Room) room.Room { return r.Abandon(now) }); err != nil {
			return err
		}
		return c.expireRoom(code, now)
	}, query, args...)
}

// eachRoom does a job for each room whose code a query finds, and returns the codes.
func (c *conn) eachRoom(job func(room.Code) error, query string, args ...any) ([]room.Code, error) {
	codes, err := all(c, column[room.Code], query, args...)
	for _, code := range codes {
		if err := job(code); err != nil {
			return nil, err
		}
	}
	return codes, err
}

func (c *conn) editRooms(now time.Time, edit func(room.Room) room.Room, query string, args ...any) ([]room.Code, error) {
	return c.eachRoom(func(code room.Code) error { return c.editRoom(code, now, edit) }, query, args...)
}

// editRoomsOf edits every room that holds a player's id, and returns their codes.
func (c *conn) editRoomsOf(player record.PlayerID, now time.Time, edit func(room.Room) room.Room) ([]room.Code, error) {
	return c.editRooms(now, edit, `SELECT room FROM seats WHERE player = $1`, player[:])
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
