package web

import (
	"net/http"

	"github.com/labstack/echo/v4"
)

// Routes lets the fuzzer reach every route, those added later too.
func (s *Server) Routes() []*echo.Route { return s.site.Router.Routes() }

// Metrics is what --metrics-addr serves.
func (s *Server) Metrics() http.Handler { return s.metrics.Handler() }
