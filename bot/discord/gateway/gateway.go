// Package gateway keeps one connection to Discord's gateway alive. discordgo's
// Session owns the websocket, but its own reconnecting is off: it ignores close
// codes, and can loop until Discord resets the token.
package gateway

import (
	"cmp"
	"context"
	"crypto/x509"
	"errors"
	"fmt"
	"log/slog"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"

	"referee/bot/discord/rest"
)

// Timing holds the waits, which tests shorten.
type Timing struct {
	// Handshake is from dialling to READY or RESUMED.
	Handshake time.Duration
	// Silence is from a heartbeat to any sign of life.
	Silence time.Duration
	// Backoff is the first pause between connections, and the unit of the times below.
	Backoff time.Duration
}

// Standard is the timing for Discord itself.
var Standard = Timing{Handshake: 10 * time.Second, Silence: 10 * time.Second, Backoff: time.Second}

// These times are in backoffs.
const (
	// A connection that lasts healthyLink is resumed at once when it drops. So are
	// the next few that do not last: resumes are free, but a tight loop helps nobody.
	healthyLink, promptResumes = 3, 5

	// identifyGap is the least that Discord allows between identifies.
	identifyGap = 5
	// After promptIdentifies with no connection that lasted healthySession, the gap
	// is slowIdentifyGap. At 2 minutes, a lasting fault never gets down to the reserve.
	healthySession, promptIdentifies, slowIdentifyGap = 30, 30, 120
)

// reserve is how many of the day's 1,000 identifies are never spent: at none, Discord resets the token.
const reserve = 150

// A Gateway hands on the interactions that it receives.
type Gateway struct {
	Client *rest.Client
	Log    *slog.Logger
	Timing Timing
	// Receive is given each interaction's JSON, and must not block.
	Receive func(raw []byte)
	// Reconnecting is called before each attempt to connect after the first.
	Reconnecting func()
	// Connected says whether interactions can arrive.
	Connected *atomic.Bool
	// Roots are the certificates to trust, or nil for the system's.
	Roots *x509.CertPool

	session *session // to resume, if any
	// identifies counts those since a connection last lasted, and identified is no earlier than the latest was sent.
	identifies int
	identified time.Time
}

// Run returns when ctx ends, or at a fault that reconnecting cannot mend.
func (g *Gateway) Run(ctx context.Context) error {
	pace := rest.Backoff{Log: g.Log, First: g.Timing.Backoff}
	for hasConnected := false; ; {
		uptime, cause := g.connect(ctx)
		if err := cmp.Or(ctx.Err(), final(cause)); err != nil {
			return err
		}
		hasConnected = hasConnected || uptime > 0
		if !hasConnected && rest.Lasting(cause) {
			return fmt.Errorf("the gateway's address was refused by Discord, and waiting will not help: %w", rest.WithoutURL(cause))
		}
		g.Reconnecting()
		if uptime > 0 {
			pace.LastWarning = ""
		}
		if uptime > healthyLink*g.Timing.Backoff {
			pace.Failures = 0
		}
		if uptime > healthySession*g.Timing.Backoff {
			g.identifies = 0
		}
		switch {
		case g.session != nil && uptime > 0 && pace.Failures < promptResumes:
			pace.Failures++
			g.Log.Info("resuming", "cause", cause)
		case g.session != nil && g.session.fallingBack:
			g.Log.Debug("resuming at the general address", "cause", cause)
		default:
			if err := pace.Wait(ctx, "not connected to Discord", cause); err != nil {
				return err
			}
		}
	}
}

// connect makes one connection, by resuming if it can, and returns when that has ended.
func (g *Gateway) connect(ctx context.Context) (uptime time.Duration, cause error) {
	identifying := g.session == nil
	if identifying {
		if err := g.awaitIdentify(ctx); err != nil {
			return 0, err
		}
		g.session = newSession(g)
		g.identifies++
	}
	uptime, cause = g.session.connect(ctx)
	if identifying && !g.session.greeted.IsZero() {
		g.identified = g.session.greeted
	}
	if !g.session.resumable(cause) {
		g.session = nil
	}
	return uptime, cause
}

// awaitIdentify returns once an identify may be spent. Discord keeps the count,
// so the reserve holds even when the container restarts in a loop.
func (g *Gateway) awaitIdentify(ctx context.Context) error {
	gap := identifyGap * g.Timing.Backoff
	if g.identifies >= promptIdentifies {
		gap = slowIdentifyGap * g.Timing.Backoff
	}
	if err := rest.Sleep(ctx, gap-time.Since(g.identified)); err != nil {
		return err
	}
	info, err := g.Client.Session(g.Timing.Handshake).GatewayBot(discordgo.WithContext(ctx))
	if err != nil {
		return err
	}
	if limit := info.SessionStartLimit; limit.Total > 0 && limit.Remaining < reserve {
		return fmt.Errorf("only %d of the day's %d identifies are left, and Discord resets the token at none: "+
			"waiting up to %d h for more. Look for a restart loop, or another bot with this token",
			limit.Remaining, limit.Total, (time.Duration(limit.ResetAfter)*time.Millisecond+time.Hour-1)/time.Hour)
	}
	return nil
}

var finalCodes = map[closeCode]string{
	4010: "invalid shard",
	4011: "the bot is in over 2,500 servers, too many for one connection: set DISCORD_TRANSPORT=http",
	4012: "Discord has retired this version of its API: upgrade the bot",
	4013: "invalid intents",
	4014: "disallowed intents",
}

// final explains a failure that would only repeat, and is nil for any other.
func final(cause error) error {
	code, _ := errors.AsType[closeCode](cause)
	if code == 4004 || rest.Refusal(cause).IsOfToken() {
		return rest.ErrToken
	}
	if why, ok := finalCodes[code]; ok {
		return fmt.Errorf("%w, which is final: %s", code, why)
	}
	return nil
}
