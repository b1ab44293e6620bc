// Package metrics counts requests for Prometheus.
package metrics

import (
	"net/http"
	"strconv"
	"sync"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promhttp"
)

// Metrics is one server's registry.
type Metrics struct {
	// InFlight counts requests being served.
	InFlight prometheus.Gauge
	// Limited counts requests refused by a rate limit.
	Limited prometheus.Counter

	registry  *prometheus.Registry
	requests  *prometheus.CounterVec
	durations *prometheus.HistogramVec
}

// New returns a registry that also describes the process and the Go runtime.
func New(version string) *Metrics {
	m := &Metrics{
		registry: prometheus.NewRegistry(),
		InFlight: prometheus.NewGauge(prometheus.GaugeOpts{
			Name: "baseball_http_requests_in_flight", Help: "Requests being served, HTTP/2 event streams included.",
		}),
		Limited: prometheus.NewCounter(prometheus.CounterOpts{
			Name: "baseball_http_rate_limited_total", Help: "Requests answered with 429.",
		}),
		requests: prometheus.NewCounterVec(prometheus.CounterOpts{
			Name: "baseball_http_requests_total", Help: "Requests answered, by route and class of status.",
		}, []string{"route", "status"}),
		durations: prometheus.NewHistogramVec(prometheus.HistogramOpts{
			Name: "baseball_http_request_duration_seconds", Help: "Time to answer, or the life of an HTTP/2 event stream.",
			Buckets: []float64{0.001, 0.005, 0.025, 0.1, 0.5, 2.5},
		}, []string{"route"}),
	}
	build := prometheus.NewGauge(prometheus.GaugeOpts{
		Name: "baseball_build_info", Help: "Always 1; the label names the build.",
		ConstLabels: prometheus.Labels{"version": version},
	})
	build.Set(1)
	m.registry.MustRegister(m.InFlight, m.Limited, m.requests, m.durations, build,
		collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	return m
}

// CountStreams adds a gauge of open event streams, and calls count at each scrape.
func (m *Metrics) CountStreams(count func() int) {
	m.registry.MustRegister(prometheus.NewGaugeFunc(prometheus.GaugeOpts{
		Name: "baseball_streams_open", Help: "Event streams that are open, one for each page of a room.",
	}, func() float64 { return float64(count()) }))
}

// Handler serves /metrics.
func (m *Metrics) Handler() http.Handler {
	mux := http.NewServeMux()
	// A compressor would hold more memory than the few kilobytes it saves.
	mux.Handle("GET /metrics", promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{DisableCompression: true}))
	return mux
}

// Route counts the requests of one route.
type Route struct{ series func() *series }

// series are held, so that a request looks up no label.
type series struct {
	byClass  [4]prometheus.Counter // 2xx to 5xx
	duration prometheus.Observer
}

// Route returns the counter of a route pattern. Its series begin with its first request: all routes' would take half a megabyte.
func (m *Metrics) Route(pattern string) *Route {
	return &Route{sync.OnceValue(func() *series {
		s := &series{duration: m.durations.WithLabelValues(pattern)}
		for i := range s.byClass {
			s.byClass[i] = m.requests.WithLabelValues(pattern, strconv.Itoa(i+2)+"xx")
		}
		return s
	})}
}

// Observe counts one answered request.
func (r *Route) Observe(status int, took time.Duration) {
	s := r.series()
	s.byClass[min(max(status/100, 2), 5)-2].Inc()
	s.duration.Observe(took.Seconds())
}
