package web

import "github.com/labstack/echo/v4"

// Routes lets the fuzzer reach every route, those added later too.
func (s *Server) Routes() []*echo.Route { return s.site.Router.Routes() }
