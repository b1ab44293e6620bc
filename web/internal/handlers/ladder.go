package handlers

import (
	"github.com/labstack/echo/v4"

	"numberbaseball/templates"
	"numberbaseball/web/internal/rivals"
)

type ladderHandler struct{ ladder *rivals.Ladder }

func (h ladderHandler) register(g routes) {
	g.GET("/ladder", func(c echo.Context) error { return h.render(c, nil) }, renewsPlayer)
	g.POST("/ladder", h.setListed, costsLink, needsPlayer, checkListing(h.render))
}

func (h ladderHandler) setListed(c echo.Context) error {
	req := requestOf(c)
	name, err := chosenNickname(c)
	if err == nil {
		err = h.ladder.SetListed(req.Context, req.Player(), name, isOn(c))
	}
	if err != nil {
		return h.render(c, err)
	}
	return redirect(c, "/ladder")
}

func (h ladderHandler) render(c echo.Context, refused error) error {
	req := requestOf(c)
	ladder, err := h.ladder.View(req.Context, req.Player())
	if err != nil {
		return err
	}
	name := shownName(c, req.publicName())
	return renderOrRefuse(c, templates.LadderPage(req.Page, ladder, name, h.ladder.Now()), refused)
}
