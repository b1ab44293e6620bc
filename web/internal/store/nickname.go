package store

import (
	"context"

	"numberbaseball/web/model/record"
	"numberbaseball/web/model/room"
)

// Nickname returns the name that a player has chosen to go by in public, or "".
func (s *Store) Nickname(ctx context.Context, player record.PlayerID) (string, error) {
	return readAs(ctx, s, player, (*conn).nickname)
}

func (c *conn) nickname(player record.PlayerID) (string, error) {
	return oneOr(c, "", column[string], `SELECT name FROM nicknames WHERE player = $1`, player[:])
}

func (c *conn) chooseName(player record.PlayerID, name string) error {
	return c.exec(`INSERT INTO nicknames (player, name) VALUES ($1, $2) ON CONFLICT (player) DO UPDATE SET name = $2`, player[:], name)
}

// heldIn returns a player with the name that they have in a room, which is the one that their rival's record keeps.
func heldIn(r room.Room, player record.PlayerID) record.HeldName {
	for _, held := range r.Names() {
		if held.Player == player {
			return held
		}
	}
	return record.HeldName{Player: player}
}
