package web

import (
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"runtime"
	"strings"
	"time"

	"github.com/labstack/echo/v4"

	"numberbaseball/web/internal/metrics"
)

// routeRecord is all that logs and metrics know of where a request went. They never see
// its path or query, because review and recovery links hold secrets.
type routeRecord struct {
	pattern string
	probe   bool           // a health check: never limited, and logged only at debug level
	series  *metrics.Route // nil when metrics are off
}

// observer logs and counts requests.
type observer struct {
	log       slog.Handler
	metrics   *metrics.Metrics        // nil when off
	routes    map[string]*routeRecord // by pattern; fixed before the first request
	unmatched *routeRecord
}

func newObserver(s settings) *observer {
	o := &observer{log: s.Logger.Handler(), routes: map[string]*routeRecord{}}
	if s.MetricsAddr != "" {
		o.metrics = metrics.New(s.Version)
	}
	o.unmatched = o.newRecord("unmatched")
	return o
}

func (o *observer) newRecord(pattern string) *routeRecord {
	record := &routeRecord{pattern: pattern, probe: pattern == livePath || pattern == readyPath}
	if o.metrics != nil {
		record.series = o.metrics.Route(pattern)
	}
	return record
}

// learn names the routes without the base path, so that a dashboard fits any site.
func (o *observer) learn(routes []*echo.Route, basePath string) {
	for _, route := range routes {
		pattern := route.Path
		if rest, under := strings.CutPrefix(pattern, basePath+"/"); under {
			pattern = "/" + rest
		}
		o.routes[route.Path] = o.newRecord(pattern)
	}
}

func (o *observer) begin(c echo.Context) *routeRecord {
	if o.metrics != nil {
		o.metrics.InFlight.Inc()
	}
	if route, known := o.routes[c.Path()]; known {
		return route
	}
	return o.unmatched
}

func (o *observer) end(c echo.Context, route *routeRecord, start, now time.Time, err error) {
	status, took := c.Response().Status, now.Sub(start)
	if o.metrics != nil {
		o.metrics.InFlight.Dec()
		route.series.Observe(status, took)
		if status == http.StatusTooManyRequests {
			o.metrics.Limited.Inc()
		}
	}
	failed := status >= http.StatusInternalServerError || errors.Is(err, errPanic)
	level := slog.LevelInfo
	switch {
	case status == http.StatusServiceUnavailable:
		level = slog.LevelWarn // shedding load is the server working as meant
	case failed:
		level = slog.LevelError
	case route.probe:
		level = slog.LevelDebug
	}
	ctx := c.Request().Context()
	if !o.log.Enabled(ctx, level) {
		return
	}
	// Going straight to the handler skips the logger's walk up the stack.
	record := slog.NewRecord(now, level, "request", 0)
	record.AddAttrs(slog.String("method", loggedMethod(c.Request().Method)), slog.String("route", route.pattern),
		slog.Int("status", status), slog.Int64("bytes", c.Response().Size), slog.Int64("micros", took.Microseconds()))
	// A refusal's error can quote what a player typed, so only failures are spelt out.
	if failed && err != nil {
		record.AddAttrs(slog.String("error", err.Error()))
	}
	if status == http.StatusTooManyRequests {
		record.AddAttrs(slog.String("client", c.RealIP()))
	}
	_ = o.log.Handle(ctx, record)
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

var errPanic = errors.New("panic")

// callSafely turns a handler's panic into a 500.
func callSafely(handler echo.HandlerFunc, c echo.Context) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = echo.ErrInternalServerError.WithInternal(fmt.Errorf("%w: %v%s", errPanic, cause, callers()))
		}
	}()
	return handler(c)
}

// callers is a stack trace without the arguments that debug.Stack prints, where a secret could be.
func callers() string {
	var counters [32]uintptr
	var trace strings.Builder
	frames := runtime.CallersFrames(counters[:runtime.Callers(3, counters[:])])
	for more := true; more; {
		var frame runtime.Frame
		frame, more = frames.Next()
		fmt.Fprintf(&trace, " < %s:%d", frame.Function, frame.Line)
	}
	return trace.String()
}
