package handlers

import (
	"errors"
	"net/http"

	"github.com/labstack/echo/v4"

	"numberbaseball/web/internal/players"
)

// followCard is middleware that makes a card's holder its player, for as long as the card is good.
func (g routes) followCard(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		req := requestOf(c)
		card, held := req.Visitor.ReadCard()
		if !held {
			return next(c)
		}
		posts := c.Request().Method == http.MethodPost
		active := posts || !g.frequent && !isHTMX(c)
		name, err := g.players.CheckCard(req.Context, req.Visitor, card, active)
		switch {
		case err == nil:
			req.Page.Card = &name
			return next(c)
		case !errors.Is(err, players.ErrCardLapsed) && !errors.Is(err, players.ErrCardReplaced):
			return err
		case !active: // the holder is told by the next page that they open
			req.Visitor.Suspend()
			return next(c)
		}
		g.players.EndCard(req.Context, req.Visitor, err)
		req.signedOut()
		if !posts {
			_, req.Page.Notice = explain(req.Page.T, err)
		} else if !g.entrance { // the form was the pupil's, and must not act as whoever is beneath the card
			return redirect(c, "/signin?ended=1")
		}
		return next(c)
	}
}

// signedOut brings a request up to date after its visitor has been signed out.
func (r *request) signedOut() {
	r.Settings = r.Visitor.Settings()
	r.Page.Card = nil
	r.Page.Wipe = true
}
