package handlers

import (
	"context"

	"github.com/labstack/echo/v4"

	"numberbaseball/web/internal/rooms"
	"numberbaseball/web/model/move"
)

type seriesHandler struct{ roomHandler }

func (h seriesHandler) register(g routes) {
	g.POST("/rooms/:code/series", h.offer, costsRound)
}

func (h seriesHandler) offer(c echo.Context) error {
	return h.move("", func(t rooms.Table, ctx context.Context, m move.Move) (*rooms.Room, error) {
		return t.OfferSeries(ctx, m, isOn(c))
	}, answerMove)(c)
}
