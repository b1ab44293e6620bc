package store

import (
	"context"
	"database/sql"

	"numberbaseball/web/model/record"
)

// DailyResults returns a player's results for the dailies from first to last,
// both included, in that order. Days not played are left out.
func (s *Store) DailyResults(ctx context.Context, player record.PlayerID, first, last int) ([]record.Result, error) {
	return readAllAs(ctx, s, player, scanResult, `
		SELECT `+resultColumns+` FROM results
		WHERE player = $1 AND mode = $2 AND slot BETWEEN $3 AND $4 ORDER BY slot`, record.ModeDaily, first, last)
}

// DailyTally counts everyone who played a daily on its day. Plays from the
// archive stay out, because the secret is public by then.
func (s *Store) DailyTally(ctx context.Context, daily int) (record.Tally, error) {
	counts, err := readAll(ctx, s, func(rows *sql.Rows) (c record.Count, err error) {
		err = rows.Scan(&c.Outcome, &c.Attempts, &c.Games)
		return c, err
	}, `SELECT outcome, attempts, players FROM daily_counts WHERE daily = $1 AND players > 0`, daily)
	var tally record.Tally
	for _, count := range counts {
		tally.Add(count)
	}
	return tally, err
}

// countDaily keeps daily_counts in step with a result that comes (+1) or goes (-1).
func (c *conn) countDaily(r record.Result, players int) error {
	if !r.OnDay {
		return nil
	}
	return c.exec(`
		INSERT INTO daily_counts (daily, outcome, attempts, players) VALUES ($1, $2, $3, $4)
		ON CONFLICT (daily, outcome, attempts) DO UPDATE SET players = daily_counts.players + excluded.players`,
		r.ID.Daily(), r.Outcome, r.Attempts, players)
}

// Days returns the dailies that a player finished on their own day, from which the streak follows.
func (s *Store) Days(ctx context.Context, player record.PlayerID) ([]record.Day, error) {
	return readAllAs(ctx, s, player, func(rows *sql.Rows) (day record.Day, err error) {
		err = rows.Scan(&day.Number, &day.Outcome)
		return day, err
	}, `SELECT slot, outcome FROM results WHERE player = $1 AND on_day ORDER BY slot`)
}
