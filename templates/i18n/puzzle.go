package i18n

// Puzzle is the wording of the puzzles.
type Puzzle struct {
	Title, Preview, Clues, Rating string
	LevelOf, ShareText            func(level int) string
	OneAnswer, Returned           string
	OneChance, Unrated            string
	Hinted, Offline               string
	Send, GiveUp                  string
	GiveUpAsk, GiveUpRatedAsk     string

	HintLead, HintCosts string
	FirstHint           string

	Right, Wrong, GaveUp     string
	Breaks                   func(guess string, row int, would, is string) string
	RatingNow                func(rating int, change string) string
	ComesBack                string
	Solution                 string
	StepOf                   func(step, steps int) string
	Back, Forward, ToVerdict string
	Next, BackToRun          string
	ToPuzzles, BadLink, Busy string

	Tally func(solved, played int) string
	Moved func(from, to int) string
}
