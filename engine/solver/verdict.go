package solver

import "cmp"

// LessonKind says what was wrong with a guess.
type LessonKind uint8

// The lessons. Each names the fields of its [Step] that explain it.
const (
	NoLesson    LessonKind = iota // no guess cost enough to mention
	ToldNothing                   // row RuledOutBy had ruled it out, and its answer was already certain
	RuledOut                      // row RuledOutBy had ruled it out, while Best could have hit
	PoorSplit                     // it could leave PlayedWorst candidates, against BestWorst
	WeakerGuess                   // its worst case was no worse, but it costs Cost attempts on average
	LostChance                    // it could hit PlayedHits candidates in time, against BestHits
)

// Verdict picks what to say first about a game. Praise and Lesson are indexes
// of steps, or -1 when there is none.
type Verdict struct {
	Praise int // the hardest guess that was among the best
	Lesson int // the guess that cost most
	Kind   LessonKind
}

// A proven cost below this rounds to 0.00 attempts; an estimated one is within its own error.
const (
	leastProvenCost    = 0.005
	leastEstimatedCost = 0.05
)

// Judge picks one guess to praise and one to learn from. The opening is praised
// only when no later guess was among the best, since it takes no deduction.
func Judge(steps []Step) Verdict {
	v := Verdict{Praise: -1, Lesson: -1}
	for i, step := range steps {
		// Candidates only get fewer, so the earliest best guess was the hardest to find.
		if step.IsBest() && v.Praise <= 0 {
			v.Praise = i
		}
		if step.isCostly() && (v.Lesson < 0 || step.costsMoreThan(steps[v.Lesson])) {
			v.Lesson = i
			v.Kind = step.lesson()
		}
	}
	return v
}

func (s Step) isCostly() bool {
	return s.LostChance() || s.Cost >= leastEstimatedCost || (s.Proven && s.Cost >= leastProvenCost)
}

func (s Step) costsMoreThan(other Step) bool {
	return cmp.Or(cmp.Compare(s.ChanceLost(), other.ChanceLost()), cmp.Compare(s.Cost, other.Cost)) > 0
}

func (s Step) lesson() LessonKind {
	switch {
	case s.LostChance():
		return LostChance
	case s.PlayedWorst == s.Before:
		return ToldNothing
	case s.RuledOutBy >= 0 && s.BestIsCandidate && s.PlayedWorst <= s.BestWorst:
		return RuledOut
	case s.PlayedWorst > s.BestWorst:
		return PoorSplit
	}
	return WeakerGuess
}
