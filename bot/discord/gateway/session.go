package gateway

import (
	"context"
	"encoding/json"
	"errors"
	"net/url"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"

	"referee/bot/discord/rest"
)

const (
	// letGo is how long discordgo gets to give up a dead connection. It sleeps for 1 s of that.
	letGo = 3 * time.Second
	// lateHeartbeat is how long a second close is waited for. None comes if the heartbeat was only about to fall due.
	lateHeartbeat = time.Second
	// maxFailedResumes is how often Discord may take a connection and not resume it.
	maxFailedResumes = 3
)

var errNoHandshake = errors.New("the gateway did not get ready in time")

// A session is the stream of events that follows one Identify, over one connection after another.
type session struct {
	*Gateway
	discord       *discordgo.Session
	ready, closed chan struct{}
	// resumeURL is set by READY, and is "" if that names none.
	resumeURL atomic.Pointer[string]

	// greeted is when the last handshake ended that got as far as a websocket.
	greeted       time.Time
	failedResumes int
	// fallingBack means that the next resume goes to the general address, as the session's own has just failed.
	fallingBack bool
	// stuck means that discordgo never let go, and may be deadlocked for good.
	stuck bool
}

func newSession(g *Gateway) *session {
	discord := g.Client.Session(g.Timing.Handshake)
	discord.ShouldReconnectOnError = false
	discord.Identify.Intents, discord.StateEnabled = discordgo.IntentsNone, false
	discord.Compress = false  // the link reads frames
	discord.SyncEvents = true // the receiver bounds the goroutines

	s := &session{Gateway: g, discord: discord, ready: make(chan struct{}, 1), closed: make(chan struct{}, 2)}
	discord.AddHandler(func(*discordgo.Session, *discordgo.Disconnect) { signal(s.closed) })
	discord.AddHandler(func(_ *discordgo.Session, e *discordgo.Event) { s.handle(e) })
	return s
}

func (s *session) handle(e *discordgo.Event) {
	switch e.Type {
	case "READY":
		var ready struct {
			ResumeURL string `json:"resume_gateway_url"`
		}
		_ = json.Unmarshal(e.RawData, &ready) // without it, resumes go to the general address
		s.resumeURL.Store(&ready.ResumeURL)
		signal(s.ready)
	case "RESUMED":
		signal(s.ready)
	case "INTERACTION_CREATE":
		s.Receive(e.RawData)
	}
}

// address is where the next connection goes, or nil for the general address.
func (s *session) address() *url.URL {
	if given := s.resumeURL.Load(); given != nil && !s.fallingBack {
		if address, err := url.Parse(*given); err == nil && address.Host != "" {
			return address
		}
	}
	return nil
}

// connect runs one connection to its end, and says how long it was ready and why it ended.
func (s *session) connect(ctx context.Context) (uptime time.Duration, cause error) {
	drain(s.ready)
	drain(s.closed)
	l, address := newLink(s.Timing.Silence), s.address()
	s.discord.Dialer = l.dialer(address, s.Roots)
	opened := make(chan error, 1)
	go func() {
		err := s.discord.Open()
		if err != nil {
			l.end(rest.WithoutURL(err))
		}
		opened <- err
	}()

	isReady := false
	select {
	case <-s.ready:
		isReady = true
	case <-l.ended():
	case <-time.After(s.Timing.Handshake):
		l.end(errNoHandshake)
	case <-ctx.Done():
		l.end(ctx.Err())
	}
	if l.upgraded.Load() {
		s.greeted = time.Now()
		s.failedResumes++
	}
	if isReady {
		uptime = s.stay(ctx, l)
	}
	s.stuck = !s.released(l, opened)
	// The link sees its end before discordgo has handled the frames in front of it, and one may be READY or RESUMED.
	if !isReady && len(s.ready) > 0 {
		isReady, uptime = true, time.Nanosecond
	}
	s.fallingBack = address != nil && !isReady
	if !isReady {
		return 0, l.failedHandshake()
	}
	s.failedResumes = 0
	return uptime, l.cause()
}

// stay blocks until the connection or ctx ends, and returns how long that took.
func (s *session) stay(ctx context.Context, l *link) time.Duration {
	since := time.Now()
	s.Log.Info("connected to Discord")
	s.Connected.Store(true)
	defer s.Connected.Store(false)
	select {
	case <-l.ended():
	case <-ctx.Done():
		l.leaving.Store(true)
		go s.discord.Close() //nolint:errcheck // the link is ended below, whatever comes of this
		select {
		case <-l.ended():
		case <-time.After(time.Second):
			l.end(ctx.Err())
		}
	}
	return max(time.Since(since), 1)
}

// released waits for discordgo to be done with an ended connection.
func (s *session) released(l *link, opened <-chan error) bool {
	limit := time.After(letGo)
	select {
	case err := <-opened:
		if err != nil {
			return true
		}
	case <-limit:
		return false
	}
	select {
	case <-s.closed:
	case <-limit:
		return false
	}
	if l.heartbeats.overdue() {
		select {
		case <-s.closed:
		case <-time.After(lateHeartbeat):
		}
	}
	return true
}

// resumable reports whether another connection can pick up this session's stream.
func (s *session) resumable(cause error) bool {
	code, _ := errors.AsType[closeCode](cause)
	gone := code == 4007 || code == 4009 || errors.Is(cause, errInvalidSession)
	return s.resumeURL.Load() != nil && !gone && !s.stuck && s.failedResumes < maxFailedResumes
}

func signal(c chan<- struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}

func drain(c <-chan struct{}) {
	for len(c) > 0 {
		<-c
	}
}
