package club

// DaysInWeek is the length of a table's row.
const DaysInWeek = 7

// Week runs from Monday to Sunday, and is the number of its Monday's daily. Number 1 was a Tuesday's.
type Week int

// WeekOf returns the week of a daily.
func WeekOf(daily int) Week { return Week(daily - daily%DaysInWeek) }
