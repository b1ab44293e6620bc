package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"strings"
	"time"

	"numberbaseball/web/model/club"
	"numberbaseball/web/model/record"
	"numberbaseball/web/model/room"
)

// selectPapers reads assignments with the work of player $1, begun or not.
const selectPapers = `
	SELECT ` + assignmentColumns + `, a.seed, coalesce(marks, ''), coalesce(slips, ''), coalesce(answered, ''), played
	FROM assignments AS a LEFT JOIN assignment_work AS w ON w.club = a.club AND w.assignment = a.number AND w.player = $1 `

// isDue is the condition that a row of selectPapers is meant for its player, and unfinished.
var isDue = fmt.Sprintf(`(marks IS NULL OR instr(marks, '%c')) AND a.club IN (
	SELECT club FROM club_members JOIN clubs ON id = club WHERE player = $1 AND %s AND (kind = %d OR NOT owner))`, club.Open, isPresent, club.Friends)

func scanPaper(rows *sql.Rows) (p club.Paper, err error) {
	err = rows.Scan(append(assignmentFields(&p.Assignment),
		via(&p.Seed, unsigned), &p.Marks, via(&p.Slips, words), &p.Answered, via(&p.Plays, room.PlaysFromBytes))...)
	return p, err
}

// workData keeps, of two papers on one assignment, that which got further, and else the earlier.
func workData() playerData {
	const twin = `FROM assignment_work AS twin WHERE twin.club = assignment_work.club AND twin.assignment = assignment_work.assignment`
	const ahead = `(length(replace(twin.marks, '-', '')), assignment_work.answered) > (length(replace(assignment_work.marks, '-', '')), twin.answered)`
	return playerData{
		merge: []string{
			`DELETE FROM assignment_work WHERE player = $2 AND EXISTS (SELECT 1 ` + twin + ` AND twin.player = $1 AND ` + ahead + `)`,
			`UPDATE OR IGNORE assignment_work SET player = $2 WHERE player = $1`,
			`DELETE FROM assignment_work WHERE player = $1 AND player != $2`,
		},
		mergeDoubles: []owned{
			{holding: record.HeldAssignments, rows: `assignment_work WHERE player = $1 AND EXISTS (SELECT 1 ` + twin + ` AND twin.player = $2)`},
		},
		owns: []owned{{holding: record.HeldAssignments, rows: `assignment_work WHERE player = $1`}},
	}
}

// Paper returns a player's paper on an assignment, or [club.ErrNoAssignment].
func (s *Store) Paper(ctx context.Context, player record.PlayerID, id club.ID, number int) (club.Paper, error) {
	return readAs(ctx, s, player, func(c *conn, player record.PlayerID) (club.Paper, error) { return c.paper(player, id, number) })
}

func (c *conn) paper(player record.PlayerID, id club.ID, number int) (club.Paper, error) {
	paper, err := one(c, scanPaper, selectPapers+`WHERE a.club = $2 AND a.number = $3`, player[:], int64(id), number)
	if errors.Is(err, ErrNotFound) {
		return paper, club.ErrNoAssignment
	}
	return paper, err
}

// Papers returns all that a player has begun, in any club.
func (s *Store) Papers(ctx context.Context, player record.PlayerID) ([]club.Paper, error) {
	return readAllAs(ctx, s, player, scanPaper, selectPapers+`
		WHERE (a.club, a.number) IN (SELECT club, assignment FROM assignment_work WHERE player = $1) ORDER BY a.created, a.number`)
}

// Unfinished returns the work that a player still has to do, in all their clubs.
func (s *Store) Unfinished(ctx context.Context, player record.PlayerID) (club.Works, error) {
	return readAllAs(ctx, s, player, func(rows *sql.Rows) (club.Work, error) {
		paper, err := scanPaper(rows)
		return paper.Work, err
	}, selectPapers+`WHERE `+isDue)
}

// AnswerAssignment spends a member's try, and returns their paper after it.
func (s *Store) AnswerAssignment(ctx context.Context, player record.PlayerID, a club.Assignment, try club.Try, today club.Date) (paper club.Paper, err error) {
	err = s.writeAs(ctx, player, func(c *conn, player record.PlayerID) error {
		member, err := one(c, column[bool], `SELECT EXISTS (SELECT 1 FROM club_members WHERE player = $1 AND club = $2 AND `+isPresent+`)`, player[:], int64(a.Club))
		if err != nil {
			return err
		} else if !member {
			return club.ErrNotMember
		}
		if paper, err = c.paper(player, a.Club, a.Number); err != nil {
			return err
		}
		paper.Answer(try, today)
		return c.savePaper(player, paper)
	})
	return paper, err
}

func (c *conn) savePaper(player record.PlayerID, p club.Paper) error {
	return c.exec(`INSERT OR REPLACE INTO assignment_work (club, assignment, player, marks, slips, answered, played) VALUES ($1, $2, $3, $4, $5, $6, $7)`,
		int64(p.Club), p.Number, player[:], p.Marks, strings.Join(p.Slips, " "), string(p.Answered), room.PlaysBytes(p.Plays))
}

// noteDrill counts a finished drill, from 1, toward each assignment that still asks the player for it.
// Its day is the one that now has in its own zone.
func (c *conn) noteDrill(player record.PlayerID, lesson string, drill int, now time.Time) error {
	papers, err := all(c, scanPaper, selectPapers+`WHERE lesson = $2 AND `+isDue, player[:], lesson)
	for _, paper := range papers {
		if err == nil && paper.Mark(drill-1) == club.Open {
			paper.Note(drill-1, club.FirstTry, club.DateOf(now))
			err = c.savePaper(player, paper)
		}
	}
	return err
}

// LessonSetBy returns the club toward whose assignment a player has done a lesson's drills today, or 0.
func (s *Store) LessonSetBy(ctx context.Context, player record.PlayerID, lesson string, today club.Date) (club.ID, error) {
	return readAs(ctx, s, player, func(c *conn, player record.PlayerID) (club.ID, error) {
		return oneOr(c, 0, column[club.ID], `
			SELECT a.club FROM assignment_work AS w JOIN assignments AS a ON a.club = w.club AND a.number = assignment
			WHERE player = $1 AND lesson = $2 AND answered = $3 LIMIT 1`, player[:], lesson, string(today))
	})
}
