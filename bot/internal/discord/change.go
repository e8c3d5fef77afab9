package discord

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"time"

	"referee/bot/internal/discord/interaction"
	"referee/bot/internal/discord/render"
	"referee/bot/internal/discord/rest"
	"referee/bot/internal/slash"
)

// changePatience is how long a change waits for those before it. Its token would last 15 minutes.
const changePatience = 2 * time.Minute

// change makes a change to the pressed message once, and after those that came before it.
//
// Discord takes only one first response to an interaction, however often and
// wherever it is delivered. So only the delivery whose deferral was confirmed goes on.
func (d *dispatcher) change(r *responder, asked request, change slash.Change) {
	r.changing = true
	switch err := r.postpone(); {
	case refusedForSure(err):
		d.record(r.call, undelivered, err)
	case err != nil:
		d.giveBack(r, mayBeSaved, err)
	case !d.changes.add(r.Message.ID, func() { d.makeChange(r, asked, change) }):
		d.fail(d.working, r, slash.Busy("Too many changes are waiting."))
	}
}

const (
	notSaved   = "Discord did not take the change, so nothing was saved."
	mayBeSaved = "Discord did not confirm the change. Look at the message before you send it again."
)

func (d *dispatcher) makeChange(r *responder, asked request, change slash.Change) {
	ctx, cancel := context.WithTimeout(d.working, d.timing.late)
	defer cancel()
	var reply slash.Reply
	var m render.Message
	err := safely(func() (err error) {
		if time.Since(r.arrived) > changePatience || ctx.Err() != nil {
			return slash.Busy("The change got no turn in time, or the bot is restarting.")
		}
		if reply, err = change(ctx); err != nil {
			return err
		}
		reply.Replace = true
		m, err = d.renderer().Reply(asked.command, reply, asked.owner)
		return err
	})
	if err != nil {
		d.fail(d.working, r, err)
		return
	}
	// The edit carries the whole message, so trying it again cannot count anything twice.
	if err := r.webhook.Edit(ctx, m.Later()); err != nil {
		if failure := d.checkSaved(r, reply, err); failure != "" {
			d.giveBack(r, failure, err)
			return
		}
	}
	if reply.Receipt != nil {
		err = r.complete(d.renderer().Notice(*reply.Receipt))
	}
	d.record(r.call, answered, err)
}

// checkSaved looks whether an edit that failed took effect after all. If not, it returns what to tell the member.
func (d *dispatcher) checkSaved(r *responder, reply slash.Reply, editErr error) (failure string) {
	if refusedForSure(editErr) {
		return notSaved
	}
	const limit = 2 * time.Second // which leaves time to hand the change back when the bot is stopping
	ctx, cancel := context.WithTimeout(d.sending, limit)
	defer cancel()
	for _, file := range reply.Files {
		if !file.Stored {
			continue
		}
		now, err := d.openCurrent(ctx, r, file.Name)
		if err != nil {
			return mayBeSaved
		}
		content, err := io.ReadAll(io.LimitReader(now, int64(len(file.Text))+1))
		_ = now.Close()
		// An edit that was cut off by its deadline may still be on its way.
		if err != nil || string(content) != file.Text && rest.Refusal(editErr).Status == 0 {
			return mayBeSaved
		}
		if string(content) != file.Text {
			return notSaved
		}
	}
	return ""
}

// giveBack is for a change that Discord failed to take or to confirm.
func (d *dispatcher) giveBack(r *responder, failure string, cause error) {
	err := r.complete(d.renderer().Notice(handBack(slash.Busy(failure).Reply(), r.Boxes)))
	d.record(r.call, undelivered, errors.Join(cause, err))
}

// openOnMessage opens a file of the pressed message. A press brings the message
// with it, but a form brings it as it was when the form opened, and a change must start from the latest.
func (d *dispatcher) openOnMessage(ctx context.Context, r *responder, name string) (io.ReadCloser, error) {
	if r.Kind == interaction.Press && !r.changing {
		if file, err := d.client.Download(ctx, r.Message.URL(name)); err == nil {
			return file, nil
		}
	}
	if err := r.postpone(); refusedForSure(err) {
		return nil, fmt.Errorf("%w: %w", rest.ErrDownload, err)
	}
	file, err := d.openCurrent(ctx, r, name)
	if rest.Refusal(err).Status == http.StatusNotFound {
		return d.openCurrent(ctx, r, name) // an edit came between the two requests
	}
	return file, err
}

func (d *dispatcher) openCurrent(ctx context.Context, r *responder, name string) (io.ReadCloser, error) {
	message, err := r.webhook.Original(ctx)
	if err != nil {
		return nil, fmt.Errorf("%w: getting its message: %w", rest.ErrDownload, err)
	}
	if message.URL(name) == "" {
		return nil, &slash.Refusal{Title: "That didn't work", Cause: "The message no longer has its " + name + ". Type the command again, with a copy of that file if you have one."}
	}
	return d.client.Download(ctx, message.URL(name))
}
