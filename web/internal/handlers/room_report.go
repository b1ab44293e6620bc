package handlers

import (
	"bytes"
	"errors"
	"net/http"
	"strconv"
	"time"

	"github.com/labstack/echo/v4"

	"numberbaseball/templates"
	"numberbaseball/web/internal/coach"
	"numberbaseball/web/internal/export"
	"numberbaseball/web/internal/rooms"
	"numberbaseball/web/internal/store"
	"numberbaseball/web/model/room"
)

// reportHandler serves what a class's rounds leave behind: the host's report, and a game to go over.
type reportHandler struct {
	rooms *rooms.Rooms
	zone  *time.Location
}

func (h reportHandler) register(g *echo.Group) {
	g.GET("/rooms/:code/report", h.show)
	g.GET("/rooms/:code/report.csv", h.download)
	g.POST("/rooms/:code/report/delete", h.delete, needsPlayer)
	g.GET("/rooms/:code/replay", h.replay)
}

func (h reportHandler) find(c echo.Context) (room.Code, rooms.Report, error) {
	code, err := room.ParseCode(c.Param("code"))
	if err != nil {
		return "", rooms.Report{}, err
	}
	report, err := h.rooms.Report(requestOf(c).Context, callerOf(c), code)
	return code, report, err
}

func (h reportHandler) show(c echo.Context) error {
	code, report, err := h.find(c)
	if err != nil {
		return err
	}
	req := requestOf(c)
	missed, err := h.rooms.Missed(req.Context, report)
	busy := errors.Is(err, coach.ErrBusy)
	if err != nil && !busy {
		return err
	}
	return render(c, templates.ReportPage(req.Page, templates.Report{
		Code:      string(code),
		Open:      report.Open,
		Rounds:    viewsOf(report.Rounds, h.roundView),
		CoachBusy: busy,
		Teams:     viewsOf(report.TeamScores(), lineScoreView),
		Totals:    viewsOf(report.Totals(), func(t rooms.Total) templates.ReportTotal { return templates.ReportTotal(t) }),
		Missed: viewsOf(missed, func(m rooms.Miss) templates.ReportMiss {
			return templates.ReportMiss{Clues: m.Clues, Step: m.Step, Guess: m.Guess, Guesses: m.Guesses}
		}),
	}))
}

func (h reportHandler) roundView(round room.Report) templates.ReportRound {
	return templates.ReportRound{
		Number:   round.Number,
		Kind:     templates.RoundKind(round.Kind.String()),
		Rules:    round.Rules,
		Finished: round.Finished.In(h.zone),
		Took:     round.Took,
		Board:    viewsOf(round.Board, classPlayView),
		Rows: viewsOf(round.Rows, func(row room.ReportRow) templates.ReportRow {
			return templates.ReportRow{
				Name: row.Name, Team: row.Team, Outcome: string(row.Outcome), Attempts: row.Attempts,
				Took: row.Took, Points: row.Points, Plays: viewsOf(row.Plays, classPlayView),
			}
		}),
	}
}

func (h reportHandler) download(c echo.Context) error {
	code, report, err := h.find(c)
	if err != nil {
		return err
	}
	t := &requestOf(c).Page.T.Class
	var file bytes.Buffer
	if err := export.ReportCSV(&file, report.Rounds, export.ReportWords{Teams: t.TeamNames, WholeClass: t.WholeClass}); err != nil {
		return err
	}
	header := c.Response().Header()
	header.Set(echo.HeaderContentDisposition, `attachment; filename="baseball-`+string(code)+`.csv"`)
	header.Set(echo.HeaderCacheControl, "no-store")
	return send(c, http.StatusOK, "text/csv; charset=utf-8", file.Bytes())
}

func (h reportHandler) delete(c echo.Context) error {
	code, err := room.ParseCode(c.Param("code"))
	if err != nil {
		return err
	}
	req := requestOf(c)
	if err := h.rooms.DeleteReport(req.Context, req.Player(), code); err != nil {
		return err
	}
	return redirect(c, "/stats")
}

func (h reportHandler) replay(c echo.Context) error {
	code, err := room.ParseCode(c.Param("code"))
	if err != nil {
		return err
	}
	req := requestOf(c)
	found, err := h.rooms.Visit(req.Context, callerOf(c), code)
	if err != nil {
		return err
	}
	number := func(name string) int {
		n, _ := strconv.Atoi(c.FormValue(name)) // one left out means the beginning
		return n
	}
	frame := rooms.Frame{Seat: number("seat"), Puzzle: number("puzzle"), Rows: number("rows"), Steps: number("steps")}
	r, err := h.rooms.Replay(req.Context, found, frame)
	if err != nil {
		return err
	}
	return render(c, templates.ReplayPage(req.Page, templates.Replay{
		Code:       string(code),
		Name:       r.Name,
		Rules:      r.Rules,
		Seat:       r.Seat,
		Puzzle:     r.Puzzle,
		Steps:      r.Steps,
		Candidates: r.Candidates,
		Board:      templates.Chalkboard{Clues: r.Clues, Known: r.Known, Step: r.Step, Secret: r.Secret},
		EarlierRow: r.EarlierRow,
		LaterRow:   r.LaterRow,
		LaterStep:  r.LaterStep,
	}))
}

// reportLinks lists the visitor's reports, for their record.
func reportLinks(c echo.Context, all *rooms.Rooms, zone *time.Location) []templates.ReportLink {
	req := requestOf(c)
	return viewsOf(all.Reports(req.Context, req.Player()), func(entry store.ReportEntry) templates.ReportLink {
		return templates.ReportLink{Code: string(entry.Room), Rounds: entry.Rounds, Latest: entry.Latest.In(zone)}
	})
}
