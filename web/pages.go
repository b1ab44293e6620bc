package web

import (
	"net/http"
	"net/url"
	"strconv"
	"strings"

	"github.com/labstack/echo/v4"

	"numberbaseball/engine"
	"numberbaseball/templates"
)

func showHelp(v *visit) error {
	example, err := engine.Rules{}.ParseClues("134:0B0S,238:1B1S,820:2B1S,028:3B,280:3S")
	if err != nil {
		return err
	}
	return v.show(templates.Help(&v.page, example))
}

// changeSettings takes whichever settings the form names, and returns to the page it was on.
func changeSettings(v *visit) error {
	settings := v.settings
	if language := v.catalog.Find(v.field("lang")); language != nil {
		settings.Language = language.Tag
	}
	switch theme := v.field("theme"); theme {
	case "light", "dark":
		settings.Theme = theme
	case "auto":
		settings.Theme = ""
	}
	for name, setting := range map[string]*bool{"warn": &settings.Warn, "autocross": &settings.AutoCross} {
		if on, err := strconv.ParseBool(v.field(name)); err == nil {
			*setting = on
		}
	}
	v.jar.SetSettings(settings)
	return v.goTo(localPath(v.field("back")))
}

// localPath keeps a redirect on this site. Browsers read both // and /\ as the start of a host.
func localPath(path string) string {
	if _, err := url.ParseRequestURI(path); err != nil || !strings.HasPrefix(path, "/") ||
		strings.HasPrefix(path, "//") || strings.Contains(path, `\`) {
		return "/"
	}
	return path
}

func serveRobots(c echo.Context) error {
	return c.String(http.StatusOK, "User-agent: *\nDisallow: /*clues=\n") // positions are endless
}
