package store

import (
	"context"
	"database/sql"
	"errors"
	"iter"

	"numberbaseball/web/model/record"
)

const (
	standingColumns = `dealt, hints, streak, rating, deviation, volatility, rated, updated`
	attemptColumns  = `number, clues, answer, level, guess, helped, rating, change, lap, due, finished`
)

func scanPuzzleStanding(rows *sql.Rows) (s record.PuzzleStanding, err error) {
	err = rows.Scan(&s.Dealt, &s.Hints, &s.Streak, &s.Rating.Value, &s.Rating.Deviation, &s.Rating.Volatility, &s.Rated, millis(&s.Updated))
	return s, err
}

func scanAttempt(rows *sql.Rows) (a record.PuzzleAttempt, err error) {
	err = rows.Scan(&a.Number, &a.Clues, &a.Answer, &a.Level, &a.Guess, &a.Helped, &a.Rating, &a.Change, &a.Lap, &a.Due, millis(&a.Finished))
	return a, err
}

// PuzzleStanding returns a player's standing, which for one with no row is a newcomer's.
func (s *Store) PuzzleStanding(ctx context.Context, player record.PlayerID) (record.PuzzleStanding, error) {
	return readAs(ctx, s, player, (*conn).puzzleStanding)
}

func (c *conn) puzzleStanding(player record.PlayerID) (record.PuzzleStanding, error) {
	standing, err := one(c, scanPuzzleStanding, `SELECT `+standingColumns+` FROM puzzle_standings WHERE player = $1`, player[:])
	if errors.Is(err, ErrNotFound) {
		return record.NewPuzzleStanding(player), nil
	} else if err != nil {
		return standing, err
	}
	standing.Player = player
	standing.Due, err = oneOr(c, record.PuzzleAttempt{}, scanAttempt, `
		SELECT `+attemptColumns+` FROM puzzle_attempts
		WHERE player = $1 AND due > 0 AND due <= $2 ORDER BY due, number LIMIT 1`, player[:], standing.Dealt)
	return standing, err
}

// changeStanding returns [ErrNotFound] unless the puzzle with this number is still the open one.
func (s *Store) changeStanding(ctx context.Context, player record.PlayerID, number int, change func(*conn, *record.PuzzleStanding) error) error {
	return s.writeTraining(ctx, player, func(c *conn, player record.PlayerID) error {
		now, err := c.puzzleStanding(player)
		if err != nil {
			return err
		}
		if now.Dealt != number {
			return ErrNotFound
		}
		if err := change(c, &now); err != nil {
			return err
		}
		return c.exec(`INSERT OR REPLACE INTO puzzle_standings (player, `+standingColumns+`) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)`,
			player[:], now.Dealt, now.Hints, now.Streak, now.Rating.Value, now.Rating.Deviation, now.Rating.Volatility, now.Rated, now.Updated.UnixMilli())
	})
}

// SaveHints notes that a player has seen so many steps of the open puzzle. If it is no longer open, that is [ErrNotFound].
func (s *Store) SaveHints(ctx context.Context, player record.PlayerID, number, hints int) error {
	return s.changeStanding(ctx, player, number, func(_ *conn, standing *record.PuzzleStanding) error {
		standing.Hints = max(standing.Hints, hints)
		return nil
	})
}

// SaveAttempt answers the open puzzle, and rates it. A second answer is [ErrNotFound].
func (s *Store) SaveAttempt(ctx context.Context, player record.PlayerID, attempt record.PuzzleAttempt) error {
	return s.changeStanding(ctx, player, attempt.Number, func(c *conn, standing *record.PuzzleStanding) error {
		id := standing.Player[:]
		if back := standing.Due; back.Due > 0 {
			if err := c.exec(`UPDATE puzzle_attempts SET due = 0 WHERE player = $1 AND number = $2`, id, back.Number); err != nil {
				return err
			}
		}
		after, a := standing.After(attempt)
		*standing = after
		err := c.exec(`INSERT INTO puzzle_attempts (player, `+attemptColumns+`) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12)`,
			id, a.Number, a.Clues, a.Answer, a.Level, a.Guess, a.Helped, a.Rating, a.Change, a.Lap, a.Due, a.Finished.UnixMilli())
		if err != nil {
			return err
		}
		return c.countPlayed(standing.Player, record.PuzzleActivity, a.Finished)
	})
}

// Attempt returns a player's latest answer to the puzzle with these clues, or [ErrNotFound].
func (s *Store) Attempt(ctx context.Context, player record.PlayerID, clues string) (record.PuzzleAttempt, error) {
	return readOneAs(ctx, s, player, scanAttempt, `
		SELECT `+attemptColumns+` FROM puzzle_attempts WHERE player = $1 AND clues = $2 ORDER BY number DESC LIMIT 1`, clues)
}

// Attempts yields all of a player's answers, in the order of their numbers.
func (s *Store) Attempts(ctx context.Context, player record.PlayerID) iter.Seq2[record.PuzzleAttempt, error] {
	return inPages(ctx, s, player, scanAttempt, record.PuzzleAttempt{Number: -1}, func(a record.PuzzleAttempt) []any { return []any{a.Number} },
		`SELECT `+attemptColumns+` FROM puzzle_attempts WHERE player = $1 AND number > $3 ORDER BY number LIMIT $2`)
}
