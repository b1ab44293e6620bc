package handlers

import (
	"numberbaseball/templates"
	"numberbaseball/web/internal/room"
	"numberbaseball/web/internal/rooms"
)

func roomDuelView(duel rooms.DuelView) templates.RoomDuel {
	s := duel.Series
	return templates.RoomDuel{
		Finished: duel.Finished, On: s.Stage == room.SeriesOn, Over: s.Stage == room.SeriesOver, Off: s.Stage == room.SeriesOff,
		Quick: s.Quick, Rated: s.Rated, Requeues: s.Requeues, Games: s.Games,
		Sides: [2]templates.SeriesSide{templates.SeriesSide(s.Sides[0]), templates.SeriesSide(s.Sides[1])},
	}
}
