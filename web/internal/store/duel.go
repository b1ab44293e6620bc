package store

import (
	"context"
	"database/sql"

	"numberbaseball/engine/match"
	"numberbaseball/web/model/record"
)

// saveDuel keeps both sides of a result. The rival is nobody for the computer.
func (c *conn) saveDuel(player record.PlayerID, rival record.HeldName, r record.Result, duel match.Match, seat int) error {
	rivalID := sql.Null[[]byte]{V: rival.Player[:], Valid: !rival.Player.IsZero()}
	return c.exec(`
		INSERT INTO duels (player, slot, rival, computer, seat, outcome, finished, played, rival_name) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)
		ON CONFLICT DO NOTHING`,
		player[:], int64(r.ID), rivalID, r.Mode == record.ModeComputer, seat, r.Outcome, r.Finished.UnixMilli(), duel.Bytes(), rival.Name)
}

const latestDuels = `
	SELECT slot, seat, played, rival_name
	FROM duels WHERE player = $1 ORDER BY finished DESC LIMIT $2`

type storedDuel struct {
	record.Duel
	id record.GameID
}

func scanDuel(rows *sql.Rows) (duel storedDuel, err error) {
	err = rows.Scan(via(&duel.id, unsigned), &duel.Seat, via(&duel.Match, match.FromBytes), &duel.Rival)
	return duel, err
}

// OwnDuel finds a match among a player's latest duels, or returns [ErrNotFound].
func (s *Store) OwnDuel(ctx context.Context, player record.PlayerID, duel match.Match) (record.Duel, error) {
	found, err := readOneAs(ctx, s, player, scanDuel, `SELECT * FROM (`+latestDuels+`) WHERE played = $3 LIMIT 1`, searchedDuels, duel.Bytes())
	return found.Duel, err
}
