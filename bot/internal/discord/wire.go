package discord

import (
	"bytes"
	"encoding/json"

	"github.com/bwmarrin/discordgo"
)

// A callback is the first response to an interaction.
type callback struct {
	Type discordgo.InteractionResponseType `json:"type"`
	Data *payload                          `json:"data,omitempty"`
}

// A payload is a message or a form, for a callback, an edit or a follow-up alike.
type payload struct {
	Embeds   []*discordgo.MessageEmbed         `json:"embeds,omitzero"`
	Mentions *discordgo.MessageAllowedMentions `json:"allowed_mentions,omitzero"`
	Flags    discordgo.MessageFlags            `json:"flags,omitzero"`
	// Components, when empty but not nil, takes the old ones off an edited message.
	Components []component `json:"components,omitzero"`
	// Choices are those of autocomplete.
	Choices  []choice `json:"choices,omitzero"`
	CustomID string   `json:"custom_id,omitzero"`
	Title    string   `json:"title,omitzero"`
}

// A component is a row, or the button, menu or text box in it. discordgo's
// own are encoded again at every level of nesting, which shows under load.
type component struct {
	Type        discordgo.ComponentType `json:"type"`
	Components  []component             `json:"components,omitzero"`
	CustomID    string                  `json:"custom_id,omitzero"`
	Label       string                  `json:"label,omitzero"`
	Style       uint                    `json:"style,omitzero"`
	Options     []choice                `json:"options,omitzero"`
	Placeholder string                  `json:"placeholder,omitzero"`
	Value       string                  `json:"value,omitzero"`
	Required    *bool                   `json:"required,omitzero"`
	MaxLength   int                     `json:"max_length,omitzero"`
}

type choice struct {
	Label   string `json:"label"`
	Value   string `json:"value"`
	Default bool   `json:"default,omitzero"`
}

type upload struct {
	name, contentType string
	content           []byte
}

// A body is encoded once, however often it is tried. The zero one is none.
type body struct {
	contentType string
	content     []byte
	err         error
}

func newBody[T callback | payload](data T, uploads []upload) (b body) {
	if uploads == nil {
		b.contentType = "application/json"
		b.content, b.err = json.Marshal(data)
		return b
	}
	var files []*discordgo.File
	for _, u := range uploads {
		files = append(files, &discordgo.File{Name: u.name, ContentType: u.contentType, Reader: bytes.NewReader(u.content)})
	}
	b.contentType, b.content, b.err = discordgo.MultipartBodyWithJSON(data, files)
	return b
}
