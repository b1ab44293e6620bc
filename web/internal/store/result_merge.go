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
		// Two players share a duel's slot only as its two sides.
		mergeDrops: []owned{{holding: record.HeldGames, per: "slot", rows: fmt.Sprintf(`results WHERE player IN ($1, $2) AND mode = %[1]d AND slot IN (
			SELECT slot FROM results WHERE player = $1 AND mode = %[1]d INTERSECT SELECT slot FROM results WHERE player = $2 AND mode = %[1]d)`, record.ModeDuel)}},
		merge: []string{`UPDATE results SET player = $2 WHERE player = $1`},
		owns:  []owned{{holding: record.HeldGames, rows: `results WHERE player = $1`}},
		erase: []string{
			`UPDATE daily_counts SET players = players - 1 WHERE (daily, outcome, attempts) IN
				(SELECT slot, outcome, attempts FROM results WHERE player = $1 AND on_day)`,
		},
	}
}

// overlaps returns the games that both players finished, but not against each other, the latest first.
func (c *conn) overlaps(from, into record.PlayerID) ([]record.Overlap, error) {
	shared, err := all(c, scanResult, `
		SELECT `+resultColumns+` FROM results AS own WHERE player = $1 AND mode <> $3
		AND EXISTS (SELECT 1 FROM results WHERE player = $2 AND mode = own.mode AND slot = own.slot)
		ORDER BY finished DESC`, from[:], into[:], record.ModeDuel)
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
