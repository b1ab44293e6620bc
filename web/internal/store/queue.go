package store

import (
	"context"
	"database/sql"
	"errors"
	"io"
	"time"

	"numberbaseball/web/model/record"
	"numberbaseball/web/model/room"
)

const (
	// ticketLifetime is how long an unpaired ticket is kept.
	ticketLifetime = 24 * time.Hour
	// sameWait is the time within which asking again keeps one's place.
	sameWait = time.Minute
)

// JoinQueue gives a player a ticket under a lasting nickname, unless they have one. They leave
// their finished quick matches, which would otherwise use up their rooms. It returns those rooms.
func (s *Store) JoinQueue(ctx context.Context, player record.PlayerID, name string, now time.Time) (changed []room.Code, err error) {
	err = s.writeAs(ctx, player, func(c *conn, player record.PlayerID) error {
		changed, err = c.eachRoom(func(c *conn, code room.Code) error {
			return c.editRoom(code, now, func(r room.Room) room.Room {
				if r.SpentQuickMatch() {
					return r.Leave(player, now)
				}
				return r
			})
		}, `SELECT room FROM seats WHERE player = $1 AND present`, player[:])
		if err != nil {
			return err
		}
		if err := c.chooseName(player, name); err != nil {
			return err
		}
		if err := c.exec(`DELETE FROM queue WHERE room IS NULL AND joined <= $1`, now.Add(-ticketLifetime).UnixMilli()); err != nil {
			return err
		}
		return c.exec(`
			INSERT INTO queue (player, joined, first) VALUES ($1, $2, FALSE)
			ON CONFLICT (player) DO UPDATE SET joined = $2, first = FALSE WHERE joined < $3`,
			player[:], now.UnixMilli(), now.Add(-sameWait).UnixMilli())
	})
	return changed, err
}

// LeaveQueue takes back a ticket that has not been paired.
func (s *Store) LeaveQueue(ctx context.Context, player record.PlayerID) error {
	return s.writeAs(ctx, player, func(c *conn, player record.PlayerID) error {
		return c.exec(`DELETE FROM queue WHERE player = $1 AND room IS NULL`, player[:])
	})
}

// Ticket returns a player's ticket, or [ErrNotFound].
func (s *Store) Ticket(ctx context.Context, player record.PlayerID) (record.Ticket, error) {
	return readAs(ctx, s, player, func(c *conn, player record.PlayerID) (record.Ticket, error) {
		return one(c, func(rows *sql.Rows) (record.Ticket, error) {
			ticket := record.Ticket{Player: player}
			err := rows.Scan(millis{&ticket.Joined}, &ticket.First, &ticket.Room, &ticket.Points)
			return ticket, err
		}, `SELECT joined, first, coalesce(room, ''), coalesce(points, $2) FROM queue LEFT JOIN ratings USING (player) WHERE player = $1`,
			player[:], record.Newcomer().Points())
	})
}

// QuickMatchPlayers counts those who have been paired and are still in that series.
func (s *Store) QuickMatchPlayers(ctx context.Context) (int, error) {
	return read(ctx, s, func(c *conn) (int, error) {
		return one(c, column[int], `SELECT count(*) FROM queue WHERE room IS NOT NULL`)
	})
}

// StartQuickMatches seats each pair in a new room, in one transaction. A pair
// is left out if either has no unpaired ticket by now, as after a merge.
func (s *Store) StartQuickMatches(ctx context.Context, pairs [][2]record.PlayerID, now time.Time, random io.Reader) error {
	return s.write(ctx, func(c *conn) error {
		for _, pair := range pairs {
			if err := c.startQuickMatch(pair, now, random); err != nil && !errors.Is(err, ErrNotFound) {
				return err
			}
		}
		return nil
	})
}

func (c *conn) startQuickMatch(pair [2]record.PlayerID, now time.Time, random io.Reader) error {
	var entrants [2]room.Entrant
	for seat, player := range pair {
		name, err := one(c, column[string], `SELECT name FROM queue JOIN nicknames USING (player) WHERE player = $1 AND room IS NULL`, player[:])
		if err != nil {
			return err
		}
		entrants[seat] = room.Entrant{Player: player, Name: name}
	}
	code, err := c.unusedCode(random)
	if err != nil {
		return err
	}
	fresh, err := room.NewQuickMatch(code, entrants[0], entrants[1], now)
	if err != nil {
		return err
	}
	if _, err := c.saveRoom(Room{}, fresh, now); err != nil {
		return err
	}
	return c.exec(`UPDATE queue SET room = $1 WHERE player IN ($2, $3)`, string(code), pair[0][:], pair[1][:])
}

// releaseTickets ends the tickets of a series, but for one whose rival never came.
func (c *conn) releaseTickets(code room.Code, result room.SeriesResult, now time.Time) error {
	for seat, player := range result.Players {
		if !result.Requeue[seat] {
			continue
		}
		err := c.exec(`UPDATE queue SET room = NULL, first = TRUE, joined = $3 WHERE player = $1 AND room = $2`, player[:], string(code), now.UnixMilli())
		if err != nil {
			return err
		}
	}
	return c.exec(`DELETE FROM queue WHERE room = $1`, string(code))
}
