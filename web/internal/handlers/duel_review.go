package handlers

import (
	"github.com/labstack/echo/v4"

	"numberbaseball/templates"
	"numberbaseball/web/internal/rivals"
	"numberbaseball/web/model/critique"
	"numberbaseball/web/model/room"
)

type duelReviewHandler struct{ reviews *rivals.Reviews }

func (h duelReviewHandler) register(g routes) { g.Heavy().GET("/review/duel/:match", h.show) }

func (h duelReviewHandler) show(c echo.Context) error {
	duel, err := critique.ParseDuelLink(c.Param("match"))
	if err != nil {
		return err
	}
	req := requestOf(c)
	view := templates.DuelReview{DuelLink: templates.DuelLink{Match: duel, Computer: c.QueryParam("vs") == "computer"}}
	if view.DuelReview, view.Seat, err = h.reviews.Review(req.Context, req.Player(), duel); err != nil {
		return err
	}
	view.SecondFirst = c.QueryParam("seat") == "1"
	view.BackTo, _ = room.ParseCode(c.QueryParam("room")) // a bad code leads nowhere
	view.Room = h.reviews.SeriesRoom(req.Context, req.Player())
	return render(c, templates.DuelReviewPage(req.Page, view))
}
