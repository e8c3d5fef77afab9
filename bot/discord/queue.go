package discord

import (
	"sync"
	"sync/atomic"

	"referee/bot/slash"
)

// These bound the memory that a burst takes while Discord is slow to take replies. A call
// keeps its worker while it is in a lane, so there are workers to spare when every lane is full.
const (
	maxWorkers = slash.Room + 80
	maxWaiting = 8192
	// maxWaitingText is in bytes. A form can hold some 20 KB of it.
	maxWaitingText = 4 << 20
)

// A queue answers calls side by side, and never blocks whoever adds one.
// Its workers start when needed and then stay: growing a new stack for each call is costly.
type queue struct {
	answer, drop func(*call)

	waiting chan *call
	// text is that of the waiting calls, and unanswered counts those and the ones under way.
	text, unanswered atomic.Int64
	running          sync.WaitGroup

	// adding guards the rest, and lets only one add at a time, so that the room it has made stays free.
	adding   sync.Mutex
	workers  int64
	finished bool
}

func newQueue(answer, drop func(*call)) *queue {
	return &queue{answer: answer, drop: drop, waiting: make(chan *call, maxWaiting)}
}

// add drops the oldest calls when the queue is full, as those least likely to be in time.
func (q *queue) add(c *call) {
	q.adding.Lock()
	defer q.adding.Unlock()
	if q.finished {
		q.drop(c)
		return
	}
	if q.unanswered.Add(1) > q.workers && q.workers < maxWorkers {
		q.workers++
		q.running.Go(func() { q.work(c) })
		return
	}
	for len(q.waiting) == maxWaiting || len(q.waiting) > 0 && q.text.Load() > maxWaitingText {
		q.dropOldest()
	}
	q.text.Add(c.TextBytes())
	q.waiting <- c
}

func (q *queue) dropOldest() {
	select {
	case oldest := <-q.waiting:
		q.text.Add(-oldest.TextBytes())
		q.unanswered.Add(-1)
		q.drop(oldest)
	default: // the workers have taken them all meanwhile
	}
}

func (q *queue) work(first *call) {
	q.answer(first)
	q.unanswered.Add(-1)
	for c := range q.waiting {
		q.text.Add(-c.TextBytes())
		q.answer(c)
		q.unanswered.Add(-1)
	}
}

// finish returns once no call and no worker is left.
func (q *queue) finish() {
	q.adding.Lock()
	q.finished = true
	close(q.waiting)
	q.adding.Unlock()
	q.running.Wait()
}
