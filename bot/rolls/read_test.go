package rolls

import (
	"errors"
	"os"
	"strings"
	"testing"

	"referee/bot/rolls/dicewords"
	"referee/bot/slash"
)

func ask(t *testing.T, c *slash.Command, dice string) (slash.Reply, error) {
	t.Helper()
	return c.Run(t.Context(), &slash.Request{Values: slash.Values{"dice": dice}, Rand: slash.Fair()})
}

func TestEveryNamedQuestionIsAnsweredAndSuggestedByItsName(t *testing.T) {
	odds, roll := Odds(slash.NewBudget()), Roll(slash.NewBudget())
	for _, q := range dicewords.All() {
		reply, err := ask(t, odds, strings.ToUpper(q.Name))
		if err != nil {
			t.Fatalf("%s: %v", q.Name, err)
		}
		if result := reply.Result.(oddsResult); !result.Exact || (result.Mean == "") != (q.Game != nil) || strings.ContainsAny(reply.Title, "<=>") {
			t.Errorf("%s: got %q and %+v", q.Name, reply.Title, result)
		}
		if first := odds.Suggest(t.Context(), slash.Member{}, "dice", q.Name)[0]; first.Value != q.Name || first.Label != q.Name || len(q.Name) > 100 {
			t.Errorf("%s suggests %v", q.Name, first)
		}
		rolled, err := ask(t, roll, q.Name)
		if offered := roll.Suggest(t.Context(), slash.Member{}, "dice", q.Name); q.Game != nil && (err == nil || offered != nil) {
			t.Errorf("/roll takes %s, or suggests %v", q.Name, offered)
		}
		if q.Game == nil && (err != nil || rolled.Buttons[0].Values["dice"] != q.Notation) {
			t.Errorf("/roll %s: got %+v and %v", q.Name, rolled, err)
		}
	}
}

// Members have these names by heart, or in a pinned message.
func TestKnownNamesKeepTheirAnswers(t *testing.T) {
	rows, err := os.ReadFile("testdata/known_names.tsv")
	if err != nil {
		t.Fatal(err)
	}
	odds := Odds(slash.NewBudget())
	for row := range strings.Lines(string(rows)) {
		name, notation, _ := strings.Cut(strings.TrimSpace(row), "\t")
		byName, errName := ask(t, odds, name)
		byNotation, errNotation := ask(t, odds, notation)
		if err := errors.Join(errName, errNotation); err != nil || byName.Result != byNotation.Result {
			t.Errorf("%s: got %+v, want %+v: %v", name, byName.Result, byNotation.Result, err)
		}
	}
}

func TestACoinShowsHeadsOrTails(t *testing.T) {
	for typed, titles := range map[string][]string{"flip a coin": {"Tails", "Heads"}, "toss 2 coins": {"0 heads and 2 tails", "1 head and 1 tail", "2 heads and 0 tails"}} {
		for range 20 {
			reply, err := ask(t, Roll(slash.NewBudget()), typed)
			if err != nil || reply.Title != titles[reply.Result.(rollResult).Rolls[0].Total] {
				t.Fatalf("%s: got %+v and %v", typed, reply, err)
			}
			typed = reply.Buttons[0].Values["dice"]
		}
	}
}

func TestTheGuideShowsNotationThatWorks(t *testing.T) {
	for _, field := range notationGuide() {
		for _, line := range field.Lines {
			if _, err := ask(t, Odds(slash.NewBudget()), line[0].Text); err != nil {
				t.Errorf("%s: %v", line[0].Text, err)
			}
		}
	}
}

func TestNotationIsSuggestedFirst(t *testing.T) {
	for typed, want := range map[string]string{
		"2D6":                "2D6",
		"risk 3 vs 2":        "risk 3 vs 2 | Risk: 3 armies attack 2 armies, to the end | Risk: three dice beating two dice twice in one throw",
		"4d6 drop lowest":    "the total of four dice (dropping the lowest)",
		"4d6+1 plus 2":       "4d6+1 + 2",
		"heads or tails":     "heads with a coin",
		"1d20; 1d6":          "",
		"3d6 reroll ones":    "the total of three dice (rerolling ones once) | the total of three dice (rerolling ones until gone)",
		"4d6 at least one 6": "at least one six with four dice",
		"a 7 with 2000 dice": "",
		"1 2d6":              "",
	} {
		var got []string
		for _, choice := range Odds(slash.NewBudget()).Suggest(t.Context(), slash.Member{}, "dice", typed) {
			got = append(got, choice.Value)
		}
		if strings.Join(got, " | ") != want {
			t.Errorf("%q suggests %q, want %q", typed, got, want)
		}
	}
}

func TestWordsWithNoOneReadingAreRefused(t *testing.T) {
	for typed, want := range map[string]string{
		"a 6 with 2 dice":        "• a total of 6 with two dice\n• at least one six with two dice",
		"birthday":               "• Puzzle: a shared birthday among 23 people",
		"4d6 drop lowest >= 9":   "Try: /odds dice:4d6dl1 >= 9",
		"1d20 thanks":            "“thanks”",
		"heads or tails":         "Try: /odds dice:heads",
		"1d20; 1d6":              "takes one at a time",
		"2d6 = 7-9":              "Try: /odds dice:2d6 = 7..9\nOr:  /odds dice:2d6 = (7-9)",
		"nat 100":                "“4d6kh3 >= 15”",
		"risk 101 vs 5":          "100",
		"a d12 thrashes a d8":    "I don't understand “thrashes”",
		"3d6 sixes but not ones": "“a 7 with 2 dice”",
		"two dice are even":      "“a 7 with 2 dice”",
	} {
		if _, err := ask(t, Odds(slash.NewBudget()), typed); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", typed, err, want)
		}
	}
}

func BenchmarkSuggestions(b *testing.B) {
	odds := Odds(slash.NewBudget())
	for name, typed := range map[string]string{
		"nothing": "", "a game": "yahtzee", "a question": "What are the odds of 10 or more on two dice?", "half a word": "backgammon hit a blot t",
		"notation": "6 of (4d6kh3) cs18 >= 1", "a fix": "4d6+1 drop lowest at least 15", "modifiers": "at least two 5+ on 6 dice reroll 1s drop lowest 2 in t", "100 words": strings.Repeat("s ", 100),
		"a long slip": "1d6" + strings.Repeat(" x", 23), "20 words": strings.Repeat("risk ", 19) + "t",
		"half a repeat": "at least two sixes with three dice at least twice in t", "one letter": "t", "half a phrase": "risk 7 armies attack 4 a",
		"repeats": "1000 of (1d6" + strings.Repeat("+1", 90) + ")",
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				odds.Suggest(b.Context(), slash.Member{}, "dice", typed)
			}
		})
	}
}

func BenchmarkWords(b *testing.B) {
	odds := Odds(slash.NewBudget())
	for _, typed := range []string{
		"exactly 50 heads in 100 throws", "four of a kind with 6 dice", "a shared birthday among 23", "risk 12 armies attack 9",
		"yahtzee in three rolls", "full house", "farkle with 6 dice", "hit a blot 6 away", "risk 3 dice vs 2 dice", "pass line", "death saves",
	} {
		b.Run(typed, func(b *testing.B) {
			for b.Loop() {
				if _, err := odds.Run(b.Context(), &slash.Request{Values: slash.Values{"dice": typed}}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
