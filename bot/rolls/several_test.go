package rolls

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"referee/bot/slash"
)

var splits = map[string]string{
	"1d20+7 # attack; 1d8+4 # damage": "1d20+7 # attack|1d8+4 # damage",
	"d20 # hit; then run":             "d20 # hit; then run",
	"d20 # hit; 2 dogs; dF":           "d20 # hit; 2 dogs|dF",
	"d20 # a; 5 + d4 # b; (d6)*2 # c; max(d4, 2) # d; 6 of (3d6) # e; risk 3 vs 2": "d20 # a|5 + d4 # b|(d6)*2 # c|max(d4, 2) # d|6 of (3d6) # e|risk 3 vs 2",
	"d6[a; d4] ;d8;": "d6[a; d4]|d8",
	"d6 # [a; d4":    "d6 # [a|d4",
	"`d6; a coin`":   "d6|a coin",
}

func TestASemicolonSeparatesWhereverDiceFollow(t *testing.T) {
	for text, want := range splits {
		if got := strings.Join(splitRolls(text), "|"); got != want {
			t.Errorf("%q: got %q", text, got)
		}
	}
}

func roll(t testing.TB, values slash.Values) (slash.Reply, error) {
	return Roll(slash.NewBudget()).Run(t.Context(), &slash.Request{Values: values, Rand: rand.New(rand.NewPCG(1, 2))})
}

func describe(buttons []slash.Button) string {
	var all []string
	for _, b := range buttons {
		all = append(all, fmt.Sprint(b.Label, " → ", b.Command, b.Values))
	}
	return strings.ReplaceAll(strings.Join(all, "\n"), "map", "")
}

func TestEachOfSeveralRollsHasATotalAndAButton(t *testing.T) {
	reply, err := roll(t, slash.Values{"dice": "1d1+7 # attack; 2d1 >= 3; 2D1>=3; 2+2", "times": "2", "show": "me"})
	if want := "attack 8 · 8, 2d1 >= 3: 2 (fail) · 2 (fail), 2d1 >= 3: 2 (fail) · 2 (fail), 2 + 2: 4 · 4"; err != nil || reply.Title != want {
		t.Fatalf("got %q and %v", reply.Title, err)
	}
	if rolls := reply.Result.(rollResult).Rolls; len(rolls) != 8 || *rolls[1].Label != "attack" || rolls[1].Pass != nil || rolls[2].Label != nil || *rolls[2].Pass {
		t.Errorf("the result is %+v", rolls)
	}
	const want = "Roll again → [dice:1d1+7 # attack; 2d1 >= 3; 2D1>=3; 2+2 show:me times:2]\n" +
		"attack → [dice:1d1+7 # attack show:me times:2]\n2d1 >= 3 → [dice:2d1 >= 3 show:me times:2]"
	if got := describe(reply.Buttons); got != want {
		t.Errorf("the buttons are\n%s", got)
	}
}

func TestOneOfSeveralRollsShowsOnlyLuckThatIsRare(t *testing.T) {
	reply, _ := roll(t, slash.Values{"dice": strings.Repeat("d10;", 10), "times": "2"})
	rolls, rare := reply.Result.(rollResult).Rolls, 0
	for i, line := range slices.DeleteFunc(reply.Body, func(line slash.Line) bool { return len(line) == 1 }) {
		want := map[int64]string{1: ". Unlucky (bottom 10%)", 10: ". Lucky (top 10%)"}[rolls[i].Total]
		if rare += min(len(want), 1); line[len(line)-1].Text != want {
			t.Errorf("%d has the line %v", rolls[i].Total, line)
		}
	}
	if rare == 0 {
		t.Error("no roll was rare")
	}
}

func TestTheLimitsAreForAllRollsTogether(t *testing.T) {
	for _, c := range []struct{ dice, times, want string }{
		{strings.Repeat("d4;", 11), "1", "11 rolls, and the limit is 10"},
		{"d4; d4; d4", "7", "21 rolls in all"},
		{"600d6; 100 of (5d6)", "1", "1,100 dice"},
		{"500d100r<=99; 500d100r<=99", "3", "300,000 throws"},
		{"d20; 4d6kh5", "1", "In the 2nd roll"},
	} {
		if _, err := roll(t, slash.Values{"dice": c.dice, "times": c.times}); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v", c.dice, err)
		}
	}
}

func TestEachFixIsAButtonThatKeepsTheOtherOptions(t *testing.T) {
	for dice, want := range map[string]string{
		"1d20+5 stealth":          "1d20+5 # stealth → roll[dice:1d20+5 # stealth show:me times:2]",
		"6#4d6d1":                 "4d6d1, 6 times → roll[dice:4d6d1 show:me times:6]",
		"20 # init":               "d20 # init → roll[dice:d20 # init show:me times:2]",
		"d20 hit; d8 harm":        "d20 # hit; d8 # harm → roll[dice:d20 # hit; d8 # harm show:me times:2]",
		"d20, d8":                 "d20; d8 → roll[dice:d20; d8 show:me times:2]",
		"d4 # a; 2d6 reroll ones": "d4 # a; 2d6ro1 → roll[dice:d4 # a; 2d6ro1 show:me times:2]\nd4 # a; 2d6r1 → roll[dice:d4 # a; 2d6r1 show:me times:2]",
		"d20; 6#4d6d1":            "", // times would repeat the d20 too
		"d20 hit; a coin":         "", // the label would take in the coin
		"20 fire":                 "",
		"full house":              "", // /odds would answer in public
	} {
		_, err := roll(t, slash.Values{"dice": dice, "times": "2", "show": "me"})
		if refusal, ok := errors.AsType[*slash.Refusal](err); !ok || describe(refusal.Buttons) != want {
			t.Errorf("%s: got %+v", dice, refusal)
		}
	}
}

func TestASignedNumberIsNoDie(t *testing.T) {
	if reply, err := roll(t, slash.Values{"dice": "+5"}); err != nil || reply.Title != "5 = 5" {
		t.Errorf("got %q and %v", reply.Title, err)
	}
}

func TestASlashBetweenRollsGetsANote(t *testing.T) {
	for dice, want := range map[string]string{
		"1d20+7 / 1d8+4": "/roll dice:1d20+7; 1d8+4", "d20 # hit / d8/2": "/roll dice:d20 # hit; d8/2", "8d6/2": "", "100/d4": "", "(d20/d4)": "",
	} {
		reply, _ := roll(t, slash.Values{"dice": dice})
		last := reply.Body[len(reply.Body)-1]
		if got := last[len(last)-1].Text; strings.HasPrefix(got, "/roll") != (want != "") || want != "" && got != want {
			t.Errorf("%s: the last line is %v", dice, last)
		}
	}
}

// Whatever is rolled, each of its buttons rolls too, and Roll again as many rolls.
func FuzzRoll(f *testing.F) {
	for text := range splits {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, dice string) {
		reply, err := roll(t, slash.Values{"dice": dice})
		if _, isRefusal := errors.AsType[*slash.Refusal](err); err != nil && !isRefusal {
			t.Fatalf("%q: %v", dice, err)
		}
		for _, button := range reply.Buttons {
			if len(button.Values["dice"]) > 100 {
				continue // it is left out
			}
			again, err := roll(t, button.Values)
			if err != nil || button.IsMain && len(again.Result.(rollResult).Rolls) != len(reply.Result.(rollResult).Rolls) {
				t.Errorf("%q has the button %+v, which gives %+v and %v", dice, button, again.Result, err)
			}
		}
	})
}
