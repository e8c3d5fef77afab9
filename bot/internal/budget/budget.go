// Package budget shares the processors and memory among questions that take
// real work, so that no number of them holds up the ones that take none.
package budget

import (
	"context"
	"errors"
	"runtime"
	"sync/atomic"
	"time"

	"golang.org/x/sync/semaphore"
)

// What work in the quick lane may take.
const (
	QuickTime   = 50 * time.Millisecond
	QuickMemory = 16 << 20
)

// ErrBusy means that a lane's queue is full, or that no turn came in time.
var ErrBusy = errors.New("no turn is free")

// A Budget has a lane for each weight of work. Their widths bound the memory in use.
type Budget struct {
	// Quick is for work within QuickTime and QuickMemory.
	Quick *Lane
	// Heavy is for seconds of work in up to 64 MiB.
	Heavy *Lane
	// Files is for downloading and reading a file.
	Files *Lane
	// QuickTime is what work of unknown length gets in the quick lane, before it moves to the heavy one.
	QuickTime time.Duration
}

// New sizes the lanes for this machine.
func New() *Budget {
	processors := runtime.GOMAXPROCS(0)
	return &Budget{
		Quick:     newLane(2, 64),
		Heavy:     newLane(min(max(processors/2, 1), 2), 48),
		Files:     newLane(4, 48),
		QuickTime: QuickTime,
	}
}

// For returns the lane for work of this size, which is nil for work too slight to queue.
func (b *Budget) For(work time.Duration, memory int64) *Lane {
	switch {
	case work <= time.Millisecond && memory <= QuickMemory/64:
		return nil
	case work <= QuickTime && memory <= QuickMemory:
		return b.Quick
	}
	return b.Heavy
}

// A Lane runs a few pieces of work at once, in the order they came.
type Lane struct {
	turns *semaphore.Weighted
	// room is how many more may run or wait. Each holds one of the dispatcher's
	// workers, so all the lanes together must have less room than it has workers.
	room atomic.Int64
}

func newLane(width int, room int64) *Lane {
	l := &Lane{turns: semaphore.NewWeighted(int64(width))}
	l.room.Store(room)
	return l
}

// Do gives work up to limit once its turn comes. It returns [ErrBusy] if the turn takes longer than patience.
func (l *Lane) Do(ctx context.Context, patience, limit time.Duration, work func(context.Context) error) error {
	if l != nil {
		defer l.room.Add(1)
		if l.room.Add(-1) < 0 || !l.await(ctx, patience) {
			return ErrBusy
		}
		defer l.turns.Release(1)
	}
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	return work(ctx)
}

func (l *Lane) await(ctx context.Context, patience time.Duration) bool {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	return l.turns.Acquire(ctx, 1) == nil
}
