package handlers

import (
	"crypto/rand"

	"github.com/labstack/echo/v4"

	"numberbaseball/templates"
	"numberbaseball/web/internal/clubs"
	"numberbaseball/web/internal/play"
	"numberbaseball/web/internal/rivals"
)

type versusHandler struct {
	pairs  *play.Pairs
	queue  *rivals.Queue
	ladder *rivals.Ladder
	clubs  *clubs.Clubs
}

func (h versusHandler) register(g routes) { g.GET("/versus", h.show) }

func (h versusHandler) show(c echo.Context) error {
	if err := requestOf(c).renewPlayer(); err != nil {
		return err
	}
	return h.render(c, nil)
}

// render works without the database, since two of the ways to play do.
func (h versusHandler) render(c echo.Context, refused error) error {
	req := requestOf(c)
	view := templates.Versus{
		Name: shownName(c, req.publicName()), Ticket: rand.Text(), PairUnderWay: h.pairs.UnderWay(req.Visitor),
	}
	standing, err := h.ladder.Standing(req.Context, req.Player())
	if err == nil {
		view.Rating = &standing
	}
	wait := h.queue.Glance(req.Context, req.Player())
	view.Waiting = wait.Others
	view.Playing = wait.Room
	view.Clubs = h.clubs.Of(req.Context, req.Player())
	return renderOrRefuse(c, templates.VersusPage(req.Page, view), refused)
}
