package season

import (
	"strings"
	"testing"

	"referee/bot/leagues/entry"
	"referee/solver/league"
)

func assuming(a entry.Assumption) Options { return Options{Assumed: entry.Assumed{a: true}} }

func TestEachQuestionIsSettledByItsAnswer(t *testing.T) {
	const (
		reserves = "Ants 2-1 Bees\nReserves\nBees 1-0 Ants"
		table    = "Team P Pts\nAnts 2 4\nBees 2 1\n"
	)
	for _, c := range []struct {
		input, question, answers string
		given                    Options
		want                     string
	}{
		{reserves, "Which part?", "group:first group:Reserves group:all", Options{Group: "Reserves"}, "Ants 0, Bees 3"},
		{reserves, "Which part?", "group:first group:Reserves group:all", Options{Group: "all"}, "Ants 3, Bees 3"},
		{"Team,Division,Pts\nAnts,East,3\nBees,East,0\nCats,West,9\nDogs,West,6", "Which part?", "group:East group:West", Options{Group: "West"}, "Cats 9, Dogs 6"},
		{"Arsenal 1-0 Leeds\nLeeds 1-1 Arsenl", "Are these two teams?", "assume:distinct", assuming(entry.Distinct), "Arsenal 3, Arsenl 1, Leeds 1"},
		{"Ants 80: Bees, Kites (a)\nBees 79: Ants (a)", "Are these other teams of the league?", "assume:outsiders", assuming(entry.Outsiders), "Ants 80, Bees 79 | Ants v Bees, Kites v Ants"},
		{table + "Ants 1-0 Bees", "Does the table hold these results?", "assume:counted assume:new", assuming(entry.Counted), "Ants 4, Bees 1"},
		{table + "Ants 1-0 Bees", "Does the table hold these results?", "assume:counted assume:new", assuming(entry.New), "Ants 7, Bees 1"},
		{"Team W D L Pts\nAnts 2 0 0 4\nBees 0 0 2 0\nAnts v Bees", "Is it another scoring system?", "system:2-1-0", Options{Settings: Settings{System: league.TwoForAWin}}, "Ants 4, Bees 0 | Ants v Bees"},
		{"Ants v Bees\nAnts 1-0 Bees", "How often do pairs meet?", "legs:1 legs:2 legs:3 legs:4", Options{Settings: Settings{Legs: 1}}, "Ants 3, Bees 0"},
	} {
		_, _, err := Read(t.Context(), []byte(c.input), Options{})
		if got := strings.Join(wantQuestion(t, c.input, err, c.question), " "); got != c.answers {
			t.Errorf("%q: the answers are %s, want %s", c.input, got, c.answers)
		}
		s, _, err := Read(t.Context(), []byte(c.input), c.given)
		if err != nil || summary(s) != c.want {
			t.Fatalf("%q with %+v: got %+v and %v, want %s", c.input, c.given, s, err, c.want)
		}
		wantRoundTrip(t, s)
	}
}

func TestNothingIsAskedThatTheInputSettles(t *testing.T) {
	for input, want := range map[string]string{
		"Jan 1-0 Ann\nDan 1-0 Ann":                                        "Ann 0, Dan 3, Jan 3",
		"Austria 1-0 Australia\nIran 0-0 Iraq":                            "Australia 0, Austria 3, Iran 1, Iraq 1",
		"Köln 1-0 Mainz\nMainz 0-0 Koln":                                  "Köln 4, Mainz 1",
		"Team P Pts\nAnts 1 3\nBees 1 0\nAnts 1-0 Bees":                   "Ants 3, Bees 0",
		"Team W D L\nAnts 1 0 0\nBees 0 0 1\nAnts 1-1 Bees":               "Ants 4, Bees 1",
		"Queens Park Rangers 3\nLeeds 0\nHull 1\nQPR v Leeds, Hull v QPR": "Hull 1, Leeds 0, Queens Park Rangers 3 | Queens Park Rangers v Leeds, Hull v Queens Park Rangers",
	} {
		if got := summary(mustRead(t, input, Settings{})); got != want {
			t.Errorf("%q: got %s, want %s", input, got, want)
		}
	}
}

func TestNoAnswerLeavesOutARowOrLosesATeamsMatches(t *testing.T) {
	everything := Options{Assumed: entry.Assumed{entry.Skip: true, entry.Distinct: true, entry.Outsiders: true}}
	for input, words := range map[string]string{
		"Team P Pts\nAnts 2 6\nBees 2\nCats 2 0": "At line 3",
		"Arsenal 80\nLeeds 79: Arsenel":          "“Arsenel” (“Arsenal”?)",
	} {
		_, _, err := Read(t.Context(), []byte(input), everything)
		wantRefusal(t, input, err, words)
	}
}
