package handlers

import (
	"github.com/labstack/echo/v4"

	"numberbaseball/templates"
	"numberbaseball/web/internal/play"
	"numberbaseball/web/internal/players"
)

type statsHandler struct {
	players  *players.Players
	recorder *play.Recorder
}

func (h statsHandler) register(g routes) {
	stats := g.Group("/stats")
	stats.GET("", h.show, renewsPlayer)
	stats.POST("/save", h.save, paidInside)
	stats.Heavy().GET("/record.json", downloadRecord("baseball.json", "application/json", h.players.WriteJSON))
	stats.Heavy().GET("/record.csv", downloadRecord("baseball.csv", csvType, h.players.WriteGamesCSV))
	stats.Heavy().GET("/puzzles.csv", downloadRecord("baseball-puzzles.csv", csvType, h.players.WriteTrainingCSV))
	stats.POST("/erase", h.erase, free, needsPlayer)
}

func (h statsHandler) show(c echo.Context) error {
	req := requestOf(c)
	own, err := h.players.Record(req.Context, req.Visitor)
	if err != nil && own.Waiting == 0 {
		return err
	}
	offerWayBack(c, h.players, own.Streak.Current)
	view := templates.Stats{Record: own}
	view.Reports = h.players.Rooms.Reports(req.Context, req.Player())
	view.Erased = c.FormValue("erased") != "" && own.Games == 0
	if err == nil {
		view.Classes, err = h.players.ClassesToSave(req.Context, req.Player(), own.Held)
	}
	return renderOrRefuse(c, templates.StatsPage(req.Page, view), err)
}

func (h statsHandler) save(c echo.Context) error {
	req := requestOf(c)
	if err := h.recorder.SaveWaiting(req.Context, req.Visitor); err != nil {
		return err
	}
	return redirect(c, "/stats")
}

func (h statsHandler) erase(c echo.Context) error {
	req := requestOf(c)
	if err := h.players.Erase(req.Context, req.Visitor); err != nil {
		return err
	}
	return redirect(c, "/stats?erased=1")
}
