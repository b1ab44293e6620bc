package record

import (
	"math"
	"time"

	"numberbaseball/engine"
	"numberbaseball/engine/puzzle"
	"numberbaseball/engine/rating"
)

const (
	// puzzleDeviation is how far a puzzle's assigned rating is taken to be from the truth.
	puzzleDeviation = 100
	// A puzzle's rating is assigned, not measured: a small server has too few players for that.
	easiestRating  = 800
	ratingPerLevel = 300
	ratingPerDigit = 150
	// A miss comes back after returnAfter puzzles, and if it is missed again, once more after twice as many.
	returnAfter = 5
	mostReturns = 2
)

// PuzzleRating is the strength that is taken to solve half of the puzzles of a length and a level.
func PuzzleRating(length int, level puzzle.Level) float64 {
	return float64(easiestRating + ratingPerLevel*int(level-puzzle.MinLevel) + ratingPerDigit*(length-engine.MinLength))
}

// PuzzleStanding is all that decides a player's next puzzle.
type PuzzleStanding struct {
	Player  PlayerID // under which it is kept
	Dealt   int      // the number of the open puzzle
	Hints   int      // taken on that puzzle
	Streak  int      // rated puzzles solved in a row
	Rating  rating.Rating
	Rated   int // how many puzzles the rating rests on
	Updated time.Time
	Due     PuzzleAttempt // a miss whose time has come, or zero
}

// NewPuzzleStanding starts a newcomer at the easiest level, with a rating that can move fast.
func NewPuzzleStanding(player PlayerID) PuzzleStanding {
	start := rating.New()
	start.Value = easiestRating
	return PuzzleStanding{Player: player, Rating: start}
}

// Points is the rating as players see it.
func (s PuzzleStanding) Points() int { return int(math.Round(s.Rating.Value)) }

// PuzzleAttempt is the one answer to a puzzle that was dealt, under 0-9.
type PuzzleAttempt struct {
	Number         int
	Clues, Answer  string
	Level          puzzle.Level
	Guess          string // empty if the player gave up
	Helped         bool
	Rating, Change int // the rating afterwards, and how it moved
	Lap            int // how often the puzzle had been missed before
	Due            int // the number from which it comes back, or 0
	Finished       time.Time
}

// Solved reports whether the answer was right.
func (a PuzzleAttempt) Solved() bool { return a.Guess == a.Answer }

// After returns the standing once the open puzzle is answered, and the attempt with its consequences filled in.
func (s PuzzleStanding) After(a PuzzleAttempt) (PuzzleStanding, PuzzleAttempt) {
	before := s.Points()
	a.Helped = s.Hints > 0
	if !a.Helped {
		s = s.rate(a)
	}
	if a.Helped || !a.Solved() {
		s.Streak = 0
	}
	if s.Due.Due > 0 {
		a.Lap = s.Due.Lap + 1
	}
	if !a.Solved() && a.Lap < mostReturns {
		a.Due = a.Number + returnAfter*(a.Lap+1)
	}
	a.Rating = s.Points()
	a.Change = a.Rating - before
	s.Dealt++
	s.Hints = 0
	return s, a
}

// rate makes each puzzle a rating period, and each day away another.
func (s PuzzleStanding) rate(a PuzzleAttempt) PuzzleStanding {
	result := rating.Result{Opponent: rating.Rating{Value: PuzzleRating(len(a.Answer), a.Level), Deviation: puzzleDeviation}}
	if a.Solved() {
		result.Score = 1
		s.Streak++
	}
	s.Rating = floored(s.Rating.Idle(a.Finished.Sub(s.Updated).Hours() / 24).Update(result))
	s.Rated++
	s.Updated = a.Finished
	return s
}

// Training is what a player has to show for puzzles, timed runs and lessons.
type Training struct {
	Rating, Played, Solved int
	Ratings                []int // after each of the latest rated puzzles, oldest first
	Runs, BestRun          int
	Lessons                []LessonProgress
}

// IsEmpty reports whether the player has tried none of the three.
func (t Training) IsEmpty() bool { return t.Played+t.Runs+len(t.Lessons) == 0 }

// LessonProgress is how many of a lesson's drills are done.
type LessonProgress struct {
	Lesson  string
	Drills  int
	Updated time.Time
}

// LessonDrills is how many drills make a lesson.
const LessonDrills = 3

// Done reports whether the lesson is finished.
func (l LessonProgress) Done() bool { return l.Drills >= LessonDrills }
