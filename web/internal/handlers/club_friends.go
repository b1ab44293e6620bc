package handlers

import (
	"github.com/labstack/echo/v4"

	"numberbaseball/templates"
	"numberbaseball/web/model/club"
)

func (h clubHandler) showFriends(c echo.Context, view club.View) error {
	return render(c, templates.FriendsPage(requestOf(c).Page, view))
}
