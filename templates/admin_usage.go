package templates

import (
	"strconv"

	"numberbaseball/web/model/record"
)

func databaseSize(u record.Usage) string {
	return strconv.FormatFloat(float64(u.Bytes)/1e6, 'f', 1, 64) + " MB"
}

func lastBackup(p *Page, u record.Usage) string {
	if u.LastBackup.IsZero() {
		return p.T.Admin.NoBackup
	}
	return p.minute(u.LastBackup)
}

func activityName(p *Page, activity record.Activity) string {
	switch activity {
	case record.Activity(record.ModeDaily):
		return p.T.Site.Daily
	case record.PuzzleActivity:
		return p.T.Puzzle.Title
	case record.RunActivity:
		return p.T.Run.Title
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
