package store

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"numberbaseball/web/internal/record"
	"numberbaseball/web/internal/room"
)

// Player returns the id under which a player is now kept: their own, unless it
// was merged into another. Seats in a room are held under that id.
func (s *Store) Player(ctx context.Context, player record.PlayerID) (record.PlayerID, error) {
	return read(ctx, s, func(c *conn) (record.PlayerID, error) { return c.resolve(player) })
}

func (c *conn) resolve(player record.PlayerID) (record.PlayerID, error) {
	merged, err := one(c, scanPlayer, `SELECT player FROM aliases WHERE alias = $1`, player[:])
	if errors.Is(err, ErrNotFound) {
		return player, nil
	}
	return merged, err
}

func scanPlayer(rows *sql.Rows) (player record.PlayerID, err error) {
	id, err := column[[]byte](rows)
	copy(player[:], id)
	return player, err
}

// readAs is read, with the player's id resolved.
func readAs[T any](ctx context.Context, s *Store, player record.PlayerID, queries func(*conn, record.PlayerID) (T, error)) (T, error) {
	return read(ctx, s, func(c *conn) (none T, err error) {
		player, err := c.resolve(player)
		if err != nil {
			return none, err
		}
		return queries(c, player)
	})
}

// writeAs is write, with the player's id resolved.
func (s *Store) writeAs(ctx context.Context, player record.PlayerID, apply func(*conn, record.PlayerID) error) error {
	return s.write(ctx, func(c *conn) error {
		player, err := c.resolve(player)
		if err != nil {
			return err
		}
		return apply(c, player)
	})
}

// Merge makes two players one: into gets from's results, challenges, recovery
// links and seats, and from's id becomes another name for into. Where both
// finished the same daily or challenge, the earlier result stays. It returns
// the rooms that changed.
func (s *Store) Merge(ctx context.Context, from, into record.PlayerID, now time.Time) (changed []room.Code, err error) {
	err = s.writeAs(ctx, into, func(c *conn, into record.PlayerID) error {
		from, err := c.resolve(from)
		if err != nil || from == into {
			return err
		}
		changed, err = c.editRoomsOf(from, now, func(r room.Room) room.Room { return r.Replace(from, into, now) })
		if err != nil {
			return err
		}
		if err := c.dropDuplicates(from, into); err != nil {
			return err
		}
		return c.execEach([]string{
			`UPDATE results SET player = $2 WHERE player = $1`,
			`UPDATE challenges SET author = $2 WHERE author = $1`,
			`UPDATE recovery_links SET player = $2 WHERE player = $1`,
			`UPDATE aliases SET player = $2 WHERE player = $1`,
			`INSERT INTO aliases (alias, player) VALUES ($1, $2)`,
		}, from[:], into[:])
	})
	return changed, err
}

// dropDuplicates deletes the later result of whatever both players finished.
func (c *conn) dropDuplicates(from, into record.PlayerID) error {
	duplicates, err := all(c, scanResult, `
		SELECT `+resultColumns+` FROM results AS own WHERE player = $1
		AND EXISTS (SELECT 1 FROM results WHERE player = $2 AND mode = own.mode AND slot = own.slot)`,
		from[:], into[:])
	if err != nil {
		return err
	}
	for _, duplicate := range duplicates {
		kept, err := c.result(into, duplicate.Mode, duplicate.ID)
		if err != nil {
			return err
		}
		if duplicate.Finished.Before(kept.Finished) {
			err = c.deleteResult(into, kept)
		} else {
			err = c.deleteResult(from, duplicate)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// Erase removes all that is a player's: results, challenges, recovery links,
// seats and former ids. Those who played their challenges keep their own
// results. It returns the rooms that changed.
func (s *Store) Erase(ctx context.Context, player record.PlayerID, now time.Time) (changed []room.Code, err error) {
	err = s.writeAs(ctx, player, func(c *conn, player record.PlayerID) error {
		changed, err = c.editRoomsOf(player, now, func(r room.Room) room.Room { return r.Erase(player, now) })
		if err != nil {
			return err
		}
		return c.execEach([]string{
			`UPDATE daily_counts SET players = players - 1 WHERE (daily, outcome, attempts) IN
				(SELECT slot, outcome, attempts FROM results WHERE player = $1 AND on_day)`,
			`DELETE FROM results WHERE player = $1`,
			`DELETE FROM challenges WHERE author = $1`,
			`DELETE FROM recovery_links WHERE player = $1`,
			`DELETE FROM aliases WHERE player = $1`,
		}, player[:])
	})
	if err == nil {
		s.truncateWAL(ctx)
	}
	return changed, err
}
