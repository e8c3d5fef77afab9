package discord

import (
	"context"
	"crypto/ed25519"
	"encoding/hex"
	"errors"
	"io"
	"net/http"
	"strconv"
	"sync/atomic"
	"time"

	"golang.org/x/sync/semaphore"

	"referee/bot/discord/render"
	"referee/bot/slash"
)

const (
	longestBody = 256 << 10
	maxSkew     = 5 * time.Minute

	// Anyone can send a body, and it must be held whole before its signature can
	// be checked. So bodies share a fixed room, and long ones have a room of
	// their own, where they cannot crowd out Discord's usual few kilobytes.
	shortBody = 32 << 10
	bodyRoom  = 12 << 20

	// A call holds its connection, with some 40 KiB of buffers and stack, until its first response.
	maxOpenCalls = 2 * maxWorkers
)

// An endpoint takes interactions over HTTP. Replies go out through the callback
// route, as the gateway's do, and the request then gets a 202.
type endpoint struct {
	*dispatcher
	key atomic.Pointer[ed25519.PublicKey]
	// shortBodies and longBodies each hold bodyRoom bytes.
	shortBodies, longBodies *semaphore.Weighted
	openCalls               *semaphore.Weighted
}

func newEndpoint(d *dispatcher) *endpoint {
	return &endpoint{
		dispatcher: d, openCalls: semaphore.NewWeighted(maxOpenCalls),
		shortBodies: semaphore.NewWeighted(bodyRoom), longBodies: semaphore.NewWeighted(bodyRoom),
	}
}

// setKey starts taking requests that are signed for the application's key.
func (e *endpoint) setKey(verifyKey string) error {
	key, err := hex.DecodeString(verifyKey)
	if err != nil || len(key) != ed25519.PublicKeySize {
		return errors.New("the application has no usable verify_key, which DISCORD_TRANSPORT=http needs: check DISCORD_API_URL")
	}
	e.key.Store(new(ed25519.PublicKey(key)))
	return nil
}

func (e *endpoint) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	body, status := e.verified(r)
	if status != http.StatusOK {
		w.Header().Set("Connection", "close") // or the server would first read the rest of the body
		http.Error(w, http.StatusText(status), status)
		return
	}
	i, ok := decodeInteraction(body)
	if !ok {
		logIgnored(e.log, &i, cannotBeAnswered)
		http.Error(w, "not an interaction", http.StatusBadRequest)
		return
	}
	if i.Kind == Ping {
		w.Header().Set("Content-Type", "application/json")
		_, _ = io.WriteString(w, `{"type":1}`)
		return
	}
	waiting, acknowledge := context.WithCancel(r.Context())
	defer acknowledge()
	c := &call{Interaction: i, arrived: time.Now(), acknowledge: acknowledge}
	if !e.openCalls.TryAcquire(1) {
		e.sayBusy(w, c)
		return
	}
	defer e.openCalls.Release(1)
	e.queue.add(c)
	<-waiting.Done()
	w.WriteHeader(http.StatusAccepted)
}

// sayBusy answers in the response itself, which waits for nobody, and lets the connection go.
func (e *endpoint) sayBusy(w http.ResponseWriter, c *call) {
	body := render.Suggestions(nil)
	if c.Kind != Typing {
		body = e.renderer().Notice(c.handBack(slash.Busy("The bot is busy.").Reply())).Response(c.onMessage())
	}
	w.Header().Set("Connection", "close")
	w.Header().Set("Content-Type", body.ContentType)
	_, err := w.Write(body.Content)
	e.record(c, busy, err)
}

// verified returns the body if Discord signed it lately, or else the status to refuse it with.
func (e *endpoint) verified(r *http.Request) ([]byte, int) {
	key := e.key.Load()
	if key == nil {
		return nil, http.StatusServiceUnavailable
	}
	stamp := r.Header.Get("X-Signature-Timestamp")
	signature, err := hex.DecodeString(r.Header.Get("X-Signature-Ed25519"))
	seconds, stampErr := strconv.ParseInt(stamp, 10, 64)
	if err != nil || stampErr != nil || len(signature) != ed25519.SignatureSize {
		return nil, http.StatusUnauthorized
	}
	signed, status := e.read(r, stamp)
	if status != http.StatusOK {
		return nil, status
	}
	if !ed25519.Verify(*key, signed, signature) {
		return nil, http.StatusUnauthorized
	}
	if skew := time.Since(time.Unix(seconds, 0)); skew.Abs() > maxSkew {
		e.log.Warn("refused a signed request as stale; if this repeats, the cause is clock skew on this machine", "skew", skew.Round(time.Second))
		return nil, http.StatusUnauthorized
	}
	return signed[len(stamp):], http.StatusOK
}

// read returns what is signed, which is the timestamp and then the body, if there is room for it.
func (e *endpoint) read(r *http.Request, stamp string) ([]byte, int) {
	length, room := r.ContentLength, e.shortBodies
	switch {
	case length > longestBody:
		return nil, http.StatusRequestEntityTooLarge
	case length < 0:
		length, room = longestBody, e.longBodies
	case length > shortBody:
		room = e.longBodies
	}
	if !room.TryAcquire(length) {
		return nil, http.StatusServiceUnavailable
	}
	defer room.Release(length)
	signed := make([]byte, len(stamp)+int(length)+1)
	n, _ := io.ReadFull(r.Body, signed[copy(signed, stamp):]) // a body that breaks off fails its signature
	if int64(n) > length {
		return nil, http.StatusRequestEntityTooLarge
	}
	return signed[:len(stamp)+n], http.StatusOK
}
