package lessons

import (
	"context"
	"errors"
	"slices"
	"time"

	"numberbaseball/web/internal/server/limit"
	"numberbaseball/web/internal/store"
	"numberbaseball/web/model/record"
)

// Drill is a position, and how far the player has got in it. All of it fits in an address.
type Drill struct {
	Lesson Lesson
	Number int // 0 is the example
	Position
	Marked []string // the right choices that have been tapped
	Tapped string   // the latest choice, right or wrong
}

// Left counts the right choices that are still to be found.
func (d Drill) Left() int {
	left := -len(d.Marked)
	for _, choice := range d.Choices {
		if choice.Right {
			left++
		}
	}
	return left
}

// Course sets the drills, and keeps each player's progress.
type Course struct {
	Store *store.Store
	Turns limit.Pool // in which positions are drawn
	Now   func() time.Time
}

// Drill returns a lesson's drill with what was marked before, and the latest tap. It ignores whatever is not a choice.
func (c Course) Drill(ctx context.Context, lesson Lesson, number int, seed uint32, marked []string, tapped string) (Drill, error) {
	if err := c.Turns.Enter(ctx); err != nil {
		return Drill{}, err
	}
	defer c.Turns.Leave()
	d := Drill{Lesson: lesson, Number: number, Position: lesson.position(number, seed)}
	for _, choice := range d.Choices {
		name := choice.String()
		if name == tapped {
			d.Tapped = name
		}
		if choice.Right && (name == tapped || slices.Contains(marked, name)) {
			d.Marked = append(d.Marked, name)
		}
	}
	return d, nil
}

// Progress returns how many drills are done in each lesson, in the order of [All].
func (c Course) Progress(ctx context.Context, player record.PlayerID) ([]int, error) {
	begun, err := c.Store.Lessons(ctx, player)
	drills := make([]int, len(All()))
	for _, progress := range begun {
		if lesson, err := Find(progress.Lesson); err == nil {
			drills[lesson.Index] = progress.Drills
		}
	}
	return drills, err
}

// Note keeps a drill that has been finished. It reports whether that could not be done, which stops no lesson.
func (c Course) Note(ctx context.Context, player record.PlayerID, d Drill) (unsaved bool, err error) {
	if d.Left() > 0 || d.Number == 0 {
		return false, nil
	}
	if player.IsZero() {
		return true, nil
	}
	err = c.Store.SaveLesson(ctx, player, d.Lesson.Name, d.Number, c.Now())
	if errors.Is(err, store.ErrUnavailable) {
		return true, nil
	}
	return false, err
}
