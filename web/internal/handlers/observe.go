package handlers

import (
	"errors"
	"log/slog"
	"net/http"
	"strings"
	"time"

	"github.com/labstack/echo/v4"

	"numberbaseball/web/internal/server/metrics"
	"numberbaseball/web/internal/server/panics"
)

// route is all that logs and metrics know of where a request went. They never see
// its path or query, because review and recovery links hold secrets.
type route struct {
	pattern string
	series  *metrics.Route // nil when metrics are off
	probe   bool           // a health check, which has no rate limit and is logged only for debugging
}

// observer logs and counts requests.
type observer struct {
	log       *slog.Logger
	metrics   *metrics.Metrics // nil when off
	now       func() time.Time
	basePath  string
	routes    map[string]route // by Echo's path; fixed before the first request
	unmatched route
}

func newObserver(d Dependencies) *observer {
	o := &observer{log: d.Log, metrics: d.Metrics, now: d.Now, basePath: d.BasePath, routes: map[string]route{}}
	o.unmatched = o.newRoute("unmatched")
	return o
}

func (o *observer) newRoute(pattern string) route {
	if o.metrics == nil {
		return route{pattern: pattern}
	}
	return route{pattern: pattern, series: o.metrics.Route(pattern)}
}

func (o *observer) learn(path string) { o.routes[path] = o.newRoute(routePattern(path, o.basePath)) }

func (o *observer) markProbe(added *echo.Route) {
	probe := o.routes[added.Path]
	probe.probe = true
	o.routes[added.Path] = probe
}

func (o *observer) routeOf(c echo.Context) route {
	if matched, known := o.routes[c.Path()]; known {
		return matched
	}
	return o.unmatched
}

// routePattern names a route without the base path, so that a dashboard fits any site.
func routePattern(path, basePath string) string {
	if rest, under := strings.CutPrefix(path, basePath); under && strings.HasPrefix(rest, "/") {
		return rest
	}
	return path
}

// middleware answers any error itself, so that it can log the status that was sent.
func (o *observer) middleware(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		start := o.now()
		matched := o.routeOf(c)
		if o.metrics != nil {
			o.metrics.InFlight.Inc()
		}
		err := next(c)
		if err != nil {
			c.Error(err)
		}
		took := o.now().Sub(start)
		if o.metrics != nil {
			o.metrics.InFlight.Dec()
			matched.series.Observe(c.Response().Status, took)
			if c.Response().Status == http.StatusTooManyRequests {
				o.metrics.Limited.Inc()
			}
		}
		o.write(c, matched, took, err)
		return nil
	}
}

func (o *observer) write(c echo.Context, matched route, took time.Duration, err error) {
	status := c.Response().Status
	failed := status >= http.StatusInternalServerError || errors.Is(err, panics.ErrPanic)
	level := slog.LevelInfo
	switch {
	case status == http.StatusServiceUnavailable:
		level = slog.LevelWarn // shedding load is the server working as meant
	case failed:
		level = slog.LevelError
	case matched.probe:
		level = slog.LevelDebug
	}
	ctx := c.Request().Context()
	if !o.log.Enabled(ctx, level) {
		return
	}
	line := slog.NewRecord(time.Now(), level, "request", 0) // the logger would look up its caller for each line
	line.AddAttrs(slog.String("method", loggedMethod(c.Request().Method)), slog.String("route", matched.pattern),
		slog.Int("status", status), slog.Int64("bytes", c.Response().Size), slog.Int64("micros", took.Microseconds()))
	// A refusal's error can quote what a player typed, so only failures are spelt out.
	if failed && err != nil {
		line.AddAttrs(slog.String("error", err.Error()))
	}
	if status == http.StatusTooManyRequests {
		line.AddAttrs(slog.String("client", c.RealIP()))
	}
	_ = o.log.Handler().Handle(ctx, line) // a broken log has nowhere to be reported
}

// loggedMethod keeps a client from writing text of its own into the log.
func loggedMethod(method string) string {
	switch method {
	case http.MethodGet, http.MethodHead, http.MethodPost:
		return method
	default:
		return "other"
	}
}
