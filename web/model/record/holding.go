package record

// A Holding is a kind of thing that is kept for a player, which an erasure or a merge names before it drops any.
type Holding string

// The holdings. Each needs its words in templates/holdings.templ.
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
	HeldReports      Holding = "reports"
	HeldNickname     Holding = "nickname"
	HeldRecoveryLink Holding = "recovery-link"
)

// Held is how many a player has of one holding.
type Held struct {
	Holding Holding
	Count   int
}
