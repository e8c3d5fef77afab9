package rest

import (
	"context"
	"encoding/json"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"
)

// A Body is encoded once, however often it is tried. The zero one is none.
type Body struct {
	ContentType string
	Content     []byte
}

// A Webhook makes the requests that one interaction's token allows. Each is
// tried again after a passing fault, while ctx leaves time for it.
type Webhook struct {
	session                *discordgo.Session
	id, application, token string
}

// Webhook returns that of an interaction.
func (c *Client) Webhook(id, application, token string) Webhook {
	return Webhook{c.anonymous(), id, application, token}
}

func (w Webhook) send(ctx context.Context, d *delivery, method, address string, b Body) (answer []byte, err error) {
	err = d.run(ctx, func() error {
		answer, err = request(ctx, w.session, method, address, b)
		return err
	})
	return answer, err
}

func (w Webhook) original() string {
	return discordgo.EndpointInteractionResponseActions(w.application, w.token)
}

// Respond sends the first response. Discord takes none after expiry, but may confirm one later.
func (w Webhook) Respond(ctx context.Context, expiry time.Time, b Body) error {
	_, err := w.send(ctx, &delivery{lastTry: expiry}, http.MethodPost, discordgo.EndpointInteractionResponse(w.id, w.token), b)
	return err
}

// Original returns, as it is now, the message that answers a command or that was pressed.
func (w Webhook) Original(ctx context.Context) (m Message, err error) {
	answer, err := w.send(ctx, until(ctx), http.MethodGet, w.original(), Body{})
	if err != nil {
		return m, err
	}
	err = json.Unmarshal(answer, &m)
	return m, err
}

// Edit changes that message.
func (w Webhook) Edit(ctx context.Context, b Body) error {
	_, err := w.send(ctx, until(ctx), http.MethodPatch, w.original(), b)
	return err
}

// Save is an edit that rests on what the message held. Unless a try is in doubt, it does not wait out a 429, since the message may change meanwhile.
func (w Webhook) Save(ctx context.Context, b Body) error {
	d := until(ctx)
	d.leave429 = true
	_, err := w.send(ctx, d, http.MethodPatch, w.original(), b)
	return err
}

// Delete removes it.
func (w Webhook) Delete(ctx context.Context) error {
	_, err := w.send(ctx, until(ctx), http.MethodDelete, w.original(), Body{})
	return err
}

// FollowUp sends another message.
func (w Webhook) FollowUp(ctx context.Context, b Body) error {
	_, err := w.send(ctx, until(ctx), http.MethodPost, discordgo.EndpointFollowupMessage(w.application, w.token), b)
	return err
}

// FollowUpOnce does not try again once Discord may have taken the message.
func (w Webhook) FollowUpOnce(ctx context.Context, b Body) error {
	d := until(ctx)
	d.once = true
	_, err := w.send(ctx, d, http.MethodPost, discordgo.EndpointFollowupMessage(w.application, w.token), b)
	return err
}

// A Message is one of the bot's own.
type Message struct {
	ID          string
	Flags       discordgo.MessageFlags
	Attachments []Attachment
	// Answers is the interaction that it answers, as Discord has it on record.
	Answers struct{ User struct{ ID string } } `json:"interaction_metadata"`
}

// An Attachment is a file on a message.
type Attachment struct{ ID, Filename, URL string }

// IsPrivate reports whether only one member can see the message.
func (m Message) IsPrivate() bool { return m.Flags&discordgo.MessageFlagsEphemeral != 0 }

// URL returns that of the message's file with this name, or "".
func (m Message) URL(filename string) string {
	for _, a := range m.Attachments {
		if a.Filename == filename {
			return a.URL
		}
	}
	return ""
}
