package i18n

// Learn is the wording of the lessons.
type Learn struct {
	Title, Preview string
	Bases          [4]string
	Lessons        [8]Topic  // in the order of the course
	Safe           [8]string // said when each is finished

	Finished, DrillOf              func(done, all int) string
	UpNext, Begin, GoOn, Done      string
	AllDone, AllDoneLead           string
	Example, SeeExample, Known     string
	TryIt, NextDrill               string
	NextLesson, ComeHome           string
	All, LearnThis                 string
	AskIn, AskOut, AskAt, AskNotAt string
	AskGuess, GuessTip             string
	ToFind, More                   func(left int) string
	Yes, No, AllFound              string
	NotYet                         func(code string) string
	Leaves, GoodGuess, PoorGuess   func(guess string, worst int) string
	Unknown, NoProgress, Unsaved   string
}
