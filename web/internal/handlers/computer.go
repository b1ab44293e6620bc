package handlers

import (
	"cmp"

	"github.com/labstack/echo/v4"

	"numberbaseball/engine/solver"
	"numberbaseball/templates"
	"numberbaseball/web/internal/coach"
	"numberbaseball/web/internal/play"
	"numberbaseball/web/model/games"
)

type computerHandler struct {
	computer *play.Computer
	coach    *coach.Coach
}

func (h computerHandler) register(g routes) {
	g.GET("/computer", h.show)

	duel := g.Group("/computer/duel")
	duel.POST("", h.startDuel, paidInside)
	h.board().registerDuel(duel)
}

func (h computerHandler) board() cookieBoard[games.Duel] {
	return cookieBoard[games.Duel]{table: onlyTable(h.computer.Table()), view: func(c echo.Context, duel *games.Duel) *templates.Board {
		return templates.ComputerBoard(requestOf(c).Page, duel)
	}}
}

func (h computerHandler) show(c echo.Context) error {
	if hasField(c, "length") || hasField(c, "digits") || hasField(c, "clues") {
		return h.showGuessing(c)
	}
	req := requestOf(c)
	return render(c, templates.ComputerPage(req.Page, h.computer.Table().DuelUnderWay(req.Visitor)))
}

func (h computerHandler) startDuel(c echo.Context) error {
	rules, err := readRules(c)
	if err != nil {
		return err
	}
	level, err := solver.ParseLevel(cmp.Or(c.FormValue("level"), solver.LevelNormal.String()))
	if err != nil {
		return err
	}
	req := requestOf(c)
	if running := h.computer.Table().Unseen(req.Context, req.Visitor, readTab(c)); running != nil {
		chosen := templates.Field{Name: "level", Value: level.String()}
		return showBoard(c, statusRefused, templates.AskToAbandonDuel(req.Page, h.board().view(c, running), rules, readOpener(c), chosen))
	}
	duel, err := h.computer.Start(req.Context, req.Visitor, rules, readOpener(c), level)
	return h.board().started(c, duel, err)
}

// showGuessing has the computer guess the player's number. It reuses the solver page's position.
func (h computerHandler) showGuessing(c echo.Context) error {
	req := requestOf(c)
	view := templates.Guessing{Typed: c.FormValue("number")}
	var err error
	if view.Position, err = readPosition(c); err == nil {
		err = advise(req.Context, h.coach, &view.Position)
	}
	if len(view.Conflict) > 0 {
		err = nil // the page asks for the number instead
		if hasField(c, "number") {
			view.Number, err = view.Rules.ParseCode(view.Typed)
		}
	}
	return renderOrRefuse(c, templates.GuessingPage(req.Page, view), err)
}
