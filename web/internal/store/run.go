package store

import (
	"context"
	"database/sql"
	"iter"
	"strings"
	"time"

	"numberbaseball/web/model/record"
)

const (
	runColumns = `started, ends, seed, answers, repeated, closed`
	missMark   = "!"
)

func scanRun(rows *sql.Rows) (r record.Run, err error) {
	var answers string
	err = rows.Scan(millis(&r.Started), millis(&r.Ends), &r.Seed, &answers, &r.Repeated, &r.Closed)
	for answer := range strings.FieldsSeq(answers) {
		guess, missed := strings.CutPrefix(answer, missMark)
		r.Answers = append(r.Answers, record.RunAnswer{Guess: guess, Solved: !missed})
	}
	return r, err
}

func formatAnswers(answers []record.RunAnswer) string {
	texts := make([]string, len(answers))
	for i, answer := range answers {
		texts[i] = answer.Guess
		if !answer.Solved {
			texts[i] = missMark + answer.Guess
		}
	}
	return strings.Join(texts, " ")
}

// LatestRun returns a player's latest run, which is zero if there is none, and the best of their earlier ones.
func (s *Store) LatestRun(ctx context.Context, player record.PlayerID) (latest record.Run, bestBefore int, err error) {
	bestBefore, err = readAs(ctx, s, player, func(c *conn, player record.PlayerID) (best int, err error) {
		if latest, err = c.latestRun(player); err != nil {
			return 0, err
		}
		return one(c, column[int], `SELECT coalesce(max(solved), 0) FROM runs WHERE player = $1 AND started < $2 AND NOT repeated`,
			player[:], latest.Started.UnixMilli())
	})
	return latest, bestBefore, err
}

func (c *conn) latestRun(player record.PlayerID) (record.Run, error) {
	return oneOr(c, record.Run{}, scanRun, `SELECT `+runColumns+` FROM runs WHERE player = $1 ORDER BY started DESC LIMIT 1`, player[:])
}

// StartRun starts a run, unless one is running.
func (s *Store) StartRun(ctx context.Context, player record.PlayerID, seed uint32, now time.Time) error {
	return s.writeTraining(ctx, player, func(c *conn, player record.PlayerID) error {
		latest, err := c.latestRun(player)
		if err != nil || latest.Running(now) {
			return err
		}
		// The start is the run's key, and must be the latest even if the clock stands still.
		started := max(now.UnixMilli(), latest.Started.UnixMilli()+1)
		err = c.exec(`
			INSERT INTO runs (player, started, ends, seed, answers, solved, repeated)
			VALUES ($1, $2, $3, $4, '', 0, EXISTS (SELECT 1 FROM runs INDEXED BY runs_by_seed WHERE player = $1 AND seed = $4))`,
			player[:], started, now.Add(record.RunLength).UnixMilli(), seed)
		if err != nil {
			return err
		}
		return c.countPlayed(player, record.RunActivity, now)
	})
}

// SaveRun replaces a run with its next state. If it has changed since it was read, that is [ErrNotFound].
func (s *Store) SaveRun(ctx context.Context, player record.PlayerID, before, after record.Run) error {
	return s.writeTraining(ctx, player, func(c *conn, player record.PlayerID) error {
		changed, err := c.execChanged(`
			UPDATE runs SET ends = $1, answers = $2, solved = $3 WHERE player = $4 AND started = $5 AND ends = $6 AND answers = $7`,
			after.Ends.UnixMilli(), formatAnswers(after.Answers), after.Solved(),
			player[:], before.Started.UnixMilli(), before.Ends.UnixMilli(), formatAnswers(before.Answers))
		if err == nil && !changed {
			return ErrNotFound
		}
		return err
	})
}

// Runs yields all of a player's runs, oldest first.
func (s *Store) Runs(ctx context.Context, player record.PlayerID) iter.Seq2[record.Run, error] {
	return inPages(ctx, s, player, scanRun, record.Run{}, func(r record.Run) []any { return []any{r.Started.UnixMilli()} },
		`SELECT `+runColumns+` FROM runs WHERE player = $1 AND started > $3 ORDER BY started LIMIT $2`)
}
