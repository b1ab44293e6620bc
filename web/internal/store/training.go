package store

import (
	"context"
	"database/sql"
	"errors"
	"slices"

	"numberbaseball/web/model/record"
)

const (
	ratingsCharted  = 50
	answersSearched = 500
)

func trainingData() playerData {
	return playerData{
		mergeCost: (*conn).puzzleRatingCost,
		merge: []string{
			// The puzzles of the one who goes are numbered after the other's.
			`UPDATE puzzle_attempts SET player = $2, number = number + kept.dealt, due = iif(due > 0, due + kept.dealt, 0)
			FROM (SELECT coalesce(max(dealt), 0) AS dealt FROM puzzle_standings WHERE player = $2) AS kept WHERE player = $1`,
			// The rating that rests on more puzzles stays. A number is skipped, so that no hinted puzzle stays open.
			`INSERT OR REPLACE INTO puzzle_standings (player, ` + standingColumns + `)
			SELECT $2, (SELECT sum(dealt) + 1 FROM puzzle_standings WHERE player IN ($1, $2)), 0, streak, rating, deviation, volatility, rated, updated
			FROM puzzle_standings WHERE player IN ($1, $2) AND EXISTS (SELECT 1 FROM puzzle_standings WHERE player = $1)
			ORDER BY rated DESC, player = $2 DESC LIMIT 1`,
			`DELETE FROM puzzle_standings WHERE player = $1`,

			`UPDATE OR IGNORE runs SET player = $2 WHERE player = $1`,
			`DELETE FROM runs WHERE player = $1`,
			`UPDATE runs SET repeated = TRUE WHERE player = $2
			AND started NOT IN (SELECT min(started) FROM runs WHERE player = $2 GROUP BY seed)`,

			`INSERT INTO lessons (player, lesson, drills, updated) SELECT $2, lesson, drills, updated FROM lessons WHERE player = $1 ` + keepFurthestDrill,
			`DELETE FROM lessons WHERE player = $1`,
		},
		owns: []owned{
			{holding: record.HeldPuzzles, rows: `puzzle_attempts WHERE player = $1`},
			{holding: record.HeldPuzzleRating, rows: `puzzle_standings WHERE player = $1`},
			{holding: record.HeldRuns, rows: `runs WHERE player = $1`},
			{holding: record.HeldLessons, rows: `lessons WHERE player = $1`},
		},
	}
}

func (c *conn) puzzleRatingCost(from, into record.PlayerID, cost *record.MergeCost) error {
	dropped, droppedErr := c.puzzleStanding(from)
	kept, keptErr := c.puzzleStanding(into)
	if dropped.Rated > kept.Rated {
		dropped, kept = kept, dropped
	}
	if dropped.Rated > 0 {
		cost.PuzzleKept, cost.PuzzleDropped = kept.Points(), dropped.Points()
	}
	return errors.Join(droppedErr, keptErr)
}

// puzzleCurve returns the latest ratings on the way to the present one, oldest first. After a merge the answers
// are two players', so it follows each one's change back to the answer before, and passes over the rest.
func (c *conn) puzzleCurve(player record.PlayerID) ([]int, error) {
	steps, err := all(c, func(rows *sql.Rows) (a record.PuzzleAttempt, err error) {
		err = rows.Scan(&a.Rating, &a.Change)
		return a, err
	}, `SELECT rating, change FROM puzzle_attempts WHERE player = $1 AND NOT helped ORDER BY finished DESC, number DESC LIMIT $2`,
		player[:], answersSearched)
	if err != nil {
		return nil, err
	}
	// As stored, since an earlier release let a rating fall below today's floor.
	at, err := oneOr(c, 0, column[int], `SELECT CAST(round(rating) AS INTEGER) FROM puzzle_standings WHERE player = $1`, player[:])
	var curve []int
	for _, step := range steps {
		if step.Rating == at && len(curve) < ratingsCharted {
			curve = append(curve, at)
			at -= step.Change
		}
	}
	slices.Reverse(curve)
	return curve, err
}

// writeTraining commits a player's change, or returns [ErrNotFound] if they were erased from another browser.
func (s *Store) writeTraining(ctx context.Context, player record.PlayerID, apply func(*conn, record.PlayerID) error) error {
	return s.writeAs(ctx, player, func(c *conn, player record.PlayerID) error {
		erased, err := c.erased(player)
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
		ratings, ratingsErr := c.puzzleCurve(player)
		lessons, lessonsErr := c.lessons(player)
		training.Rating = standing.Points()
		training.Ratings = ratings
		training.Lessons = lessons
		return training, errors.Join(countErr, standingErr, ratingsErr, lessonsErr)
	})
}
