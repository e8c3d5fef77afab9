package gateway

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"
)

const upgrade = "HTTP/1.1 101 Switching Protocols\r\nUpgrade: websocket\r\n\r\n"

func shortFrame(kind byte, payload string) string {
	return string([]byte{kind, byte(len(payload))}) + payload
}

// watch gives the stream to a watcher in pieces, and counts the bytes that it lets through.
func watch(stream []byte, piece int) (passed int, verdict error) {
	var w frameWatcher
	for p := range slices.Chunk(stream, piece) {
		n, verdict := w.scan(p)
		if passed += n; verdict != nil {
			return passed, verdict
		}
	}
	return passed, nil
}

// The long frames are full of what would be a close frame if it were not skipped.
var streams = map[string]error{
	upgrade + shortFrame(textFrame, `{"op":11}`) + shortFrame(0x89, ""):                                                                                     nil,
	upgrade + shortFrame(textFrame, `{"t":null,"s":null,"op":7,"d":null}`):                                                                                  errReconnect,
	upgrade + shortFrame(textFrame, `{"op":9,"d":true}`):                                                                                                    errReconnect,
	upgrade + shortFrame(textFrame, `{"op":10,"d":{"heartbeat_interval":9}}`) + "\x81\x7e\x01\x00" + strings.Repeat("\x88\x00", 128) + "\x88\x04\x0f\xa4no": closeCode(4004),
	upgrade + "\x81\x7f\x00\x00\x00\x00\x00\x00\x00\x02\x88\x00" + "\x81\x08" + `{"op":9}`:                                                                  errInvalidSession,
	upgrade + "\x88\x00": closeCode(1005),
}

func TestFrameWatcherHoldsBackTheEndOfALastFrame(t *testing.T) {
	for stream, want := range streams {
		passed, verdict := watch([]byte(stream), len(stream))
		if !errors.Is(verdict, want) || want == nil && passed != len(stream) || want != nil && passed != len(stream)-1 {
			t.Errorf("%.90q: passed %d of %d bytes with %v, want %v", stream, passed, len(stream), verdict, want)
		}
	}
}

func FuzzFrameWatcher(f *testing.F) {
	for stream := range streams {
		f.Add([]byte(stream), uint8(0))
	}
	f.Fuzz(func(t *testing.T, stream []byte, piece uint8) {
		whole, want := watch(stream, len(stream)+1)
		if passed, verdict := watch(stream, int(piece)+1); passed != whole || fmt.Sprint(verdict) != fmt.Sprint(want) {
			t.Errorf("in pieces: %d and %v; whole: %d and %v", passed, verdict, whole, want)
		}
	})
}

func TestFrameWatcherReadsHelloOfAnyLength(t *testing.T) {
	const hello = `{"op":10,"d":{"heartbeat_interval":41250}}`
	for _, frame := range []string{shortFrame(textFrame, hello), "\x81\x7e\x01\x00" + hello + strings.Repeat(" ", 256-len(hello))} {
		var w frameWatcher
		_, verdict := w.scan([]byte(upgrade + frame + shortFrame(textFrame, `{"op":7}`)))
		if w.heartbeat != 41250*time.Millisecond || !errors.Is(verdict, errReconnect) {
			t.Errorf("%.20q: got %v and %v", frame, w.heartbeat, verdict)
		}
	}
}
