package handlers

import (
	"cmp"
	"errors"
	"net/http"

	"github.com/labstack/echo/v4"

	"numberbaseball/engine"
	"numberbaseball/templates"
	"numberbaseball/web/internal/clubs"
	"numberbaseball/web/internal/play"
	"numberbaseball/web/model/games"
)

type soloHandler struct {
	solos *play.Solos
	clubs *clubs.Clubs
}

func (h soloHandler) register(g routes) {
	h.board().registerGame(g)
	g.GET("/", h.show)
	g.POST("/new", h.start, paidInside)
	g.POST("/hint", h.hint, paidInside)
	g.Frequent().GET("/check", h.check)
}

func (h soloHandler) board() cookieBoard[games.Solo] {
	return cookieBoard[games.Solo]{table: onlyTable(h.solos.Table()), view: h.view}
}

// view puts an assignment before the daily, for a player who comes back to a finished board.
func (h soloHandler) view(c echo.Context, solo *games.Solo) *templates.Board {
	board := soloBoard(c, solo)
	if req := requestOf(c); board.Ending != nil && c.Request().Method == http.MethodGet {
		if work, found := h.clubs.NextDue(req.Context, req.Player()); found {
			templates.OfferAssignment(req.Page, board.Ending, work, h.clubs.Today())
		}
	}
	return board
}

func soloBoard(c echo.Context, solo *games.Solo) *templates.Board {
	page := requestOf(c).Page
	if solo.HintsErr != nil {
		_, page.Notice = explain(page.T, solo.HintsErr) // the board goes on without them
	}
	return templates.SoloBoard(page, solo)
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
	evasive := mode == "evasive"
	req := requestOf(c)
	solo, err := h.solos.Start(req.Context, req.Visitor, readTab(c), rules, evasive)
	if errors.Is(err, play.ErrUnseenGame) {
		return showBoard(c, statusRefused, templates.AskToAbandon(req.Page, soloBoard(c, solo), rules, evasive))
	}
	return h.board().started(c, solo, err)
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
