package handlers

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"numberbaseball/templates"
	"numberbaseball/templates/i18n"
	"numberbaseball/web/internal/lessons"
	"numberbaseball/web/internal/training"
	"numberbaseball/web/model/record"
)

func trainingErrors(t *i18n.Messages) []knownError {
	return []knownError{
		{training.ErrBadLink, http.StatusNotFound, t.Puzzle.BadLink},
		{training.ErrSheetCount, statusRefused, t.Sheet.BadCount(training.MaxSheetCount)},
		{training.ErrBusy, http.StatusServiceUnavailable, t.Puzzle.Busy},
		{lessons.ErrUnknown, http.StatusNotFound, t.Learn.Unknown},
	}
}

// readSeed reads the form's seed, or draws one if it has none.
func readSeed(c echo.Context) (uint32, error) {
	if hasField(c, "seed") {
		return training.ParseSeed(c.FormValue("seed"))
	}
	return training.NewSeed(requestOf(c).Visitor.Random)
}

func trainingView(t record.Training) templates.Training {
	view := templates.Training{
		Rating: t.Rating, Played: t.Played, Solved: t.Solved, Ratings: t.Ratings, Runs: t.Runs, BestRun: t.BestRun,
		Lessons: len(lessons.All()), LessonsBegun: len(t.Lessons),
	}
	for _, lesson := range t.Lessons {
		if lesson.Done() {
			view.LessonsDone++
		}
	}
	return view
}
