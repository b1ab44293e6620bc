package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"io"
	"time"

	"numberbaseball/web/model/record"
	"numberbaseball/web/model/room"
	"numberbaseball/web/model/signin"
)

const (
	// ticketLifetime is how long an unpaired ticket is kept.
	ticketLifetime = 24 * time.Hour
	// sameWait is the time within which asking again keeps one's place.
	sameWait = time.Minute
)

// JoinQueue gives a player a ticket under a lasting nickname, unless they have one or are in a series. They
// leave their finished quick matches, which would otherwise use up their rooms. It returns those rooms.
func (s *Store) JoinQueue(ctx context.Context, player record.PlayerID, name string, now time.Time) (changed []room.Code, err error) {
	err = s.writeAs(ctx, player, func(c *conn, player record.PlayerID) error {
		if playing, err := c.seriesRoom(player); err != nil || playing != "" {
			return err
		}
		changed, err = c.editRooms(now, func(r room.Room) room.Room {
			if r.SpentQuickMatch() {
				return r.Leave(player, now)
			}
			return r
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
func (s *Store) LeaveQueue(ctx context.Context, player record.PlayerID, now time.Time) error {
	return s.writeAs(ctx, player, func(c *conn, player record.PlayerID) error { return c.dropTicket(player, now) })
}

func (c *conn) dropTicket(player record.PlayerID, now time.Time) error {
	first, err := oneOr(c, false, column[bool], `DELETE FROM queue WHERE player = $1 AND room IS NULL RETURNING first`, player[:])
	if err == nil && first {
		_, err = c.editRoomsOf(player, now, func(r room.Room) room.Room { return r.Dequeued(player) })
	}
	return err
}

// seriesRoom finds the room of a player's series, or "". Of two, which earlier releases allowed, it finds the more urgent.
func (c *conn) seriesRoom(player record.PlayerID) (room.Code, error) {
	timed, err := all(c, column[[]byte], `
		SELECT state FROM seats CROSS JOIN rooms ON code = room
		WHERE player = $1 AND present AND deadline IS NOT NULL ORDER BY deadline`, player[:])
	for _, state := range timed {
		if r, err := room.FromBytes(state); err == nil && r.InSeries() {
			return r.Code(), nil
		}
	}
	return "", err
}

// enterSeries keeps each player to one series at a time, and takes both out of the queue.
// It comes before the room is saved, and so finds only other series.
func (c *conn) enterSeries(players [2]record.PlayerID, now time.Time) error {
	for _, player := range players {
		if playing, err := c.seriesRoom(player); err != nil || playing != "" {
			return cmp.Or(err, room.ErrOtherSeries)
		}
	}
	return cmp.Or(c.dropTicket(players[0], now), c.dropTicket(players[1], now))
}

// refuseTwoSeries keeps a merge from leaving one player in two. A series between the two is called off instead.
func (c *conn) refuseTwoSeries(from, into record.PlayerID) error {
	ours, oursErr := c.seriesRoom(from)
	theirs, theirsErr := c.seriesRoom(into)
	if ours != "" && theirs != "" && ours != theirs {
		return signin.ErrTwoSeries
	}
	return cmp.Or(oursErr, theirsErr)
}

// Ticket returns a player's ticket, or [ErrNotFound]. A series of any kind counts as a ticket to its room.
func (s *Store) Ticket(ctx context.Context, player record.PlayerID) (record.Ticket, error) {
	return readAs(ctx, s, player, func(c *conn, player record.PlayerID) (record.Ticket, error) {
		if playing, err := c.seriesRoom(player); err != nil || playing != "" {
			return record.Ticket{Player: player, Room: string(playing)}, err
		}
		return one(c, func(rows *sql.Rows) (record.Ticket, error) {
			ticket := record.Ticket{Player: player}
			err := rows.Scan(millis(&ticket.Joined), &ticket.First, &ticket.Room, &ticket.Points)
			return ticket, err
		}, `SELECT joined, first, coalesce(room, ''), coalesce(points, $2) FROM queue LEFT JOIN ratings USING (player) WHERE player = $1`,
			player[:], record.Newcomer().Points())
	})
}

// QuickMatchPlayers counts those who have been paired and are still in that series.
func (s *Store) QuickMatchPlayers(ctx context.Context) (int, error) {
	return readOne(ctx, s, column[int], `SELECT count(*) FROM queue WHERE room IS NOT NULL`)
}

// StartQuickMatches seats each pair in a new room, in one transaction. A pair
// is left out if either has no unpaired ticket or is in a series by now, as after a merge.
func (s *Store) StartQuickMatches(ctx context.Context, pairs [][2]record.PlayerID, now time.Time, random io.Reader) error {
	return s.write(ctx, func(c *conn) error {
		for _, pair := range pairs {
			if err := c.startQuickMatch(pair, now, random); err != nil && !errors.Is(err, ErrNotFound) && !errors.Is(err, room.ErrOtherSeries) {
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
	return c.exec(`INSERT OR REPLACE INTO queue (player, joined, first, room) VALUES ($2, $4, FALSE, $1), ($3, $4, FALSE, $1)`,
		string(code), pair[0][:], pair[1][:], now.UnixMilli())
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
