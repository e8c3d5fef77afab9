package discord

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"

	"github.com/bwmarrin/discordgo"

	"referee/bot/internal/slash"
	"referee/config"
)

// ErrToken means that Discord does not take the bot's token.
var ErrToken = errors.New("the token in DISCORD_TOKEN (or DISCORD_TOKEN_FILE) was refused by Discord. " +
	"Get a new one at https://discord.com/developers/applications: your application, Bot, Reset Token")

// An application is the bot's entry in the Developer Portal.
type application struct {
	ID          string              `json:"id"`
	VerifyKey   string              `json:"verify_key"`
	EndpointURL string              `json:"interactions_endpoint_url"`
	Installs    map[string]struct{} `json:"integration_types_config"`
}

func (a application) inviteLink() string {
	return "https://discord.com/oauth2/authorize?client_id=" + a.ID + "&scope=bot+applications.commands&permissions=0"
}

// persist repeats a request as the bot until it succeeds, the token is refused or ctx ends.
func (s *server) persist(ctx context.Context, failure string, request func(*discordgo.Session, discordgo.RequestOption) error) error {
	pace := backoff{log: s.log, first: s.timing.backoff}
	for {
		try, cancel := context.WithTimeout(ctx, s.timing.handshake)
		err := request(s.api.authorized(), discordgo.WithContext(try))
		cancel()
		switch {
		case err == nil:
			return nil
		case refusalIn(err).status == http.StatusUnauthorized:
			return ErrToken
		}
		if err := pace.wait(ctx, failure, err); err != nil {
			return err
		}
	}
}

// introduce fetches the application, and tells the host what to do about it.
func (s *server) introduce(ctx context.Context) (app application, err error) {
	const failure = "cannot reach Discord; check the network and DISCORD_API_URL"
	err = s.persist(ctx, failure, func(session *discordgo.Session, try discordgo.RequestOption) error {
		body, err := session.Request(http.MethodGet, discordgo.EndpointApplication("@me"), nil, try)
		if err == nil && (json.Unmarshal(body, &app) != nil || app.ID == "") {
			return errors.New("the answer does not describe an application")
		}
		return err
	})
	if err != nil {
		return app, err
	}
	s.log.Info("add the bot to a server with this link", "invite", app.inviteLink())
	switch {
	case s.cfg.Transport == config.Gateway && app.EndpointURL != "":
		s.log.Warn("no command will reach the gateway while the Developer Portal has an Interactions Endpoint URL: " +
			"clear it there, or set DISCORD_TRANSPORT=http")
	case s.cfg.Transport == config.HTTP && app.EndpointURL == "":
		s.log.Warn("DISCORD_TRANSPORT is http, but the Developer Portal has no Interactions Endpoint URL: " +
			"set it there to this bot's public https address, ending in /interactions")
	}
	return app, nil
}

// register overwrites all the commands at once, which costs nothing when they have not changed.
func (s *server) register(ctx context.Context, app application) error {
	address := discordgo.EndpointApplicationGlobalCommands(app.ID)
	if s.cfg.GuildID != "" {
		address = discordgo.EndpointApplicationGuildCommands(app.ID, s.cfg.GuildID)
	}
	var all []registration
	for _, c := range s.commands {
		all = append(all, newRegistration(c, app, s.cfg.GuildID == ""))
	}
	var listed []struct{ ID, Name string }
	err := s.persist(ctx, "cannot register the commands", func(session *discordgo.Session, try discordgo.RequestOption) error {
		body, err := session.Request(http.MethodPut, address, all, try)
		if err == nil {
			return json.Unmarshal(body, &listed)
		}
		if status := refusalIn(err).status; s.cfg.GuildID != "" && (status == http.StatusForbidden || status == http.StatusNotFound) {
			return fmt.Errorf("the bot is not in the server that DISCORD_GUILD_ID names (%v): check the id, or add the bot with %s",
				withoutURL(err).Error(), app.inviteLink())
		}
		return err
	})
	if err == nil {
		ids := map[string]string{}
		for _, c := range listed {
			ids[c.Name] = c.ID
		}
		s.commandIDs.Store(&ids)
		s.log.Info("commands registered", "count", len(all), "guild", s.cfg.GuildID)
	}
	return err
}

// A registration adds the fields that discordgo lacks.
type registration struct {
	discordgo.ApplicationCommand
	IntegrationTypes []int `json:"integration_types,omitempty"`
	Contexts         []int `json:"contexts,omitempty"`
}

// Discord's numbers for how an application is installed, and where its commands work.
const (
	guildInstall, userInstall       = 0, 1
	inGuilds, inBotDM, inOtherChats = 0, 1, 2
)

func newRegistration(c *slash.Command, app application, global bool) registration {
	r := registration{ApplicationCommand: discordgo.ApplicationCommand{Name: c.Name, Description: c.Summary}}
	for _, option := range c.Options {
		r.Options = append(r.Options, registeredOption(option))
	}
	if !global {
		return r
	}
	r.IntegrationTypes, r.Contexts = []int{guildInstall}, []int{inGuilds, inBotDM}
	if _, byUsers := app.Installs["1"]; byUsers {
		r.IntegrationTypes, r.Contexts = []int{guildInstall, userInstall}, []int{inGuilds, inBotDM, inOtherChats}
		if _, byGuilds := app.Installs["0"]; !byGuilds {
			r.IntegrationTypes = []int{userInstall}
		}
	}
	return r
}

func registeredOption(option *slash.Option) *discordgo.ApplicationCommandOption {
	o := &discordgo.ApplicationCommandOption{
		Type: discordgo.ApplicationCommandOptionString, Name: option.Name, Description: option.Description, Required: option.Required,
	}
	if option.Default != "" {
		o.Description += " (default " + option.Default + ")"
	}
	switch option.Kind {
	case slash.IntKind:
		o.Type, o.MinValue, o.MaxValue = discordgo.ApplicationCommandOptionInteger, new(float64(option.Min)), float64(option.Max)
	case slash.ChoiceKind:
		for _, choice := range option.Choices {
			o.Choices = append(o.Choices, &discordgo.ApplicationCommandOptionChoice{Name: choice.Label, Value: choice.Value})
		}
	case slash.TextKind:
		o.MaxLength = option.Max
	case slash.FileKind:
		o.Type = discordgo.ApplicationCommandOptionAttachment
	}
	return o
}
