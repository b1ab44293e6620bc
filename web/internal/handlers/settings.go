package handlers

import (
	"net/url"
	"strconv"
	"strings"

	"github.com/labstack/echo/v4"

	"numberbaseball/templates"
	"numberbaseball/templates/i18n"
)

// settingsHandler serves what the menu offers beside the modes.
type settingsHandler struct{ catalog i18n.Catalog }

func (h settingsHandler) register(g routes) {
	g.GET("/help", func(c echo.Context) error { return render(c, templates.HelpPage(requestOf(c).Page)) })
	g.POST("/settings", h.change, free)
}

// change takes whichever settings the form names, and returns to the page it was on.
func (h settingsHandler) change(c echo.Context) error {
	req := requestOf(c)
	settings := req.Settings
	if language := h.catalog.Find(c.FormValue("lang")); language != nil {
		settings.Language = language.Tag
	}
	switch theme := c.FormValue("theme"); theme {
	case "light", "dark":
		settings.Theme = theme
	case "auto":
		settings.Theme = ""
	}
	for name, setting := range map[string]*bool{"warn": &settings.Warn, "autocross": &settings.AutoCross} {
		if on, err := strconv.ParseBool(c.FormValue(name)); err == nil {
			*setting = on
		}
	}
	req.Visitor.SetSettings(settings)
	return redirect(c, localPath(c.FormValue("back")))
}

// localPath keeps a redirect on this site. Browsers read both // and /\ as the start of a host.
func localPath(path string) string {
	if _, err := url.ParseRequestURI(path); err != nil || !strings.HasPrefix(path, "/") ||
		strings.HasPrefix(path, "//") || strings.Contains(path, `\`) {
		return "/"
	}
	return path
}
