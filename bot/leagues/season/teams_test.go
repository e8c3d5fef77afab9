package season

import (
	"strings"
	"testing"
)

const table = "Team P Pts\nManchester City 1 3\nManchester United 1 0\nAustralia 1 1\nTottenham Hotspur 1 1\n"

func TestATableTakesShortFormsAndSaysSo(t *testing.T) {
	s, report, err := read(t, table+"Man Utd v Man City", Settings{Team: "Man City"}, "")
	if err != nil || len(s.Teams) != 4 || s.Team != "Manchester City" || !strings.HasSuffix(summary(s), "| Manchester United v Manchester City") {
		t.Fatalf("got %+v and %v", s, err)
	}
	if want := "Read “Man Utd” as “Manchester United” and “Man City” as “Manchester City”."; strings.Join(report.Notes, "") != want {
		t.Errorf("noted %q", report.Notes)
	}
}

func TestNoTeamIsMadeOfStrayText(t *testing.T) {
	const played = "Arsenal 1-0 Leeds\nLeeds 1-1 Derby\nDerby 0-0 Arsenal\nArsenal 2-2 Leeds\n"
	for input, words := range map[string]string{
		table + "Spurs v Man City\nLeeds v Man City":           "From line 6 on, the table has no “Spurs” or “Leeds”",
		table + "Manchester v Tottenham":                       "“Manchester” (“Manchester City” or “Manchester United”?)",
		table + "Australia v Man City\nAustria v Man Utd":      "no “Austria”",
		"Ants 4\nCats 1\nAnts v Bees":                          "the table has no “Bees”",
		played + "Derby 1-0 Leeds what a game":                 "has “Leeds” with more beside it",
		played + "Derby 1-0 Arsenl":                            "“Arsenal” at line 1, and “Arsenl” at line 5",
		played + "Derby 1-0 Hull (3) City":                     "a name that holds",
		played + "The Good, the Bad 1-0 Derby":                 "a name that holds a comma",
		played + "Derby 1-0 one two three four five six seven": "over six words",
		played + "Derby 9-3":                                   "a won-lost record, or a result that lacks a team",
	} {
		_, _, err := read(t, input, Settings{}, "")
		wantRefusal(t, input, err, words)
	}
	for _, confirmed := range []string{`"The Good, the Bad" 1-0 Derby`, "Teams: Arsenl\nDerby 1-0 Arsenl", "Leeds Reserves 1-0 Leeds"} {
		if s := mustRead(t, played+confirmed, Settings{}); len(s.Teams) != 4 {
			t.Errorf("%q: got %s", confirmed, summary(s))
		}
	}
}

func TestRecordsAndListsOfNames(t *testing.T) {
	for input, want := range map[string]string{
		"Ants 9-3\nBees 8-3-1\nBees at Ants": "Ants 27, Bees 25 | Ants v Bees",
		"Sam\nAlex\nJan":                     "Alex 0, Jan 0, Sam 0",
	} {
		if got := summary(mustRead(t, input, Settings{})); got != want {
			t.Errorf("%q: got %s, want %s", input, got, want)
		}
	}
}
