package discord

import (
	"cmp"
	"context"
	"errors"
	"io"
	"net/http"
	"slices"
	"time"

	"github.com/bwmarrin/discordgo"

	"referee/bot/discord/rest"
	"referee/bot/slash"
)

// A change to a message goes through three steps. queueChange defers it and gives it a place in the
// message's queue. In its turn, makeChange runs the command on the message's latest files and saves the
// reply over the message. It then posts the receipt and has the change watched, or hands the member's text back.

// A change is a request that edits the message which was pressed. Its id is that of its interaction.
type change struct {
	*responder
	asked request
	// did is the [slash.Reply.Did] that its receipt told of, once it has one.
	did *[32]byte
}

const (
	// tokenLife is how long an interaction can be answered, and so how long a change's id is of any use.
	tokenLife = 15 * time.Minute
	// changePatience is how long a change waits for those before it.
	changePatience = 2 * time.Minute
)

var nothingSaved = slash.Linef("Nothing was saved.")

// queueChange makes a change once. Discord takes only one first response to an interaction,
// however often and wherever it is delivered, so only the delivery whose deferral was confirmed goes on.
func (d *dispatcher) queueChange(r *responder, asked request) {
	switch err := r.postpone(); {
	case refusedForSure(err):
		d.record(r.call, undelivered, err)
		return
	case err != nil:
		d.giveBack(r, err)
		return
	}
	asked.Press.Open = func(ctx context.Context, name string) (io.ReadCloser, error) { return d.openLatest(ctx, r, name) }
	asked.Press.Change, asked.Press.IsOld = r.ID, func(other string) bool { return sentBetween(other, r.ID) > tokenLife }
	d.changes.add(d.working, r.Message.ID, func() { d.makeChange(change{responder: r, asked: asked}) }, func(cause error) { d.fail(d.working, r, cause, nothingSaved) })
}

// sentBetween goes by Discord's clock, whose time stands in every id.
func sentBetween(earlier, later string) time.Duration {
	from, _ := discordgo.SnowflakeTimestamp(earlier)
	to, _ := discordgo.SnowflakeTimestamp(later)
	return to.Sub(from)
}

func (d *dispatcher) makeChange(c change) {
	ctx, cancel := context.WithTimeout(d.working, d.timing.late)
	defer cancel()
	defer c.asked.Memory.Release()
	if w := d.watches.of(c.Message.ID); w != nil {
		d.look(ctx, w) // this change may rest on one that has been undone
	}
	if d.watches.isFull() {
		d.fail(d.working, c.responder, slash.Busy("Too many changes were made in the last minute."), nothingSaved)
		return
	}
	switch saved := d.save(ctx, c); {
	case saved.refused != nil:
		d.fail(d.working, c.responder, saved.refused, nothingSaved)
	case saved.failed != nil && (refusedForSure(saved.failed) || !d.isInMessage(c)):
		d.giveBack(c.responder, saved.failed)
	default:
		c.did = new(saved.reply.Did)
		d.watch(c)
		d.postReceipt(c.responder, saved.reply.Receipt)
	}
}

// A saving is how a change fared. refused is the command's error, and failed is that of the edit.
type saving struct {
	reply           slash.Reply
	refused, failed error
}

// save makes a change to the message as it is now.
func (d *dispatcher) save(ctx context.Context, c change) saving {
	for try := 1; ; try++ {
		c.asked.Memory.Release()
		reply, m, err := d.run(ctx, c.asked)
		switch {
		case err != nil, reply.Receipt == nil: // with no receipt, the message has the change already
		case c.did == nil:
			err = c.asked.Memory.Grow(d.renderer().Notice(*reply.Receipt).Weight())
		case *c.did != reply.Did:
			err = &slash.Refusal{Cause: "It would no longer do what its receipt said."}
		}
		if err != nil {
			return saving{refused: err}
		}
		err = c.webhook.Save(ctx, m.Later())
		// After a 429 the edit is surely not made, and another replica may make one meanwhile. So start again.
		if !refusedForSure(err) || try == rest.MaxTries || !waitOut429(ctx, err) {
			return saving{reply: reply, failed: err}
		}
	}
}

// waitOut429 reports whether err is a 429 whose wait has now passed.
func waitOut429(ctx context.Context, err error) bool {
	refusal := rest.Refusal(err)
	deadline, _ := ctx.Deadline()
	wait := cmp.Or(refusal.RetryAfter, time.Second)
	return refusal.Status == http.StatusTooManyRequests && wait < time.Until(deadline) && rest.Sleep(ctx, wait) == nil
}

func (d *dispatcher) postReceipt(r *responder, receipt *slash.Reply) {
	if receipt == nil {
		d.record(r.call, answered, nil)
		return
	}
	r.once = true
	// A failure is logged, and the change stands.
	_ = d.deliver(r, d.renderer().Notice(*receipt), answered, func(refused slash.Reply) slash.Reply {
		refused.Title = "The change was saved, but Discord refused its receipt"
		return refused
	})
}

// isInMessage reports whether the message is known to have the change now.
func (d *dispatcher) isInMessage(c change) bool {
	ctx, cancel := context.WithTimeout(d.sending, d.timing.lastLook) // which leaves time to hand it back when the bot is stopping
	defer cancel()
	made, _ := c.asked.command.Changes(ctx, c.asked.Press) // with an error, none is known
	return slices.Contains(made, c.ID)
}

// giveBack returns the member's text, and says whether the change was surely not saved or only may have been.
func (d *dispatcher) giveBack(r *responder, cause error) {
	var reply slash.Reply
	switch refusal := rest.Refusal(cause); {
	case !refusedForSure(cause):
		reply = (&slash.Refusal{
			Title: "That may have been saved", Cause: "Discord did not confirm the change. Wait a minute, and look at the message before you send it again.",
		}).Reply()
	case refusal.LeavesAnotherTry():
		reply = notTaken(refusal)
		reply.Body = append(reply.Body, nothingSaved)
	default:
		reply = slash.Busy("Discord did not take the change, so nothing was saved.").Reply()
	}
	err := r.send(d.renderer().Notice(r.handBack(reply)))
	d.record(r.call, undelivered, errors.Join(cause, err))
}
