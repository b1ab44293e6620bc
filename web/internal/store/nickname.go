package store

import (
	"numberbaseball/web/model/record"
)

// nickname returns the name by which rivals and the ladder know a player, or "".
func (c *conn) nickname(player record.PlayerID) (string, error) {
	return oneOr(c, "", column[string], `SELECT name FROM nicknames WHERE player = $1`, player[:])
}

// chooseName sets the lasting nickname.
func (c *conn) chooseName(player record.PlayerID, name string) error {
	return c.exec(`
		INSERT INTO nicknames (player, name, chosen) VALUES ($1, $2, TRUE)
		ON CONFLICT (player) DO UPDATE SET name = $2, chosen = TRUE`, player[:], name)
}

// noteName lets the name used in a room stand in, until the player chooses a lasting one.
func (c *conn) noteName(player record.PlayerID, name string) error {
	return c.exec(`
		INSERT INTO nicknames (player, name, chosen) VALUES ($1, $2, FALSE)
		ON CONFLICT (player) DO UPDATE SET name = $2 WHERE NOT chosen AND name != $2`, player[:], name)
}
