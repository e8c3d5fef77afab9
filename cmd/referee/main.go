// Referee is a Discord bot that settles game-night arguments. Run "referee --help" for its use.
package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime/debug"
	"slices"

	"referee/bot"
	"referee/config"
)

// version is set at build time, with -ldflags "-X main.version=…".
var version string

// describeVersion falls back on the commit that Go recorded, which "go run" does not.
func describeVersion() string {
	if version != "" {
		return version
	}
	build, _ := debug.ReadBuildInfo()
	return cmp.Or(commitOf(build), "dev")
}

func commitOf(build *debug.BuildInfo) (commit string) {
	if build == nil {
		return ""
	}
	for _, setting := range build.Settings {
		switch {
		case setting.Key == "vcs.revision":
			commit = fmt.Sprintf("%.12s", setting.Value) + commit
		case setting.Key == "vcs.modified" && setting.Value == "true":
			commit += "+modified"
		}
	}
	return commit
}

// A usageError is a fault in the arguments or the settings.
type usageError struct{ error }

func main() {
	os.Exit(run(context.Background(), os.Args[1:], bot.Terminal{In: os.Stdin, Out: os.Stdout, Err: os.Stderr}))
}

// run returns the exit status: 0 answered, 2 bad input or settings, 1 anything else.
func run(ctx context.Context, args []string, term bot.Terminal) int {
	term.JSON = slices.Contains(args, "--json")
	args = slices.DeleteFunc(slices.Clone(args), func(arg string) bool { return arg == "--json" })
	if len(args) == 0 {
		args = []string{"serve"}
	}
	err := route(ctx, term, args[0], args[1:])
	if err == nil {
		return 0
	}
	if !errors.As(err, new(logged)) {
		term.Report(err)
	}
	if errors.As(err, new(usageError)) || bot.IsBadInput(err) {
		return 2
	}
	return 1
}

func route(ctx context.Context, term bot.Terminal, name string, args []string) error {
	own := slices.Contains([]string{"serve", "console", "judge", "healthcheck", "version", "--version"}, name)
	switch {
	case isHelp(name), own && slices.ContainsFunc(args, isHelp):
		return usage(term.Out)
	case slices.ContainsFunc(args, isHelp):
		return term.Ask(ctx, "help", name)
	case !own:
		return term.Ask(ctx, name, args...)
	case name == "judge" && (len(args) < 1 || len(args) > 2 || term.JSON):
		return usageError{errors.New("usage: referee judge football|draws|dice [FILE]")}
	case name == "judge":
		return term.Judge(args[0], append(args, "-")[1])
	case len(args) > 0:
		return usageError{fmt.Errorf("referee %s takes no arguments: see referee --help", name)}
	case name == "serve":
		return serve(ctx, term.Err)
	case name == "console":
		return term.Console(ctx)
	case name == "healthcheck":
		address, err := config.LoadListenAddr()
		if err != nil {
			return usageError{err}
		}
		return bot.Healthcheck(ctx, address)
	}
	_, err := fmt.Fprintln(term.Out, "referee", describeVersion())
	return err
}

func isHelp(arg string) bool { return arg == "--help" || arg == "-h" || arg == "-help" }

const programUsage = `Referee settles game-night arguments with an exact answer and the working.

Usage:
  referee [serve]                 run the Discord bot; only this needs a token
  referee COMMAND [OPTION...]     answer one command: referee football 37 28
  referee console                 answer commands a line at a time
  referee judge PUZZLE [FILE]     answer football, draws or dice in contest format
  referee healthcheck             exit 0 if the bot at LISTEN_ADDR is ready
  referee version

Options go by position or as name:value. --json prints a line of JSON a command.
Exit status: 0 answered, 2 bad input or settings, 1 anything else.

Commands (referee help COMMAND says more):
`

func usage(w io.Writer) error {
	write := func(text string) error {
		_, err := io.WriteString(w, text)
		return err
	}
	return errors.Join(write(programUsage), bot.Usage(w), write("\nSettings, from the environment:\n"), config.Usage(w))
}
