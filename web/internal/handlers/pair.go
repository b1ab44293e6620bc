package handlers

import (
	"github.com/labstack/echo/v4"

	"numberbaseball/templates"
	"numberbaseball/web/internal/play"
	"numberbaseball/web/model/games"
)

type pairHandler struct{ pairs *play.Pairs }

func (h pairHandler) register(g routes) {
	pair := g.Group("/pair")
	pair.POST("", h.start, paidInside)
	h.board().registerDuel(pair)
}

func (h pairHandler) board() cookieBoard[games.Duel] {
	return cookieBoard[games.Duel]{table: onlyTable(h.pairs.Table()), view: func(c echo.Context, duel *games.Duel) *templates.Board {
		return templates.PairBoard(requestOf(c).Page, duel)
	}}
}

func (h pairHandler) start(c echo.Context) error {
	rules, err := readRules(c)
	if err != nil {
		return err
	}
	req := requestOf(c)
	if running := h.pairs.Table().Unseen(req.Context, req.Visitor, readTab(c)); running != nil {
		return showBoard(c, statusRefused, templates.AskToAbandonDuel(req.Page, h.board().view(c, running), rules, readOpener(c)))
	}
	duel, err := h.pairs.Start(req.Context, req.Visitor, rules, readOpener(c))
	return h.board().started(c, duel, err)
}
