package slash

import (
	"context"
	"slices"
	"sync"
	"time"
)

// A Lane runs a few pieces of work at once. Members take turns: of those who
// wait, the one who was served longest ago goes next.
type Lane struct {
	// width is how many run at once, and room how many may run or wait.
	width, room int

	mu      sync.Mutex
	running int
	waiting []*waiter
	// members holds those with work in the lane.
	members map[string]*member
	turns   int
}

type member struct {
	work int
	// lastTurn is 0 for a member who has not had one.
	lastTurn int
}

type waiter struct {
	*member
	turn chan struct{}
}

func newLane(width, room int) *Lane {
	return &Lane{width: width, room: room, members: map[string]*member{}}
}

// Do gives a member's work up to limit once its turn comes. It returns [ErrBusy] if the turn takes longer than patience.
// A nil lane runs the work at once.
func (l *Lane) Do(ctx context.Context, who string, patience, limit time.Duration, work func(context.Context) error) error {
	if l != nil {
		w := l.join(who)
		if w == nil {
			return ErrBusy
		}
		defer l.leave(who, w)
		if !w.await(ctx, patience) {
			return ErrBusy
		}
	}
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	return work(ctx)
}

// await reports whether the turn has come.
func (w *waiter) await(ctx context.Context, patience time.Duration) bool {
	select {
	case <-w.turn:
	case <-time.After(patience):
	case <-ctx.Done():
	}
	select {
	case <-w.turn:
		return true
	default:
		return false
	}
}

// join returns nil if there is no room. No member gets more than half of it.
func (l *Lane) join(who string) *waiter {
	l.mu.Lock()
	defer l.mu.Unlock()
	m := l.members[who]
	if m == nil {
		m = &member{}
	}
	if l.running+len(l.waiting) == l.room || m.work == l.room/2 {
		return nil
	}
	l.members[who] = m
	m.work++
	w := &waiter{m, make(chan struct{})}
	l.waiting = append(l.waiting, w)
	l.giveTurns()
	return w
}

func (l *Lane) leave(who string, w *waiter) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if i := slices.Index(l.waiting, w); i >= 0 {
		l.waiting = slices.Delete(l.waiting, i, i+1)
	} else {
		l.running--
	}
	w.work--
	if w.work == 0 {
		delete(l.members, who)
	}
	l.giveTurns()
}

// giveTurns needs the lock held.
func (l *Lane) giveTurns() {
	for l.running < l.width && len(l.waiting) > 0 {
		next := slices.MinFunc(l.waiting, func(a, b *waiter) int { return a.lastTurn - b.lastTurn })
		l.waiting = slices.DeleteFunc(l.waiting, func(w *waiter) bool { return w == next })
		l.running++
		l.turns++
		next.lastTurn = l.turns
		close(next.turn)
	}
}
