package club

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"

	"golang.org/x/text/unicode/norm"

	"numberbaseball/engine"
	"numberbaseball/engine/puzzle"
	"numberbaseball/web/model/course"
	"numberbaseball/web/model/record"
)

// The limits on assignments.
const (
	MaxAssignments = 200
	MaxPuzzles     = 20
	UsualPuzzles   = 5
)

// Refusals of an assignment.
var (
	ErrNoAssignment       = errors.New("no such assignment")
	ErrTooManyAssignments = fmt.Errorf("a club holds up to %d assignments", MaxAssignments)
	ErrPuzzleCount        = fmt.Errorf("an assignment holds 1 to %d puzzles", MaxPuzzles)
	ErrNotDate            = errors.New("the due day is not a date")
	ErrDueRange           = errors.New("the due day is past, or more than a year away")
)

// Date is a day in the server's zone, as 2026-12-28, so that dates sort as text.
type Date string

// DateOf returns the day of an instant, in the zone that it carries.
func DateOf(t time.Time) Date { return Date(t.Format(time.DateOnly)) }

// Time returns the date as midnight in UTC.
func (d Date) Time() time.Time {
	t, _ := time.Parse(time.DateOnly, string(d)) // the empty date is the zero time
	return t
}

// Plus returns the date some days later.
func (d Date) Plus(days int) Date { return DateOf(d.Time().AddDate(0, 0, days)) }

var typedDate = regexp.MustCompile(`^\s*(\d{4})[-./년 ]+(\d{1,2})[-./월 ]+(\d{1,2})[.일 ]*$`)

// ParseDue reads a date that begins with its year, from today to a year ahead.
func ParseDue(text string, today Date) (Date, error) {
	t, err := time.Parse("2006-1-2", typedDate.ReplaceAllString(norm.NFKC.String(text), "$1-$2-$3"))
	if err != nil {
		return "", ErrNotDate
	}
	if DateOf(t) < today || DateOf(t) > today.Plus(366) {
		return "", ErrDueRange
	}
	return DateOf(t), nil
}

// Task is what an assignment asks for: puzzles of a level, or a lesson's drills.
type Task struct {
	Rules  engine.Rules
	Level  puzzle.Level
	Count  int
	Lesson string // its name, or "" for puzzles
}

// ParsePuzzles reads a task of puzzles. The level and the count may be empty.
func ParsePuzzles(rules engine.Rules, level, count string) (task Task, err error) {
	task.Rules = rules.Unlimited()
	task.Count, err = strconv.Atoi(cmp.Or(strings.TrimSpace(norm.NFKC.String(count)), strconv.Itoa(UsualPuzzles)))
	if err != nil || task.Count < 1 || task.Count > MaxPuzzles {
		return Task{}, ErrPuzzleCount
	}
	task.Level, err = puzzle.ParseLevel(cmp.Or(level, "1"))
	return task, err
}

// ParseLesson reads the task of a lesson.
func ParseLesson(name string) (Task, error) {
	lesson, err := course.Find(name)
	return Task{Lesson: lesson.Name, Count: record.LessonDrills}, err
}

// Assignment is a task with the day on which it is due.
type Assignment struct {
	Club   ID
	Number int // from 1, never reused
	Task
	Set, Due Date
}

// Mark is how one puzzle or drill went. Its letters are stored.
type Mark byte

// The marks.
const (
	Open      Mark = '-'
	FirstTry  Mark = '1'
	SecondTry Mark = '2'
	Missed    Mark = 'x'
)

// Work is how far one member has got with an assignment. It holds no digit.
type Work struct {
	Assignment
	Marks    string   // a [Mark] for each puzzle or drill, or "" before the first answer
	Slips    []string // for each wrong try, the lesson whose reasoning would have prevented it
	Answered Date     // of the latest answer
}

// Mark returns how a puzzle went, from 0.
func (w Work) Mark(i int) Mark {
	if i >= len(w.Marks) {
		return Open
	}
	return Mark(w.Marks[i])
}

// Note records an answer, and what it has made of a puzzle or a drill.
func (w *Work) Note(i int, mark Mark, today Date) {
	marks := []byte(cmp.Or(w.Marks, strings.Repeat(string(Open), w.Count)))
	marks[i] = byte(mark)
	w.Marks, w.Answered = string(marks), today
}

// Begun reports whether anything has been answered.
func (w Work) Begun() bool { return w.Marks != "" }

// Done counts the puzzles that are over, solved or not.
func (w Work) Done() int { return len(w.Marks) - strings.Count(w.Marks, string(Open)) }

// Solved counts the puzzles that either try got right.
func (w Work) Solved() int { return w.Done() - strings.Count(w.Marks, string(Missed)) }

// Finished reports whether every puzzle is over.
func (w Work) Finished() bool { return w.Done() == w.Count }

// Late reports whether any answer came after the due day.
func (w Work) Late() bool { return w.Answered > w.Due }

// Next is the first puzzle that is open, from 0, or the last once all are over.
func (w Work) Next() int {
	if w.Finished() {
		return w.Count - 1
	}
	return max(strings.IndexByte(w.Marks, byte(Open)), 0)
}
