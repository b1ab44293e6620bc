package templates

import (
	"strconv"
	"time"

	"numberbaseball/web/model/record"
)

// Usage is how much the site is used.
type Usage struct {
	Modes           []record.Activity
	Days            []UsageDay // the oldest first, and today last
	Rooms, Reported int
	Bytes           int64
	LastBackup      time.Time
}

// UsageDay is one day's counts.
type UsageDay struct {
	Date   time.Time
	All    UsageCount
	ByMode []UsageCount // in the order of Usage.Modes
}

// UsageCount is what was played, and by how many.
type UsageCount struct{ Games, Players int }

// allModes stands where an index into Usage.Modes would.
const allModes = -1

func (d UsageDay) count(mode int) UsageCount {
	if mode == allModes {
		return d.All
	}
	return d.ByMode[mode]
}

func (u Usage) today() UsageDay { return u.Days[len(u.Days)-1] }

// peak is the most games in a day.
func (u Usage) peak(mode int) (most int) {
	for _, day := range u.Days {
		most = max(most, day.count(mode).Games)
	}
	return most
}

func (u Usage) games(mode int) (sum int) {
	for _, day := range u.Days {
		sum += day.count(mode).Games
	}
	return sum
}

func (u Usage) size() string {
	return strconv.FormatFloat(float64(u.Bytes)/1e6, 'f', 1, 64) + " MB"
}

func (u Usage) lastBackup(p *Page) string {
	if u.LastBackup.IsZero() {
		return p.T.Admin.NoBackup
	}
	return minuteOf(u.LastBackup)
}

func minuteOf(at time.Time) string { return at.Format("2006-01-02 15:04") }

func activityName(p *Page, activity record.Activity) string {
	switch activity {
	case record.Activity(record.ModeDaily):
		return p.T.Site.Daily
	case record.PuzzleActivity:
		return p.T.Puzzle.Title
	case record.RunActivity:
		return p.T.Admin.Run
	case record.LessonActivity:
		return p.T.Learn.Title
	case record.ClassActivity:
		return p.T.Admin.ClassRounds
	default:
		return modeName(p, record.Result{Mode: record.Mode(activity)})
	}
}

// The days' bars, in the units of the chart's viewBox.
const (
	usageBarStep = 10
	usageBase    = 76
	usageTallest = 60
)

// usageBar is the height of a count, which shows however small it is.
func usageBar(count, peak int) int {
	if count == 0 {
		return 0
	}
	return max(count*usageTallest/peak, 1)
}
