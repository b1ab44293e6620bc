package store

import (
	"context"
	"database/sql"
	"iter"

	"numberbaseball/engine"
	"numberbaseball/web/model/record"
)

// The column slot holds the game's id. The column game holds a copy, which is not read.
const resultColumns = `mode, slot, rules, attempts, outcome, helped, on_day, finished, name, played`

func resultFields(r *record.Result) []any {
	return []any{
		&r.Mode, via(&r.ID, unsigned), via(&r.Rules, engine.RulesFromByte), &r.Attempts, &r.Outcome,
		&r.Helped, &r.OnDay, millis(&r.Finished), &r.Name, via(&r.Game, engine.GameFromBytes),
	}
}

func scanResult(rows *sql.Rows) (r record.Result, err error) {
	err = rows.Scan(resultFields(&r)...)
	return r, err
}

// SaveResults adds finished games to a player's record, all of them or none.
// A game, a daily or a challenge that is already there keeps its first result,
// so a call may be repeated. Pass the oldest results first.
//
// It returns those that [Store.IsBest] holds for, since a reader would fetch again all the pages that the writer has in hand.
func (s *Store) SaveResults(ctx context.Context, player record.PlayerID, results ...record.Result) ([]record.Result, error) {
	var bests []record.Result
	err := s.writeAs(ctx, player, func(c *conn, player record.PlayerID) error {
		for _, result := range results {
			if err := c.saveResult(player, result); err != nil {
				return err
			}
			if best, err := one(c, column[bool], bestQuery, player[:], result.Mode, int64(result.ID)); err != nil {
				return err
			} else if best {
				bests = append(bests, result)
			}
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	return bests, nil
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
	if err := c.scoreDaily(player, r); err != nil {
		return err
	}
	if r.Duel != nil {
		return c.saveDuel(player, record.HeldName{}, r, *r.Duel, 0)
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

// Results yields all of a player's games, oldest first.
func (s *Store) Results(ctx context.Context, player record.PlayerID) iter.Seq2[record.Result, error] {
	key := func(r record.Result) []any { return []any{r.Finished.UnixMilli(), r.Mode, int64(r.ID)} }
	return inPages(ctx, s, player, scanResult, record.Result{}, key, `
		SELECT `+resultColumns+` FROM results
		WHERE player = $1 AND (finished, mode, slot) > ($3, $4, $5) ORDER BY finished, mode, slot LIMIT $2`)
}

// Unaided returns a player's latest games without hints whose guesses were kept, newest first.
func (s *Store) Unaided(ctx context.Context, player record.PlayerID, most int) ([]record.Result, error) {
	return readAllAs(ctx, s, player, scanResult, `
		SELECT `+resultColumns+` FROM results
		WHERE player = $1 AND NOT helped AND attempts > 0 AND played IS NOT NULL
		ORDER BY finished DESC LIMIT $2`, most)
}
