package gateway

import (
	"context"
	"crypto/x509"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"os"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gorilla/websocket"
)

var (
	errSilent = errors.New("the gateway stopped answering heartbeats")
	errClosed = errors.New("discordgo closed the connection")
)

// A link is the socket under one gateway connection. discordgo reads and writes
// through it, and the supervisor learns from it why the connection ended.
//
// It ends itself at a frame that discordgo would mishandle: a close, whose code
// it drops; op 7, which deadlocks it during the handshake; and op 9, which it
// answers with an Identify that nobody has counted.
type link struct {
	net.Conn
	ctx        context.Context
	end        context.CancelCauseFunc
	frames     frameWatcher
	heartbeats heartbeats
	// upgraded is set once the websocket is open, and leaving once the bot is stopping.
	upgraded, leaving atomic.Bool

	silence time.Duration
	mu      sync.Mutex
	waiting bool // for any answer to what was last sent
	// address is what was dialled.
	address string
}

func newLink(silence time.Duration) *link {
	l := &link{silence: silence}
	l.ctx, l.end = context.WithCancelCause(context.Background())
	return l
}

func (l *link) ended() <-chan struct{} { return l.ctx.Done() }
func (l *link) cause() error           { return context.Cause(l.ctx) }

// failedHandshake is the cause, with the address if one was dialled.
func (l *link) failedHandshake() error {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.address == "" {
		return l.cause()
	}
	return fmt.Errorf("the handshake with the gateway at %s failed: %w", l.address, l.cause())
}

// dialer makes the link's one connection, to elsewhere if that is not nil. The link sits above TLS, to see the frames.
func (l *link) dialer(elsewhere *url.URL, roots *x509.CertPool) *websocket.Dialer {
	// discordgo dials the general address every time. gorilla reads the request's
	// URL only after it has asked for a proxy, so that is the place to change it.
	// The scheme stays, so a resume is never less secure than its session.
	redirect := func(r *http.Request) (*url.URL, error) {
		if elsewhere != nil {
			r.URL.Host, r.Host = elsewhere.Host, elsewhere.Host
			r.URL.Path = strings.TrimSuffix(elsewhere.Path, "/") + "/"
		}
		return nil, nil // a real proxy is dial's to use
	}
	over := func(secure bool) func(context.Context, string, string) (net.Conn, error) {
		return func(_ context.Context, _, address string) (net.Conn, error) {
			l.mu.Lock()
			l.address = address
			l.mu.Unlock()
			conn, err := dial(l.ctx, address, secure, roots)
			if err != nil {
				return nil, err
			}
			l.Conn = conn
			return l, nil
		}
	}
	return &websocket.Dialer{NetDialContext: over(false), NetDialTLSContext: over(true), Proxy: redirect}
}

func (l *link) Read(p []byte) (int, error) {
	if l.ctx.Err() != nil {
		return 0, l.cause()
	}
	n, err := l.Conn.Read(p)
	l.expect(false)
	n, verdict := l.frames.scan(p[:n])
	l.upgraded.Store(l.frames.upgraded)
	l.heartbeats.setInterval(l.frames.heartbeat)
	switch {
	case verdict != nil:
		l.end(verdict)
		return n, nil // the frames before it still count
	case errors.Is(err, os.ErrDeadlineExceeded):
		l.end(errSilent)
	case err != nil:
		l.end(err)
	}
	return n, err
}

// Write never fails. discordgo would close the session from a second goroutine,
// which could come late and close the next connection instead.
func (l *link) Write(p []byte) (int, error) {
	closing := len(p) > 0 && p[0] == closeFrame
	if len(p) > 0 && p[0] == textFrame {
		l.expect(true)
		l.heartbeats.noteFrame(time.Now())
	}
	if closing {
		l.heartbeats.noteClose(time.Now())
	}
	// discordgo closes with code 1000, after which Discord allows no Resume.
	if !closing || l.leaving.Load() {
		if _, err := l.Conn.Write(p); err != nil {
			l.end(err)
		}
	}
	if closing {
		l.end(errClosed)
	}
	return len(p), nil
}

// expect starts or stops the wait for an answer. Discord answers all that the bot
// sends, and discordgo alone would wait five heartbeats: over three minutes.
func (l *link) expect(answer bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	// A deadline fails to be set only on a closed socket, as the next read will.
	if !answer {
		_ = l.SetReadDeadline(time.Time{})
	} else if !l.waiting {
		_ = l.SetReadDeadline(time.Now().Add(l.silence))
	}
	l.waiting = answer
}
