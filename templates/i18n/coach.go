package i18n

// Coach is the wording of hints and advice. Here and below, rows and places are counted from 1.
type Coach struct {
	Steps Steps

	Hint, Busy                         string
	AskCount, AskFact, AskBest         string
	AskMemo, AskMemoShort              string
	AskFactShort, AskNext              string
	Mark, Marked                       string
	AnyOpening                         string
	MemoEmpty, MemoRight               string
	MemoWrong, MemoClash, MemoUnproven func(marks string) string
	LeadUp, LeftShort                  func(count int) string
	Tests                              func(moved, kept, fresh, fillers []int) string
	UnderWay                           string
	Left                               func(candidates int) string
	NoFact                             string
	Best, Estimate, Use                string
	AtMost                             func(candidates int) string
	OnlyOne                            string
	CannotBe                           func(guess string, row int) string
}

// Review is the wording of the review of a game.
type Review struct {
	NoReview, BadReview, NotYet               string
	HintsLost, NotRecorded                    string
	Hedge, Unfinished                         string
	ReviewPreview, NoGuesses                  string
	Praise                                    func(row int, guess string, candidates int) string
	Lesson, NoLesson                          string
	LookAgain                                 func(n int) string
	Instead                                   func(best, plan string) string
	ToldNothing, RuledOut                     func(row int, guess string, by int) string
	LastChance                                string
	LostChance                                func(row int, guess string) string
	PoorSplit, WeakerGuess, NearlyBest        func(row int, guess string) string
	Overlooked                                func(facts string) string
	RuledOutBy, InSolver                      func(row int) string
	Retry, RetryGuess                         string
	RetryBetter, RetrySame, RetryWorse        func(guess, played string) string
	RetryBest                                 func(guess string) string
	Loses                                     func(attempts string) string
	WasOpening, WasToss                       string
	WasMissed, WasHinted                      string
	Chart, Moves                              string
	Shrinks                                   func(before, after int) string
	WasBest, WasGood, WasWeak                 string
	Lucky, Unlucky                            string
	Better                                    func(guess string) string
	Progress, ProgressMeans, ProgressGoOn     string
	Latest, Earlier, Pending, Oldest, NoChart func(games int) string
	Improving, Steady, Slipping               string
	MostMissed                                func(technique string, games int) string
	NoneMissed, Newest                        string
	Details, DetailsMean                      string
	Guess, Cost, Luck, BestColumn             string
	Estimated, ChallengeThis                  string
}

// Solver is the wording of the solver's page, and of the computer's guessing.
type Solver struct {
	SolverLead, AddClue, ClueGuess, ClueScore string
	Remove                                    func(row int) string
	Conflict                                  func(rows []int) string
	Possible, Candidates                      string
	More                                      func(candidates int) string
	Expected                                  func(mean string) string
	EditAsText, Apply, StartOver, Solved      string

	Think, ThinkLead           string
	Asks                       func(row int) string
	Answer, Undo               string
	Found                      func(attempts int) string
	Puzzled, YourNumber, Check string
	Miscounted                 func(row int, guess, said, right string) string
	GoOn                       string
}
