package store

import (
	"context"

	"numberbaseball/web/internal/record"
)

// Unaided returns a player's latest games without hints whose guesses were kept, newest first.
func (s *Store) Unaided(ctx context.Context, player record.PlayerID, most int) ([]record.Result, error) {
	return readAs(ctx, s, player, func(c *conn, player record.PlayerID) ([]record.Result, error) {
		return all(c, scanResult, `
			SELECT `+resultColumns+` FROM results
			WHERE player = $1 AND NOT helped AND attempts > 0 AND played IS NOT NULL
			ORDER BY finished DESC LIMIT $2`, player[:], most)
	})
}
