package record

import "time"

// Usage is how much a site is used. The admin's page and the metrics both show it.
type Usage struct {
	Days       []UsageDay // the oldest first, and today last
	Rooms      int
	Clubs      int
	Complaints int // names that wait for the admin
	Bytes      int64
	LastBackup time.Time // zero if none is known

	BackupFailing bool // the server's latest try made none
}

// UsageDay is one day's counts.
type UsageDay struct {
	Date   time.Time
	Counts map[Activity]UsageCount
}

// UsageCount is what was played, with a game for each player in it, and by how many.
type UsageCount struct{ Games, Players int }

// Today returns the counts of the latest day.
func (u Usage) Today() map[Activity]UsageCount { return u.Days[len(u.Days)-1].Counts }

// Games returns an activity's games on all the days, and on the busiest.
func (u Usage) Games(activity Activity) (sum, peak int) {
	for _, day := range u.Days {
		sum += day.Counts[activity].Games
		peak = max(peak, day.Counts[activity].Games)
	}
	return sum, peak
}
