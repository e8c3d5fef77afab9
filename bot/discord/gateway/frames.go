package gateway

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"time"
)

// The first byte of an unfragmented websocket frame (RFC 6455, section 5.2).
const (
	textFrame  = 0x81
	closeFrame = 0x88
)

var (
	errReconnect      = errors.New("the gateway asked for a new connection")
	errInvalidSession = errors.New("the gateway ended the session")
)

// A closeCode is the reason that Discord gave for closing the connection.
type closeCode int

func (c closeCode) Error() string { return fmt.Sprintf("the gateway closed with code %d", int(c)) }

// A frameWatcher follows what a websocket server sends. It reads Hello and the short
// frames, which include all that end a connection, and skips the rest.
type frameWatcher struct {
	upgraded bool
	// heartbeat is the time between heartbeats that Hello asked for.
	heartbeat time.Duration
	partial   []byte // of the HTTP response, a frame that is read, or another's header
	skip      uint64
}

// scan takes the next bytes. At a frame that ends the connection it returns
// the reason, and how many of them can be passed on without completing it.
func (w *frameWatcher) scan(p []byte) (n int, verdict error) {
	for n < len(p) {
		if w.skip > 0 {
			skipped := min(w.skip, uint64(len(p)-n))
			n, w.skip = n+int(skipped), w.skip-skipped
			continue
		}
		w.partial = append(w.partial, p[n])
		if verdict := w.advance(); verdict != nil {
			return n, verdict
		}
		n++
	}
	return n, nil
}

func (w *frameWatcher) advance() (verdict error) {
	b := w.partial
	isLong := len(b) >= 4 && b[1] == 126
	switch {
	case !w.upgraded:
		if !bytes.HasSuffix(b, []byte("\r\n\r\n")) {
			return nil
		}
		w.upgraded = bytes.HasPrefix(b, []byte("HTTP/1.1 101"))
		if !w.upgraded {
			verdict = refusedUpgrade(b)
		}
	case isLong && w.heartbeat == 0: // Hello comes first, and may be long
		if len(b) < 4+int(binary.BigEndian.Uint16(b[2:])) {
			return nil
		}
		verdict = w.read(b[0], b[4:])
	case isLong:
		w.skip = uint64(binary.BigEndian.Uint16(b[2:]))
	case len(b) == 10 && b[1] == 127:
		w.skip = binary.BigEndian.Uint64(b[2:])
	case len(b) >= 2 && len(b) == 2+int(b[1]):
		verdict = w.read(b[0], b[2:])
	default:
		return nil
	}
	w.partial = b[:0]
	return verdict
}

func refusedUpgrade(response []byte) error {
	var version string
	var status int
	_, _ = fmt.Sscan(string(response), &version, &status) // what is not HTTP has the status 0
	return fmt.Errorf("it answered HTTP %d %s, and opened no websocket", status, http.StatusText(status))
}

// read returns the reason if a frame ends the connection.
func (w *frameWatcher) read(kind byte, payload []byte) error {
	var event struct {
		Op   int             `json:"op"`
		Data json.RawMessage `json:"d"`
	}
	switch {
	case kind == closeFrame && len(payload) >= 2:
		return closeCode(binary.BigEndian.Uint16(payload))
	case kind == closeFrame:
		return closeCode(1005) // the standard's code for none
	case kind == textFrame:
		_ = json.Unmarshal(payload, &event) // what is not JSON is for discordgo to refuse
	}
	switch {
	case event.Op == 7, event.Op == 9 && string(event.Data) == "true":
		return errReconnect
	case event.Op == 9:
		return errInvalidSession
	case event.Op == 10:
		var hello struct {
			Milliseconds int32 `json:"heartbeat_interval"`
		}
		_ = json.Unmarshal(event.Data, &hello) // discordgo refuses a bad one
		w.heartbeat = time.Duration(hello.Milliseconds) * time.Millisecond
	}
	return nil
}
