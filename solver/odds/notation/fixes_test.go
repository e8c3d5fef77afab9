package notation

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

func parses(text string) bool {
	_, err := Parse(text)
	return err == nil
}

func refusalOf(t *testing.T, typed string) *Error {
	t.Helper()
	_, err := Parse(typed)
	if err == nil {
		t.Fatalf("%s was not refused", typed)
	}
	return err.WithFixes(parses)
}

func TestAFixAsksTheSameQuestion(t *testing.T) {
	for typed, want := range map[string]string{
		"4d6 drop lowest":                "4d6dl1",
		"Roll 4d6, drop the lowest die":  "4d6dl1",
		"6d6 drop the two highest + 1":   "6d6dh2 + 1",
		"2d20 keep highest # to hit":     "2d20kh1 # to hit",
		"5d6 take the best 3 at least 9": "5d6kh3 >= 9",
		"3d6 reroll ones":                "3d6ro1 | 3d6r1",
		"3d6 reroll 1s once":             "3d6ro1",
		"4d6 at least one 6":             "4d6cs6 >= 1",
		"5d6 count 5+":                   "5d6cs>=5",
		"1d20 with disadvantage":         "1d20 dis",
		"2d6 plus 1 10 or more?":         "2d6 + 1 >= 10",
		"1d100 under 45":                 "1d100 < 45 | 1d100 <= 45",
		"1d6*500 >= 1,000":               "1d6*500 >= 1000",
		"2d6 between 6 and 8":            "2d6 = 6..8",
		"5d12k1!":                        "5d12!k1 | 5d12!!k1",
		"5d12k1!!":                       "5d12!!k1",
		"12d10>7!":                       "12d10!cs>7",
		"8d6 >= 5f1 + 2":                 "8d6cs>= 5f1 + 2",
		"3d6 = 6,6,6":                    "3d6cs6 = 3",
		"2d6 1d8":                        "2d6 + 1d8",

		"4d6 drop 1": "", "2d6 > 6 or doubles": "", "1d20 15": "", "2d6 + * 3": "", ">= 15": "", "1d20 & 1d6": "", "2d6 >= 6,8": "",
		"(2d6+3*2": "", "2d6+3)*2": "", "10-(2d6+1": "", "2d6[fire + 3": "", "1 2d6": "", "4d6 minus lowest": "",
		"5d6 = 2,3,4,5,6": "", "1d6+1d8 = 1,8": "", "1d20+5>7!": "",
	} {
		if fault := refusalOf(t, typed); strings.Join(fault.Fixes, " | ") != want || fault.Labelled != "" {
			t.Errorf("%s: offered %q and %q, want %q", typed, fault.Fixes, fault.Labelled, want)
		}
	}
}

func TestOnlyANameIsOfferedAsALabel(t *testing.T) {
	for typed, want := range map[string]string{
		"1d20+5 longsword": "1d20+5 # longsword", "2d6 fire damage": "2d6 # fire damage", "1d20+5 to hit": "1d20+5 # to hit", "5d6 run away": "",
		"2d6 Doubles": "", "2d6 re-rolled": "", "1d20 twice": "", "3d6 any pair": "", "1d20 bonus 2": "", "8d6 halved": "", "1d6p": "", "sword 1d8": "",
	} {
		if got := refusalOf(t, typed).Labelled; got != want {
			t.Errorf("%s: offered %q, want %q", typed, got, want)
		}
	}
}

func TestRepeatsAreRefusedWithTheirCount(t *testing.T) {
	for typed, want := range map[string]Spelling{
		"6#4d6d1": {"4d6d1", 6}, "2 # 1d20+5": {"1d20+5", 2}, "6 4d6k3": {"4d6k3", 6}, "4d6 drop lowest six times": {"4d6dl1", 6}, "6#4d6 stats": {},
	} {
		if fault := refusalOf(t, typed); fault.Repeat != want || len(fault.Fixes) > 0 {
			t.Errorf("%s: offered %v and %q, want %v", typed, fault.Repeat, fault.Fixes, want)
		}
	}
}

func TestNotes(t *testing.T) {
	for typed, want := range map[string]string{
		"5d10x10": "{5d10! 0}", "5d10X9>200": "{5d10!9 >200 0}", "+d20 + 1 >= 9": "{d20 + 1 adv >= 9 0}", "-d20": "{d20 dis 0}",
		"6x4d6k3": "{4d6k3 6}", "d66": "{1d6*10 + 1d6 0}", "2*d66": "{2*(1d6*10 + 1d6) 0}", "4d6k>3": "{4d{0,0,0,4,5,6} 0}",
		"1d20cs>19+5": "{1d20+5 0}", "5d10>=8": "{5d10cs>=8 0}", "8d10! > 7": "{8d10!cs>7 0}", "4d6 # drop lowest": "{4d6dl1 0}",
		"max(4d6) = 6": "{4d6kh1 = 6 0}", "{4d6}match": "{4d6match 0}",
		"6 of (3d6) >= 15": "{6 of (3d6) cs>=15 0}", "3d6 vs 2d6": "{risk 3 vs 2 0}", "5d10!k3": "{5d10!!k3 0}",

		"2d6 >= 5": "", "3d6 >= 11": "", "1d20+5 >= 15": "", "3d6x10": "", "5d10*10": "", "2*1d6": "", "1d4-d20": "", "2d66": "",
		"2d20kh>15": "", "3d20kh1 >= 15": "", "4dF >= 1": "", "5d20cs>15": "", "1d20 # 2nd attack": "",
		"5d6match >= 3": "", "4d{0,1,2} >= 2": "", "3d6 = 3 or 4": "", "10 of (1d6cs6) >= 1": "", "2d6 = 9-2": "", "3d6 vs 3d6": "",
		"5d10!!k3": "", "2d6 = 2,3": "", "2d6cs6 = 2,2": "",
	} {
		q, err := Parse(typed)
		if err != nil {
			t.Fatalf("%s: %v", typed, err)
		}
		got := ""
		for _, note := range q.Notes() {
			if parses(note.Dice) {
				got += fmt.Sprint(note.Spelling)
			}
		}
		if got != want {
			t.Errorf("%s: noted %s, want %s", typed, got, want)
		}
	}
}

func TestTargetsThatCouldBeASumAreRefused(t *testing.T) {
	for typed, want := range map[string][]string{
		"2d6 = 7-9": {"2d6 = 7..9", "2d6 = (7-9)"}, "2d6=6/8 # Catan": {"2d6=6 or 8 # Catan", "2d6=(6/8) # Catan"}, "2d6 = +7-+9": {"2d6 = 7..9", "2d6 = (+7-+9)"},
	} {
		if got := refusalOf(t, typed).Fixes; !slices.Equal(got, want) {
			t.Errorf("%s: got %q", typed, got)
		}
	}
	for _, typed := range []string{"2d6 = 9-7", "2d6 >= 7-9", "2d6 = 7-9+4", "2d6 = 7-d4", "2d6 = 7+-9"} {
		if !parses(typed) {
			t.Errorf("%s is refused", typed)
		}
	}
}
