package store

import (
	"context"
	"crypto/sha256"
	"time"

	"numberbaseball/web/model/record"
)

// erasedLifetime is that of a cookie, after which no browser can hold the id.
const erasedLifetime = 400 * 24 * time.Hour

// Erased reports whether a browser holds the id of a player who was erased from another.
func (s *Store) Erased(ctx context.Context, player record.PlayerID) (bool, error) {
	return read(ctx, s, func(c *conn) (bool, error) { return c.erased(player) })
}

func (c *conn) erased(player record.PlayerID) (bool, error) {
	return one(c, column[bool], `SELECT EXISTS (SELECT 1 FROM erased_players WHERE hash = $1)`, hashPlayer(player))
}

// markErased notes a player's ids if they have had a way in, without which no other browser holds them,
// or a puzzle standing, since a replayed cookie would be dealt the same puzzles again.
func (c *conn) markErased(player record.PlayerID, now time.Time) error {
	ids, err := all(c, scanPlayer, `
		SELECT player FROM ways_in WHERE player = $1
		UNION SELECT player FROM puzzle_standings WHERE player = $1
		UNION SELECT alias FROM aliases WHERE player = $1`, player[:])
	if err != nil {
		return err
	}
	for _, id := range ids {
		err := c.exec(`INSERT INTO erased_players (hash, erased) VALUES ($1, $2) ON CONFLICT DO NOTHING`, hashPlayer(id), now.UnixMilli())
		if err != nil {
			return err
		}
	}
	return c.exec(`DELETE FROM erased_players WHERE erased <= $1`, now.Add(-erasedLifetime).UnixMilli())
}

func hashPlayer(player record.PlayerID) []byte {
	hash := sha256.Sum256(player[:])
	return hash[:]
}
