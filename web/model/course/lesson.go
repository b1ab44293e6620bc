// Package course holds ten lessons, each a worked example and three drills in fresh positions.
package course

import (
	"errors"
	"slices"

	"numberbaseball/engine"
	"numberbaseball/engine/deduce"
	"numberbaseball/web/model/record"
)

// ErrUnknown refuses a name that is neither a lesson's nor a technique's.
var ErrUnknown = errors.New("no such lesson")

// Lesson teaches a few related techniques.
type Lesson struct {
	Name    string // in addresses and in the database
	Index   int
	Base    int // from 0, that it leads to
	Done    int // drills that the player has finished
	stream  int // of its random positions, which links name by seed: a new lesson takes a new one
	teaches []deduce.Technique
	recipes [1 + record.LessonDrills]recipe // the example's, and then each drill's
}

// recipe describes the positions of one drill.
type recipe struct {
	technique deduce.Technique // that the position needs; zero for a choice among guesses
	asks      deduce.Kind
	rows      int
	steps     int  // the most that its solution takes, those inside a supposition included
	in, out   int  // digits that are given as known
	opening   bool // the choice is among early guesses
	long      bool // four digits, not three
	// follows, if set, says whether a guess may come after an earlier one, so that the rows look as the lesson describes them.
	follows func(earlier, guess engine.Code) bool
}

func sharesNoDigit(earlier, guess engine.Code) bool { return earlier.Score(guess).IsOut() }

func changesOneDigit(earlier, guess engine.Code) bool {
	return earlier.Score(guess) == engine.Score{Strikes: guess.Len() - 1}
}

// All lists the lessons in their order.
func All() []Lesson {
	const in, out, at, notAt = deduce.In, deduce.Out, deduce.At, deduce.NotAt
	all := []Lesson{
		{Name: "outs", Base: 0, stream: 0, teaches: []deduce.Technique{deduce.OutRow}, recipes: [...]recipe{
			{technique: deduce.OutRow, asks: out, rows: 1, steps: 1},
			{technique: deduce.OutRow, asks: out, rows: 1, steps: 1},
			{technique: deduce.OutRow, asks: out, rows: 2, steps: 1},
			{technique: deduce.OutRow, asks: out, rows: 3, steps: 2},
		}},
		{Name: "counts", Base: 0, stream: 1, teaches: []deduce.Technique{deduce.CountNeeded, deduce.CountUsedUp, deduce.AllFound}, recipes: [...]recipe{
			{technique: deduce.CountNeeded, asks: in, rows: 1, steps: 1, out: 2},
			{technique: deduce.CountNeeded, asks: in, rows: 1, steps: 1, out: 1},
			{technique: deduce.CountUsedUp, asks: out, rows: 1, steps: 1, in: 1},
			{technique: deduce.CountNeeded, asks: in, rows: 2, steps: 2},
		}},
		{Name: "strikes", Base: 1, stream: 2, teaches: []deduce.Technique{deduce.StrikesUsedUp, deduce.StrikesNeeded, deduce.BallsNeeded, deduce.BallsUsedUp}, recipes: [...]recipe{
			{technique: deduce.StrikesUsedUp, asks: notAt, rows: 1, steps: 1},
			{technique: deduce.StrikesUsedUp, asks: notAt, rows: 1, steps: 1},
			{technique: deduce.StrikesNeeded, asks: at, rows: 1, steps: 1, out: 2},
			{technique: deduce.StrikesNeeded, asks: at, rows: 2, steps: 2},
		}},
		{Name: "places", Base: 1, stream: 3, teaches: []deduce.Technique{deduce.OnlyPlace, deduce.OnlyDigit, deduce.NoPlace}, recipes: [...]recipe{
			{technique: deduce.OnlyPlace, asks: at, rows: 2, steps: 3, in: 1},
			{technique: deduce.OnlyPlace, asks: at, rows: 2, steps: 3, in: 1},
			{technique: deduce.OnlyPlace, asks: at, rows: 2, steps: 5, in: 2},
			{technique: deduce.OnlyPlace, asks: at, rows: 3, steps: 6},
		}},
		{Name: "compare", Base: 2, stream: 4, teaches: []deduce.Technique{deduce.CompareCounts, deduce.CompareStrikes}, recipes: [...]recipe{
			{technique: deduce.CompareCounts, asks: in, rows: 2, steps: 1, follows: changesOneDigit},
			{technique: deduce.CompareCounts, asks: in, rows: 2, steps: 1, follows: changesOneDigit},
			{technique: deduce.CompareCounts, asks: out, rows: 2, steps: 1},
			{technique: deduce.CompareCounts, asks: in, rows: 3, steps: 2},
		}},
		{Name: "leftovers", Base: 2, stream: 5, teaches: []deduce.Technique{deduce.Leftovers}, recipes: [...]recipe{
			{technique: deduce.Leftovers, asks: out, rows: 2, steps: 1, long: true, follows: sharesNoDigit},
			{technique: deduce.Leftovers, asks: out, rows: 2, steps: 1, follows: sharesNoDigit},
			{technique: deduce.Leftovers, asks: out, rows: 2, steps: 1, long: true, follows: sharesNoDigit},
			{technique: deduce.Leftovers, asks: in, rows: 3, steps: 2, follows: sharesNoDigit},
		}},
		{Name: "either-or", Base: 2, stream: 8, teaches: []deduce.Technique{deduce.EitherOr}, recipes: [...]recipe{
			{technique: deduce.EitherOr, asks: notAt, rows: 1, steps: 6, out: 1},
			{technique: deduce.EitherOr, asks: notAt, rows: 1, steps: 6, out: 1},
			{technique: deduce.EitherOr, asks: notAt, rows: 1, steps: 6, in: 1, out: 1},
			{technique: deduce.EitherOr, asks: in, rows: 3, steps: 8},
		}},
		{Name: "suppose", Base: 3, stream: 6, teaches: []deduce.Technique{deduce.Suppose}, recipes: [...]recipe{
			{technique: deduce.Suppose, asks: in, rows: 2, steps: 3},
			{technique: deduce.Suppose, asks: in, rows: 2, steps: 5},
			{technique: deduce.Suppose, asks: out, rows: 3, steps: 5},
			{technique: deduce.Suppose, asks: in, rows: 3, steps: 6},
		}},
		{Name: "first-guesses", Base: 3, stream: 9, recipes: [...]recipe{
			{rows: 1, opening: true},
			{rows: 1, opening: true},
			{rows: 1, opening: true, long: true},
			{rows: 2, opening: true, follows: sharesNoDigit},
		}},
		{Name: "good-guess", Base: 3, stream: 7, recipes: [...]recipe{{rows: 3}, {rows: 3}, {rows: 3}, {rows: 3}}},
	}
	for i := range all {
		all[i].Index = i
	}
	return all
}

// After lists the lessons with the drills that a player has done in each.
func After(progress []record.LessonProgress) []Lesson {
	all := All()
	for _, begun := range progress {
		if lesson, err := Find(begun.Lesson); err == nil {
			all[lesson.Index].Done = begun.Drills
		}
	}
	return all
}

// IsOpening reports whether the lesson is about a game's first guesses, when too many codes fit to list.
func (l Lesson) IsOpening() bool { return l.recipes[0].opening }

// Teaching returns the lesson that teaches a technique.
func Teaching(technique deduce.Technique) Lesson {
	lesson, _ := Find(technique.String()) // a test finds one for each
	return lesson
}

// Chief returns the first technique of the lesson that teaches one, and so stands for all that players know by its name.
func Chief(technique deduce.Technique) deduce.Technique { return Teaching(technique).teaches[0] }

// Finished reports whether all its drills are done.
func (l Lesson) Finished() bool { return l.Done >= record.LessonDrills }

// CountFinished counts the lessons whose drills are all done.
func CountFinished(all []Lesson) (finished int) {
	for _, lesson := range all {
		if lesson.Finished() {
			finished++
		}
	}
	return finished
}

// Find returns the lesson with a name, or the one that teaches the technique with that name.
func Find(name string) (Lesson, error) {
	for _, lesson := range All() {
		if lesson.Name == name || slices.ContainsFunc(lesson.teaches, func(t deduce.Technique) bool { return t.String() == name }) {
			return lesson, nil
		}
	}
	return Lesson{}, ErrUnknown
}
