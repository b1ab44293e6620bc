package handlers

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"numberbaseball/templates/i18n"
	"numberbaseball/web/internal/training"
)

// registerTraining adds all that lies under the puzzles' tab.
func registerTraining(g *echo.Group, d Dependencies) {
	puzzleHandler{training.NewTrainer(d.Store, d.DailyKey, d.Now)}.register(g)
}

func trainingErrors(t *i18n.Messages) []knownError {
	return []knownError{
		{training.ErrBadLink, http.StatusNotFound, t.Puzzle.BadLink},
	}
}

// trainingWrites lists the routes that can add a row.
func trainingWrites() []string {
	return []string{"/puzzles/guess", "/puzzles/give-up", "/puzzles/hint"}
}
