package handlers

import (
	"encoding/json"
	"net/http"
	"slices"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"numberbaseball/templates"
)

// serveWorker sends the service worker with the reader's offline page written into it, so that it needs no cache.
func (h assetHandler) serveWorker(c echo.Context) error {
	page, err := templ.ToGoHTML(c.Request().Context(), templates.Offline(requestOf(c).Page))
	if err != nil {
		return err
	}
	quoted, err := json.Marshal(page)
	if err != nil {
		return err
	}
	worker, _ := h.assets.Find("worker.js")
	c.Response().Header().Set(echo.HeaderCacheControl, "private, max-age=86400")
	return send(c, http.StatusOK, worker.Type, slices.Concat(worker.Plain(), []byte("self.offlinePage="), quoted))
}
