package main

import (
	"runtime/debug"
	"strings"
	"testing"
	"unicode/utf8"

	"referee/bot"
)

func TestRun(t *testing.T) {
	for _, name := range []string{"DISCORD_TOKEN", "DISCORD_TOKEN_FILE", "DISCORD_TRANSPORT", "LISTEN_ADDR"} {
		t.Setenv(name, "")
	}
	t.Setenv("DISCORD_API_URL", "http://127.0.0.1:1")
	for _, c := range []struct {
		args, in    string
		status      int
		out, errors string
	}{
		{args: "football 37 28", out: "2 scores to win by 1\n"},
		{args: "--json /draws points_b:5 11", out: `"result":{"possible":true,"min_draws":2,"max_draws":5,"a_wins":3,"b_wins":1,"alone":[`},
		{args: "draws 4 2", out: "No results give 4 points to 2"},
		{args: "football 37", status: 2, errors: "us: This option is required"},
		{args: "football 37 --json", status: 2, out: `{"error":"us: This option is required`},
		{args: "cricket", status: 2, errors: "There is no command “cricket”"},
		{args: "league -", in: "Ants 2-1 Bees", out: "As it stands: Ants 1st"},
		{args: "console", in: "cricket\n/dice low 3\n", out: "You win with no need to throw", errors: "There is no command"},
		{args: "judge draws", in: "2\n11 5\n4 2\n", out: "2\n-1\n"},
		{args: "judge draws", in: "1\n1 x\n", status: 2, errors: "line 2"},
		{args: "judge draws no-such-file", status: 2, errors: "can't be opened"},
		{args: "judge", status: 2, errors: "usage: referee judge"},
		{args: "version", out: "referee dev\n"},
		{args: "version now", status: 2, errors: "takes no arguments"},
		{args: "--help", out: "DISCORD_GUILD_ID"},
		{args: "serve -h", out: "football them us [margin] [rules]"},
		{args: "dice --help", out: "/dice challenge [robot]"},
		{args: "healthcheck", status: 2, errors: "LISTEN_ADDR is not set"},
		{args: "", status: 2, errors: "referee console"},
	} {
		var out, errors strings.Builder
		status := run(t.Context(), strings.Fields(c.args), bot.Terminal{In: strings.NewReader(c.in), Out: &out, Err: &errors})
		has := func(got, want string) bool { return strings.Contains(got, want) && (got == "") == (want == "") }
		if status != c.status || !has(out.String(), c.out) || !has(errors.String(), c.errors) {
			t.Errorf("referee %s: exit %d with %q and %q, want %d with %q and %q", c.args, status, &out, &errors, c.status, c.out, c.errors)
		}
	}
}

func TestHelpFits100Columns(t *testing.T) {
	var out strings.Builder
	run(t.Context(), []string{"--help"}, bot.Terminal{Out: &out})
	for line := range strings.SplitSeq(out.String(), "\n") {
		if utf8.RuneCountInString(line) > 100 {
			t.Errorf("too long: %s", line)
		}
	}
}

func TestTheCommitStandsInForAVersion(t *testing.T) {
	for modified, want := range map[string]string{"false": "0123456789ab", "true": "0123456789ab+modified"} {
		settings := []debug.BuildSetting{{Key: "vcs.revision", Value: "0123456789abcdef"}, {Key: "vcs.modified", Value: modified}}
		if got := commitOf(&debug.BuildInfo{Settings: settings}); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
