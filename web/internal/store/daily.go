package store

import (
	"context"
	"database/sql"
)

// Streak counts dailies won one day after another, each begun on its own day.
type Streak struct{ Current, Best int }

// DailyResult returns a player's result for a daily, or [ErrNotFound].
func (s *Store) DailyResult(ctx context.Context, player PlayerID, daily int) (Result, error) {
	return readAs(ctx, s, player, func(c *conn, player PlayerID) (Result, error) {
		return c.result(player, ModeDaily, int64(daily))
	})
}

// DailyResults returns a player's results for the dailies from first to last,
// both included, in that order. Days not played are left out.
func (s *Store) DailyResults(ctx context.Context, player PlayerID, first, last int) ([]Result, error) {
	return readAs(ctx, s, player, func(c *conn, player PlayerID) ([]Result, error) {
		return all(c, scanResult, `
			SELECT `+resultColumns+` FROM results
			WHERE player = $1 AND mode = $2 AND slot BETWEEN $3 AND $4 ORDER BY slot`,
			player[:], ModeDaily, first, last)
	})
}

// DailyTally counts everyone who played a daily on its day. Plays from the
// archive stay out, because the secret is public by then.
func (s *Store) DailyTally(ctx context.Context, daily int) (Tally, error) {
	scan := func(rows *sql.Rows) (c count, err error) {
		err = rows.Scan(&c.outcome, &c.attempts, &c.games)
		return c, err
	}
	counts, err := read(ctx, s, func(c *conn) ([]count, error) {
		return all(c, scan, `SELECT outcome, attempts, players FROM daily_counts WHERE daily = $1 AND players > 0`, daily)
	})
	var tally Tally
	for _, count := range counts {
		tally.add(count)
	}
	return tally, err
}

// countDaily keeps daily_counts in step with a result that comes (+1) or goes (-1).
func (c *conn) countDaily(r Result, players int) error {
	if !r.OnDay {
		return nil
	}
	return c.exec(`
		INSERT INTO daily_counts (daily, outcome, attempts, players) VALUES ($1, $2, $3, $4)
		ON CONFLICT (daily, outcome, attempts) DO UPDATE SET players = daily_counts.players + excluded.players`,
		r.Daily, r.Outcome, r.Attempts, players)
}

// Streak returns a player's streak. Today is the number of the current daily,
// which ends no streak until it is lost or over.
func (s *Store) Streak(ctx context.Context, player PlayerID, today int) (Streak, error) {
	return readAs(ctx, s, player, func(c *conn, player PlayerID) (Streak, error) {
		return c.streak(player, today)
	})
}

type playedDay struct {
	daily   int
	outcome Outcome
}

func (c *conn) streak(player PlayerID, today int) (Streak, error) {
	scan := func(rows *sql.Rows) (day playedDay, err error) {
		err = rows.Scan(&day.daily, &day.outcome)
		return day, err
	}
	days, err := all(c, scan, `SELECT slot, outcome FROM results WHERE player = $1 AND on_day ORDER BY slot`, player[:])
	return streakOf(days, today), err
}

func streakOf(days []playedDay, today int) Streak {
	var streak Streak
	last := 0
	for _, day := range days {
		if day.daily != last+1 || day.outcome != Won {
			streak.Current = 0
		}
		if day.outcome == Won {
			streak.Current++
		}
		streak.Best, last = max(streak.Best, streak.Current), day.daily
	}
	if last < today-1 {
		streak.Current = 0
	}
	return streak
}
