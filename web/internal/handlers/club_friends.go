package handlers

import (
	"github.com/labstack/echo/v4"

	"numberbaseball/templates"
	"numberbaseball/web/internal/calendar"
	"numberbaseball/web/model/club"
)

func (h clubHandler) showFriends(c echo.Context, view club.View) error {
	req := requestOf(c)
	week, refused := h.clubs.ParseWeek(c.FormValue("week"))
	season, err := h.clubs.Season(req.Context, view, week)
	if err != nil {
		return err
	}
	feats := markOnce(c, h.clubs.Feats(req.Context, view))
	book, err := h.ownWork(c, view)
	if err != nil {
		return err
	}
	return renderOrRefuse(c, templates.FriendsPage(req.Page, view, season, feats, book), refused)
}

func (h clubHandler) showGames(c echo.Context, view club.View) error {
	daily, err := dailyNumber(c)
	if err != nil || view.Kind != club.Friends {
		return echo.ErrNotFound
	}
	req := requestOf(c)
	games, err := h.clubs.Games(req.Context, view, daily)
	if err != nil {
		return finishFirst(c, err, templates.DailyPath(daily))
	}
	return render(c, templates.ClubGamesPage(req.Page, view, daily, calendar.Date(daily), games))
}
