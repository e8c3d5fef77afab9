package discord

import (
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
)

func TestAFullQueueDropsTheOldestThatWait(t *testing.T) {
	const burst = 20_000
	stalled := make(chan struct{})
	var answered atomic.Int64
	var dropped []string
	q := newQueue(func(*call) {
		<-stalled
		answered.Add(1)
	}, func(c *call) { dropped = append(dropped, c.ID) })
	for i := range burst {
		q.add(&call{Interaction: Interaction{ID: strconv.Itoa(i)}})
	}
	close(stalled)
	q.finish()
	if answered.Load() != maxWorkers+maxWaiting || len(dropped) != burst-maxWorkers-maxWaiting || dropped[0] != strconv.Itoa(maxWorkers) {
		t.Errorf("answered %d and dropped %d, from %s on", answered.Load(), len(dropped), dropped[0])
	}
}

func TestLongFormsFillTheQueueSooner(t *testing.T) {
	stalled := make(chan struct{})
	var answered atomic.Int64
	q := newQueue(func(*call) {
		<-stalled
		answered.Add(1)
	}, func(*call) {})
	boxes := []Box{{Text: strings.Repeat("x", maxWaitingText/100)}}
	for range maxWaiting {
		q.add(&call{Interaction: Interaction{Boxes: boxes}})
	}
	close(stalled)
	q.finish()
	if answered.Load() != maxWorkers+101 {
		t.Errorf("answered %d", answered.Load())
	}
}
