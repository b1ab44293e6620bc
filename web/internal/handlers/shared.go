package handlers

import (
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"

	"numberbaseball/templates"
	"numberbaseball/templates/i18n"
	"numberbaseball/web/model/scorecard"
)

// readSent reads what a shared link carries. One that was cut short still opens its page.
func readSent(c echo.Context, catalog i18n.Catalog) templates.Sent {
	if c.QueryString() == "" {
		return templates.Sent{}
	}
	result, _ := scorecard.Parse(c.QueryParam("result"))
	return templates.Sent{Language: catalog.Find(c.QueryParam("lang")), Result: result}
}

// serveLamps draws a result. The address holds all that is drawn, so a client may keep it for good.
func serveLamps(c echo.Context) error {
	card, err := scorecard.Parse(strings.TrimSuffix(c.Param("card"), ".png"))
	if err != nil {
		return echo.ErrNotFound
	}
	picture, err := card.PNG()
	if err != nil {
		return err
	}
	c.Response().Header().Set(echo.HeaderCacheControl, keptForGood)
	return send(c, http.StatusOK, "image/png", picture)
}
