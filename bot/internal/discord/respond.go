package discord

import (
	"context"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"

	"referee/bot/internal/slash"
)

// lateWindow is how long a deferred reply is worth trying. Its token would last 15 minutes.
const lateWindow = time.Minute

// A responder sends the responses to one call.
type responder struct {
	*call
	session *discordgo.Session
	ctx     context.Context
	expiry  time.Time
}

func (r responder) pressed() bool { return r.kind == discordgo.InteractionMessageComponent }

func (r responder) send(deadline time.Time, method, address string, b body) error {
	if b.err != nil {
		return b.err
	}
	return deliver(r.ctx, deadline, func(try discordgo.RequestOption) error {
		_, err := r.session.RequestWithLockedBucket(method, address, b.contentType, b.content, r.session.Ratelimiter.LockBucket(address), 0, try)
		return err
	})
}

func (r responder) first(c callback, uploads []upload) error {
	defer r.acknowledge()
	return r.send(r.expiry, http.MethodPost, discordgo.EndpointInteractionResponse(r.id, r.token), newBody(c, uploads))
}

// respond answers in one request.
func (r responder) respond(m message) error {
	kind := discordgo.InteractionResponseChannelMessageWithSource
	switch {
	case m.form:
		kind = discordgo.InteractionResponseModal
	case m.replace && r.pressed():
		kind = discordgo.InteractionResponseUpdateMessage
	}
	return r.first(callback{kind, &m.payload}, m.uploads)
}

// postpone buys time. After a press it shows nothing, which leaves both an edit and a new message open.
func (r responder) postpone() error {
	if r.pressed() {
		return r.first(callback{Type: discordgo.InteractionResponseDeferredMessageUpdate}, nil)
	}
	return r.first(callback{Type: discordgo.InteractionResponseDeferredChannelMessageWithSource}, nil)
}

// complete sends the answer after postpone.
func (r responder) complete(m message) error {
	if m.form {
		m = renderer{}.notice(slash.Busy("The form could not be opened in time.").Reply())
	}
	deadline, original := time.Now().Add(lateWindow), discordgo.EndpointInteractionResponseActions(r.application, r.token)
	answer, private := newBody(m.payload, m.uploads), m.Flags&discordgo.MessageFlagsEphemeral != 0
	if r.pressed() && m.replace || !r.pressed() && !private {
		return r.send(deadline, http.MethodPatch, original, answer)
	}
	if !r.pressed() {
		// The placeholder is public and cannot turn private. If it stays, the
		// follow-up fills it, which still beats leaving it to think for ever.
		_ = r.send(deadline, http.MethodDelete, original, body{})
	}
	return r.send(deadline, http.MethodPost, discordgo.EndpointFollowupMessage(r.application, r.token), answer)
}

// suggestNothing answers autocomplete, which no option asks for.
func (r responder) suggestNothing() error {
	return r.first(callback{discordgo.InteractionApplicationCommandAutocompleteResult, &payload{Choices: []choice{}}}, nil)
}
