package handlers

import (
	"crypto/rand"

	"github.com/labstack/echo/v4"

	"numberbaseball/templates"
	"numberbaseball/web/internal/play"
)

type versusHandler struct{ pairs *play.Pairs }

func (h versusHandler) register(g *echo.Group) { g.GET("/versus", h.show) }

func (h versusHandler) show(c echo.Context) error {
	req := requestOf(c)
	if err := req.renewPlayer(); err != nil {
		return err
	}
	return render(c, templates.VersusPage(req.Page, templates.Versus{
		Name: req.suggestedName(), Ticket: rand.Text(), PairUnderWay: h.pairs.UnderWay(req.Visitor),
	}))
}
