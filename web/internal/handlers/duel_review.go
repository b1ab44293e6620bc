package handlers

import (
	"github.com/labstack/echo/v4"

	"numberbaseball/engine/match"
	"numberbaseball/templates"
	"numberbaseball/web/internal/rivals"
	"numberbaseball/web/model/room"
)

type duelReviewHandler struct{ reviews *rivals.Reviews }

func (h duelReviewHandler) register(g routes) { g.Heavy().GET("/review/duel/:match", h.show) }

func (h duelReviewHandler) show(c echo.Context) error {
	link, err := templates.ParseDuelLink(c.Param("match"), c.QueryParams())
	if err != nil {
		return err
	}
	if code, err := room.ParseCode(c.QueryParam("room")); err == nil {
		link.Room = string(code)
	}
	req := requestOf(c)
	review, err := h.reviews.Review(req.Context, req.Player(), link.Match)
	if err != nil {
		return err
	}
	if review.Seat != match.NoSeat {
		link.Seat = review.Seat // the link may be the rival's
	}
	v := review.Verdict
	return render(c, templates.DuelReviewPage(req.Page, templates.DuelReview{
		DuelLink: link, Rival: review.Rival, Steps: review.Steps,
		Cause: string(v.Cause), TurnSeat: v.Seat, TurnStep: v.Step, Cost: v.Cost, Luck: v.Luck,
	}))
}
