package render

import (
	"math/rand/v2"
	"strings"
	"testing"

	"referee/bot/slash"
	"referee/bot/words"
)

func TestUsersTextStaysText(t *testing.T) {
	for _, c := range []struct {
		span slash.Span
		want string
	}{
		{slash.Plain("**a** _b_ ~~c~~ ||d|| `e` \\"), "\\*\\*a\\*\\* \\_b\\_ \\~\\~c\\~\\~ \\|\\|d\\|\\| \\`e\\` \\\\"},
		{slash.Plain("@everyone <@1> <t:1> :smile:"), `\@everyone \<\@1> \<t\:1> \:smile:`},
		{slash.Plain("[a](https://b.example) discord.gg/c"), `\[a\](https\://b.example) discord.gg\/c`},
		{slash.Plain("# a\n> b"), `\# a > b`},
		{slash.Plain("1. FC Köln"), `1\. FC Köln`},
		{slash.Plain("-3 is <= 1/2: yes"), `\-3 is <= 1/2: yes`},
		{slash.Plain("</roll:15>"), `\</roll\:15>`},
		{slash.CommandMention("roll"), "</roll:15>"},
		{slash.CommandMention("odds"), "/odds"},
		{slash.MemberMention("14"), "<@14>"},
		{slash.MemberMention("&1> @everyone"), "someone"},
		{slash.Bold("a*"), `**a\***`},
		{slash.Code("a` @b\n"), "`aˋ @b `"},
		{slash.Table("a\n```\nb")[0], "```\na\nˋˋˋ\nb\n```"},
	} {
		if got := (Renderer{CommandIDs: map[string]string{"roll": "15"}}).markdown([]slash.Line{{c.span}}, longestField); got != c.want {
			t.Errorf("%q: got %s, want %s", c.span.Text, got, c.want)
		}
	}
}

func TestATitleEscapesOnlyWhatWouldFormat(t *testing.T) {
	for text, want := range map[string]string{
		"sam_the_man v x_y": "sam_the_man v x_y",
		"d20 <= 5 or d6<3":  "d20 <= 5 or d6<3",
		"2d6*2 | @ana":      "2d6*2 | @ana",
		"_sam_ the_man":     `\_sam\_ the_man`,
		"2*d6*3 ||a|| `b`":  "2\\*d6\\*3 \\|\\|a\\|\\| \\`b\\`",
		`a\b \*`:            `a\b \\*`,
	} {
		if got := title(text); got != want {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	}
}

func TestAnyReplyIsCutToTheLimits(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	text := func() string {
		return strings.Repeat([]string{"a", "*", "😀"}[random.IntN(3)], 1+random.IntN(1<<random.IntN(13)))
	}
	lines := func() (all []slash.Line) {
		for range random.IntN(8) {
			all = append(all, []slash.Line{{slash.Plain(text()), slash.Bold(text())}, slash.Table(text())}[random.IntN(2)])
		}
		return all
	}
	for range 100 {
		reply := slash.Reply{Title: text(), Body: lines(), Footer: text()}
		for range random.IntN(30) {
			reply.Fields = append(reply.Fields, slash.Field{Name: text(), Lines: lines()})
		}
		e, total := Renderer{}.embed(reply), 0
		measure := func(part string, most int) {
			if total += words.Units(part); words.Units(part) > most || strings.Count(part, "```")%2 != 0 {
				t.Fatalf("%d units where %d fit, or a table is left open: %.200s", words.Units(part), most, part)
			}
		}
		measure(e.Title, 256)
		measure(e.Description, 4096)
		measure(e.Footer.Text, 2048)
		for _, field := range e.Fields {
			measure(field.Name, 256)
			measure(field.Value, 1024)
		}
		if total > 6000 || len(e.Fields) > 25 {
			t.Fatalf("%d units in all, and %d fields", total, len(e.Fields))
		}
	}
}
