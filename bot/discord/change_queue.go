package discord

import (
	"context"
	"slices"
	"sync"

	"referee/bot/slash"
)

// These bound the memory that changes take while Discord is slow. One that waits holds only its form's text.
const (
	maxChangesToOne = 64
	maxChanging     = 32 // messages at once
	maxChanges      = 512
)

// A changeQueue runs the changes to each message one at a time, in the order in which they came. Each
// waits on a goroutine of its own, so it holds none of the dispatcher's workers, and all can give up at once.
type changeQueue struct {
	mu sync.Mutex
	// byMessage has a channel for each of a message's changes, which is closed when that one's turn comes.
	byMessage map[string][]chan struct{}
	count     int
	running   sync.WaitGroup
}

// add calls change in its turn. It calls giveUp instead if there is no room, or no turn comes before ctx ends or patience does.
func (q *changeQueue) add(ctx context.Context, message string, change func(), giveUp func(cause error)) {
	turn := q.join(message)
	if turn == nil {
		giveUp(slash.Busy("Too many changes are waiting."))
		return
	}
	q.running.Go(func() {
		if !q.inTurn(ctx, message, turn, change) {
			giveUp(slash.Busy("The change got no turn in time, or the bot is restarting."))
		}
	})
}

// inTurn waits for a turn that join gave, and reports whether it came.
func (q *changeQueue) inTurn(ctx context.Context, message string, turn chan struct{}, work func()) bool {
	defer q.leave(message, turn)
	waiting, cancel := context.WithTimeout(ctx, changePatience)
	defer cancel()
	select {
	case <-turn:
	case <-waiting.Done():
	}
	if waiting.Err() != nil {
		return false
	}
	work()
	return true
}

// join returns nil if there is no room.
func (q *changeQueue) join(message string) (turn chan struct{}) {
	q.mu.Lock()
	defer q.mu.Unlock()
	before := q.byMessage[message]
	if q.count == maxChanges || len(before) == maxChangesToOne || before == nil && len(q.byMessage) == maxChanging {
		return nil
	}
	if q.byMessage == nil {
		q.byMessage = map[string][]chan struct{}{}
	}
	turn = make(chan struct{})
	if before == nil {
		close(turn)
	}
	q.byMessage[message] = append(before, turn)
	q.count++
	return turn
}

func (q *changeQueue) leave(message string, turn chan struct{}) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.count--
	i := slices.Index(q.byMessage[message], turn)
	rest := slices.Delete(q.byMessage[message], i, i+1)
	if len(rest) == 0 {
		delete(q.byMessage, message)
		return
	}
	q.byMessage[message] = rest
	if i == 0 {
		close(rest[0])
	}
}

// finish returns once no change is left. None may be added meanwhile.
func (q *changeQueue) finish() { q.running.Wait() }
