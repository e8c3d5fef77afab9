package discord

import (
	"cmp"
	"encoding/json"
	"strconv"
	"strings"

	"referee/bot/discord/rest"
)

// Interactions are decoded from the raw JSON, since discordgo keeps nothing of an interaction that has a component newer than itself.

// A Kind is Discord's type of interaction.
type Kind int

// The kinds.
const (
	Ping Kind = iota + 1
	Command
	Press // of a button, or a choice in a menu
	Typing
	Form
)

// An Interaction is what the bot needs of one. It is small, since thousands may wait.
type Interaction struct {
	ID, Application, Token string
	Kind                   Kind
	// Member is who did it. ManagesMessages is that permission, which nobody has in a direct message.
	Member          string
	ManagesMessages bool
	// Message is the one that was pressed, or whose button opened the form.
	Message rest.Message

	// IsHidden means that the server makes every reply private: the bot is there only through the member's own install, and they may not use such apps.
	IsHidden bool

	// Target is a command's name or a custom_id, and Chosen is what was picked from a menu.
	Target, Chosen string
	Options        map[string]string
	// CommandGuild is the server in whose list the command is, or "" for the global list.
	CommandID, CommandGuild string
	// FromContextMenu marks a command of the menu on a member or a message, or an Entry Point. The bot has none.
	FromContextMenu bool
	// Focused is the option that is being typed.
	Focused string
	// Uploads maps the value of a file option to its URL.
	Uploads map[string]string
	// Boxes are a form's, in order.
	Boxes []Box
}

// TextBytes is the size of what the member typed.
func (i *Interaction) TextBytes() int64 {
	bytes := 0
	for _, value := range i.Options {
		bytes += len(value)
	}
	for _, box := range i.Boxes {
		bytes += len(box.Text)
	}
	return int64(bytes)
}

// A Box is what was typed into one box of a form.
type Box struct {
	Name string `json:"custom_id"`
	Text string `json:"value"`
}

type user struct{ ID string }

type wire struct {
	ID          string
	Application string `json:"application_id"`
	Token       string
	Type        Kind
	// Member is set in a server, and User in a direct message.
	Member struct {
		User        user
		Permissions string
	}
	User  user
	Guild string `json:"guild_id"`
	// Installs has the keys "0" for the server's install, and "1" for the member's.
	Installs struct {
		Server *string `json:"0"`
		Member *string `json:"1"`
	} `json:"authorizing_integration_owners"`
	Message rest.Message
	Data    struct {
		ID, Name string
		Type     int
		Guild    string `json:"guild_id"`
		Options  []struct {
			Name    string
			Value   optionValue
			Focused bool
		}
		Resolved struct{ Attachments map[string]rest.Attachment }
		CustomID string `json:"custom_id"`
		Values   []string
		// Each box is inside a Label.
		Components []struct{ Component Box }
	}
}

// An optionValue is any JSON value as text.
type optionValue string

func (v *optionValue) UnmarshalJSON(raw []byte) error {
	text := string(raw)
	switch {
	case text == "null":
		text = ""
	case raw[0] == '"':
		return json.Unmarshal(raw, (*string)(v))
	case strings.ContainsAny(text, ".eE"):
		if n, err := strconv.ParseFloat(text, 64); err == nil {
			text = strconv.FormatFloat(n, 'f', -1, 64)
		}
	}
	*v = optionValue(text)
	return nil
}

const (
	manageMessagesBit, useExternalAppsBit = 13, 50
	slashCommand                          = 1
)

// decodeInteraction reports whether the JSON is a ping, or an interaction that can be answered.
func decodeInteraction(raw []byte) (Interaction, bool) {
	var w wire
	_ = json.Unmarshal(raw, &w) // a part of the wrong type stays empty, and the rest is enough to tell the member so
	permissions := lowBits(w.Member.Permissions)
	isVisiting := w.Guild != "" && w.Installs.Server == nil && w.Installs.Member != nil
	i := Interaction{
		ID: w.ID, Application: w.Application, Token: w.Token, Kind: w.Type,
		Member: cmp.Or(w.Member.User.ID, w.User.ID), ManagesMessages: permissions>>manageMessagesBit&1 == 1, Message: w.Message,
		IsHidden: isVisiting && permissions>>useExternalAppsBit&1 == 0,
		Target:   w.Data.Name, Options: make(map[string]string, len(w.Data.Options)),
		CommandID: w.Data.ID, CommandGuild: w.Data.Guild, FromContextMenu: w.Type == Command && w.Data.Type > slashCommand,
	}
	if i.Kind == Press || i.Kind == Form {
		i.Target = w.Data.CustomID
	}
	if len(w.Data.Values) > 0 {
		i.Chosen = w.Data.Values[0]
	}
	for _, option := range w.Data.Options {
		i.Options[option.Name] = string(option.Value)
		if option.Focused {
			i.Focused = option.Name
		}
	}
	for id, attachment := range w.Data.Resolved.Attachments {
		if i.Uploads == nil {
			i.Uploads = map[string]string{}
		}
		i.Uploads[id] = attachment.URL
	}
	for _, c := range w.Data.Components {
		if c.Component.Name != "" {
			i.Boxes = append(i.Boxes, c.Component)
		}
	}
	return i, i.Kind == Ping || i.ID != "" && i.Token != "" && Command <= i.Kind && i.Kind <= Form
}

// lowBits reads the first 64 of a bit set of any size. The rest overflow, and are lost.
func lowBits(digits string) (bits uint64) {
	if strings.Trim(digits, "0123456789") != "" {
		return 0
	}
	for _, digit := range digits {
		bits = 10*bits + uint64(digit-'0')
	}
	return bits
}
