package handlers

import (
	"github.com/labstack/echo/v4"

	"numberbaseball/templates"
	"numberbaseball/web/model/club"
)

func (h clubHandler) showClass(c echo.Context, view club.View) error {
	return render(c, templates.ClassPage(requestOf(c).Page, view))
}
