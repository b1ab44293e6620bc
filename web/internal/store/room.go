package store

import (
	"bytes"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io"
	"time"

	"numberbaseball/engine/match"
	"numberbaseball/web/model/record"
	"numberbaseball/web/model/room"
)

// RoomsPerPlayer stops a player who is in that many rooms from creating
// another. It never stops them from joining one.
const RoomsPerPlayer = 20

var (
	// ErrTooManyRooms refuses a new room beyond [RoomsPerPlayer].
	ErrTooManyRooms = fmt.Errorf("already in %d rooms", RoomsPerPlayer)
	// ErrRoomExpired means that the room was removed for being idle.
	ErrRoomExpired = errors.New("the room has expired")
)

// Room is a stored room, as one player sees it.
type Room struct {
	room.Room
	Version int64           // starts at 1, and rises with each change
	Player  record.PlayerID // the id by which the room knows the player who asked
	Invitee room.Invitee    // how the room's club knows that player, while they are not in the room

	state []byte // as stored
}

// CreateRoom makes a room under an unused code, with the player as its host.
func (s *Store) CreateRoom(ctx context.Context, maker record.PlayerID, settings room.Settings, name string, now time.Time, random io.Reader) (Room, error) {
	var made Room
	err := s.writeAs(ctx, maker, func(c *conn, maker record.PlayerID) (err error) {
		made, err = c.createRoom(maker, now, random, func(code room.Code) (room.Room, error) { return room.New(code, settings, maker, name, now) })
		return err
	})
	if err != nil {
		return Room{}, err
	}
	return made, nil
}

func (c *conn) createRoom(maker record.PlayerID, now time.Time, random io.Reader, build func(room.Code) (room.Room, error)) (Room, error) {
	rooms, err := one(c, column[int], `SELECT count(*) FROM seats WHERE player = $1 AND present`, maker[:])
	if err != nil {
		return Room{}, err
	}
	if rooms >= RoomsPerPlayer {
		return Room{}, ErrTooManyRooms
	}
	code, err := c.unusedCode(random)
	if err != nil {
		return Room{}, err
	}
	fresh, err := build(code)
	if err != nil {
		return Room{}, err
	}
	return c.saveRoom(Room{Player: maker}, fresh, now)
}

// unusedCode avoids expired codes too, so that an old invitation never opens a stranger's room.
func (c *conn) unusedCode(random io.Reader) (room.Code, error) {
	for range maxIDDraws {
		code, err := room.NewCode(random)
		if err != nil {
			return "", err
		}
		taken, err := one(c, column[bool], `
			SELECT EXISTS (SELECT 1 FROM rooms WHERE code = $1) OR EXISTS (SELECT 1 FROM expired_rooms WHERE code = $1)`,
			string(code))
		if err != nil || !taken {
			return code, err
		}
	}
	return "", errNoFreeID
}

// Room returns a room, or [ErrRoomExpired], or [ErrNotFound]. A watcher may be the zero player.
func (s *Store) Room(ctx context.Context, player record.PlayerID, code room.Code) (Room, error) {
	return readAs(ctx, s, player, func(c *conn, player record.PlayerID) (Room, error) { return c.room(player, code) })
}

// Rooms returns the rooms in which a player sits, the latest changed first,
// and at most [RoomsPerPlayer] of them.
func (s *Store) Rooms(ctx context.Context, player record.PlayerID) ([]Room, error) {
	return readAs(ctx, s, player, func(c *conn, player record.PlayerID) ([]Room, error) {
		rooms, err := all(c, scanRoom, `
			SELECT state, version FROM seats JOIN rooms ON code = room
			WHERE player = $1 AND present ORDER BY touched DESC LIMIT $2`, player[:], RoomsPerPlayer)
		for i := range rooms {
			rooms[i].Player = player
		}
		return rooms, err
	})
}

// Move plays a player's move on the latest state of a room. It runs while all
// other writes wait, so it must be quick and must not call the store.
type Move func(Room) (room.Room, error)

// UpdateRoom commits a move, together with the results of any round that it
// ends, and returns the room after it. A move that changes nothing keeps the
// version. After an error, the move's own included, nothing has changed.
func (s *Store) UpdateRoom(ctx context.Context, player record.PlayerID, code room.Code, now time.Time, move Move) (Room, error) {
	var updated Room
	err := s.writeAs(ctx, player, func(c *conn, player record.PlayerID) error {
		before, err := c.room(player, code)
		if err != nil {
			return err
		}
		after, err := move(before)
		if err != nil {
			return err
		}
		if after.Code() != code {
			return fmt.Errorf("a move in room %s returned room %q", code, after.Code())
		}
		updated, err = c.saveRoom(before, after, now)
		return err
	})
	if err != nil {
		return Room{}, err
	}
	return updated, nil
}

func (c *conn) room(player record.PlayerID, code room.Code) (Room, error) {
	found, err := one(c, scanRoom, `SELECT state, version FROM rooms WHERE code = $1`, string(code))
	if errors.Is(err, ErrNotFound) {
		if _, err = one(c, scanTime, `SELECT expired FROM expired_rooms WHERE code = $1`, string(code)); err == nil {
			err = ErrRoomExpired
		}
	}
	found.Player = player
	if err == nil && !player.IsZero() && !found.Has(player) {
		found.Invitee, err = c.invitee(code, player)
	}
	return found, err
}

func scanRoom(rows *sql.Rows) (r Room, err error) {
	if err := rows.Scan(&r.state, &r.Version); err != nil {
		return Room{}, err
	}
	r.Room, err = room.FromBytes(r.state)
	return r, err
}

// saveRoom is the only writer of a room's state, so that seats and results stay in step with it.
func (c *conn) saveRoom(before Room, after room.Room, now time.Time) (Room, error) {
	after, err := c.rateSeries(after, now)
	if err != nil {
		return Room{}, err
	}
	state := after.Bytes()
	if bytes.Equal(state, before.state) {
		return before, nil
	}
	saved := Room{Room: after, Version: before.Version + 1, Player: before.Player, state: state}
	deadline := sql.NullInt64{Int64: after.Deadline().UnixMilli(), Valid: !after.Deadline().IsZero()}
	err = c.exec(`
		INSERT INTO rooms (code, version, touched, deadline, timed, state) VALUES ($1, $2, $3, $4, $5, $6)
		ON CONFLICT (code) DO UPDATE SET version = $2, touched = $3, deadline = $4, timed = $5, state = $6`,
		string(after.Code()), saved.Version, now.UnixMilli(), deadline, after.Timed(), state)
	if err != nil {
		return Room{}, err
	}
	if err := c.saveSeats(before.Room, after); err != nil {
		return Room{}, err
	}
	if err := c.rememberTeams(before.Room, after); err != nil {
		return Room{}, err
	}
	for _, round := range after.Results() {
		if err := c.saveGame(after, round); err != nil {
			return Room{}, err
		}
	}
	return saved, c.saveReports(before.Room, after)
}

// saveSeats writes only what differs, which after a guess is nothing.
func (c *conn) saveSeats(before, after room.Room) error {
	code := string(after.Code())
	stale := before.Known()
	for player, present := range after.Known() {
		was, known := stale[player]
		delete(stale, player)
		if known && was == present {
			continue
		}
		err := c.exec(`
			INSERT INTO seats (room, player, present) VALUES ($1, $2, $3)
			ON CONFLICT (room, player) DO UPDATE SET present = $3`, code, player[:], present)
		if err != nil {
			return err
		}
	}
	for player := range stale {
		if err := c.exec(`DELETE FROM seats WHERE room = $1 AND player = $2`, code, player[:]); err != nil {
			return err
		}
	}
	return nil
}

// saveGame adds a duel or a race to its player's own record.
func (c *conn) saveGame(in room.Room, game room.Result) error {
	r := record.NewResult(game.GameID, record.ModeRace, game.Game, game.Finished)
	r.Outcome = record.OutcomeOf(game.Outcome)
	if game.Match.Kind() == match.Duel {
		r.Mode = record.ModeDuel
		if err := c.saveDuel(game.Player, heldIn(in, game.Rival), r, game.Match, game.Seat); err != nil {
			return err
		}
	}
	return c.saveResult(game.Player, r)
}
