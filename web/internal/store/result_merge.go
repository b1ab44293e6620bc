package store

import (
	"fmt"

	"numberbaseball/web/model/record"
)

func resultData() playerData {
	return playerData{
		beforeMerge: (*conn).dropOverlaps,
		mergeCost: func(c *conn, from, into record.PlayerID, cost *record.MergeCost) (err error) {
			cost.Overlaps, err = c.overlaps(from, into)
			return err
		},
		// A duel has a result on each side, and is announced once.
		mergeDrops: []owned{
			{holding: record.HeldGames, rows: duelResults("$1", "$2")},
			{holding: record.Bookkeeping, rows: duelResults("$2", "$1")},
		},
		merge: []string{`UPDATE results SET player = $2 WHERE player = $1`},
		owns:  []owned{{holding: record.HeldGames, rows: `results WHERE player = $1`}},
		erase: []string{
			`UPDATE daily_counts SET players = players - 1 WHERE (daily, outcome, attempts) IN
				(SELECT slot, outcome, attempts FROM results WHERE player = $1 AND on_day)`,
		},
	}
}

// duelResults is the results of one player's duels against another, each given as a parameter.
func duelResults(player, rival string) string {
	return fmt.Sprintf(`results WHERE player = %[1]s AND mode = %[3]d AND slot IN (SELECT slot FROM duels WHERE player = %[1]s AND rival = %[2]s)`,
		player, rival, record.ModeDuel)
}

// overlaps returns the games that both players finished, the latest first.
func (c *conn) overlaps(from, into record.PlayerID) ([]record.Overlap, error) {
	shared, err := all(c, scanResult, `
		SELECT `+resultColumns+` FROM results AS own WHERE player = $1
		AND EXISTS (SELECT 1 FROM results WHERE player = $2 AND mode = own.mode AND slot = own.slot)
		ORDER BY finished DESC`, from[:], into[:])
	if err != nil {
		return nil, err
	}
	overlaps := make([]record.Overlap, len(shared))
	for i, own := range shared {
		other, err := c.result(into, own.Mode, own.ID)
		if err != nil {
			return nil, err
		}
		overlaps[i] = record.Overlap{From: own, Into: other}
	}
	return overlaps, nil
}

func (c *conn) dropOverlaps(from, into record.PlayerID) error {
	overlaps, err := c.overlaps(from, into)
	if err != nil {
		return err
	}
	for _, overlap := range overlaps {
		loser := from
		if overlap.FromStays() {
			loser = into
		}
		if err := c.deleteResult(loser, overlap.Dropped()); err != nil {
			return err
		}
	}
	return nil
}
