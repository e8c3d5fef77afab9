package render

import (
	"encoding/json"

	"github.com/bwmarrin/discordgo"

	"referee/bot/discord/rest"
	"referee/bot/slash"
)

// A registration is a command or one of its options. Discord's fields are optional, not nullable, and discordgo's own types would send nulls.
type registration struct {
	Type             discordgo.ApplicationCommandOptionType `json:"type,omitzero"`
	Name             string                                 `json:"name"`
	Description      string                                 `json:"description"`
	Options          []registration                         `json:"options,omitzero"`
	IntegrationTypes []int                                  `json:"integration_types,omitzero"`
	Contexts         []int                                  `json:"contexts,omitzero"`
	Required         bool                                   `json:"required,omitzero"`
	Choices          []suggestion                           `json:"choices,omitzero"`
	MinValue         *int                                   `json:"min_value,omitzero"`
	MaxValue         *int                                   `json:"max_value,omitzero"`
	MaxLength        int                                    `json:"max_length,omitzero"`
	Autocomplete     bool                                   `json:"autocomplete,omitzero"`
}

// Discord's numbers for how an application is installed, and where its commands work.
const (
	guildInstall, userInstall       = 0, 1
	inGuilds, inBotDM, inOtherChats = 0, 1, 2
)

// Commands describes the commands for Discord to register, globally or in one server.
func Commands(commands slash.List, app rest.Application, global bool) (all []json.RawMessage, err error) {
	for _, c := range commands {
		r := registration{Name: c.Name, Description: c.Summary}
		for _, option := range c.Options {
			r.Options = append(r.Options, registeredOption(option))
		}
		if global {
			r.IntegrationTypes, r.Contexts = installs(app)
		}
		raw, err := json.Marshal(r)
		if err != nil {
			return nil, err
		}
		all = append(all, raw)
	}
	return all, nil
}

func installs(app rest.Application) (types, contexts []int) {
	contexts = []int{inGuilds, inBotDM}
	if app.InstallsToServers() {
		types = append(types, guildInstall)
	}
	if app.InstallsToUsers() {
		types, contexts = append(types, userInstall), append(contexts, inOtherChats)
	}
	return types, contexts
}

func registeredOption(option *slash.Option) registration {
	o := registration{
		Type: discordgo.ApplicationCommandOptionString, Name: option.Name, Description: option.Description, Required: option.Required,
	}
	if option.Default != "" {
		o.Description += " (default " + option.Default + ")"
	}
	switch option.Kind {
	case slash.IntKind:
		o.Type, o.MinValue, o.MaxValue = discordgo.ApplicationCommandOptionInteger, &option.Min, &option.Max
	case slash.ChoiceKind:
		for _, choice := range option.Choices {
			o.Choices = append(o.Choices, suggestion{Name: choice.Label, Value: choice.Value})
		}
	case slash.TextKind:
		o.MaxLength, o.Autocomplete = option.Max, option.Suggest != nil
	case slash.FileKind:
		o.Type = discordgo.ApplicationCommandOptionAttachment
	}
	return o
}
