package store

import (
	"context"
	"iter"
	"math"
	"time"

	"numberbaseball/web/internal/record"
)

// SaveResults adds finished games to a player's record, all of them or none.
// A game, a daily or a challenge that is already there keeps its first result,
// so a call may be repeated. Pass the oldest results first.
func (s *Store) SaveResults(ctx context.Context, player record.PlayerID, results ...record.Result) error {
	return s.writeAs(ctx, player, func(c *conn, player record.PlayerID) error {
		for _, result := range results {
			if err := c.saveResult(player, result); err != nil {
				return err
			}
		}
		return nil
	})
}

func (c *conn) saveResult(player record.PlayerID, r record.Result) error {
	if err := r.Check(); err != nil {
		return err
	}
	var played []byte
	if !r.Game.IsZero() {
		played = r.Game.Bytes()
	}
	name, err := c.currentName(player, r.Name)
	if err != nil {
		return err
	}
	added, err := c.execChanged(`
		INSERT INTO results (player, game, `+resultColumns+`)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12)
		ON CONFLICT DO NOTHING`,
		player[:], int64(r.ID), r.Mode, int64(r.ID), r.Rules.Byte(), r.Attempts, r.Outcome,
		r.Helped, r.OnDay, r.Finished.UnixMilli(), name, played)
	if err != nil || !added {
		return err
	}
	if err := c.countPlayed(player, record.Activity(r.Mode), r.Finished); err != nil {
		return err
	}
	if r.Duel != nil {
		return c.saveDuel(player, record.PlayerID{}, r, *r.Duel, 0)
	}
	return c.countDaily(r, +1)
}

func (c *conn) deleteResult(player record.PlayerID, r record.Result) error {
	err := c.exec(`DELETE FROM results WHERE player = $1 AND mode = $2 AND slot = $3`, player[:], r.Mode, int64(r.ID))
	if err != nil {
		return err
	}
	return c.countDaily(r, -1)
}

// Result returns a player's result for one game, such as a daily, or [ErrNotFound].
func (s *Store) Result(ctx context.Context, player record.PlayerID, mode record.Mode, id record.GameID) (record.Result, error) {
	return readAs(ctx, s, player, func(c *conn, player record.PlayerID) (record.Result, error) { return c.result(player, mode, id) })
}

func (c *conn) result(player record.PlayerID, mode record.Mode, id record.GameID) (record.Result, error) {
	return one(c, scanResult,
		`SELECT `+resultColumns+` FROM results WHERE player = $1 AND mode = $2 AND slot = $3`,
		player[:], mode, int64(id))
}

const resultsPerPage = 256

// Results yields all of a player's games, oldest first, and stops after an
// error. It reads a page at a time, so a slow download holds no connection.
func (s *Store) Results(ctx context.Context, player record.PlayerID) iter.Seq2[record.Result, error] {
	return func(yield func(record.Result, error) bool) {
		last := record.Result{Finished: time.UnixMilli(math.MinInt32)}
		for {
			page, err := readAs(ctx, s, player, func(c *conn, player record.PlayerID) ([]record.Result, error) {
				return all(c, scanResult, `
					SELECT `+resultColumns+` FROM results
					WHERE player = $1 AND (finished, mode, slot) > ($2, $3, $4)
					ORDER BY finished, mode, slot LIMIT $5`,
					player[:], last.Finished.UnixMilli(), last.Mode, int64(last.ID), resultsPerPage)
			})
			if err != nil {
				yield(record.Result{}, err)
				return
			}
			for _, result := range page {
				if !yield(result, nil) {
					return
				}
				last = result
			}
			if len(page) < resultsPerPage {
				return
			}
		}
	}
}
