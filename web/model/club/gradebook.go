package club

import (
	"cmp"
	"slices"
	"time"

	"numberbaseball/web/model/course"
	"numberbaseball/web/model/record"
	"numberbaseball/web/model/room"
)

// Recent is how many assignments and sittings an overview sets side by side, so that its cost does not grow over a term.
const Recent = 5

// Gradebook is a club's assignments, and the part of its members' work that a page needs.
type Gradebook struct {
	Today       Date
	Takers      []Member     // whose work the viewer may see
	Assignments []Assignment // the latest first
	Work        map[WorkKey]Work
	Sittings    []Sitting // the latest first
}

// WorkKey finds a player's work on an assignment.
type WorkKey struct {
	Assignment int
	Player     record.PlayerID
}

// Sitting is the rounds that a club played in one room.
type Sitting struct {
	Room   room.Code
	Latest time.Time
	Points map[record.PlayerID]int // of those who took part
}

// Takes reports whether assignments are meant for a member: any friend, and in a class the pupils.
func (k Kind) Takes(m Member) bool { return m.Here() && (k == Friends || !m.Owner) }

// Of returns a member's work on an assignment, begun or not.
func (g Gradebook) Of(a Assignment, m Member) Work {
	work := g.Work[WorkKey{a.Number, m.Player}]
	work.Assignment = a
	return work
}

// On returns each taker's work on an assignment.
func (g Gradebook) On(a Assignment) (all Works) {
	for _, m := range g.Takers {
		all = append(all, g.Of(a, m))
	}
	return all
}

// By returns a member's work on each assignment.
func (g Gradebook) By(m Member) (all Works) {
	for _, a := range g.Assignments {
		all = append(all, g.Of(a, m))
	}
	return all
}

// Works is one assignment across a club, or one member across a term.
type Works []Work

// Where returns those that match.
func (all Works) Where(matches func(Work) bool) Works {
	return slices.DeleteFunc(slices.Clone(all), func(w Work) bool { return !matches(w) })
}

// Pending returns what is unfinished: that which is due soonest, and then that which is overdue, the latest first.
func (all Works) Pending(today Date) Works {
	open := all.Where(func(w Work) bool { return !w.Finished() })
	slices.SortFunc(open, func(a, b Work) int {
		if a.Due < today || b.Due < today {
			return cmp.Or(cmp.Compare(b.Due, a.Due), a.Number-b.Number)
		}
		return cmp.Or(cmp.Compare(a.Due, b.Due), a.Number-b.Number)
	})
	return open
}

// Marked counts those whose puzzle, from 0, has a mark.
func (all Works) Marked(i int, mark Mark) (n int) {
	for _, w := range all {
		if w.Mark(i) == mark {
			n++
		}
	}
	return n
}

// Slip is a lesson, and how many wrong tries went against its reasoning.
type Slip struct {
	Lesson course.Lesson
	Tries  int
}

// Slips returns what was missed, the most frequent first.
func (all Works) Slips() (slips []Slip) {
	tries := map[string]int{}
	for _, w := range all {
		for _, name := range w.Slips {
			tries[name]++
		}
	}
	for _, lesson := range course.All() {
		if tries[lesson.Name] > 0 {
			slips = append(slips, Slip{lesson, tries[lesson.Name]})
		}
	}
	slices.SortStableFunc(slips, func(a, b Slip) int { return b.Tries - a.Tries })
	return slips
}
