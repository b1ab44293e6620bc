package handlers

import (
	"github.com/labstack/echo/v4"

	"numberbaseball/engine/match"
	"numberbaseball/templates"
	"numberbaseball/web/internal/rooms"
	"numberbaseball/web/model/club"
)

// createForClub opens a race room for the club in the form.
func (h versusHandler) createForClub(c echo.Context) error {
	id, err := club.ParseID(c.FormValue("club"))
	if err != nil {
		return err
	}
	if c.FormValue("kind") == "" {
		c.Request().Form.Set("kind", match.Race.String())
	}
	settings, err := readRoomSettings(c)
	if err != nil {
		return err
	}
	code, err := h.rooms.Make(requestOf(c).Context, callerOf(c), rooms.Order{Settings: settings, Club: id})
	if err != nil {
		return err
	}
	return redirect(c, templates.RoomPath(code))
}

func (h clubHandler) showReports(c echo.Context, view club.View) error {
	req := requestOf(c)
	reports, err := h.clubs.Reports(req.Context, view)
	if err != nil {
		return err
	}
	return render(c, templates.ClubReportsPage(req.Page, view, reports))
}
