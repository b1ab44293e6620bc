package handlers

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"numberbaseball/templates/i18n"
	"numberbaseball/web/internal/training"
	"numberbaseball/web/model/course"
	"numberbaseball/web/model/practice"
)

func trainingErrors(t *i18n.Messages) []knownError {
	return []knownError{
		{practice.ErrBadLink, http.StatusNotFound, t.Puzzle.BadLink},
		{practice.ErrWorksheetCount, statusRefused, t.Worksheet.BadCount(practice.MaxWorksheetCount)},
		{training.ErrBusy, http.StatusServiceUnavailable, t.Puzzle.Busy},
		{course.ErrUnknown, http.StatusNotFound, t.Learn.Unknown},
	}
}

// readSeed reads the form's seed, or draws one if it has none.
func readSeed(c echo.Context) (uint32, error) {
	if hasField(c, "seed") {
		return practice.ParseSeed(c.FormValue("seed"))
	}
	return practice.NewSeed(requestOf(c).Visitor.Random)
}
