package store

import (
	"numberbaseball/web/model/nickname"
	"numberbaseball/web/model/record"
)

// noteHolder remembers that the admin decided on a name of this player's.
func (c *conn) noteHolder(player record.PlayerID, name string) error {
	if player.IsZero() {
		return nil
	}
	return c.exec(`INSERT OR IGNORE INTO moderated_names (player, likeness) VALUES ($1, $2)`, player[:], nickname.Stem(name))
}

// forgetModeratedNames makes a player's names unreadable in the admin's decisions, which stay in force.
func (c *conn) forgetModeratedNames(player record.PlayerID) error {
	stems, err := all(c, column[string], `SELECT likeness FROM moderated_names WHERE player = $1`, player[:])
	if err != nil {
		return err
	}
	own, err := c.nickname(player) // which the admin may have allowed before it was anybody's
	if err != nil {
		return err
	}
	if own != "" {
		stems = append(stems, nickname.Stem(own))
	}
	for _, stem := range stems {
		err := c.execEach([]string{
			`UPDATE OR REPLACE replaced_names SET likeness = $2, name = '' WHERE likeness = $1`,
			`UPDATE admin_log SET likeness = '', subject = '' WHERE likeness = $1`,
			`DELETE FROM moderated_names WHERE likeness = $1`,
		}, stem, nickname.Digest(stem))
		if err != nil {
			return err
		}
	}
	return nil
}

func moderationData() playerData {
	return playerData{
		merge: []string{
			`UPDATE OR REPLACE complaints SET player = $2 WHERE player = $1`,
			`UPDATE OR REPLACE restricted_players SET player = $2 WHERE player = $1`,
			`UPDATE OR REPLACE moderated_names SET player = $2 WHERE player = $1`,
			// By now the rating is $2's, and a merge must be no way back onto the ladder.
			`UPDATE ratings SET listed = FALSE, ranked = FALSE WHERE player IN ($1, $2) AND player IN (SELECT player FROM restricted_players)`,
		},
		beforeErase: (*conn).forgetModeratedNames,
		owns: []owned{
			{holding: record.Bookkeeping, rows: `complaints WHERE player = $1`},
			{holding: record.Bookkeeping, rows: `restricted_players WHERE player = $1`},
		},
	}
}
