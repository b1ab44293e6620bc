package handlers

import (
	"context"
	"io"
	"net/http"
	"time"

	"github.com/labstack/echo/v4"

	"numberbaseball/templates"
	"numberbaseball/web/internal/play"
	"numberbaseball/web/internal/players"
	"numberbaseball/web/model/record"
)

type statsHandler struct {
	players  *players.Players
	recorder *play.Recorder
}

func (h statsHandler) register(g routes) {
	stats := g.Group("/stats")
	stats.GET("", h.show)
	stats.POST("/save", h.save, paidInside)
	stats.Heavy().GET("/record.json", h.download("baseball.json", "application/json", h.players.WriteJSON))
	stats.Heavy().GET("/record.csv", h.download("baseball.csv", "text/csv; charset=utf-8", h.players.WriteGamesCSV))
	stats.Heavy().GET("/puzzles.csv", h.download("baseball-puzzles.csv", "text/csv; charset=utf-8", h.players.WriteTrainingCSV))
	stats.POST("/erase", h.erase, free, needsPlayer)
}

func (h statsHandler) show(c echo.Context) error {
	req := requestOf(c)
	if err := req.renewPlayer(); err != nil {
		return err
	}
	own, err := h.players.Record(req.Context, req.Visitor)
	if err != nil && own.Waiting == 0 {
		return err
	}
	offerWayBack(c, h.players, own.Streak.Current)
	view := templates.Stats{Record: own}
	view.Reports = h.players.Rooms.Reports(req.Context, req.Player())
	view.Erased = c.FormValue("erased") != "" && own.Games == 0
	return renderOrRefuse(c, templates.StatsPage(req.Page, view), err)
}

func (h statsHandler) save(c echo.Context) error {
	req := requestOf(c)
	if err := h.recorder.SaveWaiting(req.Context, req.Visitor); err != nil {
		return err
	}
	return redirect(c, "/stats")
}

// download serves the record as a file.
func (h statsHandler) download(name, contentType string, write func(context.Context, record.PlayerID, io.Writer) error) echo.HandlerFunc {
	return func(c echo.Context) error {
		req := requestOf(c)
		header := c.Response().Header()
		header.Set(echo.HeaderContentType, contentType)
		header.Set(echo.HeaderContentDisposition, `attachment; filename="`+name+`"`)
		header.Set(echo.HeaderCacheControl, "no-store")
		err := write(req.Context, req.Player(), betweenTurns{req, c.Response()})
		if err != nil && c.Response().Committed {
			// Breaking the connection keeps half a file from passing for the whole.
			_ = http.NewResponseController(c.Response()).SetWriteDeadline(time.Unix(1, 0))
		} else if err != nil {
			header.Del(echo.HeaderContentType)
			header.Del(echo.HeaderContentDisposition)
		}
		return err
	}
}

func (h statsHandler) erase(c echo.Context) error {
	req := requestOf(c)
	if err := h.players.Erase(req.Context, req.Visitor); err != nil {
		return err
	}
	return redirect(c, "/stats?erased=1")
}
