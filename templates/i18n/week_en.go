package i18n

import "strings"

func enWeek() Week {
	return Week{
		ThisWeek: "This week", ToThisWeek: "This week", Nobody: "Nobody here played then.", Points: "Pts",
		Weekdays: strings.Fields("Mo Tu We Th Fr Sa Su"),
		Scoring:  paired("Days show attempts. A win scores %d minus those, and your best %d days count."),
		Play:     "Play today’s daily", Share: "Share table", AllGames: "See everyone’s games today", EarlierDays: "Earlier days’ games",
		Winners: "Earlier weeks", Bests: "Everyone’s best week",
		NoWeek:   "There is no such week. Give a Monday that has come, such as 2026-12-28.",
		Finished: paired("%d of %d played"),
		DayPlace: counted("#%d on the day"), WeekPlace: counted("#%d in the week"),
	}
}
