package gateway

import (
	"context"
	"errors"
	"log/slog"
	"net/url"
	"runtime"
	"sync/atomic"
	"testing"
	"time"

	"referee/bot/discord/discordtest"
	"referee/bot/discord/rest"
	"referee/config"
)

func newGateway(t *testing.T, d *discordtest.Discord) *Gateway {
	api, err := url.Parse(d.URL)
	if err != nil {
		t.Fatal(err)
	}
	return &Gateway{
		Client: rest.NewClient(config.Config{Token: discordtest.Token, APIURL: api}), Log: slog.New(slog.DiscardHandler),
		Timing: Standard, Reconnecting: func() {}, Connected: new(atomic.Bool),
	}
}

func TestIdentifiesWaitOnceTooManyHaveNotLasted(t *testing.T) {
	d := discordtest.Start(t, discordtest.Settings{})
	g := newGateway(t, d)
	g.identifies, g.identified = promptIdentifies, time.Now().Add(-time.Minute)
	ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
	defer cancel()
	if err := g.awaitIdentify(ctx); !errors.Is(err, context.DeadlineExceeded) || d.Calls(discordtest.GatewayBot) > 0 {
		t.Errorf("did not wait: %v", err)
	}
	if inADay := promptIdentifies + int(24*time.Hour/(slowIdentifyGap*Standard.Backoff)); inADay > 1000-reserve {
		t.Errorf("a lasting fault spends %d identifies a day", inADay)
	}
}

// discordgo is stuck for as long as anything holds its Session's lock, as its own deadlocks do.
func TestAStuckSessionIsLeftForANewOne(t *testing.T) {
	d := discordtest.Start(t, discordtest.Settings{})
	g, received, release := newGateway(t, d), make(chan struct{}, 2), make(chan struct{})
	g.Timing.Backoff = time.Millisecond
	defer close(release)
	stuck := newSession(g)
	g.session = stuck
	var first atomic.Bool
	g.Receive = func([]byte) {
		if first.CompareAndSwap(false, true) {
			stuck.discord.Lock()
			go func() {
				<-release
				stuck.discord.Unlock()
			}()
		}
		received <- struct{}{}
	}
	go g.Run(t.Context()) //nolint:errcheck // it ends with the test

	discordtest.Await(t, "the first heartbeat, whose answer takes the lock too", func() bool { return d.Heartbeats() > 0 })
	d.Send(discordtest.Command("football", nil))
	<-received
	d.Disrupt((*discordtest.Conn).Cut)
	d.Connection()
	d.Send(discordtest.Command("football", nil))
	<-received
	if d.Identifies() != 2 || d.Resumes() != 0 {
		t.Errorf("got %d identifies and %d resumes, want a second session", d.Identifies(), d.Resumes())
	}
}

func TestAHeartbeatIsOverdueFromWhenItFallsDue(t *testing.T) {
	for _, c := range []struct {
		frames  []int
		closed  int
		overdue bool
	}{
		{[]int{0}, 1, true}, {[]int{0, 1}, 39, false}, {[]int{0, 1}, 40, true},
		{[]int{0, 1, 41}, 42, false}, {[]int{0, 1, 41, 70}, 81, true},
	} {
		h, start := heartbeats{interval: 40 * time.Second}, time.Now()
		for _, at := range c.frames {
			h.noteFrame(start.Add(time.Duration(at) * time.Second))
		}
		h.noteClose(start.Add(time.Duration(c.closed) * time.Second))
		if h.overdue() != c.overdue {
			t.Errorf("%+v: got %v", c, h.overdue())
		}
	}
}

// On one processor, discordgo's reader runs before its heartbeat goroutine. So a connection that ends at once leaves that goroutine late.
func TestALateHeartbeatDoesNotCloseTheNextConnection(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	d := discordtest.Start(t, discordtest.Settings{})
	g, received := newGateway(t, d), make(chan struct{})
	g.Receive = func([]byte) { received <- struct{}{} }
	go g.Run(t.Context()) //nolint:errcheck // it ends with the test

	d.DisruptNextResume(func(c *discordtest.Conn) { c.CloseWith(4000) })
	d.Disrupt((*discordtest.Conn).Cut)
	for range 2 {
		d.Connection()
		d.Send(discordtest.Command("football", nil))
		<-received
	}
	if d.Resumes() != 2 {
		t.Errorf("got %d resumes for 2 faults", d.Resumes())
	}
}
