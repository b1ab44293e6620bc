package handlers

import (
	"context"

	"github.com/labstack/echo/v4"

	"numberbaseball/templates"
	"numberbaseball/web/internal/rooms"
	"numberbaseball/web/model/move"
	"numberbaseball/web/model/room"
)

type seriesHandler struct{ roomHandler }

func (h seriesHandler) register(g *echo.Group) {
	g.POST("/rooms/:code/series", h.offer)
	g.GET("/rooms/:code/series", backToRoom)
}

func (h seriesHandler) offer(c echo.Context) error {
	return h.move("", func(t rooms.Table, ctx context.Context, m move.Move) (*rooms.Room, error) {
		return t.OfferSeries(ctx, m, isOn(c))
	}, answerMove)(c)
}

func roomDuelView(duel rooms.DuelView) templates.RoomDuel {
	s := duel.Series
	return templates.RoomDuel{
		Finished: duel.Finished, On: s.Stage == room.SeriesOn, Over: s.Stage == room.SeriesOver, Off: s.Stage == room.SeriesOff,
		Quick: s.Quick, Rated: s.Rated, Requeues: s.Requeues, Games: s.Games, ToWin: room.SeriesWins,
		Sides: [2]templates.SeriesSide{templates.SeriesSide(s.Sides[0]), templates.SeriesSide(s.Sides[1])},
	}
}
