package record

// Activity is a thing to play that the admin's page counts: a [Mode], or one that leaves no [Result].
type Activity uint8

// The activities that are no mode. Their numbers are stored.
const (
	AnyActivity    Activity = 0
	PuzzleActivity Activity = 101
	RunActivity    Activity = 102
	ClassActivity  Activity = 103 // a round of puzzles in a room, or one played together
	LessonActivity Activity = 104 // the first time that it is finished
)

// Activities lists all but [AnyActivity].
func Activities() (all []Activity) {
	for mode := ModeSolo; mode.Known(); mode++ {
		all = append(all, Activity(mode))
	}
	return append(all, PuzzleActivity, RunActivity, LessonActivity, ClassActivity)
}

// String returns the name that metrics and markup use.
func (a Activity) String() string {
	switch a {
	case AnyActivity:
		return "all"
	case PuzzleActivity:
		return "puzzle"
	case RunActivity:
		return "run"
	case LessonActivity:
		return "lesson"
	case ClassActivity:
		return "class"
	}
	return Mode(a).String()
}
