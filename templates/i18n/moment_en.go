package i18n

import "time"

func enMoment() Moment {
	return Moment{
		HomeRuns:     []string{"Safe at home!", "Home run!", "Upper deck!", "Out of the park!"},
		Best:         "A new personal best",
		Milestone:    counted("%d days in a row!"),
		WeekWon:      named("You won last week in %s"),
		PerfectTakes: counted("Perfect play takes %d"),
		Sound:        "Sound and vibration",

		Unplayed: "not played yet", DailyWaits: "Everyone has the same secret today",
		Month: func(t time.Time) string { return t.Format("January 2006") },
	}
}
