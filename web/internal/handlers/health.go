package handlers

import (
	"context"
	"log/slog"
	"net/http"
	"time"

	"github.com/labstack/echo/v4"
	"golang.org/x/sync/singleflight"

	"numberbaseball/web/internal/store"
)

const (
	livePath     = "/healthz"
	readyPath    = "/readyz"
	readyTimeout = 2 * time.Second
)

// IsHealthCheck reports whether a path, without the base path, is that of a health check.
func IsHealthCheck(path string) bool { return path == livePath || path == readyPath }

type healthHandler struct {
	stopping context.Context
	store    *store.Store
	log      *slog.Logger
	probes   singleflight.Group
}

// register serves the checks at the root too, so that a probe need not know the base path.
func (h *healthHandler) register(e *echo.Echo, known *observer, basePath string) {
	for _, prefix := range []string{"", basePath} {
		known.markProbe(e.GET(prefix+livePath, func(c echo.Context) error { return answerProbe(c, http.StatusOK, "ok") }))
		known.markProbe(e.GET(prefix+readyPath, h.answerReady))
	}
}

func (h *healthHandler) answerReady(c echo.Context) error {
	if h.stopping.Err() != nil {
		return answerProbe(c, http.StatusServiceUnavailable, "stopping")
	}
	// Probes have no rate limit, so those that overlap share one turn at the database.
	if _, err, _ := h.probes.Do("", func() (any, error) { return nil, h.probeDatabase() }); err != nil {
		return answerProbe(c, http.StatusServiceUnavailable, "the database does not answer")
	}
	return answerProbe(c, http.StatusOK, "ok")
}

func (h *healthHandler) probeDatabase() error {
	ctx, cancel := context.WithTimeout(h.stopping, readyTimeout)
	defer cancel()
	err := h.store.Ready(ctx)
	if err != nil {
		h.log.ErrorContext(ctx, "the database does not answer", "error", err)
	}
	return err
}

func answerProbe(c echo.Context, status int, text string) error {
	c.Response().Header().Set(echo.HeaderCacheControl, "no-store")
	return c.String(status, text+"\n")
}
