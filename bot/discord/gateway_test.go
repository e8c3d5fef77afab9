package discord

import (
	"crypto/x509"
	"errors"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"referee/bot/discord/discordtest"
)

type fault = func(*discordtest.Conn)

func closeWith(code int) fault      { return func(c *discordtest.Conn) { c.CloseWith(code) } }
func reconnect(c *discordtest.Conn) { c.Send(7, nil) }

func (r *rig) wantSessions(identifies, resumes int) {
	r.t.Helper()
	if r.Identifies() != identifies || r.Resumes() != resumes {
		r.t.Errorf("got %d identifies and %d resumes, want %d and %d", r.Identifies(), r.Resumes(), identifies, resumes)
	}
}

func TestResumingLosesNoCommand(t *testing.T) {
	t.Parallel()
	together(t, map[string]fault{
		"cut": (*discordtest.Conn).Cut, "op 7": reconnect, "4000": closeWith(4000),
		"op 9 that allows it": func(c *discordtest.Conn) { c.Send(9, true) },
	}, func(t *testing.T, f fault) {
		r := started(t)
		r.Ask(football())
		for range 2 {
			r.Disrupt(f)
			wantTitle(t, r.Send(football()).Next(), footballTitle)
		}
		r.wantSessions(1, 2)
		if calls := r.Calls(discordtest.ResumeSocket); calls != 2 {
			t.Errorf("%d of 2 resumes went to resume_gateway_url", calls)
		}
		if calls := r.Calls(discordtest.Callback); calls != 3 {
			t.Errorf("%d replies to 3 commands", calls)
		}
	})
}

func TestAResumeThatEndsAtOnceStillCounts(t *testing.T) {
	t.Parallel()
	together(t, map[string]fault{"op 7": reconnect, "4000": closeWith(4000)}, func(t *testing.T, f fault) {
		r := started(t)
		r.Ask(football())
		r.DisruptNextResume(f)
		r.Disrupt(f)
		wantTitle(t, r.Ask(football()), footballTitle)
		if calls := r.Calls(discordtest.Socket); calls != 1 || r.Resumes() != 2 {
			t.Errorf("%d connections to the general address and %d resumes, want 1 and 2", calls, r.Resumes())
		}
	})
}

func TestALostSessionIsReplaced(t *testing.T) {
	t.Parallel()
	together(t, map[string]fault{
		"op 9": func(c *discordtest.Conn) { c.Send(9, false) }, "4007": closeWith(4007), "4009": closeWith(4009),
	}, func(t *testing.T, f fault) {
		r := started(t)
		r.Ask(football())
		r.Disrupt(f)
		wantTitle(t, r.Ask(football()), footballTitle)
		r.wantSessions(2, 0)
	})
}

func TestASilentLinkIsReplaced(t *testing.T) {
	t.Parallel()
	r := newRig(t, discordtest.Settings{Heartbeat: 1500 * time.Millisecond})
	r.timing.gateway.Silence = time.Second
	r.start()
	discordtest.Await(t, "a quiet link to be kept", func() bool { return r.Heartbeats() > 1 })
	r.Ask(football())
	r.wantSessions(1, 0)
	r.Disrupt((*discordtest.Conn).Mute)
	wantTitle(t, r.Send(football()).Next(), footballTitle)
	r.log.Await("stopped answering heartbeats")
}

func TestABrokenHandshakeIsTriedAgain(t *testing.T) {
	t.Parallel()
	together(t, map[string]fault{
		"no Hello": func(*discordtest.Conn) {}, "op 7 for Hello": reconnect, "no READY": (*discordtest.Conn).Hello,
		"op 7 for READY":  func(c *discordtest.Conn) { c.Hello(); reconnect(c) },
		"op 9 for READY":  func(c *discordtest.Conn) { c.Hello(); c.Send(9, false) },
		"nonsense for it": func(c *discordtest.Conn) { c.Send(10, "hello") },
	}, func(t *testing.T, f fault) {
		r := newRig(t, discordtest.Settings{})
		r.timing.gateway.Handshake = time.Second
		r.Divert(discordtest.Socket, discordtest.Greeting(f))
		r.start().log.Await("msg=.connected to Discord")
		wantTitle(t, r.Ask(football()), footballTitle)

		r.Divert(discordtest.ResumeSocket, discordtest.Greeting(f))
		r.Disrupt((*discordtest.Conn).Cut)
		wantTitle(t, r.Ask(football()), footballTitle)
	})
}

func TestAnOutageAtStartIsWaitedOut(t *testing.T) {
	t.Parallel()
	r := newRig(t, discordtest.Settings{})
	for _, route := range []discordtest.Route{discordtest.Application, discordtest.Register, discordtest.GatewayBot, discordtest.GatewayURL, discordtest.Socket} {
		r.Divert(route, discordtest.Respond(http.StatusServiceUnavailable, "<html>"), discordtest.HangUp, discordtest.Respond(http.StatusTooManyRequests, "banned"))
	}
	r.start().awaitReadiness(http.StatusOK)
	wantTitle(t, r.Ask(football()), footballTitle)
	r.wantSessions(1, 0)
}

func TestAnOutageKeepsTheSession(t *testing.T) {
	t.Parallel()
	r := started(t)
	r.Ask(football())
	for _, route := range []discordtest.Route{discordtest.Socket, discordtest.ResumeSocket} {
		r.Divert(route, slices.Repeat([]http.HandlerFunc{discordtest.HangUp}, 4)...)
	}
	r.Disrupt((*discordtest.Conn).Cut)
	wantTitle(t, r.Send(football()).Next(), footballTitle)
	r.wantSessions(1, 1)
}

func TestFinalCloseCodesEndTheBot(t *testing.T) {
	t.Parallel()
	type ending struct {
		code   int
		advice string
	}
	together(t, map[string]ending{
		"revoked token": {4004, "Reset Token"}, "too many servers": {4011, "DISCORD_TRANSPORT=http"}, "intents": {4014, "4014, which is final"},
	}, func(t *testing.T, want ending) {
		r := started(t)
		r.Disrupt(closeWith(want.code))
		if err := r.wait(); err == nil || !strings.Contains(err.Error(), want.advice) {
			t.Errorf("ended with %v", err)
		}
		r.wantSessions(1, 0)
	})
}

func TestARefusalAtStartEndsTheBot(t *testing.T) {
	for _, route := range []discordtest.Route{discordtest.Application, discordtest.GatewayBot} {
		for _, c := range []struct {
			status    int
			body      string
			isOfToken bool
		}{
			{http.StatusUnauthorized, "", true}, {http.StatusBadRequest, `{"code": 40001}`, true}, {http.StatusBadRequest, `{"code": 9, "message": "Not so"}`, false},
		} {
			r := newRig(t, discordtest.Settings{})
			r.Divert(route, discordtest.Respond(c.status, c.body))
			err := r.start().wait()
			if err == nil || errors.Is(err, ErrToken) != c.isOfToken || !strings.Contains(err.Error(), "refused by Discord") || r.Calls(route) != 1 {
				t.Errorf("%s, %+v: ended with %v after %d requests", route, c, err, r.Calls(route))
			}
		}
	}
}

func TestTheReserveOfIdentifiesIsKept(t *testing.T) {
	t.Parallel()
	r := newRig(t, discordtest.Settings{Spent: 1000 - 150}).start()
	r.Ask(football())
	r.Disrupt((*discordtest.Conn).Cut)
	wantTitle(t, r.Ask(football()), footballTitle) // a resume is free
	r.Disrupt(closeWith(4009))
	r.log.Await(`(?s)(only 149 of the day's 1000 identifies are left.*){3}`)
	r.wantSessions(1, 1)
}

func TestAResumeFallsBackToTheGeneralAddress(t *testing.T) {
	t.Parallel()
	r := newRig(t, discordtest.Settings{})
	r.timing.gateway.Backoff = time.Hour // there must be no pause
	r.start().Ask(football())
	r.Divert(discordtest.ResumeSocket, discordtest.Respond(http.StatusServiceUnavailable, ""))
	r.Disrupt((*discordtest.Conn).Cut)
	wantTitle(t, r.Send(football()).Next(), footballTitle)
	r.wantSessions(1, 1)
	r.log.Await(`the gateway at 127.0.0.1:\d+ failed: it answered HTTP 503 Service Unavailable`)
}

func TestALinkThatKeepsDroppingIsAlwaysResumedAtOnce(t *testing.T) {
	t.Parallel()
	r := started(t)
	for range 7 {
		r.Ask(football())
		time.Sleep(5 * r.timing.gateway.Backoff) // a healthy stretch, though a short one
		r.Disrupt((*discordtest.Conn).Cut)
	}
	r.Ask(football())
	if strings.Contains(r.log.String(), "retry_in") {
		t.Error("a resume waited")
	}
}

func TestIdentifiesAreFiveBackoffsApart(t *testing.T) {
	t.Parallel()
	r := newRig(t, discordtest.Settings{})
	r.timing.gateway.Backoff = 500 * time.Millisecond
	r.start().Disrupt(closeWith(4009))
	r.Ask(football())
	if gap := r.IdentifyGap(); gap < 5*r.timing.gateway.Backoff {
		t.Errorf("they were %v apart", gap)
	}
}

func TestTheGatewayOverTLS(t *testing.T) {
	t.Parallel()
	r := newRig(t, discordtest.Settings{SecureGateway: true}).start()
	r.Ask(football())
	r.Disrupt(reconnect)
	wantTitle(t, r.Send(football()).Next(), footballTitle)
	r.wantSessions(1, 1)

	untrusting := newRig(t, discordtest.Settings{SecureGateway: true})
	untrusting.Roots = x509.NewCertPool()
	untrusting.start().log.Await("certificate signed by unknown authority")
}
