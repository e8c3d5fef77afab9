package slash

import "sync"

// The lanes bound what running work takes: 64 MiB in the heavy one, 64 in the quick one while it reads the worst files, and 16 for downloads.
// With waitingMemory, the queue of calls and the program itself, that stays under 224 MiB.
const (
	waitingMemory = 24 << 20
	// slightClaim is free, so that a small reply never waits behind large ones. The workers are few enough to bound these.
	slightClaim = 48 << 10
)

// Memory counts what requests hold outside a lane: seasons that wait for a turn, and replies that Discord has not taken.
type Memory struct {
	mu       sync.Mutex
	held     int
	byMember map[string]int
}

// A Claim is what one request holds. A nil one has no limit.
type Claim struct {
	memory *Memory
	member string
	bytes  int
}

// Claim starts an empty one, which must be released.
func (m *Memory) Claim(member string) *Claim { return &Claim{memory: m, member: member} }

// Grow adds to the claim, or returns [ErrBusy] at once. No member gets more than half of the memory.
func (c *Claim) Grow(bytes int) error {
	if c == nil {
		return nil
	}
	more := c.counted(bytes) - c.counted(0)
	if more > 0 && !c.memory.take(c.member, more) {
		return ErrBusy
	}
	c.bytes += bytes
	return nil
}

// Release gives all of it back. The claim can then grow again.
func (c *Claim) Release() {
	if held := c.counted(0); held > 0 {
		c.memory.give(c.member, held)
	}
	c.bytes = 0
}

func (c *Claim) counted(more int) int { return max(c.bytes+more-slightClaim, 0) }

func (m *Memory) take(member string, bytes int) bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.held+bytes > waitingMemory || m.byMember[member]+bytes > waitingMemory/2 {
		return false
	}
	if m.byMember == nil {
		m.byMember = map[string]int{}
	}
	m.held += bytes
	m.byMember[member] += bytes
	return true
}

func (m *Memory) give(member string, bytes int) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.held -= bytes
	m.byMember[member] -= bytes
	if m.byMember[member] == 0 {
		delete(m.byMember, member)
	}
}
