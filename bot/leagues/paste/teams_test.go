package paste

import (
	"strings"
	"testing"

	"referee/bot/leagues/entry"
	"referee/bot/leagues/entry/entrytest"
)

func TestNoTeamIsMadeOfStrayText(t *testing.T) {
	const standings = "Team P Pts\nManchester City 1 3\nManchester United 1 0\nAustralia 1 1\nTottenham Hotspur 1 1\n"
	const played = "Arsenal 1-0 Leeds\nLeeds 1-1 Derby\nDerby 0-0 Arsenal\nArsenal 2-2 Leeds\n"
	for input, words := range map[string]string{
		standings + "Spurs v Man City\nLeeds v Man City":       "From line 6 on, the table has no “Spurs” or “Leeds”",
		standings + "Manchester v Tottenham":                   "“Manchester” (“Manchester City” or “Manchester United”?)",
		standings + "Australia v Man City\nAustria v Man Utd":  "no “Austria”",
		"Ants 4\nCats 1\nAnts v Bees":                          "the table has no “Bees”",
		played + "Derby 1-0 Leeds what a game":                 "has “Leeds” with more beside it",
		played + "Derby 1-0 Arsenl":                            "“Arsenal” at line 1, and “Arsenl” at line 5",
		played + "Derby 1-0 Hull (3) City":                     "a name that holds",
		played + "The Good, the Bad 1-0 Derby":                 "a name that holds a comma",
		played + "Derby 1-0 one two three four five six seven": "over six words",
		played + "Derby 9-3":                                   "a won-lost record, or a result that lacks a team",
	} {
		if got := summary(t, input); !strings.Contains(got, words) {
			t.Errorf("%q: got %s, want a refusal with %q", input, got, words)
		}
	}
	for _, confirmed := range []string{`"The Good, the Bad" 1-0 Derby`, "Teams: Arsenl\nDerby 1-0 Arsenl", "Leeds Reserves 1-0 Leeds"} {
		if got := summary(t, played+confirmed); strings.Contains(got, "line") || !strings.Contains(got, "Derby") {
			t.Errorf("%q: got %s", confirmed, got)
		}
	}
}

func TestLinesPutIntoASeasonFile(t *testing.T) {
	stored := []entry.Entry{{Kind: entry.Team, Where: 1, Home: "Ants"}, {Kind: entry.Team, Where: 1, Home: "Bees"}}
	d, err := ReadEdits(t.Context(), "\nAnts FC 2 Bees 1", stored, false)
	if got := entrytest.Summary(d.Entries); err != nil || got != "Ants 3, Bees 0" || len(d.Notes) != 1 {
		t.Errorf("got %s, %q and %v", got, d.Notes, err)
	}
	if _, err := ReadEdits(t.Context(), "\nAnts thrashed Bees", stored, false); err == nil || !strings.Contains(err.Error(), "At line 2") {
		t.Errorf("got %v", err)
	}
}
