package commands

import (
	"encoding/json"
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"referee/bot/slash"
)

const referenceHead = `# Commands

<!-- Generated from the declarations: go test ./bot/commands -update -->

Options in brackets may be left out. Answers are public; refusals and help are private.
Each reply is as [the terminal](terminal.md) prints it, with its ` + "`--json` `result` below.\n"

// pasted adds the season that a member would paste into the form.
func pasted(c *slash.Command, example string) string {
	if c.Option("file") != nil {
		example = "file:docs/samples/group-e.txt " + example
	}
	return c.Typed(example)
}

// result fails the test unless the line is answered.
func result(t *testing.T, line string) json.RawMessage {
	t.Helper()
	var printed struct {
		Result json.RawMessage
		Error  string
	}
	if err := json.Unmarshal([]byte(console(t, line+" --json")), &printed); err != nil || printed.Result == nil {
		t.Fatalf("%s: %v %s", line, err, printed.Error)
	}
	return printed.Result
}

func TestReferenceIsCurrent(t *testing.T) {
	inRepository(t)
	var page strings.Builder
	page.WriteString(referenceHead)
	for _, c := range All() {
		fmt.Fprintf(&page, "\n## /%s\n\n`%s`\n\n%s\n\n| Option | Meaning | Takes | Default |\n|---|---|---|---|\n", c.Name, c.Usage(), c.About)
		for _, o := range c.Options {
			fmt.Fprintf(&page, "| `%s` | %s | %s | %s |\n", o.Name, o.Description, o.Takes(), o.Default)
		}
		page.WriteString("\n")
		for _, example := range c.Examples[1:] {
			result(t, pasted(c, example))
			fmt.Fprintf(&page, "- `%s`\n", c.Typed(example))
		}
		if first := pasted(c, c.Examples[0]); c.Name != "help" {
			fmt.Fprintf(&page, "\n```text\n> %s\n%s```\n\n```json\n%s\n```\n", first, console(t, first), result(t, first))
		}
	}
	wantFile(t, "docs/commands.md", page.String())
}

func TestTheManualShowsTrueReplies(t *testing.T) {
	inRepository(t)
	for _, page := range []string{"README.md", "docs/questions.md"} {
		wantTrueReplies(t, page)
	}
}

func wantTrueReplies(t *testing.T, page string) {
	t.Helper()
	text, err := os.ReadFile(page)
	if err != nil {
		t.Fatal(err)
	}
	shown := regexp.MustCompile("(?m)^> (/.*)\n([^…]*)…|^\\| `(/.*)` \\| (.*) \\|$").FindAllStringSubmatch(string(text), -1)
	if len(shown) < 8 {
		t.Errorf("found only %d examples in %s", len(shown), page)
	}
	for _, example := range shown {
		typed, want := example[1]+example[3], example[2]+example[4]
		if strings.HasPrefix(typed, "/roll") {
			result(t, typed) // its reply is by chance
			continue
		}
		if got := console(t, typed); !strings.HasPrefix(got, want) {
			t.Errorf("%s: %s has %q, but the reply is %q", typed, page, want, got)
		}
	}
}
