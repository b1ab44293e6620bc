package i18n

// Coach is the wording of hints and advice. Here and below, rows and places are counted from 1.
type Coach struct {
	Steps Steps

	Hint, Busy                 string
	AskCount, AskFact, AskBest string
	Left                       func(candidates int) string
	NoFact                     string
	PlaceIs                    func(place int, digit string) string
	PlaceAmong                 func(place int, digits []int) string
	NotInPlace                 func(place int, digit string) string
	DigitIn, DigitOut          func(digit string) string
	Proof                      func(rows []int) string
	Best, Estimate, Use        string
	AtMost                     func(candidates int) string
	OnlyOne                    string
	CannotBe                   func(guess string, row int) string
}

// Review is the wording of the review of a game.
type Review struct {
	NoReview, BadReview, NotYet   string
	Hedge, Unfinished             string
	ReviewPreview, NoGuesses      string
	Praise                        func(row int, guess string, candidates int) string
	NoPraise, Lesson, NoLesson    string
	ToldNothing, RuledOut         func(row int, guess string, by int, best string) string
	PoorSplit                     func(row int, guess string, worst int, best string, bestWorst int) string
	WeakerGuess                   func(row int, guess, best string) string
	Chart, Moves                  string
	Shrinks                       func(before, after int) string
	WasBest, WasGood, WasWeak     string
	Lucky, Unlucky                string
	Better                        func(guess string) string
	Details, DetailsMean          string
	Guess, Cost, Luck, BestColumn string
	Estimated, ChallengeThis      string
}

// Solver is the wording of the solver's page, and of the computer's guessing.
type Solver struct {
	SolverLead, AddClue, ClueGuess, ClueScore string
	Remove                                    func(row int) string
	Conflict                                  func(rows []int) string
	Certain, Possible, Candidates             string
	More                                      func(candidates int) string
	Expected                                  func(mean string) string
	EditAsText, Apply, StartOver, Solved      string

	Think, ThinkLead, ThinkStart string
	Asks                         func(row int) string
	Answer, Undo                 string
	Found                        func(attempts int) string
	Puzzled, YourNumber, Check   string
	Miscounted                   func(row int, guess, said, right string) string
	GoOn                         string
}
