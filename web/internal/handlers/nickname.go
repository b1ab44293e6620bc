package handlers

import (
	"cmp"
	"strings"

	"github.com/labstack/echo/v4"

	"numberbaseball/templates"
	"numberbaseball/web/internal/record"
	"numberbaseball/web/internal/room"
)

// nickname is the one that the player last used, or "".
func (r *request) nickname() string {
	name, _ := room.ParseName(r.Settings.Nickname)
	return name
}

func (r *request) rememberName(name string) {
	r.Settings.Nickname, _ = room.ParseName(name)
	r.Visitor.SetSettings(r.Settings)
}

func (r *request) suggestedName() string { return cmp.Or(r.nickname(), inventName(r.Page, r.Player())) }

// inventName gives a player the same suggestion every time.
func inventName(p *templates.Page, player record.PlayerID) string {
	return templates.SuggestName(p, player[0], player[1])
}

// shownName is what a form's name field shows: what was just sent, or else the suggestion.
func shownName(c echo.Context, suggestion string) string {
	if c.Request().PostForm.Has("name") {
		return c.FormValue("name")
	}
	return suggestion
}

// roomName is the nickname that a room's form sent, as typed. Without one, the suggestion stands.
func roomName(c echo.Context) string {
	if typed := c.FormValue("name"); strings.TrimSpace(typed) != "" {
		return typed
	}
	return requestOf(c).suggestedName()
}
