// Package lessons sets the drills of the course, and keeps each player's progress.
package lessons

import (
	"context"
	"encoding/hex"
	"errors"
	"fmt"
	"slices"
	"time"

	"numberbaseball/web/internal/server/limit"
	"numberbaseball/web/internal/store"
	"numberbaseball/web/model/club"
	"numberbaseball/web/model/course"
	"numberbaseball/web/model/record"
	"numberbaseball/web/model/signin"
)

// Course is the lessons of a server.
type Course struct {
	Store *store.Store
	Turns limit.Pool // in which positions are drawn
	Key   signin.Key
	Now   func() time.Time
	Zone  *time.Location // in which an assigned lesson is due
}

// Drill waits for a turn, since finding a position can take many draws.
// In a lesson that is due for the player, marks count only if their seal follows them.
func (c Course) Drill(
	ctx context.Context, player record.PlayerID, lesson course.Lesson, number int, seed uint32, marked []string, tapped string,
) (drill course.Drill, err error) {
	seal := func(seed uint32, marks []string) string {
		return hex.EncodeToString(c.Key.Sign(fmt.Sprintf("drill %x %s %d %d %q", player, lesson.Name, number, seed, marks))[:8])
	}
	if last := len(marked) - 1; last >= 0 && marked[last] != seal(seed, marked[:last]) {
		due, _ := c.Store.Unfinished(ctx, player) // without the database, nothing is saved either
		if slices.ContainsFunc(due, func(w club.Work) bool { return w.Lesson == lesson.Name }) {
			marked = nil
		}
	}
	err = c.Turns.Run(ctx, func() error {
		drill = lesson.Drill(number, seed, marked, tapped)
		drill.Seal = seal(drill.Seed, drill.Marks())
		return nil
	})
	return drill, err
}

// Progress lists the lessons as far as the player has got. With an error, none is begun.
func (c Course) Progress(ctx context.Context, player record.PlayerID) ([]course.Lesson, error) {
	begun, err := c.Store.Lessons(ctx, player)
	return course.After(begun), err
}

// SetBy returns the id of the club to which a finished lesson leads back, or "".
func (c Course) SetBy(ctx context.Context, player record.PlayerID, d course.Drill) string {
	if d.Left() > 0 || d.Number < record.LessonDrills {
		return ""
	}
	id, err := c.Store.LessonSetBy(ctx, player, d.Lesson.Name, club.DateOf(c.Now().In(c.Zone)))
	if err != nil || id == 0 {
		return ""
	}
	return id.String()
}

// Note keeps a drill that has been finished. It reports whether that could not be done, which stops no lesson.
func (c Course) Note(ctx context.Context, player record.PlayerID, d course.Drill) (unsaved bool, err error) {
	if d.Left() > 0 || d.Number == 0 {
		return false, nil
	}
	if player.IsZero() {
		return true, nil
	}
	err = c.Store.SaveLesson(ctx, player, d.Lesson.Name, d.Number, c.Now().In(c.Zone))
	if errors.Is(err, store.ErrUnavailable) {
		return true, nil
	}
	return false, err
}
