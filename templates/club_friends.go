package templates

import (
	"fmt"
	"strings"
	"time"

	"numberbaseball/web/model/club"
)

// rowsNamed is how many members a shared table, or a tie, names.
const rowsNamed = 10

func weekQuery(monday time.Time) string { return "?week=" + monday.Format(time.DateOnly) }

// friends is the page of a club of friends.
type friends struct {
	club.View
	club.Season
}

func (f friends) weekPath(week club.Week) string {
	return ClubPath(f.ID) + weekQuery(f.Date(week.Daily(0)))
}

func (f friends) head(p *Page) Head {
	head := broadClubHead(p, f.View, "")
	if !f.Open() {
		head.Path = f.weekPath(f.Week)
	}
	return head
}

func (f friends) weekDates(p *Page, week club.Week) string {
	return p.T.Record.Date(f.Date(week.Daily(0))) + " – " + p.T.Record.Date(f.Date(week.Daily(club.DaysInWeek-1)))
}

func (f friends) weekday() int { return f.Today - int(f.Week) }

func (f friends) standing() club.Standing {
	return f.Table.Standing(club.Membership{You: f.You}, f.weekday())
}

// button is the class of a button that may be the page's main one.
func (f friends) button(main bool) string {
	if main {
		return leadingButton(f.View)
	}
	return "button"
}

func (f friends) scored() bool { return len(f.Table) > 0 && f.Table[0].Points > 0 }

// wins groups the winners by week, since several may tie.
func (f friends) wins() (weeks [][]club.Feat) {
	for i, feat := range f.Winners {
		if i == 0 || feat.Week != f.Winners[i-1].Week {
			weeks = append(weeks, nil)
		}
		weeks[len(weeks)-1] = append(weeks[len(weeks)-1], feat)
	}
	return weeks
}

func gamesUnder(daily int) string { return "/dailies/" + itoa(daily) }

func (f friends) gamesPath(daily int) string { return ClubPath(f.ID) + gamesUnder(daily) }

// dayCell gives a day of the table its mark and its class.
func (f friends) dayCell(row club.Row, weekday int) (mark, class string) {
	switch day := row.Days[weekday]; {
	case day == club.Lost:
		return "✕", "lost"
	case row.Days.Counts(weekday):
		return itoa(int(day)), "counts"
	case day.Won():
		return itoa(int(day)), "spare"
	case f.Week.Daily(weekday) < f.Today:
		return "–", "none"
	}
	return "·", "none"
}

// sharedTable tells the table as text, without a digit of any guess.
func (f friends) sharedTable(p *Page) string {
	lines := []string{p.T.Site.Name + " · " + f.Title, f.weekDates(p, f.Week)}
	medals := []string{"🥇", "🥈", "🥉"}
	for i, row := range f.Table {
		if row.Place == 0 {
			break
		}
		if i == rowsNamed {
			lines = append(lines, "⋮")
			break
		}
		place := itoa(row.Place) + "."
		if row.Place <= len(medals) {
			place = medals[row.Place-1]
		}
		lines = append(lines, fmt.Sprintf("%s %s · %s", place, row.Name, p.T.Room.Points(row.Points)))
	}
	return strings.Join(append(lines, p.shareLink(f.weekPath(f.Week))), "\n")
}

// standingLine says where a daily has put a player in a club.
func standingLine(p *Page, s club.Standing) string {
	t := &p.T.Week
	var parts []string
	if s.DayPlace > 0 {
		parts = append(parts, t.DayPlace(s.DayPlace))
	}
	if s.Place > 0 {
		parts = append(parts, t.WeekPlace(s.Place))
	}
	return strings.Join(append(parts, t.Finished(s.Finished, max(s.Size, s.Finished))), " · ")
}
