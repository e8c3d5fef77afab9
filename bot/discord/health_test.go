package discord

import (
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"

	"referee/bot/discord/discordtest"
	"referee/config"
)

func TestCheckFollowsReadiness(t *testing.T) {
	var ready atomic.Bool
	server := httptest.NewServer(healthRoutes(ready.Load))
	_, port, _ := net.SplitHostPort(server.Listener.Addr().String())
	if err := Healthcheck(t.Context(), ":"+port); err == nil || !strings.Contains(err.Error(), "not ready") {
		t.Errorf("before it is ready: %v", err)
	}
	ready.Store(true)
	for _, host := range []string{"", "0.0.0.0", "[::]", "127.0.0.1"} {
		if err := Healthcheck(t.Context(), host+":"+port); err != nil {
			t.Errorf("listening on %q: %v", host, err)
		}
	}
	server.Close()
	if err := Healthcheck(t.Context(), ":"+port); err == nil || !strings.Contains(err.Error(), "no bot answers") {
		t.Errorf("once it has stopped: %v", err)
	}
}

func TestMetricsAreNeverBesideTheEndpoint(t *testing.T) {
	t.Parallel()
	for transport, want := range map[config.Transport]int{config.Gateway: http.StatusOK, config.HTTP: http.StatusNotFound} {
		r := newRig(t, discordtest.Settings{})
		r.cfg.Transport, r.cfg.MetricsAddr = transport, "127.0.0.1:0"
		if status, _ := r.start().get("/metrics"); status != want {
			t.Errorf("%s: got %d at LISTEN_ADDR", transport, status)
		}
		own := "http://" + r.log.Await(`address=(\S+) setting=METRICS_ADDR`)
		for path, want := range map[string]int{"/metrics": http.StatusOK, "/readyz": http.StatusNotFound} {
			if status, _ := r.getURL(own + path); status != want {
				t.Errorf("%s: got %d for %s at METRICS_ADDR", transport, status, path)
			}
		}
	}
}
