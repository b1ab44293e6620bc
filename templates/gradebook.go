package templates

import (
	"cmp"
	"slices"

	"numberbaseball/web/model/club"
)

func termUnder(m club.Member) string { return "/members/" + itoa(m.Number) }

// bookColumn is an assignment, or else a sitting.
type bookColumn struct {
	day        club.Date
	assignment club.Assignment
	sitting    club.Sitting
}

func recentAssignments(book club.Gradebook) []club.Assignment {
	return book.Assignments[:min(len(book.Assignments), club.Recent)]
}

// bookColumns sets the latest assignments and sittings side by side, the latest first.
func bookColumns(p *Page, book club.Gradebook) (columns []bookColumn) {
	for _, a := range recentAssignments(book) {
		columns = append(columns, bookColumn{day: a.Set, assignment: a})
	}
	for _, s := range book.Sittings {
		columns = append(columns, bookColumn{day: club.DateOf(s.Latest.In(p.Zone)), sitting: s})
	}
	slices.SortStableFunc(columns, func(a, b bookColumn) int { return cmp.Compare(b.day, a.day) })
	return columns[:min(len(columns), club.Recent)]
}

func (c bookColumn) heading(p *Page) (label, day, path string) {
	a := c.assignment
	switch {
	case a.Number == 0:
		return p.T.Assignment.Sitting, p.T.Record.Date(c.day.Time()), RoomPath(c.sitting.Room) + "/report"
	case a.Lesson != "":
		label = p.T.Assignment.NthLesson(assignedLesson(a.Task).Index + 1)
	default:
		label = p.T.Assignment.Puzzles(a.Count)
	}
	return label, p.T.Record.Date(a.Due.Time()), assignmentResultsPath(a)
}

// currentAssignments are the recent ones that are not yet past, or else the latest.
func currentAssignments(book club.Gradebook) []club.Assignment {
	recent := recentAssignments(book)
	if open := slices.DeleteFunc(slices.Clone(recent), func(a club.Assignment) bool { return a.Due < book.Today }); len(open) > 0 {
		return open[:min(len(open), 2)]
	}
	return recent[:min(len(recent), 1)]
}

// sittingPoints allows for rounds played together, which give none.
func sittingPoints(p *Page, s club.Sitting, m club.Member) string {
	points, tookPart := s.Points[m.Player]
	switch {
	case !tookPart:
		return "–"
	case points == 0:
		return p.T.Assignment.TookPart
	}
	return p.T.Room.Points(points)
}

func unfinishedNames(book club.Gradebook, a club.Assignment) (names []string) {
	for _, m := range book.Takers {
		if !book.Of(a, m).Finished() {
			names = append(names, m.Name)
		}
	}
	return names
}

func overviewHead(p *Page, v club.View) Head {
	if v.Kind == club.Class {
		return broadClubHead(p, v, "")
	}
	return broadClubHead(p, v, "/progress")
}
