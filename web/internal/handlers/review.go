package handlers

import (
	"github.com/labstack/echo/v4"

	"numberbaseball/templates"
	"numberbaseball/web/internal/coach"
	"numberbaseball/web/internal/play"
)

type reviewHandler struct {
	solos *play.Solos
	coach *coach.Coach
}

func (h reviewHandler) register(g *echo.Group) {
	g.GET("/review", h.findSolo)
	g.GET("/review/:game", h.show)
}

// findSolo leads to the review of the solo game, once it is over.
func (h reviewHandler) findSolo(c echo.Context) error {
	game, err := h.solos.Finished(requestOf(c).Visitor)
	if err != nil {
		return err
	}
	return redirect(c, templates.ReviewPath(game))
}

func (h reviewHandler) show(c echo.Context) error {
	game, err := templates.ParseGameToken(c.Param("game"))
	if err != nil {
		return err
	}
	req := requestOf(c)
	steps, err := h.coach.Review(req.Context, game.Rules(), game.Clues())
	if err != nil {
		return err
	}
	return render(c, templates.ReviewPage(req.Page, game, steps))
}
