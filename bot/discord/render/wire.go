package render

import (
	"bytes"
	"encoding/json"

	"github.com/bwmarrin/discordgo"

	"referee/bot/discord/rest"
	"referee/bot/slash"
	"referee/bot/words"
)

// A callback is the first response to an interaction.
type callback struct {
	Type discordgo.InteractionResponseType `json:"type"`
	Data *payload                          `json:"data,omitempty"`
}

// A payload is a message or a form, for a callback, an edit or a follow-up alike.
type payload struct {
	Content  string                            `json:"content,omitzero"`
	Embeds   []*discordgo.MessageEmbed         `json:"embeds,omitzero"`
	Mentions *discordgo.MessageAllowedMentions `json:"allowed_mentions,omitzero"`
	Flags    discordgo.MessageFlags            `json:"flags,omitzero"`
	// Components and Attachments, unless nil, are all that an edited message is left with.
	Components  []component  `json:"components,omitzero"`
	Attachments []attachment `json:"attachments,omitzero"`
	Choices     []suggestion `json:"choices,omitzero"`
	CustomID    string       `json:"custom_id,omitzero"`
	Title       string       `json:"title,omitzero"`
}

// A component is a row or a label, or the button, menu or text box in it.
// discordgo's own are encoded again at every level of nesting, which shows under load.
type component struct {
	Type        discordgo.ComponentType `json:"type"`
	Components  []component             `json:"components,omitzero"`
	Component   *component              `json:"component,omitzero"`
	CustomID    string                  `json:"custom_id,omitzero"`
	Label       string                  `json:"label,omitzero"`
	Content     string                  `json:"content,omitzero"`
	Description string                  `json:"description,omitzero"`
	Style       uint                    `json:"style,omitzero"`
	Options     []item                  `json:"options,omitzero"`
	Placeholder string                  `json:"placeholder,omitzero"`
	Value       string                  `json:"value,omitzero"`
	Required    *bool                   `json:"required,omitzero"`
	MaxLength   int                     `json:"max_length,omitzero"`
}

type item struct {
	Label   string `json:"label"`
	Value   string `json:"value"`
	Default bool   `json:"default,omitzero"`
}

type suggestion struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

// An attachment names an upload by its index.
type attachment struct {
	ID       string `json:"id"`
	Filename string `json:"filename"`
}

type upload struct {
	name, contentType string
	content           []byte
}

// encode cannot fail: it writes only strings, numbers and lists, and to memory.
func encode[T callback | payload](data T, uploads []upload) (b rest.Body) {
	if uploads == nil {
		b.ContentType = "application/json"
		b.Content, _ = json.Marshal(data)
		return b
	}
	var files []*discordgo.File
	for _, u := range uploads {
		files = append(files, &discordgo.File{Name: u.name, ContentType: u.contentType, Reader: bytes.NewReader(u.content)})
	}
	b.ContentType, b.Content, _ = discordgo.MultipartBodyWithJSON(data, files)
	return b
}

// Response is the message as a first response. Only one to a press can replace a message.
func (m Message) Response(toPress bool) rest.Body {
	kind := discordgo.InteractionResponseChannelMessageWithSource
	switch {
	case m.IsForm:
		kind = discordgo.InteractionResponseModal
	case m.Replaces && toPress:
		kind = discordgo.InteractionResponseUpdateMessage
	}
	return encode(callback{kind, &m.payload}, m.uploads)
}

// Later is the message as an edit or a follow-up.
func (m Message) Later() rest.Body { return encode(m.payload, m.uploads) }

// AsEdit is [Message.Later] without the flag of a private message, which no edit can set.
func (m Message) AsEdit() rest.Body {
	m.Flags = 0
	return m.Later()
}

// Deferral buys time. After a press it shows nothing, which leaves both an edit and a new message open.
// After a command it shows a placeholder, which stays as public or as private as it began.
func Deferral(toPress, private bool) rest.Body {
	switch {
	case toPress:
		return encode(callback{Type: discordgo.InteractionResponseDeferredMessageUpdate}, nil)
	case private:
		return encode(callback{discordgo.InteractionResponseDeferredChannelMessageWithSource, &payload{Flags: discordgo.MessageFlagsEphemeral}}, nil)
	}
	return encode(callback{Type: discordgo.InteractionResponseDeferredChannelMessageWithSource}, nil)
}

// Suggestions answers a member's typing with as many as Discord takes. One that is too long is left out, since cutting it would change it.
func Suggestions(choices []slash.Choice) rest.Body {
	const most = 25
	suggestions := []suggestion{}
	for _, c := range choices {
		if len(suggestions) < most && words.Units(c.Label) <= longestLabel && words.Units(c.Value) <= longestLabel {
			suggestions = append(suggestions, suggestion{c.Label, c.Value})
		}
	}
	return encode(callback{discordgo.InteractionApplicationCommandAutocompleteResult, &payload{Choices: suggestions}}, nil)
}
