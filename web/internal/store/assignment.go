package store

import (
	"context"
	"errors"
	"time"

	"numberbaseball/engine"
	"numberbaseball/web/model/club"
	"numberbaseball/web/model/record"
)

const assignmentColumns = `a.club, a.number, a.rules, a.level, a.total, a.lesson, a.set_on, a.due`

// assignmentFields are where assignmentColumns are scanned.
func assignmentFields(a *club.Assignment) []any {
	return []any{&a.Club, &a.Number, via(&a.Rules, engine.RulesFromByte), &a.Level, &a.Count, &a.Lesson, &a.Set, &a.Due}
}

// NewAssignment asks for an assignment, which has no number yet.
type NewAssignment struct {
	club.Assignment
	Seed uint64
	Once bool // as for a [NewClub]
}

// writeAsOwner runs a change only while a player owns a club.
func (s *Store) writeAsOwner(ctx context.Context, owner record.PlayerID, id club.ID, apply func(*conn, club.View) error) error {
	return s.writeAs(ctx, owner, func(c *conn, owner record.PlayerID) error {
		found, err := c.club(id)
		if err != nil {
			return err
		}
		if err := found.CheckOwner(owner); err != nil {
			return err
		}
		return apply(c, found.View(owner))
	})
}

// Assign sets an assignment, and returns its number.
func (s *Store) Assign(ctx context.Context, owner record.PlayerID, a NewAssignment, now time.Time) (number int, err error) {
	id := int64(a.Club)
	err = s.writeAsOwner(ctx, owner, a.Club, func(c *conn, _ club.View) error {
		number, err = one(c, column[int], `
			SELECT number FROM assignments WHERE $1 AND club = $2 AND rules = $3 AND level = $4 AND total = $5 AND lesson = $6 AND due = $7 AND created > $8`,
			a.Once, id, a.Rules.Byte(), int(a.Level), a.Count, a.Lesson, string(a.Due), now.Add(-clubRepeatWindow).UnixMilli())
		if !errors.Is(err, ErrNotFound) {
			return err
		}
		number, err = one(c, column[int], `
			UPDATE clubs SET last_assignment = last_assignment + 1
			WHERE id = $1 AND (SELECT count(*) FROM assignments WHERE club = $1) < $2 RETURNING last_assignment`, id, club.MaxAssignments)
		if errors.Is(err, ErrNotFound) {
			return club.ErrTooManyAssignments
		} else if err != nil {
			return err
		}
		return c.exec(`
			INSERT INTO assignments (club, number, rules, level, total, lesson, set_on, due, seed, created) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)`,
			id, number, a.Rules.Byte(), int(a.Level), a.Count, a.Lesson, string(a.Set), string(a.Due), int64(a.Seed), now.UnixMilli())
	})
	return number, err
}

// MoveDue gives an assignment another due day, by which all its work is judged.
func (s *Store) MoveDue(ctx context.Context, owner record.PlayerID, id club.ID, number int, due club.Date) error {
	return s.writeAsOwner(ctx, owner, id, func(c *conn, _ club.View) error {
		return c.exec(`UPDATE assignments SET due = $3 WHERE club = $1 AND number = $2`, int64(id), number, string(due))
	})
}

// DeleteAssignment removes an assignment with all its work.
func (s *Store) DeleteAssignment(ctx context.Context, owner record.PlayerID, id club.ID, number int) error {
	return s.writeAsOwner(ctx, owner, id, func(c *conn, _ club.View) error {
		return c.deleteForGood("seed", `assignments WHERE club = $1 AND number = $2`, int64(id), number)
	})
}
