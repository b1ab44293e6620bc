package games

import (
	"fmt"
	"hash/crc32"
	"slices"

	"numberbaseball/web/model/club"
	"numberbaseball/web/model/record"
)

// FeatKind is a kind of [Feat], by the name that markup uses.
type FeatKind string

// The kinds of feat.
const (
	PersonalBest FeatKind = "best"
	Milestone    FeatKind = "streak"
	WeekWon      FeatKind = "week"
)

// Feat is something to be proud of, which a page marks once.
type Feat struct {
	Kind FeatKind
	Days int    // of a streak
	Club string // the title of the one whose week was won
	Key  int    // tells it from the player's other feats, in three bytes of a cookie
}

func featKey(kind FeatKind, of uint64, when int) int {
	return int(crc32.ChecksumIEEE(fmt.Appendf(nil, "%s %d %d", kind, of, when)) >> 11)
}

// BestFeat is a win in fewer attempts than any before it.
func BestFeat(win record.Result) Feat {
	return Feat{Kind: PersonalBest, Key: featKey(PersonalBest, uint64(win.ID), int(win.Mode))}
}

// WeekFeat is the first place of a club's final table.
func WeekFeat(id club.ID, title string, week club.Week) Feat {
	return Feat{Kind: WeekWon, Club: title, Key: featKey(WeekWon, uint64(id), int(week))}
}

// StreakFeat is the milestone that a streak of so many days is, if it is one. Last is the latest daily in it.
func StreakFeat(days, last int) (Feat, bool) {
	milestone := slices.Contains([]int{3, 7, 14, 30, 50}, days) || days > 0 && (days%100 == 0 || days%365 == 0)
	return Feat{Kind: Milestone, Days: days, Key: featKey(Milestone, uint64(days), last)}, milestone
}
