package gateway

import (
	"sync"
	"time"
)

// heartbeats tells whether discordgo will close a connection twice.
//
// It sends them from a goroutine of its own: one as soon as the connection is open, and then one at each interval.
// If that goroutine is late, and comes to write after the close frame, the write fails and it closes the Session
// again. That would end whichever connection the Session has by then. So when a connection ends with a
// heartbeat overdue, the next must wait for that second close.
type heartbeats struct {
	mu       sync.Mutex
	interval time.Duration
	// greeted is when the Identify or the Resume was written, which is a little before discordgo starts to count.
	greeted, last time.Time
	wasOverdue    bool
}

func (h *heartbeats) setInterval(interval time.Duration) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.interval = interval
}

// noteFrame is told of each text frame that the bot writes. All but the first are heartbeats.
func (h *heartbeats) noteFrame(now time.Time) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.greeted.IsZero() {
		h.greeted = now
	} else {
		h.last = now
	}
}

// noteClose is told of the close frame, after which no heartbeat can be written.
func (h *heartbeats) noteClose(now time.Time) {
	h.mu.Lock()
	defer h.mu.Unlock()
	due := h.greeted
	if h.interval > 0 {
		due = due.Add(now.Sub(h.greeted).Truncate(h.interval))
	}
	h.wasOverdue = h.last.Before(due)
}

// overdue reports whether a heartbeat had fallen due, and had not been written, when the connection closed.
func (h *heartbeats) overdue() bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.wasOverdue
}
