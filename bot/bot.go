// Package bot serves Referee's commands, to Discord or to a terminal.
package bot

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"referee/bot/commands"
	"referee/bot/discord"
	"referee/bot/slash"
	"referee/bot/terminal"
	"referee/config"
)

// Run runs the bot until ctx ends, and then finishes the replies under way. It
// returns early only for a fault that waiting cannot mend, which it has logged.
// The log goes to out, and loses lines rather than hold up the bot.
func Run(ctx context.Context, cfg config.Config, version string, out io.Writer) error {
	return discord.Serve(ctx, cfg, commands.All(), version, out)
}

// Healthcheck returns nil if the bot that listens at address is ready.
func Healthcheck(ctx context.Context, address string) error { return discord.Healthcheck(ctx, address) }

// IsBadInput reports whether err is the fault of what was typed or set.
func IsBadInput(err error) bool {
	refusal, refused := errors.AsType[*slash.Refusal](err)
	return refused && !refusal.Busy || errors.Is(err, discord.ErrToken) || errors.Is(err, discord.ErrNameTaken)
}

// Usage lists the slash commands, each with its summary below it.
func Usage(w io.Writer) error {
	var text strings.Builder
	for _, c := range commands.All() {
		fmt.Fprintf(&text, "  %s\n      %s\n", fitLine(c.Usage()[1:]), c.Summary)
	}
	_, err := io.WriteString(w, text.String())
	return err
}

// fitLine breaks a command's options where they would pass 100 columns.
func fitLine(usage string) string {
	const room = 100 - len("  ")
	if len(usage) <= room {
		return usage
	}
	cut := strings.LastIndexByte(usage[:room], ' ')
	return usage[:cut] + "\n        " + usage[cut:]
}

// A Terminal runs the commands with no Discord and no token.
type Terminal struct {
	In       io.Reader
	Out, Err io.Writer
	// JSON prints each reply or error as one line of JSON on Out.
	JSON bool
}

// Ask answers one command, given as its name and options. The caller reports an error.
func (t Terminal) Ask(ctx context.Context, name string, options ...string) error {
	return t.open().Ask(ctx, append([]string{name}, options...))
}

// Console answers a command a line until In ends.
func (t Terminal) Console(ctx context.Context) error { return t.open().Console(ctx) }

// Judge answers a file of cases in a puzzle's contest format. The path "-" is In.
func (t Terminal) Judge(puzzle, path string) error {
	in, err := terminal.Open(path, t.In)
	if err != nil {
		return err
	}
	defer in.Close()
	return terminal.Judge(puzzle, in, t.Out)
}

// Report prints an error.
func (t Terminal) Report(err error) { t.open().Report(err) }

func (t Terminal) open() terminal.Terminal {
	return terminal.Terminal{Commands: commands.All(), Rand: slash.Fair(), In: t.In, Out: t.Out, Err: t.Err, JSON: t.JSON}
}
