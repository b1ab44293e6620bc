package i18n

// Week is the wording of a club of friends and its weekly table.
type Week struct {
	ThisWeek, ToThisWeek, Nobody, Points string
	Weekdays                             []string // from Monday, as short as can be
	Scoring                              func(fullMarks, days int) string
	Play, Share, AllGames, EarlierDays   string
	Winners, Bests, NoWeek               string
	Finished                             func(finished, members int) string
	DayPlace, WeekPlace                  func(place int) string
}
