package discord

import (
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"referee/bot/discord/discordtest"
	"referee/config"
)

func TestEndpoint(t *testing.T) {
	r := newRig(t, discordtest.Settings{EndpointURL: "https://bot.example/interactions"})
	r.cfg.Transport = config.HTTP
	r.start().awaitReadiness(http.StatusOK)
	url := "http://" + r.log.Address() + "/interactions"
	signed := func(body string, age time.Duration) *http.Request {
		return r.Signed(url, []byte(body), time.Now().Add(-age))
	}

	request, exchange := r.Post(url, football())
	if status, _ := r.do(request); status != http.StatusAccepted {
		t.Errorf("a command got %d", status)
	}
	wantTitle(t, exchange.Next(), footballTitle)

	const ping = `{"type":1}`
	if status, body := r.do(signed(ping, time.Minute)); status != http.StatusOK || body != ping {
		t.Errorf("a ping got %d %s", status, body)
	}
	unsigned, altered := signed(ping, 0), signed(ping, 0)
	unsigned.Header, altered.Body = http.Header{}, io.NopCloser(strings.NewReader(`{"type":2}`))
	for name, c := range map[string]struct {
		request *http.Request
		want    int
	}{
		"unsigned":       {unsigned, http.StatusUnauthorized},
		"altered":        {altered, http.StatusUnauthorized},
		"stale":          {signed(ping, 6*time.Minute), http.StatusUnauthorized},
		"from tomorrow":  {signed(ping, -24*time.Hour), http.StatusUnauthorized},
		"bad JSON":       {signed(`{"type":`, 0), http.StatusBadRequest},
		"no interaction": {signed(`{}`, 0), http.StatusBadRequest},
		"too long":       {signed(ping+strings.Repeat(" ", longestBody), 0), http.StatusRequestEntityTooLarge},
	} {
		if status, _ := r.do(c.request); status != c.want {
			t.Errorf("%s: got %d, want %d", name, status, c.want)
		}
	}
	r.log.Await("clock skew")
	if r.Calls(discordtest.Socket) > 0 {
		t.Error("the bot opened the gateway too")
	}
}

func TestEndpointNeedsAKey(t *testing.T) {
	r := newRig(t, discordtest.Settings{})
	r.cfg.Transport = config.HTTP
	r.Divert(discordtest.Application, discordtest.Respond(http.StatusOK, `{"id": "`+discordtest.AppID+`", "verify_key": "abcd"}`))
	if err := r.start().wait(); err == nil || !strings.Contains(err.Error(), "verify_key") {
		t.Errorf("ended with %v", err)
	}
}

func TestUnsignedBodiesHaveLimitedRoom(t *testing.T) {
	r := newRig(t, discordtest.Settings{})
	r.cfg.Transport = config.HTTP
	r.start().awaitReadiness(http.StatusOK)
	statusOfPing := func(padding int) int {
		status, _ := r.do(r.Signed("http://"+r.log.Address()+"/interactions", []byte(`{"type":1}`+strings.Repeat(" ", padding)), time.Now()))
		return status
	}
	var unfinished []net.Conn
	discordtest.Await(t, "the room for long bodies to fill", func() bool {
		conn, err := new(net.Dialer).DialContext(t.Context(), "tcp", r.log.Address())
		if err != nil {
			t.Fatal(err)
		}
		unfinished = append(unfinished, conn)
		_, _ = fmt.Fprintf(conn, "POST /interactions HTTP/1.1\r\nHost: x\r\nContent-Length: %d\r\nX-Signature-Timestamp: 1\r\nX-Signature-Ed25519: %s\r\n\r\n",
			longestBody, strings.Repeat("00", 64))
		return statusOfPing(shortBody) == http.StatusServiceUnavailable
	})
	if status := statusOfPing(0); status != http.StatusOK {
		t.Errorf("a short request got %d meanwhile", status)
	}
	for _, conn := range unfinished {
		conn.Close()
	}
	discordtest.Await(t, "long requests to be taken again", func() bool { return statusOfPing(shortBody) == http.StatusOK })
}

func TestPastTheOpenCallsAMemberIsToldAtOnce(t *testing.T) {
	d := discordtest.Start(t, discordtest.Settings{})
	e := newEndpoint(newDispatcher(&server{log: slog.New(slog.DiscardHandler), metrics: newMetrics()}))
	e.key.Store(new(d.PublicKey()))
	e.openCalls.TryAcquire(maxOpenCalls)
	request, _ := d.Post("/interactions", football())
	response := httptest.NewRecorder()
	e.ServeHTTP(response, request)
	if body := response.Body.String(); response.Code != http.StatusOK || !strings.Contains(body, `{"type":4,`) || !strings.Contains(body, "is busy") {
		t.Errorf("got %d %s", response.Code, body)
	}
}
