package handlers

import (
	"strconv"

	"github.com/labstack/echo/v4"

	"numberbaseball/engine"
)

func hasField(c echo.Context, name string) bool { return c.Request().Form.Has(name) }

func isOn(c echo.Context) bool { return c.FormValue("on") != "false" }

func numberField(c echo.Context, name string) (int, error) {
	number, err := strconv.Atoi(c.FormValue(name))
	if err != nil {
		return 0, engine.SettingError{Name: name, Value: c.FormValue(name)}
	}
	return number, nil
}

// numberOrZero is for a field in which 0 means the usual choice or nobody, so that a bad value needs no refusal.
func numberOrZero(c echo.Context, name string) int {
	number, _ := strconv.Atoi(c.FormValue(name))
	return number
}

func readRules(c echo.Context) (engine.Rules, error) {
	return engine.ParseRules(c.FormValue("length"), c.FormValue("digits"), c.FormValue("innings"))
}
