package store

import (
	"context"
	"crypto/sha256"
	"database/sql"
	"math"

	"numberbaseball/web/model/club"
	"numberbaseball/web/model/record"
	"numberbaseball/web/model/room"
)

// Pages says which part of a gradebook to read. The zero value is all the work, and no sitting.
type Pages struct {
	Recent     bool            // the latest assignments and sittings
	Assignment int             // this one alone
	Player     record.PlayerID // this member's work and sittings
}

// Gradebook returns a club's assignments, and some of the work on them.
func (s *Store) Gradebook(ctx context.Context, id club.ID, pages Pages) (club.Gradebook, error) {
	return read(ctx, s, func(c *conn) (book club.Gradebook, err error) {
		book.Assignments, err = all(c, func(rows *sql.Rows) (a club.Assignment, err error) {
			err = rows.Scan(assignmentFields(&a)...)
			return a, err
		}, `SELECT `+assignmentColumns+` FROM assignments AS a WHERE club = $1 AND $2 IN (0, number) ORDER BY number DESC`, int64(id), pages.Assignment)
		if err != nil {
			return book, err
		}
		first, last := 0, math.MaxInt32
		if pages.Assignment != 0 {
			first, last = pages.Assignment, pages.Assignment
		} else if pages.Recent && len(book.Assignments) > club.Recent {
			first = book.Assignments[club.Recent-1].Number
		}
		if pages.Player.IsZero() {
			book.Work, err = c.work(`club = $1 AND assignment BETWEEN $2 AND $3`, int64(id), first, last)
		} else {
			book.Work, err = c.work(`club = $1 AND player = $2 AND assignment IN (SELECT number FROM assignments WHERE club = $1)`, int64(id), pages.Player[:])
		}
		if err == nil && (pages.Recent || !pages.Player.IsZero()) {
			book.Sittings, err = c.sittings(id, pages.Player)
		}
		return book, err
	})
}

// GradebookDigest changes whenever a club's assignments or anyone's marks do. It takes a fraction of the time of reading them.
func (s *Store) GradebookDigest(ctx context.Context, id club.ID) ([]byte, error) {
	return read(ctx, s, func(c *conn) ([]byte, error) {
		digest := sha256.New()
		err := c.each(func(rows *sql.Rows) error {
			var text sql.RawBytes
			err := rows.Scan(&text)
			digest.Write(text)
			return err
		}, `
			SELECT CAST(concat_ws(' ', club, number, rules, level, total, lesson, due,
				(SELECT group_concat(player || marks || answered) FROM assignment_work WHERE club = $1 AND assignment = number)) AS BLOB)
			FROM assignments WHERE club = $1 ORDER BY number`, int64(id))
		return digest.Sum(nil), err
	})
}

func (c *conn) work(condition string, args ...any) (map[club.WorkKey]club.Work, error) {
	found := map[club.WorkKey]club.Work{}
	err := c.each(func(rows *sql.Rows) error {
		var key club.WorkKey
		var work club.Work
		err := rows.Scan(&key.Assignment, playerIn(&key.Player), &work.Marks, via(&work.Slips, words), &work.Answered)
		found[key] = work
		return err
	}, `SELECT assignment, player, marks, slips, answered FROM assignment_work WHERE `+condition, args...)
	return found, err
}

// sittings returns all in which a player took part, or for nobody the latest few with everyone's points.
func (c *conn) sittings(id club.ID, only record.PlayerID) (sittings []club.Sitting, err error) {
	whose, key := `player = $3`, any(only[:])
	if only.IsZero() {
		whose, key = `room IN (SELECT room FROM class_rounds WHERE club = $1 GROUP BY room ORDER BY max(finished) DESC LIMIT $3)`, club.Recent
	}
	err = c.each(func(rows *sql.Rows) error {
		var sitting club.Sitting
		var player record.PlayerID
		var points int
		err := rows.Scan(&sitting.Room, millis(&sitting.Latest), playerIn(&player), &points)
		if len(sittings) == 0 || sittings[len(sittings)-1].Room != sitting.Room {
			sitting.Points = map[record.PlayerID]int{}
			sittings = append(sittings, sitting)
		}
		sittings[len(sittings)-1].Points[player] = points
		return err
	}, `
		SELECT room, (SELECT max(finished) FROM class_rounds WHERE club = $1 AND room = r.room) AS latest, player, sum(points)
		FROM class_rounds AS r JOIN class_rows ON round = id
		WHERE club = $1 AND outcome != $2 AND `+whose+` GROUP BY room, player ORDER BY latest DESC, room`, int64(id), string(room.Absent), key)
	return sittings, err
}
