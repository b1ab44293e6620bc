package club

import (
	"cmp"
	"errors"
	"math"
	"slices"
	"time"

	"numberbaseball/web/model/record"
)

// A daily won in n attempts scores FullMarks − n, and at least 1. A week is its best CountedDays.
const (
	DaysInWeek  = 7
	CountedDays = 5
	FullMarks   = 12
)

// ErrNoWeek refuses a week that is not a date, or has not come.
var ErrNoWeek = errors.New("no such week")

// Week runs from Monday to Sunday, and is the number of its Monday's daily. Number 1 was a Tuesday's.
type Week int

// WeekOf returns the week of a daily.
func WeekOf(daily int) Week { return Week(daily - daily%DaysInWeek) }

// Daily returns the number of one of its dailies, from 0 for Monday.
func (w Week) Daily(weekday int) int { return int(w) + weekday }

// Day is how a daily went: the attempts of a win, or else one of the constants. Its numbers are stored.
type Day uint16

// The days without a win.
const (
	Unplayed Day = 0
	Lost     Day = math.MaxUint16
)

// DayOf returns the day of a finished daily.
func DayOf(outcome record.Outcome, attempts int) Day {
	if outcome != record.Won {
		return Lost
	}
	return Day(attempts)
}

// Won reports whether the day is a number of attempts.
func (d Day) Won() bool { return d != Unplayed && d != Lost }

// Points is what the day scores, if it counts.
func (d Day) Points() int {
	if !d.Won() {
		return 0
	}
	return max(FullMarks-int(d), 1)
}

// Days is one member's week, from Monday.
type Days [DaysInWeek]Day

// Counts reports whether a day is among the best. Of two that are equal, the earlier is.
func (d Days) Counts(weekday int) bool {
	better := 0
	for i, other := range d {
		if cmp.Or(other.Points()-d[weekday].Points(), weekday-i) > 0 {
			better++
		}
	}
	return d[weekday].Won() && better < CountedDays
}

// Points is what the week scores.
func (d Days) Points() (points int) {
	for weekday, day := range d {
		if d.Counts(weekday) {
			points += day.Points()
		}
	}
	return points
}

// Row is a member in a week's table. Those who tie share a place, and one without points has none.
type Row struct {
	Member
	Days          Days
	Points, Place int
}

// Table is a week's rows, the leader first.
type Table []Row

// NewTable ranks those who played in a week, by their numbers. While the week is open, all members have a row.
func NewTable(members []Member, played map[int]Days, open bool) Table {
	var table Table
	for _, m := range members {
		days, has := played[m.Number]
		if open && m.Here() || !open && has && m.Status != Removed {
			table = append(table, Row{Member: m, Days: days, Points: days.Points()})
		}
	}
	slices.SortStableFunc(table, func(a, b Row) int { return b.Points - a.Points })
	for i, row := range table {
		if i > 0 && row.Points == table[i-1].Points {
			table[i].Place = table[i-1].Place
		} else if row.Points > 0 {
			table[i].Place = i + 1
		}
	}
	return table
}

// Finished returns those who finished a day, the fewest attempts first.
func (t Table) Finished(weekday int) []Row {
	rows := slices.DeleteFunc(slices.Clone(t), func(row Row) bool { return row.Days[weekday] == Unplayed })
	slices.SortStableFunc(rows, func(a, b Row) int { return cmp.Compare(a.Days[weekday], b.Days[weekday]) })
	return rows
}

// Standing is where a player stands in one of their clubs, on a day and in its week. A class has no places.
type Standing struct {
	Membership
	Meeting  Meeting
	Place    int // in the week
	Played   bool
	DayPlace int // 0 without a win
	Finished int // members who finished the day
}

// Standing finds a member in the table.
func (t Table) Standing(m Membership, weekday int) Standing {
	finished := t.Finished(weekday)
	standing := Standing{Membership: m, Finished: len(finished)}
	if i := slices.IndexFunc(t, func(row Row) bool { return row.Number == m.You.Number }); i >= 0 {
		day := t[i].Days[weekday]
		standing.Place, standing.Played = t[i].Place, day != Unplayed
		if day.Won() {
			standing.DayPlace = 1 + slices.IndexFunc(finished, func(row Row) bool { return row.Days[weekday] == day })
		}
	}
	return standing
}

// Feat is a member's points in a week: a win, or their best.
type Feat struct {
	Member
	Week   Week
	Points int
}

// Season is the page of a club of friends: one week, and what came before it.
type Season struct {
	Week    Week
	Monday  time.Time // of that week, as midnight in UTC
	Today   int
	Table   Table
	Winners []Feat // of some weeks before it, the latest first
	Bests   []Feat // each member's, the highest first
}

// Open reports whether the week is today's.
func (s Season) Open() bool { return s.Week == WeekOf(s.Today) }

// Date returns the date of any daily.
func (s Season) Date(daily int) time.Time { return s.Monday.AddDate(0, 0, daily-int(s.Week)) }

// Game is a member's daily, for those who have finished it too.
type Game struct {
	Member
	Result record.Result
}
