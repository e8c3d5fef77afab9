package discord

import (
	"encoding/json"
	"fmt"
	"strconv"
	"time"

	"github.com/bwmarrin/discordgo"

	"referee/bot/internal/slash"
)

// A call is what the bot needs of an interaction. It is small, since thousands may wait.
type call struct {
	id, application, token string
	kind                   discordgo.InteractionType
	user, message          string
	// target is a command's name, or the custom_id of a button, menu or form.
	target string
	values slash.Values
	// files maps the value of a file option to an attachment's URL or a form's text.
	files map[string]string

	arrived time.Time
	// acknowledged, unless nil, is closed once the first response is sent or given up.
	acknowledged chan struct{}
}

// newCall reduces an interaction. It returns nil for one that cannot be answered.
func newCall(i *discordgo.Interaction, raw []byte) *call {
	if i == nil || i.ID == "" {
		// discordgo keeps nothing of an interaction with a part that it cannot
		// decode. The rest is enough to tell the member so.
		var least struct {
			ID    string                    `json:"id"`
			AppID string                    `json:"application_id"`
			Token string                    `json:"token"`
			Type  discordgo.InteractionType `json:"type"`
		}
		_ = json.Unmarshal(raw, &least) // what is missing is noticed below
		i = &discordgo.Interaction{ID: least.ID, AppID: least.AppID, Token: least.Token, Type: least.Type}
	}
	if i.ID == "" || i.Token == "" || i.Type < discordgo.InteractionApplicationCommand || i.Type > discordgo.InteractionModalSubmit {
		return nil
	}
	c := &call{id: i.ID, application: i.AppID, token: i.Token, kind: i.Type, values: slash.Values{}, arrived: time.Now()}
	if i.Member != nil && i.Member.User != nil {
		c.user = i.Member.User.ID
	} else if i.User != nil {
		c.user = i.User.ID
	}
	if i.Message != nil {
		c.message = i.Message.ID
	}
	switch data := i.Data.(type) {
	case discordgo.ApplicationCommandInteractionData:
		c.takeOptions(data)
	case discordgo.MessageComponentInteractionData:
		c.target = data.CustomID
		if len(data.Values) > 0 {
			c.target += data.Values[0]
		}
	case discordgo.ModalSubmitInteractionData:
		c.takeForm(data)
	}
	return c
}

func (c *call) takeOptions(data discordgo.ApplicationCommandInteractionData) {
	c.target = data.Name
	for _, option := range data.Options {
		if option == nil {
			continue
		}
		switch value := option.Value.(type) {
		case string:
			c.values[option.Name] = value
		case float64:
			c.values[option.Name] = strconv.FormatFloat(value, 'f', -1, 64)
		case nil:
			c.values[option.Name] = ""
		default:
			c.values[option.Name] = fmt.Sprint(value)
		}
	}
	if data.Resolved == nil {
		return
	}
	c.files = map[string]string{}
	for id, attachment := range data.Resolved.Attachments {
		if attachment != nil {
			c.files[id] = attachment.URL
		}
	}
}

func (c *call) takeForm(data discordgo.ModalSubmitInteractionData) {
	c.target, c.files = data.CustomID, map[string]string{}
	for _, row := range data.Components {
		if row, ok := row.(*discordgo.ActionsRow); ok && len(row.Components) > 0 {
			if box, ok := row.Components[0].(*discordgo.TextInput); ok {
				c.files[box.CustomID] = box.Value
			}
		}
	}
}

func (c *call) acknowledge() {
	if c.acknowledged != nil {
		close(c.acknowledged)
	}
}
