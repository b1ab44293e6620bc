package i18n

// Rivals is the wording of quick matches, rated series, the ladder and a duel's review.
type Rivals struct {
	Find, BackToSeries                 string
	Rating, Provisional, Ladder, Terms string
	ToSettle                           string
	WaitingNow                         func(n int) string

	Searching, Alone, First, StopWaiting string
	Others, Playing                      func(players int) string
	Meanwhile, Computer, ComputerNote    string
	Puzzle, PuzzleNote, PuzzleGoal       string
	Misfit                               func(row int) string

	Rated, Unrated, Capped, Score                 string
	Game                                          func(number int) string
	AwaitArrival, IfAbsent, NextGame              string
	AgreeInTime, AwaitNext, ClockRuns             string
	Won, Lost, Drawn                              string
	YouWalked, BothWalked                         string
	Walked                                        func(name string) string
	Off, RivalAbsent, YouAbsent                   string
	NoSecret, YouLeft, Merged                     string
	NoChange, Unplayed, OtherSeries               string
	Requeued, NewRival, BackToQueue               string
	Offer, Accept, Offered, Retract, Offers       string
	OfferTerms, ClockSettles, ResignAsk, LeaveAsk string

	LadderLead, NobodyYet, Player, Place string
	OwnPlace, WouldBe                    func(place, of int) string
	NoSeriesYet, Unlisted, Inactive      string
	Listed, ListMe, Unlist, ListNote     string
	SeriesColumn, LadderPreview          string

	Heading, Erased, Curve string
	Against                func(name string) string
	SeriesScore            func(tally string) string
	Survives               func(kept, dropped int) string

	Review, Preview, Innings         string
	BySkill, ByLuck, LuckDrew        func(inning string) string
	Even, ByForfeit                  string
	Half                             func(inning int, bottom bool) string
	Mistake                          func(name, guess, better string) string
	LuckyHit                         func(name, guess string, candidates int) string
	Lucky, Unlucky                   func(name, guess string, before, after int) string
	Turned, Cost, Luck, Measures     string
	GoodLuck, BadLuck                string
	Sought, Candidates, CoachsReview string
}
