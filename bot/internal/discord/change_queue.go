package discord

import (
	"slices"
	"sync"
)

// These bound the memory that changes take while Discord is slow. One that waits holds only its form's text.
const (
	mostChangesToOne = 64
	mostChanging     = 32 // messages at once
	mostChanges      = 512
)

// A changeQueue runs the changes to each message one at a time, in the order
// in which they came. A message has one goroutine while it has changes, so
// those that wait hold none of the dispatcher's workers.
type changeQueue struct {
	mu sync.Mutex
	// byMessage has each message's changes, the one that is running first.
	byMessage map[string][]func()
	count     int
	running   sync.WaitGroup
}

// add reports whether there was room.
func (q *changeQueue) add(message string, change func()) bool {
	q.mu.Lock()
	defer q.mu.Unlock()
	before := q.byMessage[message]
	if q.count == mostChanges || len(before) == mostChangesToOne || before == nil && len(q.byMessage) == mostChanging {
		return false
	}
	if q.byMessage == nil {
		q.byMessage = map[string][]func(){}
	}
	q.byMessage[message] = append(before, change)
	q.count++
	if before == nil {
		q.running.Go(func() {
			for ; change != nil; change = q.next(message) {
				change()
			}
		})
	}
	return true
}

// next forgets the change that has run, and returns the one after it, or nil.
func (q *changeQueue) next(message string) func() {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.count--
	rest := slices.Delete(q.byMessage[message], 0, 1)
	if len(rest) == 0 {
		delete(q.byMessage, message)
		return nil
	}
	q.byMessage[message] = rest
	return rest[0]
}

// finish returns once no change is left. None may be added meanwhile.
func (q *changeQueue) finish() { q.running.Wait() }
