package i18n

// Assignment is the wording of assignments: setting them, doing them, and the owner's view of them.
type Assignment struct {
	Title, New, Set, Lead    string
	What, DueDay             string
	ForPuzzles               string
	Puzzles                  func(count int) string
	Lesson, DueOn            func(text string) string
	DueToday, DueTomorrow    string
	Overdue, Late            string
	ToDo, NoneToDo, Earlier  string
	Begin, GoOn, BackToClub  string
	Number, Score            func(a, b int) string
	TwoTries, LastTry        string
	NotBegun                 string
	FirstTry, SecondTry      string
	Missed, Open             string
	Results, All             string
	Finished, Term           func(done, all int) string
	ByPuzzle, TryIt, Waiting string
	Sitting, TookPart, Key   string
	MissedMost               string
	NthLesson                func(number int) string
	Delete, DeleteAsk        string

	Unknown, NotDate, DueRange string
	TooMany, BadCount          func(limit int) string
}
