package store

import (
	"context"
	"iter"
	"math"
)

// SaveResults adds finished games to a player's record, all of them or none.
// A game, a daily or a challenge that is already there keeps its first result,
// so a call may be repeated. Pass results that waited before newer ones.
func (s *Store) SaveResults(ctx context.Context, player PlayerID, results ...Result) error {
	return s.writeAs(ctx, player, func(c *conn, player PlayerID) error {
		for _, result := range results {
			if err := c.saveResult(player, result); err != nil {
				return err
			}
		}
		return nil
	})
}

func (c *conn) saveResult(player PlayerID, r Result) error {
	if err := r.check(); err != nil {
		return err
	}
	var played []byte
	if !r.Game.IsZero() {
		played = r.Game.Bytes()
	}
	added, err := c.changes(`
		INSERT INTO results (player, `+resultColumns+`)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12)
		ON CONFLICT DO NOTHING`,
		player[:], r.Mode, r.slot(), int64(r.ID), r.Rules.Byte(), r.Attempts, r.Outcome,
		r.Helped, r.OnDay, r.Finished.UnixMilli(), r.Name, played)
	if err != nil || !added {
		return err
	}
	return c.countDaily(r, +1)
}

func (c *conn) deleteResult(player PlayerID, r Result) error {
	err := c.exec(`DELETE FROM results WHERE player = $1 AND mode = $2 AND slot = $3`, player[:], r.Mode, r.slot())
	if err != nil {
		return err
	}
	return c.countDaily(r, -1)
}

func (c *conn) result(player PlayerID, mode Mode, slot int64) (Result, error) {
	return one(c, scanResult,
		`SELECT `+resultColumns+` FROM results WHERE player = $1 AND mode = $2 AND slot = $3`,
		player[:], mode, slot)
}

const resultsPerPage = 256

// Results yields all of a player's games, oldest first, and stops after an
// error. It reads a page at a time, so a slow download holds no connection.
func (s *Store) Results(ctx context.Context, player PlayerID) iter.Seq2[Result, error] {
	return func(yield func(Result, error) bool) {
		finished, mode, slot := int64(math.MinInt64), Mode(0), int64(0)
		for {
			page, err := readAs(ctx, s, player, func(c *conn, player PlayerID) ([]Result, error) {
				return all(c, scanResult, `
					SELECT `+resultColumns+` FROM results
					WHERE player = $1 AND (finished, mode, slot) > ($2, $3, $4)
					ORDER BY finished, mode, slot LIMIT $5`,
					player[:], finished, mode, slot, resultsPerPage)
			})
			if err != nil {
				yield(Result{}, err)
				return
			}
			for _, result := range page {
				if !yield(result, nil) {
					return
				}
				finished, mode, slot = result.Finished.UnixMilli(), result.Mode, result.slot()
			}
			if len(page) < resultsPerPage {
				return
			}
		}
	}
}
