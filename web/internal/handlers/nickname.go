package handlers

import (
	"cmp"
	"strings"

	"github.com/labstack/echo/v4"

	"numberbaseball/templates"
	"numberbaseball/web/model/nickname"
	"numberbaseball/web/model/record"
)

// nickname is the one that the player last used, or "".
func (r *request) nickname() string {
	name, _ := nickname.Parse(r.Settings.Nickname)
	return name
}

func (r *request) rememberName(name string) {
	r.Settings.Nickname, _ = nickname.Parse(name)
	r.Visitor.SetSettings(r.Settings)
}

func (r *request) suggestedName() string { return cmp.Or(r.nickname(), inventName(r.Page, r.Player())) }

// inventName gives a player the same suggestion every time.
func inventName(p *templates.Page, player record.PlayerID) string {
	return templates.SuggestName(p, player[0], player[1])
}

// shownName fills the player's own name field. After a refusal it keeps what they typed, unless they may not type a name.
func shownName(c echo.Context, usual string) string {
	switch {
	case nameRulesOf(c).SuggestedOnly():
		return requestOf(c).suggestedName()
	case c.Request().PostForm.Has("name") && !namesAnother(c):
		return c.FormValue("name")
	}
	return usual
}

// namesAnother reports whether a form's name is one that a room's host gives to a member.
func namesAnother(c echo.Context) bool { return hasField(c, "member") }

// roomName returns the nickname as typed in a room's form, or the suggested one if that is blank.
func roomName(c echo.Context) string {
	if typed := c.FormValue("name"); strings.TrimSpace(typed) != "" {
		return typed
	}
	return requestOf(c).suggestedName()
}
