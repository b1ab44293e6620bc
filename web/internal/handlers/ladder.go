package handlers

import (
	"cmp"
	"time"

	"github.com/labstack/echo/v4"

	"numberbaseball/templates"
	"numberbaseball/web/internal/players"
	"numberbaseball/web/internal/record"
	"numberbaseball/web/internal/rivalry"
	"numberbaseball/web/internal/rivals"
)

type ladderHandler struct{ ladder *rivals.Ladder }

func (h ladderHandler) register(g *echo.Group) {
	g.GET("/ladder", h.show)
	g.POST("/ladder", h.setListed, needsPlayer, checkListing(h.render), checkLastingName(h.render))
}

func (h ladderHandler) show(c echo.Context) error {
	if err := requestOf(c).renewPlayer(); err != nil {
		return err
	}
	return h.render(c, nil)
}

func (h ladderHandler) setListed(c echo.Context) error {
	req := requestOf(c)
	if err := h.ladder.SetListed(req.Context, req.Player(), c.FormValue("name"), req.suggestedName(), isOn(c)); err != nil {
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
	return renderOrRefuse(c, templates.LadderPage(req.Page, templates.Ladder{
		Top: viewsOf(ladder.Top, func(r rivalry.Rung) templates.Rung { return templates.Rung(r) }), Players: ladder.Players,
		Own: matchRatingView(ladder.Own), Place: ladder.Place, Listed: ladder.Own.Listed, Active: ladder.Own.Active(h.ladder.Now()),
		Name: shownName(c, cmp.Or(ladder.Own.Name, req.suggestedName())),
	}), refused)
}

func matchRatingView(s rivalry.Standing) templates.MatchRating {
	return templates.MatchRating{Points: s.Points(), Series: s.Series, ToSettle: max(rivalry.SeriesToSettle-s.Series, 0)}
}

// withDuels gives the record's recent games their rivals, and reviews of both sides.
func withDuels(games []templates.RecentGame, own players.Record) []templates.RecentGame {
	for i, result := range own.Recent {
		computer := result.Mode == record.ModeComputer
		if duel, kept := own.Rivalry.Duels[result.ID]; kept && (computer || result.Mode == record.ModeDuel) {
			games[i].Duel = templates.DuelLink{Match: duel.Match, Seat: duel.Seat, Computer: computer}
			games[i].Rival = duel.Rival
		}
	}
	return games
}

// rivalryView is the part of the record that concerns other people.
func rivalryView(h rivalry.History, zone *time.Location) templates.Rivalry {
	return templates.Rivalry{
		Rating: matchRatingView(h.Standing),
		Curve: viewsOf(h.Curve, func(p rivalry.Point) templates.RatingPoint {
			return templates.RatingPoint{Points: p.Points, At: p.At.In(zone)}
		}),
		Rivals: viewsOf(h.Rivals, func(r rivalry.Rival) templates.Rival {
			return templates.Rival{Name: r.Name, Games: templates.RivalScore(r.Games), Series: templates.RivalScore(r.Series)}
		}),
	}
}
