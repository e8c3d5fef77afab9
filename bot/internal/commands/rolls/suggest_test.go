package rolls

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"referee/bot/internal/budget"
	"referee/bot/internal/slash"
)

var update = flag.Bool("update", false, "rewrite the manual's table of named questions")

func ask(t *testing.T, c *slash.Command, dice string) (slash.Reply, error) {
	t.Helper()
	return c.Run(t.Context(), &slash.Request{Values: slash.Values{"dice": dice}, Rand: slash.Fair()})
}

func TestEveryNamedQuestionIsAnsweredAndInTheManual(t *testing.T) {
	odds, roll := Odds(budget.New()), Roll(budget.New())
	table := "| Game | Question | Notation | Answer |\n|---|---|---|---|\n"
	figure := regexp.MustCompile(`^[\d.]+%|averages .*`)
	for _, n := range namedQuestions {
		byValue, errValue := ask(t, odds, n.dice)
		byName, errName := ask(t, odds, strings.ToUpper(n.name()))
		rolled, errRoll := ask(t, roll, n.name())
		if err := errors.Join(errValue, errName, errRoll); err != nil {
			t.Fatalf("%s: %v", n.name(), err)
		}
		q, _ := read(odds, n.dice)
		if byName.Result != byValue.Result || !byValue.Result.(oddsResult).Exact || q.Notes() != nil || rolled.Buttons[0].Values["dice"] != n.dice {
			t.Errorf("%s: got %+v by name and %+v by value, with notes %v", n.name(), byName.Result, byValue.Result, q.Notes())
		}
		if first := suggest(n.name())[0]; first.Value != n.dice || len(first.Label) > 100 {
			t.Errorf("%s suggests %v", n.name(), first)
		}
		table += fmt.Sprintf("| %s | %s | `%s` | %s |\n", n.game, n.question, n.dice, figure.FindString(byValue.Title))
	}

	const path = "../../../../docs/questions.md"
	page, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	prose, old, _ := strings.Cut(string(page), "| Game |")
	if *update {
		err = os.WriteFile(path, []byte(prose+table), 0o644)
	} else if "| Game |"+old != table {
		err = errors.New("the table is out of date: run this test with -update")
	}
	if err != nil {
		t.Errorf("%s: %v", path, err)
	}
}

func TestTheGuideShowsNotationThatWorks(t *testing.T) {
	for _, field := range notationGuide() {
		for _, line := range field.Lines {
			if _, err := ask(t, Odds(budget.New()), line[0].Text); err != nil {
				t.Errorf("%s: %v", line[0].Text, err)
			}
		}
	}
}

func TestTheFirstSuggestion(t *testing.T) {
	for typed, want := range map[string]string{
		"":                             "2d6match >= 2",
		"yaht":                         "5d6match >= 5",
		"Yahtzee small":                "5d6run >= 4",
		"what are the odds of doubles": "2d6match >= 2",
		"at least one six":             "4d6cs6 >= 1",
		"at least one 6 in 4 dice":     "4d6cs6 >= 1",
		"4 of a kind":                  "5d6match >= 4",
		"seven or eleven":              "2d6 = 7 or 11",
		"6 or 8":                       "2d6 = 6 or 8",
		"liar’s":                       "10d6cs<=2 >= 4",
		"dnd ability":                  "4d6kh3",
		"wild die":                     "{1d8!, 1d6!}kh1 >= 4",
		"risk":                         "risk 12 vs 9",
		"risk 7 vs 7":                  "risk 7 vs 7",
		"2D6":                          "2D6",
		"5d6mat":                       "5d6match >= 5",
		"xyzzy":                        "",
		"???":                          "",
	} {
		got := ""
		if choices := suggest(typed); choices != nil {
			got = choices[0].Value
		}
		if got != want {
			t.Errorf("%q suggests %q, want %q", typed, got, want)
		}
	}
}

func TestOnlyWordsGetTheNearestQuestions(t *testing.T) {
	for typed, want := range map[string]int{"yahtzee": 3, "snake eyes": 1, "2d6 >=": 0, "4d6 drop lowest": 0, "1d20 15": 0, "xyzzy": 0} {
		_, err := ask(t, Odds(budget.New()), typed)
		if refusal, ok := errors.AsType[*slash.Refusal](err); !ok || len(refusal.Near) != want {
			t.Errorf("%s: got %v, want %d named questions", typed, err, want)
		}
	}
}

func BenchmarkSuggestions(b *testing.B) {
	for name, typed := range map[string]string{
		"a word": "yahtzee", "notation": "6 of (4d6kh3) cs18 >= 1", "100 words": strings.Repeat("s ", 100), "repeats": "1000 of (1d6" + strings.Repeat("+1", 90) + ")",
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				suggest(typed)
			}
		})
	}
}
