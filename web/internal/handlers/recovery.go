package handlers

import (
	"github.com/labstack/echo/v4"

	"numberbaseball/templates"
	"numberbaseball/web/internal/players"
	"numberbaseball/web/model/room"
)

type recoveryHandler struct{ players *players.Players }

func (h recoveryHandler) register(g routes) {
	g.POST("/stats/recovery", h.makeLink, costsLink, needsPlayer)

	link := g.Group("/recover/:token")
	link.GET("", h.show)
	link.POST("", h.adopt, costsLink)
	link.Frequent().GET("/qr.png", h.showQR)
}

func recoveryView(c echo.Context, token string) templates.Recovery {
	code, _ := room.ParseCode(c.FormValue("room")) // a link works without it
	return templates.Recovery{Token: token, Room: string(code)}
}

// makeLink replaces the player's link with a new one, and shows it.
func (h recoveryHandler) makeLink(c echo.Context) error {
	req := requestOf(c)
	token, err := h.players.NewRecoveryToken(req.Context, req.Visitor)
	if err != nil {
		return err
	}
	return redirect(c, recoveryView(c, token).Path(""))
}

// show gives its owner the link, and asks anyone else before it changes anything.
func (h recoveryHandler) show(c echo.Context) error {
	req := requestOf(c)
	link := recoveryView(c, c.Param("token"))
	own, err := h.players.OwnsToken(req.Context, req.Player(), link.Token)
	switch {
	case err != nil:
		return err
	case own:
		return render(c, templates.RecoveryLink(req.Page, link))
	}
	cost, err := h.players.MergeCost(req.Context, req.Visitor, link.Token)
	if err != nil {
		return err
	}
	return render(c, templates.RecoveryOffer(req.Page, link, cost))
}

func (h recoveryHandler) adopt(c echo.Context) error {
	req := requestOf(c)
	link := recoveryView(c, c.Param("token"))
	if err := h.players.Recover(req.Context, req.Visitor, link.Token); err != nil {
		return err
	}
	return redirect(c, link.Next(req.Page).Path)
}

func (h recoveryHandler) showQR(c echo.Context) error {
	req := requestOf(c)
	link := recoveryView(c, c.Param("token"))
	if _, err := h.players.OwnsToken(req.Context, req.Player(), link.Token); err != nil {
		return err
	}
	return sendQR(c, link.Path(""), "no-store")
}
