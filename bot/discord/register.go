package discord

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"

	"referee/bot/discord/render"
	"referee/bot/discord/rest"
)

// ErrNameTaken means that another program of the same application has a command with one of the bot's names.
var ErrNameTaken = errors.New("nothing was changed: " + ownApplication)

const ownApplication = "create an application for Referee alone in the Developer Portal, and use its token"

// keepRegistered registers the bot's commands, and then keeps looking that they are there.
// Another program's overwrite removes them, and so does a kick from the one server that has them.
func (s *server) keepRegistered(ctx context.Context, app rest.Application) error {
	err := s.persist(ctx, "registering the commands", func() error {
		lists, err := s.listCommands(ctx, app)
		if err != nil {
			return err
		}
		return s.register(ctx, app, lists)
	})
	if err != nil {
		return err
	}
	var restored time.Time
	lastWarning := ""
	for rest.Sleep(ctx, s.timing.portal) == nil {
		err := s.restoreIfMissing(ctx, app, &restored)
		switch {
		case err == nil:
			lastWarning = ""
		case err.Error() != lastWarning && ctx.Err() == nil:
			lastWarning = err.Error()
			s.log.Warn("the commands may be missing", "error", err)
		}
	}
	return ctx.Err()
}

// restoreIfMissing puts the commands back, but not soon after it last did: two programs could take turns for ever.
func (s *server) restoreIfMissing(ctx context.Context, app rest.Application, restored *time.Time) error {
	lists, err := s.listCommands(ctx, app)
	switch {
	case err != nil:
		return err
	case len(lists.target)-len(lists.others) == len(s.commands):
		s.noteIDs(lists.target) // another replica may have put them back
		return nil
	case time.Since(*restored) < s.timing.restoreGap:
		return fmt.Errorf("they were removed again, and will be put back at %s. If another program removes them, %s",
			restored.Add(s.timing.restoreGap).Format(time.RFC3339), ownApplication)
	}
	if err := s.register(ctx, app, lists); err != nil {
		return err
	}
	*restored = time.Now()
	s.log.Warn("the commands had been removed, by another program or a kick from the server, and were put back")
	return nil
}

// commandLists are the application's commands as Discord has them.
type commandLists struct {
	// target is the list that the bot's commands go in. global is set as well if that is a server's.
	target, global []rest.Listed
	// others are the commands of other programs in the target, and allOthers those in either list.
	others, allOthers []rest.Listed
}

// listCommands also notes which of them are other programs'.
func (s *server) listCommands(ctx context.Context, app rest.Application) (lists commandLists, err error) {
	if lists.target, err = s.client.Commands(ctx, app, s.cfg.GuildID); err != nil {
		return lists, s.explainServer(app, err)
	}
	if s.cfg.GuildID != "" {
		if lists.global, err = s.client.Commands(ctx, app, ""); err != nil {
			return lists, err
		}
	}
	lists.others = s.othersIn(lists.target)
	lists.allOthers = slices.Concat(lists.others, s.othersIn(lists.global))
	s.others.Store(new(lists.allOthers))
	return lists, nil
}

// explainServer leaves Discord's refusal out of the chain if the bot is not in its server. The host can mend that while the bot waits.
func (s *server) explainServer(app rest.Application, err error) error {
	status := rest.Refusal(err).Status
	isOutOfReach := status == http.StatusForbidden || status == http.StatusNotFound
	if !isOutOfReach || s.cfg.GuildID == "" {
		return err
	}
	return fmt.Errorf("the bot is not in the server that DISCORD_GUILD_ID names (%s): check the id, or add the bot with %s", err.Error(), app.InviteLink())
}

// register puts the bot's commands in their list. An overwrite removes whatever it leaves out, so the others are sent back as they were.
func (s *server) register(ctx context.Context, app rest.Application, lists commandLists) error {
	if clash := slices.IndexFunc(lists.allOthers, s.hasOwnName); clash >= 0 && !hasReferee(lists.target) {
		return fmt.Errorf("another program of this application has a /%s command, so %w", lists.allOthers[clash].Name, ErrNameTaken)
	}
	all, err := render.Commands(s.commands, app, s.cfg.GuildID == "")
	if err != nil {
		return err
	}
	for _, other := range lists.others {
		all = append(all, other.Raw)
	}
	listed, err := s.client.Overwrite(ctx, app, s.cfg.GuildID, all)
	if err != nil {
		return s.explainServer(app, err)
	}
	s.noteIDs(listed)
	s.log.Info("commands registered", "count", len(s.commands), "others_kept", len(lists.others), "guild", s.cfg.GuildID)
	if hasReferee(lists.global) {
		s.log.Warn("the commands will show twice in this server, since they are registered globally too: " +
			"unset DISCORD_GUILD_ID, or delete the global ones as docs/hosting.md shows")
	}
	return nil
}

// noteIDs keeps the ids by which replies mention the commands.
func (s *server) noteIDs(listed []rest.Listed) {
	ids := map[string]string{}
	for _, command := range listed {
		if s.hasOwnName(command) {
			ids[command.Name] = command.ID
		}
	}
	s.registered.Store(&render.Renderer{CommandIDs: ids})
}

// othersIn returns the commands of a list that are not the bot's. Where the bot has been, a name is enough. Elsewhere the description must be its own too.
func (s *server) othersIn(listed []rest.Listed) []rest.Listed {
	hasBeen := hasReferee(listed)
	return slices.DeleteFunc(slices.Clone(listed), func(c rest.Listed) bool {
		own, err := s.commands.Find(c.Name)
		return err == nil && c.IsSlash() && (hasBeen || c.Description == own.Summary)
	})
}

func (s *server) hasOwnName(command rest.Listed) bool {
	_, err := s.commands.Find(command.Name)
	return err == nil && command.IsSlash()
}

// hasReferee knows the bot's own list by two commands that every release has, and that another program is unlikely to have both of.
func hasReferee(listed []rest.Listed) bool {
	has := func(name string) bool {
		return slices.ContainsFunc(listed, func(c rest.Listed) bool { return c.IsSlash() && c.Name == name })
	}
	return has("football") && has("draws")
}

// isAnotherPrograms reports whether an interaction may be meant for some other program of the same application,
// which receives it too. An answer from here would take the place of that program's.
func (s *server) isAnotherPrograms(i *Interaction) bool {
	others := s.others.Load()
	name, isKnown := s.commandOf(i)
	switch {
	case !isKnown:
		inUnseenList := i.CommandGuild != "" && i.CommandGuild != s.cfg.GuildID
		return inUnseenList || others == nil || len(*others) > 0
	case i.Kind == Press, i.Kind == Form:
		return false
	case i.FromContextMenu:
		return true
	}
	isTheirs := func(c rest.Listed) bool { return c.IsSlash() && c.Name == name && c.ID == i.CommandID }
	return others != nil && slices.ContainsFunc(*others, isTheirs)
}

// commandOf returns the name of the bot's command that an interaction is for.
func (s *server) commandOf(i *Interaction) (name string, known bool) {
	name, _, _ = strings.Cut(i.Target, "|")
	command, err := s.commands.Find(name)
	if err != nil {
		return "", false
	}
	return command.Name, true
}
