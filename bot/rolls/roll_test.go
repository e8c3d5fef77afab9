package rolls

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"referee/bot/slash"
)

// everyRoll returns the reply's line on luck for each title that the dice give.
func everyRoll(t *testing.T, dice string) map[string]string {
	t.Helper()
	roll := Roll(slash.NewBudget())
	random, seen := rand.New(rand.NewPCG(1, 2)), map[string]string{}
	for range 1500 {
		reply, err := roll.Run(t.Context(), &slash.Request{Values: slash.Values{"dice": dice}, Rand: random})
		if err != nil {
			t.Fatal(err)
		}
		i := slices.IndexFunc(reply.Body, func(line slash.Line) bool { return len(line) > 0 && strings.Contains(line[0].Text, "of rolls") })
		seen[strings.TrimPrefix(reply.Title, "Rolled ")] = reply.Body[i][0].Text
	}
	return seen
}

func TestLuckFollowsTheTest(t *testing.T) {
	for dice, want := range map[string]string{
		"1d10":        "1 Unlucky; 10 Lucky",
		"1d10 <= 4":   "1, a pass Lucky; 10, a fail Unlucky",
		"4 >= 1d10":   "1, a pass Lucky; 10, a fail Unlucky",
		"4 <= 1d10":   "1, a fail Unlucky; 10, a pass Lucky",
		"1d20 >= 2":   "1, a fail (natural 1) Unlucky; 19, a pass Lucky; 20, a pass (natural 20) Lucky",
		"1d10 > 10":   "1, a fail Unlucky",
		"2d6 = 7":     "",
		"2d6 = 2":     "2, a pass Lucky",
		"2d6 != 12":   "12, a fail Unlucky",
		"1d10 vs 1d1": "1, a tie Unlucky; 10, a win Lucky",
	} {
		var got []string
		rolls := everyRoll(t, dice)
		for _, title := range slices.Sorted(maps.Keys(rolls)) {
			if word, _, rare := strings.Cut(rolls[title], ":"); rare {
				got = append(got, title+" "+word)
			}
		}
		if strings.Join(got, "; ") != want {
			t.Errorf("%s: got %q, want %s", dice, got, want)
		}
	}
}

func TestRollAgainNamesWhoRolled(t *testing.T) {
	roll := Roll(slash.NewBudget())
	req := &slash.Request{Values: slash.Values{"dice": "1d6"}, Rand: slash.Fair(), Member: slash.Member{ID: "15"}, Press: &slash.Press{}}
	if reply, err := roll.Run(t.Context(), req); err != nil || reply.Lead[0] != slash.MemberMention("15") {
		t.Errorf("got %+v and %v", reply.Lead, err)
	}
}

func TestTheLimitOnThrowsCountsEveryRoll(t *testing.T) {
	for times, refused := range map[string]bool{"2": false, "3": true} {
		values := slash.Values{"dice": "900d100r<=99", "times": times}
		if _, err := Roll(slash.NewBudget()).Run(t.Context(), &slash.Request{Values: values, Rand: slash.Fair()}); (err != nil) != refused {
			t.Errorf("90,000 throws, %s times: %v", times, err)
		}
	}
}

func TestANaturalIsThatOfTheOnlyD20ThatCounts(t *testing.T) {
	for dice, want := range map[string]string{
		"2d20kh1": "1 (natural 1); 20 (natural 20)", "2d20kl1+1": "2 (natural 1); 21 (natural 20)", "max(1d20, 1)": "20 (natural 20)",
		"1d20ro<20": "1 (natural 1); 20 (natural 20)", "2d20": "", "1d20+1d20": "",
	} {
		var got []string
		for _, title := range slices.Sorted(maps.Keys(everyRoll(t, dice))) {
			if strings.Contains(title, "natural") {
				got = append(got, title)
			}
		}
		if strings.Join(got, "; ") != want {
			t.Errorf("%s: got %q, want %s", dice, got, want)
		}
	}
}
