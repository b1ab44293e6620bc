package handlers

import (
	"context"
	"io"
	"net"
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"
)

// newRouter returns a router with the middleware that every request meets, and the routes that belong to no feature.
func newRouter(stopping context.Context, d Dependencies, pages *pages) (*echo.Echo, error) {
	sameOrigin, err := checkOrigin(d.BaseURL)
	if err != nil {
		return nil, err
	}
	e := echo.New()
	e.Logger.SetOutput(io.Discard)
	e.HTTPErrorHandler = handleError
	trustOnly(e, d.TrustedProxies)
	observer := newObserver(d)

	// From the outermost in.
	e.Use(
		observer.middleware,
		newRequestReader(d, pages).middleware,
		recoverPanic,
		guard(securityHeaders(d.OnlyHTTPS), limitRate(d.RateLimit, observer, d.Now), limitHost, sameOrigin, limitBody, parseForm),
	)
	e.OnAddRouteHandler = func(_ string, route echo.Route, handler echo.HandlerFunc, middleware []echo.MiddlewareFunc) {
		observer.learn(route.Path)
		if route.Method == http.MethodGet {
			e.HEAD(route.Path, handler, append([]echo.MiddlewareFunc{endStreamAtHeaders}, middleware...)...)
		}
	}
	registerRoot(e, d.BasePath)
	(&healthHandler{stopping: stopping, store: d.Store, log: d.Log}).register(e, observer, d.BasePath)
	return e, nil
}

// trustOnly makes forwarded headers count from these networks alone. Left to itself, Echo trusts every private one.
func trustOnly(e *echo.Echo, proxies []*net.IPNet) {
	trust := []echo.TrustOption{echo.TrustLoopback(false), echo.TrustLinkLocal(false), echo.TrustPrivateNet(false)}
	for _, network := range proxies {
		trust = append(trust, echo.TrustIPRange(network))
	}
	e.IPExtractor = echo.ExtractIPFromXFFHeader(trust...)
	e.SchemeExtractor = echo.ExtractSchemeFromHeaders(trust...)
}

// endStreamAtHeaders frees the connection of a HEAD, which a client reuses once it has the headers.
func endStreamAtHeaders(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		ctx, cancel := context.WithCancel(c.Request().Context())
		defer cancel()
		defer c.SetRequest(c.Request()) // an error's page is rendered later, and needs a live context
		c.SetRequest(c.Request().WithContext(ctx))
		c.Response().Before(func() {
			if strings.HasPrefix(c.Response().Header().Get(echo.HeaderContentType), "text/event-stream") {
				cancel()
			}
		})
		return next(c)
	}
}

// registerRoot adds what lies outside the base path.
func registerRoot(e *echo.Echo, basePath string) {
	e.GET("/robots.txt", func(c echo.Context) error {
		return c.String(http.StatusOK, "User-agent: *\nDisallow: /*clues=\n") // positions are endless
	})
	if basePath != "" {
		e.GET(basePath, redirectTo(basePath+"/", http.StatusPermanentRedirect))
		// Not permanent: the host may put something else at the root one day.
		e.GET("/", redirectTo(basePath+"/", http.StatusFound))
	}
}

func redirectTo(path string, status int) echo.HandlerFunc {
	return func(c echo.Context) error {
		if query := c.QueryString(); query != "" {
			return c.Redirect(status, path+"?"+query)
		}
		return c.Redirect(status, path)
	}
}
