package handlers

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"numberbaseball/web/internal/players"
)

// offerWayBack has the page offer a recovery link to a player who has much to lose and has not been asked.
// Streak is theirs, if the page knows it.
func offerWayBack(c echo.Context, records *players.Players, streak int) {
	req := requestOf(c)
	if !records.NeedsWayBack(req.Context, req.Visitor, streak) {
		return
	}
	req.Page.OfferWayBack = true
	c.Response().Before(func() {
		if c.Response().Status == http.StatusOK { // a redirect or a refusal has shown no offer
			req.Visitor.NoteOffered()
		}
	})
}

// offersWayBack is middleware for a page that shows something worth keeping.
func (g routes) offersWayBack(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		offerWayBack(c, g.players, 0)
		return next(c)
	}
}
