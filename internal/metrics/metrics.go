// Package metrics serves Prometheus metrics and the probes.
//
// It writes them with VictoriaMetrics' library. Prometheus' own links protobuf, which adds 2 MiB to the binary.
package metrics

import (
	"context"
	"net/http"
	"net/http/pprof"
	"strconv"
	"sync"
	"sync/atomic"

	exposition "github.com/VictoriaMetrics/metrics"
	"golang.org/x/sync/semaphore"

	"homelab.internal/homelab-operator/controller"
)

// name labels the queue and the election, as other controllers label theirs.
const name = "homelab-operator"

const maxScrapes = 8

var buckets = exposition.ExponentialBuckets(0.001, 4, 9)

// Metrics holds the figures of one process.
type Metrics struct {
	// Leading is whether this replica writes.
	Leading atomic.Bool

	counted *exposition.Set
	scrapes *semaphore.Weighted

	mu      sync.Mutex
	sources []func(Gauges)
}

// New returns Metrics with nothing counted yet.
func New() *Metrics {
	exposition.ExposeMetadata(true)
	m := &Metrics{counted: exposition.NewSet(), scrapes: semaphore.NewWeighted(maxScrapes)}
	m.counted.NewGauge(series("leader_election_master_status", "name", name), func() float64 {
		if m.Leading.Load() {
			return 1
		}
		return 0
	})
	return m
}

// Add adds the figures of another part.
func (m *Metrics) Add(source func(Gauges)) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.sources = append(m.sources, source)
}

// Watch adds the figures of a controller.
func (m *Metrics) Watch(ctx context.Context, c *controller.Controller, objects Objects) {
	m.counted.NewGauge(series("workqueue_depth", "name", name), func() float64 { return float64(c.Stats().Queued) })

	// These start at zero, so that their first rise shows.
	m.waits()
	for _, kind := range c.Kinds() {
		m.reconciles(kind.Type.Kind, "success")
		m.errors(kind.Type.Kind)
	}
	m.Add(func(g Gauges) { objects.collect(ctx, g) })
}

// Observe counts a reconcile.
func (m *Metrics) Observe(o controller.Outcome) {
	result := "success"
	if o.Failed {
		result = "error"
		m.errors(o.Kind).Inc()
	} else if o.Retried {
		result = "requeue"
	}
	m.reconciles(o.Kind, result).Inc()
	m.durations(o.Kind).Update(o.Took.Seconds())
	m.waits().Update(o.Waited.Seconds())
}

func (m *Metrics) reconciles(kind, result string) *exposition.Counter {
	return m.counted.GetOrCreateCounter(series("homelab_operator_reconcile_total", "kind", kind, "result", result))
}

func (m *Metrics) errors(kind string) *exposition.Counter {
	return m.counted.GetOrCreateCounter(series("homelab_operator_reconcile_errors_total", "kind", kind))
}

func (m *Metrics) durations(kind string) *exposition.PrometheusHistogram {
	return m.counted.GetOrCreatePrometheusHistogramExt(series("homelab_operator_reconcile_duration_seconds", "kind", kind), buckets)
}

func (m *Metrics) waits() *exposition.PrometheusHistogram {
	return m.counted.GetOrCreatePrometheusHistogramExt(series("workqueue_queue_duration_seconds", "name", name), buckets)
}

// Transport counts the requests that pass through it.
func (m *Metrics) Transport(next http.RoundTripper) http.RoundTripper {
	return countingTransport{next: next, counted: m.counted}
}

type countingTransport struct {
	next    http.RoundTripper
	counted *exposition.Set
}

func (t countingTransport) RoundTrip(r *http.Request) (*http.Response, error) {
	response, err := t.next.RoundTrip(r)
	code := "<error>"
	if err == nil {
		code = strconv.Itoa(response.StatusCode)
	}
	t.counted.GetOrCreateCounter(series("rest_client_requests_total", "code", code, "host", r.URL.Host, "method", r.Method)).Inc()
	return response, err
}

// Handler serves /metrics, /healthz and /readyz, and with profiling /debug/pprof/. ready says why the process is not.
func (m *Metrics) Handler(ready func(context.Context) error, profiling bool) http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /metrics", m.scrape)
	ok := func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write([]byte("ok\n")) }
	// A restart would not bring the API server back, so health does not depend on it.
	mux.HandleFunc("GET /healthz", ok)
	mux.HandleFunc("GET /readyz", func(w http.ResponseWriter, r *http.Request) {
		if reason := ready(r.Context()); reason != nil {
			http.Error(w, reason.Error(), http.StatusServiceUnavailable)
			return
		}
		ok(w, r)
	})
	if profiling {
		mux.HandleFunc("GET /debug/pprof/", pprof.Index)
		mux.HandleFunc("GET /debug/pprof/profile", pprof.Profile)
	}
	return mux
}

func (m *Metrics) scrape(w http.ResponseWriter, _ *http.Request) {
	if !m.scrapes.TryAcquire(1) {
		http.Error(w, "too many scrapes at once; try again later", http.StatusServiceUnavailable)
		return
	}
	defer m.scrapes.Release(1)

	m.mu.Lock()
	sources := m.sources
	m.mu.Unlock()
	gauges := Gauges{set: exposition.NewSet()}
	for _, source := range sources {
		source(gauges)
	}

	w.Header().Set("Content-Type", "text/plain; version=0.0.4; charset=utf-8")
	gauges.set.WritePrometheus(w)
	m.counted.WritePrometheus(w)
	exposition.WriteProcessMetrics(w)
	exposition.WriteFDMetrics(w)
}
