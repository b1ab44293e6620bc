package store

import (
	"context"
	"database/sql"
	"time"

	"numberbaseball/web/model/record"
)

const keepFurthestDrill = `ON CONFLICT (player, lesson) DO UPDATE SET drills = excluded.drills, updated = excluded.updated
	WHERE excluded.drills > lessons.drills`

// Lessons returns the progress of the lessons that a player has begun.
func (s *Store) Lessons(ctx context.Context, player record.PlayerID) ([]record.LessonProgress, error) {
	return readAs(ctx, s, player, (*conn).lessons)
}

func (c *conn) lessons(player record.PlayerID) ([]record.LessonProgress, error) {
	scan := func(rows *sql.Rows) (l record.LessonProgress, err error) {
		err = rows.Scan(&l.Lesson, &l.Drills, millis(&l.Updated))
		return l, err
	}
	return all(c, scan, `SELECT lesson, drills, updated FROM lessons WHERE player = $1 ORDER BY updated, lesson`, player[:])
}

// SaveLesson notes how many of a lesson's drills are done. Progress never goes back.
func (s *Store) SaveLesson(ctx context.Context, player record.PlayerID, lesson string, drills int, now time.Time) error {
	return s.writeTraining(ctx, player, func(c *conn, player record.PlayerID) error {
		if err := c.noteDrill(player, lesson, drills, now); err != nil {
			return err
		}
		advanced, err := c.execChanged(`INSERT INTO lessons (player, lesson, drills, updated) VALUES ($1, $2, $3, $4) `+keepFurthestDrill,
			player[:], lesson, drills, now.UnixMilli())
		if err != nil || !advanced || drills < record.LessonDrills {
			return err
		}
		return c.countPlayed(player, record.LessonActivity, now)
	})
}
