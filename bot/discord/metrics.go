package discord

import (
	"net/http"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promhttp"
)

// Metrics counts what the bot does.
type Metrics struct {
	registry   *prometheus.Registry
	commands   *prometheus.CounterVec
	seconds    *prometheus.HistogramVec
	reconnects prometheus.Counter
}

// newMetrics starts every count at zero.
func newMetrics() *Metrics {
	m := &Metrics{
		registry: prometheus.NewRegistry(),
		commands: prometheus.NewCounterVec(prometheus.CounterOpts{
			Name: "referee_commands_total", Help: "Commands, buttons, menus and forms, by command and outcome.",
		}, []string{"command", "outcome"}),
		seconds: prometheus.NewHistogramVec(prometheus.HistogramOpts{
			Name: "referee_answer_seconds", Help: "Time from a command's arrival to the end of its reply.",
			Buckets: []float64{.01, .05, .1, .25, .5, 1, 1.5, 3, 6, 12},
		}, []string{"command"}),
		reconnects: prometheus.NewCounter(prometheus.CounterOpts{
			Name: "referee_gateway_reconnects_total", Help: "Attempts to connect to the gateway after the first.",
		}),
	}
	m.registry.MustRegister(m.commands, m.seconds, m.reconnects,
		collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	return m
}

// Command counts one command.
func (m *Metrics) Command(command, outcome string, took time.Duration) {
	m.commands.WithLabelValues(command, outcome).Inc()
	m.seconds.WithLabelValues(command).Observe(took.Seconds())
}

// Reconnect counts one more attempt to connect.
func (m *Metrics) Reconnect() { m.reconnects.Inc() }

// CountLostLines adds the count of a log's lost lines.
func (m *Metrics) CountLostLines(w *logWriter) {
	m.registry.MustRegister(prometheus.NewCounterFunc(prometheus.CounterOpts{
		Name: "referee_log_lines_lost_total", Help: "Log lines that were dropped because the log was not being read.",
	}, func() float64 { return float64(w.Lost()) }))
}

// addRoute serves the counts at /metrics.
func (m *Metrics) addRoute(routes *http.ServeMux) {
	// A compressor would take more memory than the page is long.
	routes.Handle("GET /metrics", promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{DisableCompression: true}))
}
