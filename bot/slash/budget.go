package slash

import (
	"errors"
	"time"
)

// The lanes share the processors and memory among questions that take
// real work, so that no number of them holds up the ones that take none.

// What work in the quick lane may take.
const (
	QuickTime   = 50 * time.Millisecond
	QuickMemory = 16 << 20
)

// How much work may run or wait in each lane.
const textRoom, quickRoom, heavyRoom, filesRoom = 96, 64, 48, 64

// Room is how much may run or wait in all the lanes together.
const Room = textRoom + quickRoom + heavyRoom + filesRoom

// ErrBusy means that a lane's queue or the [Memory] is full, or that no turn came in time.
var ErrBusy = errors.New("no turn is free")

// A Budget has a lane for each weight of work. Their widths bound the memory in use.
type Budget struct {
	// Text is for reading and planning a line that a member typed, whose cost is not known before that.
	Text *Lane
	// Quick is for work within QuickTime and QuickMemory.
	Quick *Lane
	// Heavy is for seconds of work in up to 64 MiB.
	Heavy *Lane
	// Files is for downloading a file of up to 1 MB.
	Files *Lane
	// QuickTime is what work of unknown length gets in the quick lane, before it moves to the heavy one.
	QuickTime time.Duration
}

// NewBudget makes the same lanes on any machine, since more processors bring no more memory.
func NewBudget() *Budget {
	return &Budget{
		Text:      newLane(2, textRoom),
		Quick:     newLane(2, quickRoom),
		Heavy:     newLane(1, heavyRoom),
		Files:     newLane(8, filesRoom),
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
