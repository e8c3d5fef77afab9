// Package discord serves the commands to Discord, over the gateway or an
// interactions endpoint. Below it, a package each keeps
// the gateway connected, makes requests and renders replies. Nothing else uses discordgo.
package discord

import (
	"context"
	"crypto/x509"
	"errors"
	"io"
	"log/slog"
	"net/http"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"referee/bot/discord/gateway"
	"referee/bot/discord/render"
	"referee/bot/discord/rest"
	"referee/bot/slash"
	"referee/config"
)

// timing holds the waits that tests shorten.
type timing struct {
	deferAfter  time.Duration // work still running this long after arrival is deferred
	deferUpload time.Duration // and so is a reply with files that is ready only after this long
	expiry      time.Duration // Discord takes no first response later than this
	confirm     time.Duration // how much longer than that Discord may take to confirm a deferral
	late        time.Duration // how long an edit or a follow-up is worth trying
	portal      time.Duration // how often the commands and the Interactions Endpoint URL are looked at
	restoreGap  time.Duration // the least between two times that the commands are put back
	gateway     gateway.Timing
	// looks are how long after its last edit a message is looked at.
	looks [3]time.Duration
	// The look at a stop comes settle after that edit, or settleBy after the signal if that is sooner. It may take lastLook.
	settle, settleBy, lastLook time.Duration
	// After a signal, calculations stop at stopWork, replies at stopSending, and all else at stop.
	// Docker kills the process at 10 s.
	stopWork, stopSending, stop time.Duration
}

var standardTiming = timing{
	deferAfter: 1500 * time.Millisecond, deferUpload: 500 * time.Millisecond, expiry: 3 * time.Second,
	confirm: 3 * time.Second, late: time.Minute, portal: time.Minute, restoreGap: 6 * time.Hour, gateway: gateway.Standard,
	looks:  [3]time.Duration{2 * time.Second, 10 * time.Second, time.Minute},
	settle: 5 * time.Second, settleBy: 6 * time.Second, lastLook: 2 * time.Second,
	stopWork: 4 * time.Second, stopSending: 7 * time.Second, stop: 8500 * time.Millisecond,
}

type server struct {
	cfg      config.Config
	commands slash.List
	log      *slog.Logger
	metrics  *Metrics
	timing   timing
	// roots are the certificates that the gateway trusts, or nil for the system's.
	roots  *x509.CertPool
	client *rest.Client

	connected atomic.Bool
	// diverted is set while an Interactions Endpoint URL keeps the commands from the gateway.
	diverted atomic.Bool
	// others is nil until the commands are listed, and then has those of other programs.
	others atomic.Pointer[[]rest.Listed]
	// registered is nil until the commands are, and then knows their ids.
	registered atomic.Pointer[render.Renderer]
}

func (s *server) renderer() (r render.Renderer) {
	if registered := s.registered.Load(); registered != nil {
		r = *registered
	}
	r.Commands = s.commands
	return r
}

func (s *server) isReady() bool {
	return s.registered.Load() != nil && s.connected.Load() && !s.diverted.Load()
}

// Serve answers commands until ctx ends, and then finishes the replies under way. It returns
// early only for a fault that waiting cannot mend, which it has logged to out.
func Serve(ctx context.Context, cfg config.Config, commands slash.List, version string, out io.Writer) error {
	var log *slog.Logger
	writer := newLogWriter(out, func(lost int64) { log.Warn("log lines were lost while the log was not being read", "count", lost) })
	defer writer.Close()
	options := &slog.HandlerOptions{Level: cfg.LogLevel}
	log = slog.New(slog.NewTextHandler(writer, options))
	if cfg.LogJSON {
		log = slog.New(slog.NewJSONHandler(writer, options))
	}
	metrics := newMetrics()
	metrics.CountLostLines(writer)

	log.Info("starting", "version", version, "transport", cfg.Transport)
	err := (&server{cfg: cfg, commands: commands, log: log, metrics: metrics, timing: standardTiming}).serve(ctx)
	if err != nil {
		log.Error(err.Error())
	}
	return err
}

func (s *server) serve(ctx context.Context) error {
	cfg, log, t := s.cfg, s.log, s.timing
	s.client = rest.NewClient(cfg)
	defer s.client.Close()
	d := newDispatcher(s)
	defer d.stop()
	tasks, running := errgroup.WithContext(ctx)

	routes, metricsAlone := healthRoutes(func() bool { return running.Err() == nil && s.isReady() }), http.NewServeMux()
	s.metrics.addRoute(metricsAlone)
	interactions := newEndpoint(d)
	if cfg.Transport == config.HTTP {
		routes.Handle("POST /interactions", interactions) // so this port may face the world
	} else {
		s.metrics.addRoute(routes)
	}
	web, metricsWeb := newWebServer(routes, log), newWebServer(metricsAlone, log)
	defer web.Close()
	defer metricsWeb.Close()
	if err := errors.Join(s.listen(running, web, "LISTEN_ADDR", cfg.ListenAddr), s.listen(running, metricsWeb, "METRICS_ADDR", cfg.MetricsAddr)); err != nil {
		return err
	}

	tasks.Go(func() error {
		app, err := s.introduce(running)
		if err != nil {
			return err
		}
		tasks.Go(func() error { return s.keepRegistered(running, app) })
		if cfg.Transport == config.Gateway {
			tasks.Go(func() error { return s.watchEndpoint(running) })
			g := gateway.Gateway{
				Client: s.client, Log: log, Timing: t.gateway, Roots: s.roots,
				Receive: d.receive, Reconnecting: s.metrics.Reconnect, Connected: &s.connected,
			}
			return g.Run(running)
		}
		err = interactions.setKey(app.VerifyKey)
		s.connected.Store(err == nil)
		return err
	})

	<-running.Done()
	signalled := time.Now()
	log.Info("stopping")
	defer time.AfterFunc(t.stopWork, d.stopWork).Stop()
	defer time.AfterFunc(t.stopSending, d.stopSending).Stop()
	defer time.AfterFunc(t.stop, d.stop).Stop()
	if cfg.Transport == config.HTTP {
		// Every load balancer passes over a refused connection; not all pass over a 503.
		_ = web.Shutdown(d.sending) // past its deadline, Close ends the rest
	}
	err := tasks.Wait()
	d.finish(signalled)
	if errors.Is(err, context.Canceled) {
		return nil
	}
	return err
}
