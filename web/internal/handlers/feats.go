package handlers

import (
	"net/http"
	"slices"

	"github.com/labstack/echo/v4"

	"numberbaseball/web/internal/session"
	"numberbaseball/web/model/games"
)

// markOnce returns the feats that this browser has not been shown, and keeps them from being shown again.
func markOnce(c echo.Context, feats []games.Feat) (fresh []games.Feat) {
	if len(feats) == 0 {
		return nil
	}
	visitor := requestOf(c).Visitor
	marked := visitor.Days(session.MarkedFeats())
	var keys []int
	for _, feat := range feats {
		if !slices.Contains(marked, feat.Key) {
			fresh, keys = append(fresh, feat), append(keys, feat.Key)
		}
	}
	c.Response().Before(func() {
		if c.Response().Status == http.StatusOK { // a redirect has shown nothing
			_ = visitor.AddDay(session.MarkedFeats(), keys...) // a few bytes always seal
		}
	})
	return fresh
}
