package discord

import (
	"sync"

	"referee/bot/internal/budget"
)

// These bound the memory that a burst takes while Discord is slow to take replies. A call
// keeps its worker while it is in a lane, so there are workers to spare when every lane is full.
const (
	mostWorkers = budget.Room + 80
	mostWaiting = 8192
)

// A queue answers calls side by side, and never blocks whoever adds one.
// Its workers start when needed and then stay: growing a new stack for each call is costly.
type queue struct {
	answer, drop func(*call)

	mu            sync.Mutex
	changed       sync.Cond
	workers, idle int
	waiting       []*call
	finishing     bool
}

func newQueue(answer, drop func(*call)) *queue {
	q := &queue{answer: answer, drop: drop}
	q.changed.L = &q.mu
	return q
}

// add drops the oldest call when the queue is full, as the one least likely to be in time.
func (q *queue) add(c *call) {
	var oldest *call
	q.mu.Lock()
	if len(q.waiting) >= q.idle && q.workers < mostWorkers {
		q.workers++
		go q.work(c)
	} else {
		q.waiting = append(q.waiting, c)
		q.changed.Signal()
	}
	if len(q.waiting) > mostWaiting {
		oldest = q.pop()
	}
	q.mu.Unlock()
	if oldest != nil {
		q.drop(oldest)
	}
}

func (q *queue) work(c *call) {
	for ; c != nil; c = q.next() {
		q.answer(c)
	}
}

// next returns nil when the worker is to end.
func (q *queue) next() *call {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.idle++
	for len(q.waiting) == 0 && !q.finishing {
		q.changed.Wait()
	}
	q.idle--
	if len(q.waiting) > 0 {
		return q.pop()
	}
	q.workers--
	q.changed.Broadcast()
	return nil
}

func (q *queue) pop() *call {
	c := q.waiting[0]
	q.waiting[0], q.waiting = nil, q.waiting[1:]
	return c
}

// finish returns once no call and no worker is left.
func (q *queue) finish() {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.finishing = true
	q.changed.Broadcast()
	for q.workers > 0 {
		q.changed.Wait()
	}
}
