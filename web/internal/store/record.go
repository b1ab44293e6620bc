package store

import (
	"context"
	"database/sql"

	"numberbaseball/engine"
	"numberbaseball/web/model/record"
)

// recentGames is the most games that a record lists.
const recentGames = 20

// Record returns the tallies of a player's games, and the latest of them.
func (s *Store) Record(ctx context.Context, player record.PlayerID) (record.Record, error) {
	return readAs(ctx, s, player, func(c *conn, player record.PlayerID) (record.Record, error) {
		kinds, err := all(c, scanKind, `
			SELECT rules, mode, helped, outcome, attempts, count(*) FROM results WHERE player = $1
			GROUP BY rules, mode, helped, outcome, attempts`, player[:])
		if err != nil {
			return record.Record{}, err
		}
		sum := record.SumUp(kinds)
		sum.Recent, err = all(c, scanResult,
			`SELECT `+resultColumns+` FROM results WHERE player = $1 ORDER BY finished DESC LIMIT $2`,
			player[:], recentGames)
		return sum, err
	})
}

func scanKind(rows *sql.Rows) (k record.Kind, err error) {
	err = rows.Scan(via(&k.Rules, engine.RulesFromByte), &k.Mode, &k.Helped, &k.Outcome, &k.Attempts, &k.Games)
	return k, err
}
