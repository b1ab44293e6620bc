package i18n

import "time"

// Moment is the wording of a win, and of what calls a player back.
type Moment struct {
	HomeRuns     []string // by reach, from the shortest
	Best         string
	Milestone    func(days int) string
	WeekWon      func(club string) string
	PerfectTakes func(attempts int) string
	Sound        string

	Unplayed, DailyWaits string
	Month                func(time.Time) string
}
