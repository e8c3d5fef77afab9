// Package discord serves the commands to Discord, over the gateway or an
// interactions endpoint. It is the only user of discordgo.
package discord

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"referee/bot/internal/monitor"
	"referee/bot/internal/slash"
	"referee/config"
)

// timing holds the waits that tests shorten.
type timing struct {
	deferAfter time.Duration // work still running this long after arrival is deferred
	expiry     time.Duration // Discord takes no first response later than this
	handshake  time.Duration // from dialling to READY or RESUMED
	silence    time.Duration // from a heartbeat to any sign of life; a link quiet for half as long again gets an extra one
	backoff    time.Duration // the first pause between connections
	// After a signal, calculations stop at stopWork and replies at stopSending.
	// Docker kills the process at 10 s.
	stopWork, stopSending time.Duration
}

var standardTiming = timing{
	deferAfter: 1500 * time.Millisecond, expiry: 3 * time.Second,
	handshake: 10 * time.Second, silence: 10 * time.Second, backoff: time.Second,
	stopWork: 4 * time.Second, stopSending: 7 * time.Second,
}

type server struct {
	cfg      config.Config
	commands slash.List
	log      *slog.Logger
	timing   timing
	api      *api
	metrics  *monitor.Metrics

	connected atomic.Bool
	// commandIDs is nil until the commands are registered.
	commandIDs atomic.Pointer[map[string]string]
}

func (s *server) renderer() renderer {
	if ids := s.commandIDs.Load(); ids != nil {
		return renderer{*ids}
	}
	return renderer{}
}

// Serve answers commands until ctx ends, and then finishes the replies under way.
// It returns early only for a fault that waiting cannot mend.
func Serve(ctx context.Context, cfg config.Config, commands slash.List, log *slog.Logger) error {
	return serve(ctx, cfg, commands, log, standardTiming)
}

func serve(ctx context.Context, cfg config.Config, commands slash.List, log *slog.Logger, t timing) error {
	s := &server{cfg: cfg, commands: commands, log: log, timing: t, api: newAPI(cfg), metrics: monitor.NewMetrics()}
	defer s.api.close()
	d := newDispatcher(s)
	defer d.stop()
	tasks, running := errgroup.WithContext(ctx)

	routes := monitor.Routes(s.metrics, func() bool { return running.Err() == nil && s.commandIDs.Load() != nil && s.connected.Load() })
	door := &endpoint{log: log, submit: d.submit}
	if cfg.Transport == config.HTTP {
		routes.Handle("POST /interactions", door)
	}
	web := monitor.NewServer(routes, log)
	defer web.Close()
	if cfg.ListenAddr != "" {
		listener, err := new(net.ListenConfig).Listen(running, "tcp", cfg.ListenAddr)
		if err != nil {
			return fmt.Errorf("LISTEN_ADDR cannot be used: %w", err)
		}
		log.Info("listening", "address", listener.Addr().String())
		go func() {
			if err := web.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
				log.Error("the HTTP server stopped", "error", err)
			}
		}()
	}

	tasks.Go(func() error {
		app, err := s.introduce(running)
		if err != nil {
			return err
		}
		tasks.Go(func() error { return s.register(running, app) })
		if cfg.Transport == config.Gateway {
			return (&gateway{server: s, submit: d.submit}).run(running)
		}
		err = door.open(app.VerifyKey)
		s.connected.Store(err == nil)
		return err
	})

	<-running.Done()
	log.Info("stopping")
	defer time.AfterFunc(t.stopWork, d.stopWork).Stop()
	defer time.AfterFunc(t.stopSending, d.stop).Stop()
	if cfg.Transport == config.HTTP {
		// Every load balancer passes over a refused connection; not all pass over a 503.
		_ = web.Shutdown(d.sending) // past its deadline, Close ends the rest
	}
	err := tasks.Wait()
	d.queue.finish()
	if errors.Is(err, context.Canceled) {
		return nil
	}
	return err
}
