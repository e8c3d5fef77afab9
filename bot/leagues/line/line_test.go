package line

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"referee/bot/leagues/entry"
	"referee/bot/leagues/entry/entrytest"
	"referee/bot/leagues/token"
)

func lines(t *testing.T, text string) []token.Line {
	t.Helper()
	all, err := token.Lines(t.Context(), text)
	if err != nil {
		t.Fatal(err)
	}
	return all
}

func summary(t *testing.T, text string) string {
	t.Helper()
	all := lines(t, text)
	return entrytest.Summary(ReadAlone(all[0].RawLine, Know(nil, StyleOf(all))))
}

// forms maps a summary to inputs that mean it.
var forms = map[string][]string{
	"Ants 3, Bees 0": {
		"Ants 2 v 1 Bees", "Ants (2-1) Bees", "Ants 2-1 Bees @ Pond Park", "Ants (1503) 1-0 Bees (1566)", "Ants 2-1 Bees.", "Ants 2 Bees 1",
		"Ants 24 Bees 17", "Ants 2 - Bees 1", "Ants beat Bees", "Ants beat Bees 2-1", "Ants won 2-1 against Bees", "Ants 101.4 - 97.2 Bees",
		"Ants 21.40 Bees 19.20", "Ants 1½-½ Bees", "Ants 27:25 Bees", "Ants 21:19 Bees", "Bees 1-2 Ants # a remark", "Bees lost to Ants 2-1",
		"Bees @ Ants 1-2", "FT: Ants 2-1 Bees", "Ants 2-1 Bees FT", "Ants 2-1 (1-0) Bees", "Ants 2-1 Bees (HT 0-1)", "Ants 3-0 Bees [awarded]",
		"Ants 2-1 a.e.t. Bees", "Sat 7 Mar Ants 2-1 Bees", "March 7th, 2026: Ants 2-1 Bees", "7.3. 15.30 Ants - Bees 2:1 (1:0)",
		"Ants 2-1 Bees, 07/03/2026", "GW3 Ants 2-1 Bees", "13:00 UTC-6  Ants v Bees  2-1 (1-0)  @ Ants City", "**Ants** 2-1 Bees",
		"Ants 2-1 Bees (Thu)", "Ants 2-1 Bees", "Ants 2:1 Bees", "Ants 2 – 1 Bees", "Ants v Bees 2-1", "Ants - Bees 2:1", "Ants vs. Bees (2-1)",
		"Ants 2, Bees 1", "- Ants 2-1 Bees", "\n\n•  Ants\t2-1\u00a0Bees \r\n", "Ants ２-１ Bees", "2026-03-01 Ants 2-1 Bees", "Week 3: Ants 2-1 Bees",
		`"Ants 2-1 Bees"`, "Ants 2-1 Bees (Round 3)",
	},
	"Ants 0, Bees 0 | Ants v Bees": {
		"Bees @ Ants", "Bees at Ants", "Ants P-P Bees", "Ants A-A Bees", "Ants - Bees -:-", "Ants 0-0 Bees (postponed)", "Ants 1-0 Bees abandoned",
		"Ants 15:00 Bees", "Ants v Bees, 7:30 pm", "Ants v Bees at 3pm", "Sat 7 Mar 19:45 Ants v Bees",
		"Ants v Bees, Saturday 7 March 2026 at 19:45 GMT", "Ants v Bees (Sat 3pm)", "Ants v Bees @ The Pond, Orby", "Ants v Bees at The Pond",
		"Ants v Bees TBC", "Ants v Bees .", "Ants v Bees", "Ants VS Bees", "Ants - Bees", "Ants – Bees",
	},
	"Ants 1, Bees 1": {
		"Ants drew with Bees", "Ants ½-½ Bees", "Ants - Bees 1/2-1/2", "Ants 0-0 Bees (aet, 4-3 pen)", "Ants 1-1 Bees 4-3 on pens",
		"Ants 4-3 pen. 1-1 a.e.t. (1-1, 1-0) Bees", "Ants (4) 1-1 (3) Bees", "Ants 1-1 Bees (Bees win 5-4 on penalties)", "Ants drew 1-1 with Bees",
		"Ants 1-1 Bees pens 4-3",
	},
	"Ann 3, Jan 0":        {"Ann 2 Jan 1", "Jan 1 Ann 2"},
	"Drew 3, Wesley So 0": {"Drew beat Wesley So", "Drew 1-0 Wesley So"},
	"Leeds 0, Sheffield Wednesday 0 | Leeds v Sheffield Wednesday": {"Leeds v Sheffield Wednesday 3pm", "Leeds v Sheffield Wednesday"},
	"Mark V 3, Team 2 0":       {"Mark V 3, Team 2 2", "Mark V 2 - 1 Team 2"},
	"1. FC Köln 3, Mainz 05 0": {"1. FC Köln 2-1 Mainz 05"},
	"1899 Hoffenheim 0, Schalke 04 0 | Schalke 04 v 1899 Hoffenheim": {"Schalke 04 - 1899 Hoffenheim"},
	"AFC United 1, United 1":               {"United 0-0 AFC United"},
	"Alex 0, Sam (Real Madrid) 3":          {"Sam (Real Madrid) 2-1 Alex"},
	"Ibsby, Nora 1, Kell, Tom 1":           {"Ibsby, Nora – Kell, Tom ½-½"},
	"Pool 1 0, Pool 2 0 | Pool 1 v Pool 2": {"Pool 1 v Pool 2"},
}

// refusals maps an input to words of its refusal.
var refusals = map[string]string{
	"Ants v":                         "no team after “v”",
	"Teams:":                         "has no name after it",
	"Pts: 9":                         "no team's name",
	"2-1 Bees":                       "no team before “2-1”",
	"Bees (h)":                       "is a list of opponents",
	"Ants - 8":                       "could be points or a deduction",
	"Ants 2.5":                       "not a whole number",
	"Teams: ⠀":                       "nothing to see",
	"Ants\tBees\t2\t1":               "At line 1",
	"Ants 9-3 1412":                  "more than its results can give",
	"Ants 15:30 Bees":                "kick-off time",
	"Ants, Bees, 2, 1":               "no header",
	"HT: Ants 1-0 Bees":              "half-time, which is no result",
	"Bees (h) Cats (a)":              "side by side",
	"Ants beat Bees 1-1":             "does not agree",
	"Ants v Bees v Cats":             "At line 1",
	"Ants 950- 1020 Ben":             "“950-”, which is not a whole score",
	"Ants v Bees (awarded)":          "gives no result",
	"Ants 0-0 Bees (forfeit)":        "a forfeit with a level score",
	"Ants 1-0 Bees at half time":     "At line 1",
	"Ants 2-1 Bees, Cats 0-0 Dogs":   "“0-0 Dogs” could change it",
	"Ants 80: Bees, Kites and Wrens": "could be one opponent or two",
	"Ants 2-1 Bees (overturned, Bees win 3-0)": "At line 1",
}

func TestForms(t *testing.T) { entrytest.WantForms(t, summary, forms) }

func TestRefusals(t *testing.T) { entrytest.WantRefusals(t, summary, refusals) }

// withTable knows these teams as the rows of a table, with 9 points each.
func withTable(teams ...string) Known {
	k := Know(teams, Style{})
	for _, team := range teams {
		k.NoteRow(entry.Entry{Kind: entry.Points, Home: team, Row: &entry.Row{Points: new(9)}})
	}
	return k
}

func describe(s Statement) (text string) {
	switch s := s.(type) {
	case *Fragment:
		text = []string{NameAlone: "name", FiguresAlone: "figures", RunInLabel: "label", OpponentsAlone: "opponents", TeamsLabel: "teams"}[s.Kind] + " " + s.Team.Text
		if s.Figures.GivesPoints() {
			text += fmt.Sprint(" ", *s.Figures.Points)
		}
		for _, o := range s.Opponents {
			text += []string{entry.OfHome: " home to ", entry.OfAway: " away to ", entry.OfHomeAnywhere: " v "}[o.Venue] + o.Text
		}
	case *Reading:
		text = entrytest.Summary(s.Entries())
	}
	return strings.Join(strings.Fields(text), " ")
}

func TestALineAmongKnownNames(t *testing.T) {
	k := withTable("Ants", "Bees", "Null and Void", "Drew", "Manchester City")
	for text, want := range map[string]string{
		"Ants":                           "name Ants",
		"Ants (1st, 88pts, P41)":         "name Ants 88",
		"Place: 2nd Form: W D Points: 7": "figures 7",
		"Teams:":                         "teams",
		"Ants' remaining fixtures":       "label Ants",
		"Games left: Bees (h) and Cats":  "label home to Bees v Cats",
		"Ants: Bees (a), 4 May, at Cats": "name Ants away to Bees away to Cats",
		"Sat 7 Mar v Bees":               "opponents v Bees",
		"Bees (h), Cats (a)":             "opponents home to Bees away to Cats",
		"Ants 80: Bees, Cats (a)":        "Ants 80, Bees 0, Cats 0 | Ants v Bees, Cats v Ants",
		"Ants 80: none":                  "Ants 80",
		"Null and Void 2-1 Ants":         "Ants 0, Null and Void 3",
		"Ants drew Bees":                 "Ants 1, Bees 1",
		"Ants (9) v Man City, on TV":     "Ants 0, Man City 0 | Ants v Man City",
		"Room 101 Rovers 31":             "Room 101 Rovers 31",
		"Ants -8":                        "Ants -8",
		"Ants 14 9 4 1 +12 31 WWDLW":     "Ants 31",
		"Hannover 96 2 1 1 0 4":          "Hannover 96 4",
		"Teams: Eve, \"Us v Them\"":      "Eve 0, Us v Them 0",
		"Ants v BYE":                     "Ants 0",
		"Winner of Match 1 v W49":        "",
		"Top 4":                          "name Top 4",
		"Ant 16', Bee 84'":               "",
	} {
		if got := describe(Read(lines(t, text)[0], k, nil)); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestTheThreeFiguresOfARecord(t *testing.T) {
	for text, want := range map[string]string{
		"Ants 9-3-1": "9 1 3", "Ants 9-3-1 28": "9 1 3", "Ants 9-3-1 30": "9 3 1", "Ants (9-3)": "9 0 3", "Ants 9-3 27": "9 0 3", "Ants 13 9 3 1 30": "9 3 1",
	} {
		row := ReadAlone(token.RawLine{Text: text}, Known{})[0].Row
		if got := fmt.Sprint(*row.Won, *row.Drawn, *row.Lost); got != want {
			t.Errorf("%q: won, drawn and lost are %s, want %s", text, got, want)
		}
	}
}

func TestSplit(t *testing.T) {
	for text, want := range map[string]string{
		"Ants 2-1 Bees; Bees v Ants": "Ants 2-1 Bees|Bees v Ants", "Ants v Bees, live, Bees v Cats": "Ants v Bees, live|Bees v Cats",
		"Ants;31": "Ants;31", "Ants 9: Bees (h); Cats (a)": "Ants 9: Bees (h); Cats (a)", "1. Ants v Bees": "Ants v Bees",
	} {
		var got []string
		for _, piece := range Split(lines(t, text)[0], withTable("Ants", "Bees")) {
			got = append(got, piece.Text)
		}
		if strings.Join(got, "|") != want {
			t.Errorf("%q: got %q, want %s", text, got, want)
		}
	}
}

func TestACellsScore(t *testing.T) {
	const toCome, notRead = "Ants 0, Bees 0 | Ants v Bees", ""
	for cell, want := range map[string]string{
		"2 - 1": "Ants 3, Bees 0", "1-1 (4-3 pens)": "Ants 1, Bees 1", "Match Postponed": toCome, "15:00": toCome, "02-Jan": notRead, "2-1 overturned": notRead,
	} {
		e, got := entry.Entry{Kind: entry.Match, Home: "Ants", Away: "Bees"}, notRead
		if ReadScore(&e, cell, Style{}) {
			got = entrytest.Summary([]entry.Entry{e})
		}
		if got != want {
			t.Errorf("%q: got %q, want %q", cell, got, want)
		}
	}
}

func TestPlainNames(t *testing.T) {
	for name, want := range map[string]bool{"Ana": true, "Big Dave": true, "Us v Them": false, "Team 2": false, "TBD": false, "Points": false} {
		if IsPlainName(name) != want {
			t.Errorf("%q: want %v", name, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, inputs := range forms {
		f.Add(inputs[0])
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, e := range ReadAlone(token.RawLine{Text: text}, withTable("Ants", "Bees")) {
			if slices.Contains(e.Teams(), "") || e.IsRow() && !e.Row.GivesPoints() {
				t.Errorf("%q gave an entry that is not whole: %+v", text, e)
			}
		}
	})
}
