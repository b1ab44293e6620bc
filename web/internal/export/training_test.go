package export

import (
	"bytes"
	"iter"
	"testing"
	"time"

	"numberbaseball/web/model/record"
)

func only[T any](value T) iter.Seq2[T, error] {
	return func(yield func(T, error) bool) { yield(value, nil) }
}

func TestTheTrainingCSVKeepsItsFormat(t *testing.T) {
	at := time.Date(2026, 12, 25, 12, 0, 0, 0, time.UTC)
	var got bytes.Buffer
	must(0, TrainingCSV(&got, Training{
		Puzzles: only(record.PuzzleAttempt{Clues: "123:1B0S,456:0B1S", Answer: "028", Guess: "028", Level: 2, Rating: 950, Finished: at}),
		Runs:    only(record.Run{Started: at, Seed: 7, Answers: []record.RunAnswer{{Guess: "472", Solved: true}, {Guess: "158"}}}),
		Lessons: only(record.LessonProgress{Lesson: "outs", Drills: 3, Updated: at}),
	}))
	matchesFixture(t, got.String(), "training.v1.csv")
}
