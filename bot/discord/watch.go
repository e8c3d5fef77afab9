package discord

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"sync"
	"time"

	"referee/bot/discord/rest"
	"referee/bot/slash"
)

// Discord has no conditional edit, so another replica's edit, or one that lands late, can undo a change that has had its
// receipt. Each change leaves its id in the message, and the bot that made it looks for that id until the change has stuck.
// Only that bot makes it again, and only on a message that lacks the id, so no change is made twice.
// It is made again only if it does just what its receipt said. Any other is handed back.

const (
	// watchedBytes bounds the memory of the changes that are watched. Past it, new ones are handed back.
	watchedBytes = 8 << 20
	// longestWatch leaves time to hand a change back with its token.
	longestWatch = tokenLife - 5*time.Minute
)

// A watch has the changes that this bot has lately made to one message. They are used only in the message's turn.
type watch struct {
	message string
	changes []*watchedChange
	// edited starts the looks afresh.
	edited chan struct{}
}

type watchedChange struct {
	change
	made time.Time
	// isUndone is set from a look that missed the change until it is saved again.
	isUndone bool
}

// weight is about the bytes that a change holds.
func (c change) weight() int {
	bytes := 4 << 10
	for _, box := range c.Boxes {
		bytes += len(box.Text)
	}
	return bytes
}

type watches struct {
	mu        sync.Mutex
	byMessage map[string]*watch
	bytes     int

	// lookBy is the latest time for the last look. It is set before stopping is closed.
	lookBy   time.Time
	stopping chan struct{}
	running  sync.WaitGroup
}

func (ws *watches) of(message string) *watch {
	ws.mu.Lock()
	defer ws.mu.Unlock()
	return ws.byMessage[message]
}

func (ws *watches) isFull() bool {
	ws.mu.Lock()
	defer ws.mu.Unlock()
	return ws.bytes >= watchedBytes
}

func (ws *watches) add(c change) (w *watch, isNew bool) {
	ws.mu.Lock()
	defer ws.mu.Unlock()
	if isNew = ws.byMessage[c.Message.ID] == nil; isNew {
		ws.byMessage[c.Message.ID] = &watch{message: c.Message.ID, edited: make(chan struct{}, 1)}
	}
	w = ws.byMessage[c.Message.ID]
	w.changes = append(w.changes, &watchedChange{change: c, made: time.Now()})
	ws.bytes += c.weight()
	return w, isNew
}

func (ws *watches) drop(w *watch, c *watchedChange) {
	ws.mu.Lock()
	defer ws.mu.Unlock()
	w.changes = slices.DeleteFunc(w.changes, func(other *watchedChange) bool { return other == c })
	ws.bytes -= c.weight()
}

// endIfEmpty reports whether the watch is over.
func (ws *watches) endIfEmpty(w *watch) bool {
	ws.mu.Lock()
	defer ws.mu.Unlock()
	if len(w.changes) == 0 {
		delete(ws.byMessage, w.message)
	}
	return len(w.changes) == 0
}

// finish returns once every message has had its last look. No change may be under way.
func (ws *watches) finish(lookBy time.Time) {
	ws.lookBy = lookBy
	close(ws.stopping)
	ws.running.Wait()
}

func (w *watch) noteEdit() {
	select {
	case w.edited <- struct{}{}:
	default:
	}
}

// watch is called in the message's turn, once the change is saved.
func (d *dispatcher) watch(c change) {
	w, isNew := d.watches.add(c)
	w.noteEdit()
	if isNew {
		d.watches.running.Go(func() { d.keepWatch(w) })
	}
}

func (d *dispatcher) keepWatch(w *watch) {
	lastEdit, next := time.Now(), 0
	for isOver := false; !isOver; {
		// Jitter keeps two replicas from undoing each other again.
		due := lastEdit.Add(d.timing.looks[next] + rand.N(d.timing.looks[0]/4))
		select {
		case <-w.edited:
			lastEdit, next = time.Now(), 0
		case <-d.watches.stopping:
			d.lookLast(w)
			return
		case <-time.After(time.Until(due)):
			isOver = d.lookInTurn(w)
			next = (next + 1) % len(d.timing.looks)
			if next == 0 {
				lastEdit = time.Now()
			}
		}
	}
}

func (d *dispatcher) lookInTurn(w *watch) (isOver bool) {
	turn := d.changes.join(w.message)
	if turn == nil {
		return false
	}
	d.changes.inTurn(d.working, w.message, turn, func() {
		ctx, cancel := context.WithTimeout(d.working, d.timing.late)
		defer cancel()
		d.look(ctx, w)
		isOver = d.watches.endIfEmpty(w)
	})
	return isOver
}

// lookLast first gives an edit that crossed with the bot's own time to land. It hands
// back what is then known to be undone, and cannot be made again before the bot stops.
func (d *dispatcher) lookLast(w *watch) {
	var wait time.Duration
	for _, c := range w.changes {
		wait = max(wait, d.timing.settle-time.Since(c.made))
		c.ctx = d.watching // other replies may have been given up by then
	}
	time.Sleep(min(wait, time.Until(d.watches.lookBy)))
	ctx, cancel := context.WithTimeout(d.watching, d.timing.lastLook)
	defer cancel()
	d.look(ctx, w)
	var sending sync.WaitGroup
	for _, c := range w.changes {
		if c.isUndone {
			sending.Go(func() { d.giveBackUndone(c.change, slash.Busy("The bot is restarting.")) })
		}
	}
	sending.Wait()
}

// look makes again, in order, each change whose id the message lacks, and stops watching those that have stuck.
func (d *dispatcher) look(ctx context.Context, w *watch) {
	if len(w.changes) == 0 {
		return
	}
	latest := w.changes[len(w.changes)-1].asked // whose token will last longest
	present, err := latest.command.Changes(ctx, latest.Press)
	_, lacksFile := errors.AsType[*slash.Refusal](err)
	isGone := lacksFile || rest.Refusal(err).Code == rest.UnknownMessage

	canSave := err == nil
	for _, c := range slices.Clone(w.changes) {
		if err == nil {
			c.isUndone = !slices.Contains(present, c.ID)
		}
		hasStuck := err == nil && !c.isUndone && time.Since(c.made) >= d.timing.looks[len(d.timing.looks)-1]
		switch {
		case hasStuck, isGone:
			d.watches.drop(w, c)
		case time.Since(c.arrived) > longestWatch:
			d.watches.drop(w, c)
			if c.isUndone {
				d.giveBackUndone(c.change, slash.Busy("Discord did not take it again."))
			}
		case c.isUndone && canSave:
			canSave = d.remake(ctx, w, c)
		}
	}
}

// remake reports whether the changes after this one may follow. If not, the next look tries again.
func (d *dispatcher) remake(ctx context.Context, w *watch, c *watchedChange) bool {
	defer c.asked.Memory.Release()
	defer w.noteEdit()
	saved := d.save(ctx, c.change)
	if refusal, ok := errors.AsType[*slash.Refusal](saved.refused); ok && !refusal.Busy {
		d.watches.drop(w, c)
		d.giveBackUndone(c.change, refusal)
		return true
	}
	c.made, c.isUndone = time.Now(), saved.refused != nil || saved.failed != nil
	if !c.isUndone {
		d.log.Info("a change that another edit had undone was made again", "command", d.label(c.call))
	}
	return !c.isUndone
}

func (d *dispatcher) giveBackUndone(c change, cause *slash.Refusal) {
	reply := cause.Reply()
	reply.Title = "Your change was undone"
	reply.Body = slices.Insert(reply.Body, 0, slash.Linef("Another edit crossed with it after its receipt, and it could not be made again. Look at the message before you send it again."))
	err := c.send(d.renderer().Notice(c.handBack(reply)))
	d.log.Warn("a change that another edit had undone was handed back", "command", d.label(c.call), "delivered", err == nil)
}
