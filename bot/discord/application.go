package discord

import (
	"context"
	"errors"
	"fmt"
	"net"

	"referee/bot/discord/rest"
	"referee/config"
)

// ErrToken means that Discord does not take the bot's token.
var ErrToken = rest.ErrToken

// persist repeats a request as the bot until it succeeds, waiting cannot help or ctx ends. what names the request.
func (s *server) persist(ctx context.Context, what string, request func() error) error {
	pace := rest.Backoff{Log: s.log, First: s.timing.gateway.Backoff}
	for {
		err, failure := request(), what+" failed"
		_, isOfNetwork := errors.AsType[net.Error](err)
		switch {
		case err == nil, errors.Is(err, ErrToken), errors.Is(err, ErrNameTaken):
			return err
		case rest.Lasting(err):
			return fmt.Errorf("%s was refused by Discord, and waiting will not help: %w", what, err)
		case isOfNetwork:
			failure = "cannot reach Discord; check the network and DISCORD_API_URL"
		}
		if err := pace.Wait(ctx, failure, err); err != nil {
			return err
		}
	}
}

// introduce fetches the application, and tells the host what to do about it.
func (s *server) introduce(ctx context.Context) (app rest.Application, err error) {
	err = s.persist(ctx, "the request for the application", func() error {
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
	if app.IsPublic {
		s.log.Warn("Public Bot is on, so anyone can add this bot to a server of theirs. To turn it off in the Developer Portal, " +
			"set Install Link to None under Installation, and then clear Public Bot under Bot")
	}
	switch {
	case s.cfg.Transport == config.Gateway:
		s.noteEndpoint(app)
	case app.EndpointURL == "":
		s.log.Warn("DISCORD_TRANSPORT is http, but the Developer Portal has no Interactions Endpoint URL: " +
			"set it there to this bot's public https address, ending in /interactions")
	}
	return app, nil
}

// watchEndpoint keeps looking at the portal, where an Interactions Endpoint URL can be set or cleared at any time.
func (s *server) watchEndpoint(ctx context.Context) error {
	for {
		if err := rest.Sleep(ctx, s.timing.portal); err != nil {
			return err
		}
		// After a failure, what was last seen stands.
		if app, err := s.client.Application(ctx); err == nil {
			s.noteEndpoint(app)
		}
	}
}

func (s *server) noteEndpoint(app rest.Application) {
	isSet := app.EndpointURL != ""
	wasSet := s.diverted.Swap(isSet)
	switch {
	case isSet && !wasSet:
		s.log.Warn("no command will reach the gateway while the Developer Portal has an Interactions Endpoint URL: " +
			"clear it there, or set DISCORD_TRANSPORT=http")
	case wasSet && !isSet:
		s.log.Info("commands reach the gateway again")
	}
}
