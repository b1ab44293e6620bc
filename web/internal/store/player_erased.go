package store

import (
	"context"
	"crypto/sha256"
	"strings"
	"time"

	"numberbaseball/web/model/record"
)

// erasedLifetime is that of a cookie, after which no browser can hold the id.
const erasedLifetime = 400 * 24 * time.Hour

// Erased reports whether a browser holds the id of a player who was erased from another.
func (s *Store) Erased(ctx context.Context, player record.PlayerID) (bool, error) {
	if !s.marks.mayHave(hashPlayer(player)) {
		return false, nil
	}
	return read(ctx, s, func(c *conn) (bool, error) { return c.erased(player) })
}

func (c *conn) erased(player record.PlayerID) (bool, error) {
	return one(c, column[bool], `SELECT EXISTS (SELECT 1 FROM erased_players WHERE hash = $1)`, hashPlayer(player))
}

// markErased notes a player's ids, so that neither a browser nor a restore brings them back.
// An id with nothing stored is not noted, since making one costs nothing.
func (c *conn) markErased(player record.PlayerID, now time.Time) error {
	traces := []string{`seats WHERE player = $1`, `class_rows WHERE player = $1`}
	for _, o := range allOwned() {
		traces = append(traces, o.rows)
	}
	ids, err := all(c, scanPlayer, `
		SELECT alias FROM aliases WHERE player = $1
		UNION SELECT $1 WHERE EXISTS (SELECT 1 FROM `+strings.Join(traces, `) OR EXISTS (SELECT 1 FROM `)+`)`, player[:])
	if err != nil {
		return err
	}
	for _, id := range ids {
		c.marks.add(hashPlayer(id))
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
