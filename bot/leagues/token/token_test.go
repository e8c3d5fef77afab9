package token

import (
	"fmt"
	"strings"
	"testing"
)

func TestLex(t *testing.T) {
	names := strings.Fields("word quoted bracket note number signed decimal score clock time date minute noScore broken dash comma colon semicolon at")
	for text, want := range map[string]string{
		`Ants "Us ""v"" Them" “Bees” (Real Madrid) (1-0) [postponed] (`: "word quoted quoted bracket note note word",
		"31 7pts +3 −8 + 3 101.4 ½ 1234567":                             "number number signed signed signed decimal decimal word",
		"2-1 27:25 ½-½ 1/2-1/2 3- 1 18:30":                              "score score score score score clock",
		"3pm, 15:00, 7:30 pm, 13:00 UTC-6":                              "time comma time comma time comma time",
		"2026-03-01 Sep/6 2030/31 7.3. 45'":                             "date date date date minute",
		"P-P -:- 2-x 1000-1 2-":                                         "noScore noScore broken date broken",
		"a – b,,,c: d;e=f @ g:1 # a remark":                             "word dash word comma word colon word semicolon word colon word at word colon number",
		"half time ▲ │ U21":                                             "word word",
	} {
		var got []string
		for _, token := range Lex(text) {
			got = append(got, names[token.Kind])
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}

func TestLinesLoseTheirBulletsAndRanks(t *testing.T) {
	for text, want := range map[string]string{
		"- **Ants** 3\n\n```\n| Bees | 0 |": "1 Ants 3; 4 Bees | 0",
		"1. Ants 9\n2t. Bees 6\n(3) Cats 6": "1 Ants 9; 2 Bees 6; 3 Cats 6",
		"T1 Ants 3\nT1 Bees 3":              "1 Ants 3; 2 Bees 3",
		"U12 Lions 3\nU13 Lions 0":          "1 U12 Lions 3; 2 U13 Lions 0",
		"1. FC Köln 3\n7 March\n\"Ants 2\"": "1 1. FC Köln 3; 2 7 March; 3 Ants 2",
	} {
		lines, err := Lines(t.Context(), text)
		var got []string
		for _, l := range lines {
			got = append(got, fmt.Sprint(int(l.Where), " ", l.Text))
		}
		if err != nil || strings.Join(got, "; ") != want {
			t.Errorf("%q: got %q and %v, want %s", text, got, err, want)
		}
	}
}

func TestEveryMarkCountsTowardsTheLimit(t *testing.T) {
	for _, line := range []string{"a b c d e f", "a[][][][][]", "(a:1:a:1:a:1)", "a,;,;,;b"} {
		if _, err := Lines(t.Context(), strings.Repeat(line+"\n", 9000)); err == nil || !strings.Contains(err.Error(), "50,000 words") {
			t.Errorf("%q: got %v", line, err)
		}
	}
	if _, err := Lines(t.Context(), strings.Repeat("a,,,,,,,,b,c,d,e\n", 9000)); err != nil {
		t.Errorf("empty cells: %v", err)
	}
}

func TestRoundsAndDates(t *testing.T) {
	for text, want := range map[string]int{
		"Week 3 x": 2, "3rd round": 2, "GW3 x": 1, "Match day 3": 3, "Group A x": 2, "East Division": 2, "Group v": 0,
		"Sat, 7 March 2026 x": 5, "March 7th, 2026": 4, "Sun 3rd x": 2, "19:45 gmt": 2, "May x": 0, "Ants 3": 0,
	} {
		if got := RoundOrDateLength(Lex(text)); got != want {
			t.Errorf("%q: got %d tokens, want %d", text, got, want)
		}
	}
}

func TestHeadings(t *testing.T) {
	for text, want := range map[string][3]bool{
		"Semi-finals": {true, true, true}, "Round of 16": {true, true, false}, "Relegation play-off": {true, false, true},
		"Final table": {false, true, true}, "Race for the play-offs": {false, false, true}, "Euro 2024": {false, false, true}, "Ants": {},
	} {
		if got := [3]bool{IsKnockOut(Lex(text)), SaysOnlyKnockOut(Lex(text)), IsHeading(text)}; got != want {
			t.Errorf("%q: knock-out, only that, and heading are %v, want %v", text, got, want)
		}
	}
}

func TestScores(t *testing.T) {
	for text, want := range map[string]string{"2 - 1": "[2 1]", "2 -1": "[2 1]", "2 v 1": "[2 1]", "1½-½": "[1.5 0.5]", "P - P": "", "04 - 1": "", "2-1 x": ""} {
		got := ""
		if score, ok := WholeScore(text); ok {
			got = fmt.Sprint(score.Values)
		}
		if got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
	if row := RecordInBrackets(Lex("(9-3-1)")[0]); *row.Played != 13 || *row.Lost != 3 || RecordIn(Lex("26-03-01")[0]) != nil {
		t.Errorf("got %+v, or a date is a record", row)
	}
}

func TestNames(t *testing.T) {
	for text, want := range map[string]string{
		"Bayer 04  Leverkusen,": "Bayer 04 Leverkusen", `"Us v Them"`: "Us v Them", "Mark V": "Mark V", "*Ants*": "Ants", "Ibsby, Nora": "Ibsby, Nora",
		"Ants v Bees": "", "Ants 2-1": "", "Ants 14 31": "", "- Ants": "", "Ants\tBees": "", "Results": "", "Ants:": "",
	} {
		if got := NewPhrase(text).ListedName(); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
	for name, want := range map[string]string{
		"Ants 7 March": "a date", "Hull (3) City": "in brackets", "Dogs at Play": "joins two", "Ants have": "a sentence", "Ants Pts 3": "a column", "Schalke 04": "",
	} {
		if got := Oddity(name); !strings.Contains(got, want) || (got == "") != (want == "") {
			t.Errorf("%q: got %q, want %q", name, got, want)
		}
	}
}

func FuzzLex(f *testing.F) {
	f.Add(`1. "Ants" (a [1-0]) 2 - 1 Bees, 7:30 pm # x`)
	f.Fuzz(func(t *testing.T, text string) {
		end := 0
		for _, token := range Lex(text) {
			if token.Start < end || token.End <= token.Start || token.End > len(text) {
				t.Fatalf("%q: %+v after %d", text, token, end)
			}
			end = token.End
		}
	})
}
