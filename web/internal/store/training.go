package store

import (
	"context"
	"database/sql"
	"errors"
	"iter"
	"slices"
	"time"

	"numberbaseball/web/internal/record"
)

const (
	ratingsCharted = 50
	trainingPage   = 500
)

func trainingData() playerData {
	return playerData{
		merge: []string{
			// The puzzles of the one who goes are numbered after the other's.
			`UPDATE puzzle_attempts SET player = $2, number = number + kept.dealt, due = iif(due > 0, due + kept.dealt, 0)
			FROM (SELECT coalesce(max(dealt), 0) AS dealt FROM puzzle_standings WHERE player = $2) AS kept WHERE player = $1`,
			// The rating that rests on more puzzles stays. A number is skipped, so that no hinted puzzle stays open.
			`INSERT OR REPLACE INTO puzzle_standings (player, ` + standingColumns + `)
			SELECT $2, (SELECT sum(dealt) + 1 FROM puzzle_standings WHERE player IN ($1, $2)), 0, streak, rating, deviation, volatility, rated, updated
			FROM puzzle_standings WHERE player IN ($1, $2) AND EXISTS (SELECT 1 FROM puzzle_standings WHERE player = $1)
			ORDER BY rated DESC, player = $2 DESC LIMIT 1`,
			`DELETE FROM puzzle_standings WHERE player = $1 AND player <> $2`,

			`UPDATE OR IGNORE runs SET player = $2 WHERE player = $1`,
			`DELETE FROM runs WHERE player = $1 AND player <> $2`,
			`UPDATE runs SET repeated = TRUE WHERE player = $2 AND player <> $1
			AND started NOT IN (SELECT min(started) FROM runs WHERE player = $2 GROUP BY seed)`,

			`INSERT INTO lessons (player, lesson, drills, updated) SELECT $2, lesson, drills, updated FROM lessons WHERE player = $1 ` + keepFurthestDrill,
			`DELETE FROM lessons WHERE player = $1 AND player <> $2`,
		},
		erase: []string{
			`DELETE FROM puzzle_attempts WHERE player = $1`,
			`DELETE FROM puzzle_standings WHERE player = $1`,
			`DELETE FROM runs WHERE player = $1`,
			`DELETE FROM lessons WHERE player = $1`,
		},
	}
}

// writeTraining is writeAs, but returns [ErrNotFound] for a player who was erased from another browser.
func (s *Store) writeTraining(ctx context.Context, player record.PlayerID, apply func(*conn, record.PlayerID) error) error {
	return s.writeAs(ctx, player, func(c *conn, player record.PlayerID) error {
		erased, err := one(c, column[bool], `SELECT EXISTS (SELECT 1 FROM erased_players WHERE hash = $1)`, hashPlayer(player))
		if err != nil {
			return err
		}
		if erased {
			return ErrNotFound
		}
		return apply(c, player)
	})
}

// Training sums up a player's puzzles, runs and lessons.
func (s *Store) Training(ctx context.Context, player record.PlayerID) (record.Training, error) {
	return readAs(ctx, s, player, func(c *conn, player record.PlayerID) (record.Training, error) {
		scan := func(rows *sql.Rows) (t record.Training, err error) {
			err = rows.Scan(&t.Played, &t.Solved, &t.Runs, &t.BestRun)
			return t, err
		}
		training, countErr := one(c, scan, `
			SELECT * FROM (SELECT count(*), count(*) FILTER (WHERE guess = answer) FROM puzzle_attempts WHERE player = $1),
			(SELECT count(*), coalesce(max(solved) FILTER (WHERE NOT repeated), 0) FROM runs WHERE player = $1)`, player[:])
		standing, standingErr := c.puzzleStanding(player)
		ratings, ratingsErr := all(c, column[int], `
			SELECT rating FROM puzzle_attempts WHERE player = $1 AND NOT helped
			ORDER BY finished DESC, number DESC LIMIT $2`, player[:], ratingsCharted)
		lessons, lessonsErr := c.lessons(player)
		slices.Reverse(ratings)
		training.Rating = standing.Points()
		training.Ratings = ratings
		training.Lessons = lessons
		return training, errors.Join(countErr, standingErr, ratingsErr, lessonsErr)
	})
}

const keepFurthestDrill = `ON CONFLICT (player, lesson) DO UPDATE SET drills = excluded.drills, updated = excluded.updated
	WHERE excluded.drills > lessons.drills`

// Lessons returns the progress of the lessons that a player has begun.
func (s *Store) Lessons(ctx context.Context, player record.PlayerID) ([]record.LessonProgress, error) {
	return readAs(ctx, s, player, (*conn).lessons)
}

func (c *conn) lessons(player record.PlayerID) ([]record.LessonProgress, error) {
	scan := func(rows *sql.Rows) (l record.LessonProgress, err error) {
		var updated int64
		err = rows.Scan(&l.Lesson, &l.Drills, &updated)
		l.Updated = fromMillis(updated)
		return l, err
	}
	return all(c, scan, `SELECT lesson, drills, updated FROM lessons WHERE player = $1 ORDER BY updated, lesson`, player[:])
}

// SaveLesson notes how many of a lesson's drills are done. Progress never goes back.
func (s *Store) SaveLesson(ctx context.Context, player record.PlayerID, lesson string, drills int, now time.Time) error {
	return s.writeTraining(ctx, player, func(c *conn, player record.PlayerID) error {
		return c.exec(`INSERT INTO lessons (player, lesson, drills, updated) VALUES ($1, $2, $3, $4) `+keepFurthestDrill,
			player[:], lesson, drills, now.UnixMilli())
	})
}

// inPages yields a player's rows a page at a time, so that a slow download holds no connection.
// The query takes the player, the key after which to start, and the size of a page.
func inPages[T any](
	ctx context.Context, s *Store, player record.PlayerID, scan func(*sql.Rows) (T, error), key func(T) int64, query string,
) iter.Seq2[T, error] {
	return func(yield func(T, error) bool) {
		for after := int64(-1); ; {
			page, err := readAs(ctx, s, player, func(c *conn, player record.PlayerID) ([]T, error) {
				return all(c, scan, query, player[:], after, trainingPage)
			})
			if err != nil {
				yield(*new(T), err)
				return
			}
			for _, row := range page {
				if !yield(row, nil) {
					return
				}
				after = key(row)
			}
			if len(page) < trainingPage {
				return
			}
		}
	}
}
