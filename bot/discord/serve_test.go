package discord

import (
	"context"
	"errors"
	"flag"
	"io"
	"log/slog"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"testing"
	"time"

	"go.uber.org/goleak"

	"referee/bot/commands"
	"referee/bot/discord/discordtest"
	"referee/bot/discord/gateway"
	"referee/bot/slash"
	"referee/config"
)

// These tests spend their time in discordgo's one-second sleeps, so many more run at once than there are processors.
func TestMain(m *testing.M) {
	if err := flag.Set("test.parallel", "64"); err != nil {
		panic(err)
	}
	goleak.VerifyTestMain(m)
}

// A rig is a bot and its Discord. A test may change cfg and timing, and lay faults, before it calls start.
type rig struct {
	*discordtest.Discord
	t      *testing.T
	cfg    config.Config
	timing timing
	log    *discordtest.Log
	// work is the handler of /work.
	work func(context.Context, *slash.Request) (slash.Reply, error)

	signal context.CancelFunc
	wait   func() error
}

// newRig makes every time-out too long to matter, and every pause too short to.
func newRig(t *testing.T, settings discordtest.Settings) *rig {
	const never = discordtest.Patience
	r := &rig{Discord: discordtest.Start(t, settings), t: t, log: discordtest.NewLog(t), timing: timing{
		deferAfter: never, deferUpload: never, expiry: never, confirm: never, late: never, stopWork: never, stopSending: never, portal: never, restoreGap: never,
		looks: [3]time.Duration{never, never, never}, lastLook: never, stop: never,
		gateway: gateway.Timing{Handshake: never, Silence: never, Backoff: 10 * time.Millisecond},
	}}
	api, err := url.Parse(r.URL)
	if err != nil {
		t.Fatal(err)
	}
	r.cfg = config.Config{Token: discordtest.Token, Transport: config.Gateway, APIURL: api, ListenAddr: "127.0.0.1:0"}
	return r
}

// secretWork is the n that makes /work private.
const secretWork = 7

func started(t *testing.T) *rig { return newRig(t, discordtest.Settings{}).start() }

func (r *rig) start() *rig {
	work := &slash.Command{Name: "work", Summary: "Whatever the test says", Examples: []string{""}, Handle: r.work}
	n := work.Int("n", "Any number", slash.Optional, 0, 9)
	work.Private = func(req *slash.Request) bool { return n.Get(req) == secretWork }
	log := slog.New(slog.NewTextHandler(r.log, &slog.HandlerOptions{Level: slog.LevelDebug}))
	ctx, signal := context.WithCancel(context.Background())
	ended := make(chan error, 1)
	s := &server{cfg: r.cfg, commands: append(commands.All(), work), log: log, metrics: newMetrics(), timing: r.timing, roots: r.Roots}
	go func() { ended <- s.serve(ctx) }()
	r.signal, r.wait = signal, sync.OnceValue(func() error {
		select {
		case err := <-ended:
			return err
		case <-time.After(2 * discordtest.Patience):
			r.t.Error("the bot is still running")
			return nil
		}
	})
	r.t.Cleanup(func() { _ = r.stop() }) // tests that expect an error look at it themselves
	return r
}

func (r *rig) stop() error {
	r.signal()
	return r.wait()
}

func (r *rig) do(request *http.Request) (status int, body string) {
	r.t.Helper()
	request.Close = true
	if request.ContentLength > shortBody {
		// The bot hangs up on a body that it refuses, and one still on its way would hide the answer.
		request.Header.Set("Expect", "100-continue")
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		r.t.Fatal(err)
	}
	defer response.Body.Close()
	content, _ := io.ReadAll(response.Body)
	return response.StatusCode, string(content)
}

func (r *rig) get(path string) (status int, body string) {
	r.t.Helper()
	return r.getURL("http://" + r.log.Address() + path)
}

func (r *rig) getURL(address string) (status int, body string) {
	r.t.Helper()
	request, err := http.NewRequestWithContext(r.t.Context(), http.MethodGet, address, nil)
	if err != nil {
		r.t.Fatal(err)
	}
	return r.do(request)
}

func (r *rig) awaitReadiness(want int) {
	r.t.Helper()
	discordtest.Await(r.t, "/readyz to be "+http.StatusText(want), func() bool {
		status, _ := r.get("/readyz")
		return status == want
	})
}

func football() discordtest.Interaction {
	return discordtest.Command("football", discordtest.Options{"them": 37, "us": 28})
}

const footballTitle = "2 scores to win by 1"

func wantTitle(t *testing.T, r discordtest.Response, title string) {
	t.Helper()
	if got := r.Embed().Title; got != title {
		t.Errorf("got the title %q, want %q", got, title)
	}
}

// together runs subtests all at once.
func together[Case any](t *testing.T, cases map[string]Case, test func(*testing.T, Case)) {
	for name, c := range cases {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, c)
		})
	}
}

func TestSignalFinishesRepliesAndTheirRetries(t *testing.T) {
	t.Parallel()
	r := started(t)
	r.Divert(discordtest.Callback, func(w http.ResponseWriter, _ *http.Request) {
		r.signal()
		w.WriteHeader(http.StatusBadGateway)
	}, discordtest.HangUp)
	wantTitle(t, r.Ask(football()), footballTitle)
	if err := r.wait(); err != nil {
		t.Error(err)
	}
}

func TestSignalEndsWorkThatDrags(t *testing.T) {
	t.Parallel()
	r := newRig(t, discordtest.Settings{})
	r.timing.stopWork = time.Millisecond
	r.work = func(ctx context.Context, _ *slash.Request) (slash.Reply, error) {
		r.signal()
		<-ctx.Done()
		return slash.Reply{}, ctx.Err()
	}
	wantTitle(t, r.start().Ask(discordtest.Command("work", nil)), "Try again in a moment")
}

func TestSignalGivesUpOnAStalledDiscord(t *testing.T) {
	t.Parallel()
	r := newRig(t, discordtest.Settings{})
	r.timing.stopSending = time.Millisecond
	r.Divert(discordtest.Callback, discordtest.Stall)
	r.start().Connection()
	r.Send(football())
	discordtest.Await(t, "the reply", func() bool { return r.Calls(discordtest.Callback) == 1 })
	if err := r.stop(); err != nil || !strings.Contains(r.log.String(), `outcome=undelivered`) {
		t.Errorf("stopped with %v", err)
	}
}

func TestHealthAndMetrics(t *testing.T) {
	t.Parallel()
	r := started(t)
	r.awaitReadiness(http.StatusOK)
	r.Ask(football())
	r.Ask(discordtest.Command("odds", discordtest.Options{"dice": "my secret"}))
	r.Ask(discordtest.Command("my-secret", nil))

	back := make(chan struct{})
	r.Divert(discordtest.ResumeSocket, func(w http.ResponseWriter, _ *http.Request) {
		<-back
		w.WriteHeader(http.StatusServiceUnavailable)
	})
	r.Disrupt((*discordtest.Conn).Cut)
	r.awaitReadiness(http.StatusServiceUnavailable)
	if status, _ := r.get("/healthz"); status != http.StatusOK {
		t.Errorf("/healthz is %d while disconnected", status)
	}
	close(back)
	r.awaitReadiness(http.StatusOK)

	_, metrics := r.get("/metrics")
	for _, want := range []string{
		`referee_commands_total{command="football",outcome="answered"} 1`, `referee_commands_total{command="odds",outcome="refused"} 1`,
		`referee_commands_total{command="unknown",outcome="refused"} 1`, `referee_answer_seconds_count{command="football"} 1`,
		`referee_gateway_reconnects_total 2`,
	} {
		if !strings.Contains(metrics, want) {
			t.Errorf("the metrics lack %s", want)
		}
	}
	if log := r.log.String(); strings.Count(log, "msg=command ") != 3 || strings.Contains(log+metrics, "secret") {
		t.Error("want a line a command, and none of the member's text")
	}
}

func TestAnAddressInUseEndsTheBot(t *testing.T) {
	r := newRig(t, discordtest.Settings{})
	r.cfg.ListenAddr = r.cfg.APIURL.Host
	if err := r.start().wait(); err == nil || !strings.Contains(err.Error(), "LISTEN_ADDR") || errors.Is(err, ErrToken) {
		t.Errorf("ended with %v", err)
	}
}
