package record

import "slices"

// A Holding is a kind of thing that is kept for a player, which an erasure or a merge names before it drops any.
type Holding string

// The holdings. Each needs its words in each language's i18n.Holdings.
const (
	// Bookkeeping is rows that serve another holding, and that a player would not miss for themselves.
	Bookkeeping Holding = ""

	HeldGames        Holding = "games"
	HeldChallenges   Holding = "challenges"
	HeldPuzzles      Holding = "puzzles"
	HeldPuzzleRating Holding = "puzzle-rating"
	HeldRuns         Holding = "runs"
	HeldLessons      Holding = "lessons"
	HeldSeries       Holding = "series"
	HeldMatchRating  Holding = "match-rating"
	HeldSeriesInPlay Holding = "series-in-play"
	HeldSeats        Holding = "seats"
	HeldClubs        Holding = "clubs"
	HeldClasses      Holding = "classes"
	HeldCards        Holding = "cards"
	HeldAssignments  Holding = "assignments"
	HeldReports      Holding = "reports"
	HeldNickname     Holding = "nickname"
	HeldRecoveryLink Holding = "recovery-link"
)

// MostHeld is where counting stops, since every visit to a record counts: see BenchmarkStatsWithRivals.
const MostHeld = 1000

// Held is how many a player has of one holding, or from [MostHeld] on, the least that they have.
type Held struct {
	Holding Holding
	Count   int
}

// AddHeld adds to a list, in which each holding stands once, and none with a count of 0.
func AddHeld(list []Held, more Held) []Held {
	if more.Count == 0 {
		return list
	}
	if i := slices.IndexFunc(list, func(h Held) bool { return h.Holding == more.Holding }); i >= 0 {
		list[i].Count += more.Count
		return list
	}
	return append(list, more)
}
