package record

import (
	"cmp"
	"slices"
)

// Streak counts dailies won one day after another, each on its own day.
type Streak struct {
	Current, Best int
	Unfinished    int // yesterday's number, while it is begun and still counts; otherwise 0
}

// Day is a daily that counted for its day.
type Day struct {
	Number  int
	Outcome Outcome // Unfinished while it can still be won
}

// Unfinished is the outcome of a [Day] that is begun and still counts. It neither adds to a streak nor ends it.
const Unfinished Outcome = 0

// StreakOf takes a player's days in any order; of two with one number, the first counts.
// Today is the number of the current daily, which ends no streak until it is lost or over.
func StreakOf(days []Day, today int) Streak {
	days = slices.Clone(days)
	slices.SortStableFunc(days, func(a, b Day) int { return cmp.Compare(a.Number, b.Number) })
	days = slices.CompactFunc(days, func(a, b Day) bool { return a.Number == b.Number })

	var streak Streak
	last := 0
	for _, day := range days {
		if day.Number != last+1 || day.Outcome == Lost {
			streak.Current = 0
		}
		if day.Outcome == Won {
			streak.Current++
		}
		streak.Best = max(streak.Best, streak.Current)
		last = day.Number
		if day == (Day{Number: today - 1, Outcome: Unfinished}) {
			streak.Unfinished = day.Number
		}
	}
	if last < today-1 {
		streak.Current = 0
	}
	return streak
}
