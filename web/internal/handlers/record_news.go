package handlers

import (
	"strings"

	"github.com/labstack/echo/v4"

	"numberbaseball/web/internal/play"
	"numberbaseball/web/internal/session"
)

// recordNews is middleware that tells a player what has become of their record, on whichever page
// they open: that it was erased from another browser, or that waiting results will soon be dropped.
func recordNews(recorder *play.Recorder, basePath string) echo.MiddlewareFunc {
	return guard(func(c echo.Context) error {
		if isFrequent(routePattern(c.Path(), basePath)) {
			return nil
		}
		req := requestOf(c)
		if recorder.FollowErasure(req.Context, req.Visitor) {
			req.Settings.Nickname = ""
			req.Page.Notice = req.Page.T.Record.ErasedElsewhere
			_, err := req.Visitor.EnsurePlayer()
			return err
		}
		if len(req.Visitor.Waiting()) >= session.WaitingSafe {
			req.Page.Notice = req.Page.T.Record.FillingUp
		}
		return nil
	})
}

// isFrequent picks out the routes that are spared a query, since they open no page and start no game.
func isFrequent(route string) bool {
	last := route[strings.LastIndexByte(route, '/')+1:]
	switch last {
	case "guess", "check", "events", "qr.png", "manifest.webmanifest":
		return true
	}
	return route == "" || strings.HasPrefix(route, "/static/") || IsHealthCheck(route)
}
