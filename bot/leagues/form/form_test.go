package form

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"referee/bot/leagues/entry"
	"referee/bot/leagues/stored"
)

var teams = []string{"Ants", "Null and Void", "Mohamed", "Tom", "Manchester City", "Manchester United", "Fix It", "Back to Back"}

func describe(lines []Line) string {
	var all []string
	for _, l := range lines {
		text := []string{Enter: "", Fix: "fix ", Remove: "remove ", Cancel: "cancel ", Rename: "rename ", Withdraw: "withdraw ", Set: "set "}[l.Action]
		switch {
		case l.Action == Set:
			text += l.Setting.Name + "=" + l.Setting.Value
		case l.IsSkipped():
			text += "skip"
		case l.Kind == entry.Match:
			text += stored.Match("<"+l.Home+">", "<"+l.Away+">", l.Outcome)
		case l.Kind == entry.Adjustment:
			text += fmt.Sprintf("<%s> %+d", l.Home, *l.Row.Points)
		default:
			text += "<" + l.Home + ">" + l.NewName
		}
		all = append(all, text)
	}
	return strings.Join(all, "; ")
}

var understood = map[string]string{
	"null and void 2-1 ants":                        "<Null and Void> 2-1 <Ants>",
	"Ants and Null and Void drew 2-2":               "<Ants> 2-2 <Null and Void>",
	"Ants v Tom draw":                               "<Ants> drew with <Tom>",
	"- Sat 7 Mar City 3:0 United (FT) 🎉🎉":           "<Manchester City> 3-0 <Manchester United>",
	"Week 2\nTom beat Mohamed; Tom -2":              "skip; <Tom> beat <Mohamed>; <Tom> -2",
	"Fix It 1-0 Tom":                                "<Fix It> 1-0 <Tom>",
	"fix Fix It 1-0 Tom":                            "fix <Fix It> 1-0 <Tom>",
	"Remove Ants v Tom":                             "remove <Ants> v <Tom>",
	"add Eve, Flo\nEve 1-0 Flo":                     "<Eve>; <Flo>; <Eve> 1-0 <Flo>",
	"rename Back to Back to Again":                  "rename <Back to Back>Again",
	"rename Tom to Tim\nTim 1-0 Ants":               "rename <Tom>Tim; <Tim> 1-0 <Ants>",
	"withdraw manchester united\nManchester v Ants": "withdraw <Manchester United>; <Manchester City> v <Ants>",
	`rename Tom to "Us v Them"`:                     "rename <Tom>Us v Them",
	"cancel Ants v Tom":                             "cancel <Ants> v <Tom>",
	"Legs: 2":                                       "set legs=2",
}

func TestLinesThatAreUnderstood(t *testing.T) {
	for text, want := range understood {
		if lines, err := Changes(t.Context(), text, teams); err != nil || describe(lines) != want {
			t.Errorf("%q: got %s and %v, want %s", text, describe(lines), err, want)
		}
	}
}

var refused = map[string]string{
	"I beat Tom":                "I can't tell who “I” is",
	"Tom 2-1 me":                "I can't tell who “me” is",
	"Mo 1-0 Ants":               "Did you mean “Mohamed”?",
	"Man City 1-0 Ants":         "Did you mean “Manchester City”?",
	"Manchester 1-0 Ants":       "could be “Manchester City” or “Manchester United”",
	"Zed 1-0 Ants":              "A newcomer joins with: add Zed",
	"Ants 1-0 Tom what a game":  "but not “what a game”",
	"Ants thrashed Tom":         "but is no result",
	"withdraw United":           "give the whole name",
	"add Eve and Fay":           "one name or two",
	"Ants 31":                   "with its sign",
	"Ants 9-3":                  "has only one team",
	"Ants v Tom (cancelled)":    "cancelled",
	"fix Ants":                  "is not a match",
	"rename Ants to tom":        "already has a “Tom”",
	"rename Ants":               "the old name and the new",
	"withdraw Tom\nTom v Ants":  "At line 2, there is no “Tom”",
	"add me to the list please": "does not look like a name",
}

func TestLinesThatAreRefused(t *testing.T) {
	for text, want := range refused {
		if lines, err := Changes(t.Context(), text, teams); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %s and %v, want a refusal with %q", text, describe(lines), err, want)
		}
	}
}

func TestSuppositionsTakeShortForms(t *testing.T) {
	lines, err := Suppositions(t.Context(), "Man City beat Man Utd", teams)
	if want := "<Manchester City> beat <Manchester United>"; err != nil || describe(lines) != want {
		t.Errorf("got %s and %v", describe(lines), err)
	}
}

func FuzzChanges(f *testing.F) {
	for _, texts := range []map[string]string{understood, refused} {
		for text := range texts {
			f.Add(text)
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		lines, err := Changes(t.Context(), text, teams)
		if _, isRefusal := errors.AsType[*entry.Error](err); err != nil && !isRefusal {
			t.Fatalf("%q: %v", text, err)
		}
		known := slices.Clone(teams)
		for _, l := range lines {
			if l.Kind == entry.Team && l.Action == Enter {
				known = append(known, l.Home)
			}
			for _, name := range l.Teams() {
				if !slices.Contains(known, name) {
					t.Errorf("%q made a team of %q", text, name)
				}
			}
			known = append(known, l.NewName)
		}
	})
}

func TestSpellingsHaveOnlyTheQuotesThatTheyNeed(t *testing.T) {
	names := []string{"West Ham", "Schalke 04", "St. Mary's", "Jan", "Null and Void", "Fix It", "Me", "Us v Them", "Ants; Bees", `The "Owls"`, "#1"}
	want := []string{"West Ham", "Schalke 04", "St. Mary's", "Jan", "Null and Void", "Fix It", "Me", `"Us v Them"`, `"Ants; Bees"`, `"The ""Owls"""`, `"#1"`}
	speller := NewSpeller(names)
	var spellings []string
	for team := range names {
		spellings = append(spellings, speller.Name(team))
	}
	if !slices.Equal(spellings, want) {
		t.Errorf("got %q", spellings)
	}
	for home := range names {
		for away := range names {
			text := spellings[home] + " 2-1 " + spellings[away]
			if lines, err := Changes(t.Context(), text, names); err != nil || describe(lines) != "<"+names[home]+"> 2-1 <"+names[away]+">" {
				t.Errorf("%q: got %s and %v", text, describe(lines), err)
			}
		}
	}
}
