package handlers

import (
	"cmp"
	"net/http"
	"strconv"

	"github.com/labstack/echo/v4"

	"numberbaseball/engine"
	"numberbaseball/templates"
	"numberbaseball/web/internal/play"
	"numberbaseball/web/internal/session"
)

type soloHandler struct{ solos *play.Solos }

func (h soloHandler) register(g *echo.Group) {
	h.board().registerGame(g)
	g.GET("/", h.board().show)
	g.POST("/new", h.start)
	g.POST("/hint", h.hint)
	g.GET("/check", h.check)
}

func (h soloHandler) board() cookieBoard[play.Solo] {
	return cookieBoard[play.Solo]{table: onlyTable(h.solos.Table()), view: soloBoard}
}

func soloBoard(c echo.Context, solo *play.Solo) *templates.Board {
	page := requestOf(c).Page
	if solo.HintsErr != nil {
		_, page.Notice = explain(page.T, solo.HintsErr) // the board goes on without them
	}
	return templates.SoloBoard(page, templates.Solo{
		Play: playView(solo.State), Evasive: solo.Evasive, Helped: solo.Helped, Hints: templates.Hints(solo.Hints),
	})
}

func (h soloHandler) start(c echo.Context) error {
	rules, err := readRules(c)
	if err != nil {
		return err
	}
	mode := cmp.Or(c.FormValue("mode"), "normal")
	if mode != "normal" && mode != "evasive" {
		return engine.SettingError{Name: "mode", Value: mode}
	}
	req := requestOf(c)
	solo, err := h.solos.Start(req.Context, req.Visitor, rules, mode == "evasive")
	return h.board().started(c, solo, err)
}

// hint gives the hints up to a step, by default the last.
func (h soloHandler) hint(c echo.Context) error {
	m, err := readMove(c, "")
	if err != nil {
		return err
	}
	asked := cmp.Or(c.FormValue("step"), strconv.Itoa(session.LastHintStep))
	step, err := strconv.Atoi(asked)
	if err != nil || step < 1 || step > session.LastHintStep {
		return engine.SettingError{Name: "step", Value: asked}
	}
	req := requestOf(c)
	solo, err := h.solos.Hint(req.Context, req.Visitor, m, step)
	if solo == nil {
		return err
	}
	board := soloBoard(c, solo)
	if err != nil || !isHTMX(c) || !m.Shows(len(board.Clues)) {
		return answerMove(c, m, board, err)
	}
	return render(c, templates.HintsReply(req.Page, board))
}

// check warns of a guess that is typed but not yet sent.
func (h soloHandler) check(c echo.Context) error {
	req := requestOf(c)
	if guess, row := h.solos.RuledOut(req.Visitor, c.FormValue("guess")); row >= 0 {
		return render(c, templates.WarningReply(req.Page, guess, row))
	}
	c.Response().Header().Set(echo.HeaderCacheControl, "no-store")
	return c.NoContent(http.StatusNoContent)
}
