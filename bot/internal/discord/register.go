package discord

import (
	"context"
	"errors"
	"fmt"
	"net/http"

	"referee/bot/internal/discord/render"
	"referee/bot/internal/discord/rest"
	"referee/config"
)

// ErrToken means that Discord does not take the bot's token.
var ErrToken = rest.ErrToken

// persist repeats a request as the bot until it succeeds, waiting cannot help or ctx ends.
func (s *server) persist(ctx context.Context, failure string, request func() error) error {
	pace := rest.Backoff{Log: s.log, First: s.timing.gateway.Backoff}
	for {
		err := request()
		switch {
		case err == nil, errors.Is(err, ErrToken):
			return err
		case rest.Lasting(err):
			return fmt.Errorf("%s, and waiting will not help: %w", failure, err)
		}
		if err := pace.Wait(ctx, failure, err); err != nil {
			return err
		}
	}
}

// introduce fetches the application, and tells the host what to do about it.
func (s *server) introduce(ctx context.Context) (app rest.Application, err error) {
	err = s.persist(ctx, "cannot reach Discord; check the network and DISCORD_API_URL", func() error {
		app, err = s.client.Application(ctx)
		return err
	})
	if err != nil {
		return app, err
	}
	s.log.Info("add the bot to a server with this link", "invite", app.InviteLink())
	if app.InstallsToUsers() && s.cfg.GuildID == "" {
		s.log.Info("members can add the bot to their own accounts with this link", "install", app.UserInstallLink())
	}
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

func (s *server) register(ctx context.Context, app rest.Application) error {
	commands, err := render.Commands(s.commands, app, s.cfg.GuildID == "")
	if err != nil {
		return err
	}
	return s.persist(ctx, "cannot register the commands", func() error {
		ids, err := s.client.Register(ctx, app, s.cfg.GuildID, commands)
		if status := rest.Refusal(err).Status; s.cfg.GuildID != "" && (status == http.StatusForbidden || status == http.StatusNotFound) {
			// Discord's refusal is left out of the chain: the host can mend this one while the bot waits.
			return fmt.Errorf("the bot is not in the server that DISCORD_GUILD_ID names (%s): check the id, or add the bot with %s", err.Error(), app.InviteLink())
		}
		if err == nil {
			s.registered.Store(&render.Renderer{CommandIDs: ids})
			s.log.Info("commands registered", "count", len(commands), "guild", s.cfg.GuildID)
		}
		return err
	})
}
