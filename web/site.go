package web

import (
	"context"
	"io"
	"log/slog"
	"net/url"
	"time"

	"github.com/labstack/echo/v4"

	"numberbaseball/web/internal/store"
)

// surroundings is what the site needs from the server that runs it.
type surroundings struct {
	basePath   string   // "" or "/games/baseball"
	baseURL    *url.URL // nil when links take their origin from the request
	zone       *time.Location
	now        func() time.Time
	random     io.Reader
	log        *slog.Logger
	cookieKeys [][]byte // pairs of signing and encryption keys, newest first
	dailyKey   []byte
	stopping   context.Context // ends when shutdown begins, and the streams with it
	db         *store.Store
}

// site is the game's pages and handlers.
type site struct {
	surroundings
}

func newSite(around surroundings) *site {
	return &site{surroundings: around}
}

// mount registers the routes under the base path, and the error handler.
func (s *site) mount(e *echo.Echo) {
	e.HTTPErrorHandler = e.DefaultHTTPErrorHandler
}

// close ends the site's own work, before the database is closed.
func (s *site) close() {}
