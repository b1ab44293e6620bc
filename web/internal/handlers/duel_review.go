package handlers

import (
	"slices"

	"github.com/labstack/echo/v4"

	"numberbaseball/engine/match"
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
	link := templates.DuelLink{Match: duel, Seat: match.NoSeat, Computer: c.QueryParam("vs") == "computer"}
	if seat := slices.Index([]string{"0", "1"}, c.QueryParam("seat")); seat >= 0 {
		link.Seat = seat
	}
	if code, err := room.ParseCode(c.QueryParam("room")); err == nil {
		link.Room = string(code)
	}
	req := requestOf(c)
	review, ownSeat, err := h.reviews.Review(req.Context, req.Player(), link.Match)
	if err != nil {
		return err
	}
	if ownSeat != match.NoSeat {
		link.Seat = ownSeat // the link may be the rival's
	}
	return render(c, templates.DuelReviewPage(req.Page, templates.DuelReview{DuelLink: link, DuelReview: review}))
}
