package i18n

import (
	"numberbaseball/engine/deduce"
	"numberbaseball/web/model/course"
)

// Learn is the wording of the lessons.
type Learn struct {
	Title, Preview string
	Bases          [4]string
	Lessons        [10]Topic  // in the order of the course
	Safe           [10]string // said when each is finished

	Finished, DrillOf              func(done, all int) string
	UpNext, Begin, GoOn, Done      string
	AllDone, AllDoneLead           string
	Example, SeeExample, Known     string
	TryIt, NextDrill               string
	NextLesson, ComeHome           string
	All, LearnThis                 string
	AskIn, AskOut, AskAt, AskNotAt string
	Offer, OpeningTip              string
	AskGuess, GuessTip             string
	ToFind, More                   func(left int) string
	Yes, No, AllFound              string
	NotYet                         func(code string) string
	Leaves, GoodGuess, PoorGuess   func(guess string, worst int) string
	Unknown, NoProgress, Unsaved   string
}

// Name is what players know a technique by: the name of its lesson.
func (t *Learn) Name(technique deduce.Technique) string {
	return t.Lessons[course.Teaching(technique).Index].Name
}
