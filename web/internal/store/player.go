package store

import (
	"context"

	"numberbaseball/web/model/record"
)

// Player returns the id under which a player is now kept: their own, unless it
// was merged into another. Seats in a room are held under that id.
func (s *Store) Player(ctx context.Context, player record.PlayerID) (record.PlayerID, error) {
	return read(ctx, s, func(c *conn) (record.PlayerID, error) { return c.resolve(player) })
}

func (c *conn) resolve(player record.PlayerID) (record.PlayerID, error) {
	if player.IsZero() {
		return player, nil
	}
	return oneOr(c, player, scanPlayer, `SELECT player FROM aliases WHERE alias = $1`, player[:])
}

// writeAs commits a change for a player, under the id that they have after any merge.
func (s *Store) writeAs(ctx context.Context, player record.PlayerID, apply func(*conn, record.PlayerID) error) error {
	return s.write(ctx, func(c *conn) error {
		player, err := c.resolve(player)
		if err != nil {
			return err
		}
		return apply(c, player)
	})
}

func aliasData() playerData {
	return playerData{
		merge: []string{
			`UPDATE aliases SET player = $2 WHERE player = $1`,
			`INSERT INTO aliases (alias, player) VALUES ($1, $2)`,
		},
		owns: []owned{{holding: record.Bookkeeping, rows: `aliases WHERE player = $1`}},
	}
}
