package discord

import (
	"context"
	"errors"
	"sync"
	"time"

	"referee/bot/discord/render"
	"referee/bot/discord/rest"
	"referee/bot/slash"
)

// A responder sends the responses to one call.
type responder struct {
	*call
	webhook rest.Webhook
	ctx     context.Context
	timing  *timing

	// private is set if the reply is known to be private before it is ready.
	private bool
	// updates is set if a deferral is to leave the pressed message open to an edit. Otherwise it starts a new message.
	updates bool
	// once is set for a follow-up that is better lost than posted twice.
	once bool
	// hasMarked is set while this call is the one that counts its private message as posted.
	hasMarked bool
	// first lets either the answer or a deferral be the first response. deferral is how the latter fared.
	first    sync.Once
	deferred bool
	deferral error
}

// onMessage reports whether the call came from a button, a menu, or a form that a button opened.
func (c *call) onMessage() bool { return c.Message.ID != "" }

// respond waits for Discord to confirm a first response until so long after the last moment to send it.
func (r *responder) respond(body rest.Body, patience time.Duration) error {
	defer r.acknowledge()
	expiry := r.arrived.Add(r.timing.expiry)
	ctx, cancel := context.WithDeadline(r.ctx, expiry.Add(patience))
	defer cancel()
	return r.webhook.Respond(ctx, expiry, body)
}

// postpone sends a deferral, unless the answer has been sent, and returns how it fared.
func (r *responder) postpone() error {
	r.first.Do(r.sendDeferral)
	return r.deferral
}

// postponeFor is for a message that is ready, so that its placeholder can be just as public.
func (r *responder) postponeFor(m render.Message) {
	r.first.Do(func() {
		r.private, r.updates = m.Private, r.updates && m.Replaces
		r.sendDeferral()
	})
}

func (r *responder) sendDeferral() {
	r.deferred = true
	r.deferral = r.respond(render.Deferral(r.updates, r.private), r.timing.confirm)
}

// refusedForSure reports whether Discord has surely not taken a first response.
func refusedForSure(err error) bool { return err != nil && !errors.Is(err, rest.ErrUnconfirmed) }

// send sends the answer, without its files if the server takes none and it can do without them.
func (r *responder) send(m render.Message) error {
	err := r.sendAsItIs(m)
	if rest.Refusal(err).Code == rest.UploadsLimited && !m.NeedsFiles {
		return r.sendAsItIs(m.WithoutFiles())
	}
	return err
}

// sendAsItIs takes one request if there has been no deferral. After an answer that Discord refused, it can send another.
func (r *responder) sendAsItIs(m render.Message) error {
	if m.HasFiles() && time.Since(r.arrived) > r.timing.deferUpload {
		r.postponeFor(m) // an upload counts against the time for a first response
	}
	r.first.Do(func() {}) // no deferral may follow
	switch {
	case refusedForSure(r.deferral):
		return r.deferral
	case r.deferred:
		// A deferral that was not confirmed may have been taken, and would then think for ever.
		return r.complete(m)
	}
	err := r.respond(m.Response(r.updates), 0)
	if errors.Is(err, rest.ErrUnconfirmed) && rest.Refusal(err).Code == rest.AlreadyAcknowledged {
		return nil // an earlier try arrived after all
	}
	return err
}

// complete sends a message after a deferral.
func (r *responder) complete(m render.Message) error {
	ctx, cancel := context.WithTimeout(r.ctx, r.timing.late)
	defer cancel()
	if m.IsForm {
		m = render.Renderer{}.Notice(slash.Busy("The form could not be opened in time.").Reply())
	}
	switch {
	case r.updates && m.Replaces:
		return r.webhook.Edit(ctx, m.AsEdit())
	case r.updates && r.once && !m.Private:
		return r.webhook.FollowUpOnce(ctx, m.Later())
	case r.updates:
		return r.webhook.FollowUp(ctx, m.Later())
	case m.Private == r.private:
		return r.webhook.Edit(ctx, m.AsEdit())
	}
	if err := r.clearPlaceholder(ctx); err != nil {
		return err
	}
	return r.webhook.FollowUp(ctx, m.Later())
}

// clearPlaceholder makes way for a private follow-up, which would otherwise fill the public placeholder for all to see.
func (r *responder) clearPlaceholder(ctx context.Context) error {
	if err := r.webhook.Delete(ctx); err == nil {
		return nil
	}
	return r.webhook.Edit(ctx, render.Renderer{}.Notice(slash.Reply{Title: "Answered privately"}).AsEdit())
}
