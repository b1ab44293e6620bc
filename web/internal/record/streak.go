package record

// Streak counts dailies won one day after another, each on its own day.
type Streak struct{ Current, Best int }

// Day is a daily that counted for its day.
type Day struct {
	Number  int
	Outcome Outcome
}

// StreakOf takes a player's days in order. Today is the number of the current
// daily, which ends no streak until it is lost or over.
func StreakOf(days []Day, today int) Streak {
	var streak Streak
	last := 0
	for _, day := range days {
		if day.Number != last+1 || day.Outcome != Won {
			streak.Current = 0
		}
		if day.Outcome == Won {
			streak.Current++
		}
		streak.Best = max(streak.Best, streak.Current)
		last = day.Number
	}
	if last < today-1 {
		streak.Current = 0
	}
	return streak
}
