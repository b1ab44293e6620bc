package web

import (
	"context"
	"net/http"
	"time"

	"github.com/labstack/echo/v4"
)

const (
	livePath     = "/healthz"
	readyPath    = "/readyz"
	readyTimeout = 2 * time.Second
)

// mountHealth serves the checks at the root too, so that a probe need not know the base path.
func (s *Server) mountHealth(e *echo.Echo) {
	for _, prefix := range []string{"", s.settings.basePath} {
		e.GET(prefix+livePath, func(c echo.Context) error { return answerProbe(c, http.StatusOK, "ok") })
		e.GET(prefix+readyPath, s.answerReady)
	}
}

func (s *Server) answerReady(c echo.Context) error {
	if s.stopping.Err() != nil {
		return answerProbe(c, http.StatusServiceUnavailable, "stopping")
	}
	// Probes have no rate limit, so those that overlap share one turn at the database.
	if _, err, _ := s.probes.Do("", func() (any, error) { return nil, s.probeDatabase() }); err != nil {
		return answerProbe(c, http.StatusServiceUnavailable, "the database does not answer")
	}
	return answerProbe(c, http.StatusOK, "ok")
}

func (s *Server) probeDatabase() error {
	ctx, cancel := context.WithTimeout(s.stopping, readyTimeout)
	defer cancel()
	err := s.db.Ready(ctx)
	if err != nil {
		s.settings.Logger.ErrorContext(ctx, "the database does not answer", "error", err)
	}
	return err
}

func answerProbe(c echo.Context, status int, text string) error {
	c.Response().Header().Set(echo.HeaderCacheControl, "no-store")
	return c.String(status, text+"\n")
}
