package handlers

import (
	"bytes"
	"errors"

	"github.com/labstack/echo/v4"

	"numberbaseball/templates"
	"numberbaseball/web/internal/coach"
	"numberbaseball/web/internal/export"
	"numberbaseball/web/internal/rooms"
	"numberbaseball/web/model/room"
)

// reportHandler serves what a class's rounds leave behind: the host's report, and a game to go over.
type reportHandler struct{ rooms *rooms.Rooms }

func (h reportHandler) register(g routes) {
	g.Heavy().GET("/rooms/:code/report", withRoomCode(h.show), g.offersWayBack)
	g.Heavy().GET("/rooms/:code/report.csv", withRoomCode(h.download))
	g.POST("/rooms/:code/report/delete", withRoomCode(h.delete), free, needsPlayer)
	g.GET("/rooms/:code/replay", withRoomCode(h.replay))
}

func (h reportHandler) show(c echo.Context, code room.Code) error {
	req := requestOf(c)
	report, err := h.rooms.Report(req.Context, callerOf(c), code)
	if err != nil {
		return err
	}
	report.Missed, err = h.rooms.Missed(req.Context, report)
	report.CoachBusy = errors.Is(err, coach.ErrBusy)
	if err != nil && !report.CoachBusy {
		return err
	}
	return render(c, templates.ReportPage(req.Page, report))
}

func (h reportHandler) download(c echo.Context, code room.Code) error {
	report, err := h.rooms.Report(requestOf(c).Context, callerOf(c), code)
	if err != nil {
		return err
	}
	t := &requestOf(c).Page.T.Class
	var file bytes.Buffer
	if err := export.ReportCSV(&file, report.Rounds, export.ReportWords{Teams: t.TeamNames, WholeClass: t.WholeClass}); err != nil {
		return err
	}
	return sendCSV(c, string(report.Code), file.Bytes())
}

func (h reportHandler) delete(c echo.Context, code room.Code) error {
	req := requestOf(c)
	if err := h.rooms.DeleteReport(req.Context, req.Player(), code); err != nil {
		return err
	}
	return redirect(c, "/stats")
}

func (h reportHandler) replay(c echo.Context, code room.Code) error {
	req := requestOf(c)
	found, err := h.rooms.Visit(req.Context, callerOf(c), code)
	if err != nil {
		return err
	}
	frame := room.Frame{Seat: numberOrZero(c, "seat"), Puzzle: numberOrZero(c, "puzzle"), Rows: numberOrZero(c, "rows"), Steps: numberOrZero(c, "steps")}
	r, err := h.rooms.Replay(req.Context, found, frame)
	if err != nil {
		return err
	}
	r.Line = numberOrZero(c, "line")
	return render(c, templates.ReplayPage(req.Page, r))
}
