package web

import (
	"bytes"
	"context"
	"io"
	"math"
	"net/http"
	"strings"
	"time"

	"github.com/labstack/echo/v4"

	"numberbaseball/web/internal/limit"
	"numberbaseball/web/internal/proxy"
)

const (
	maxBodyBytes = 16 << 10
	// maxHostBytes fits any DNS name and a port. A stream keeps its host for as long as it lasts.
	maxHostBytes = 260
	// burstSeconds of the rate limit can be spent at once, as when a whole class opens the page.
	burstSeconds = 5

	// Every byte here competes with the cookies for the 4 KB that nginx gives a reply's headers.
	contentSecurityPolicy = "default-src 'none';script-src 'self';style-src 'self';connect-src 'self';" +
		"img-src 'self';manifest-src 'self';form-action 'self';base-uri 'none';frame-ancestors 'none'"
)

// guard sets the security headers and turns away what no handler should see.
type guard struct {
	headers []fixedHeader
	origins *http.CrossOriginProtection
	proxies proxy.Trusted
	limiter *limit.Limiter // nil when there is no limit
}

// fixedHeader shares one slice among all replies, where Header.Set would allocate.
type fixedHeader struct {
	name  string
	value []string
}

func newGuard(s settings) (*guard, error) {
	g := &guard{
		origins: http.NewCrossOriginProtection(),
		proxies: s.proxies,
		headers: []fixedHeader{
			{"Content-Security-Policy", []string{contentSecurityPolicy}},
			{"X-Content-Type-Options", []string{"nosniff"}},
			// Not no-referrer: browsers then send "Origin: null", and plain HTTP has nothing else to check.
			{"Referrer-Policy", []string{"same-origin"}},
		},
	}
	if s.Domain != "" {
		g.headers = append(g.headers, fixedHeader{"Strict-Transport-Security", []string{"max-age=31536000"}})
	}
	if s.baseURL != nil {
		// A proxy may rewrite Host, after which honest posts no longer match it.
		if err := g.origins.AddTrustedOrigin(s.baseURL.Scheme + "://" + s.baseURL.Host); err != nil {
			return nil, badSetting("--base-url", s.BaseURL, err.Error())
		}
	}
	if s.RateLimit > 0 {
		burst := min(math.Ceil(s.RateLimit*burstSeconds), math.MaxInt32)
		g.limiter = limit.New(time.Duration(float64(time.Second)/s.RateLimit), int(burst))
	}
	return g, nil
}

// admit returns nil, or the refusal for the site's error handler to word.
func (g *guard) admit(c echo.Context, route *routeRecord, now time.Time) error {
	request, header := c.Request(), c.Response().Header()
	for _, each := range g.headers {
		header[each.name] = each.value
	}
	if g.limiter != nil && !route.probe {
		if wait := g.limiter.Take(limit.ClientAt(g.proxies.Client(request)), now); wait > 0 {
			header.Set(echo.HeaderRetryAfter, limit.RetryAfter(wait))
			return echo.ErrTooManyRequests
		}
	}
	if len(request.Host) > maxHostBytes {
		return echo.ErrBadRequest
	}
	if g.origins.Check(request) != nil {
		return echo.ErrForbidden
	}
	return limitBody(request)
}

// limitBody settles a body's size up front, so that no handler can mistake a cut form for a whole one.
func limitBody(request *http.Request) error {
	if request.ContentLength < 0 {
		body, err := io.ReadAll(io.LimitReader(request.Body, maxBodyBytes+1))
		if err != nil {
			return echo.ErrBadRequest
		}
		request.Body, request.ContentLength = io.NopCloser(bytes.NewReader(body)), int64(len(body))
	}
	if request.ContentLength > maxBodyBytes {
		return echo.ErrStatusRequestEntityTooLarge
	}
	return nil
}

// answerHEAD makes every GET route that is added to e answer HEAD too.
func answerHEAD(e *echo.Echo) {
	e.OnAddRouteHandler = func(_ string, route echo.Route, handler echo.HandlerFunc, middleware []echo.MiddlewareFunc) {
		if route.Method == http.MethodGet {
			e.HEAD(route.Path, handler, append([]echo.MiddlewareFunc{endStreamAtHeaders}, middleware...)...)
		}
	}
}

// endStreamAtHeaders frees the connection, which a client reuses once it has the headers.
func endStreamAtHeaders(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		ctx, cancel := context.WithCancel(c.Request().Context())
		defer cancel()
		c.SetRequest(c.Request().WithContext(ctx))
		c.Response().Before(func() {
			if strings.HasPrefix(c.Response().Header().Get(echo.HeaderContentType), "text/event-stream") {
				cancel()
			}
		})
		return next(c)
	}
}
