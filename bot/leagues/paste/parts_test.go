package paste

import (
	"regexp"
	"strings"
	"testing"
)

func TestPartsAreNeverAdded(t *testing.T) {
	const first, second = "Ants 2-1 Bees\nBees v Cats\n", "Dogs 0-0 Elks\nElks v Foxes\n"
	const want = "Dogs 1, Elks 1, Foxes 0 | Elks v Foxes"
	for input, group := range map[string]string{
		"Group A\n" + first + "Group B\n" + second:                                                                        "b",
		"## Pool 1\n" + first + "## Pool 2\nResults:\n" + second + "Final\nAnts 1-0 Dogs":                                 "2",
		"Men\n" + first + "Women\nWeek 1\n" + second:                                                                      "women",
		"Season 2030\nDogs 5-0 Foxes\n2031/32\n" + second:                                                                 "2031",
		"East Division\nDogs 1\nElks 1\nFoxes 0\nWest Division\nAnts 3\nBees 0\nFixtures\nElks v Foxes":                   "east",
		"East P Pts\nDogs 1 1\nElks 1 1\nFoxes 0 0\nWest P Pts\nAnts 1 3\nBees 1 0\nElks v Foxes\nBees v Ants":            "east",
		"Team Div P Pts\nAnts West 1 3\nBees West 1 0\nDogs East 1 1\nElks East 1 1\nFoxes East 0 0\nElks v Foxes":        "east",
		"Men\nTeam P Pts\nAnts 1 3\nBees 1 0\nWomen\nTeam P Pts\nDogs 1 1\nElks 1 1\nFoxes 0 0\nElks v Foxes":             "women",
		"Team P Pts Conference\nAnts 1 3 West\nBees 1 0 West\nDogs 1 1 East\nElks 1 1 East\nFoxes 0 0 East\nElks v Foxes": "east",
		"Group,Team,Pts\nA,Ants,3\nA,Bees,0\nB,Dogs,1\nB,Elks,1\nB,Foxes,0\nElks v Foxes":                                 "b",
		"Elks v Foxes\nGroup A\n" + first + "Group B\nDogs 0-0 Elks":                                                      "b",
	} {
		for request, words := range map[*Request]string{{}: "several groups|competitions", {Group: "nowhere"}: "There is no “nowhere” here", {Group: group}: "", {Team: "elks"}: ""} {
			got := summaryFor(t, input, *request)
			if words == "" && got != want || !regexp.MustCompile(words).MatchString(got) {
				t.Errorf("%q with %+v: got %s", input, request, got)
			}
		}
	}
}

func TestHeadingsOverFewMatchesAreNoParts(t *testing.T) {
	if got := summary(t, "Monday night\nAnts 2-1 Bees\nCats 1-0 Dogs\nPub night\nElks 1-0 Foxes\nGnus 1-0 Hares"); !strings.HasPrefix(got, "Ants 3") {
		t.Errorf("got %s", got)
	}
}

// Each knock-out match is a win for Bees, and each of the league's a win for Ants.
func TestWhereAKnockOutEnds(t *testing.T) {
	const league, knockOut = "\nAnts 1-0 Bees\n", "\nBees 1-0 Ants\n"
	for _, text := range []string{
		"Final" + knockOut + "Week 12" + league,
		"Final" + knockOut + "Fixtures" + league,
		"Play-offs\nResults" + knockOut + "Round 3" + league,
		"Play-offs\nRound 1" + knockOut + "Round 2" + knockOut + "Results" + knockOut + "Regular season" + league,
		"Play-offs\nRound 1" + knockOut + "Final" + knockOut + "Round 3" + knockOut + "Group A" + league,
	} {
		if got := summary(t, text); got != "Ants 3, Bees 0" {
			t.Errorf("%q: got %s", text, got)
		}
	}
}

func TestTeamsThatNeverMeetAreParts(t *testing.T) {
	const first, second = "Ants 1-0 Bees\nBees 1-0 Cats\nCats 1-0 Ants\nAnts 1-0 Cats\n", "Dogs 1-0 Emus\nEmus 1-0 Foxes\nFoxes 1-0 Dogs\nFoxes 1-0 Emus\n"
	for _, c := range []struct{ text, group, want string }{
		{first + second, "", "It may hold several competitions"},
		{first + second, "Dogs", "Dogs 3, Emus 3, Foxes 6"},
		{first + second, "all", "Ants 6, Bees 3, Cats 3, Dogs 3, Emus 3, Foxes 6"},
		{first + "Dogs 1-0 Emus", "", "Ants 6, Bees 3, Cats 3, Dogs 3, Emus 0"},
		{"Teams: Ants, Dogs\n" + first + second, "", "Ants 6, Bees 3, Cats 3, Dogs 3, Emus 3, Foxes 6"},
	} {
		if got := summaryFor(t, c.text, Request{Group: c.group}); !strings.HasPrefix(got, c.want) {
			t.Errorf("%q with group %q: got %s, want %s", c.text, c.group, got, c.want)
		}
	}
}
