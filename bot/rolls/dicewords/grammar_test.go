package dicewords

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

func notations(questions []Reading) string {
	var all []string
	for _, q := range questions {
		all = append(all, q.Notation)
	}
	return strings.Join(all, " | ")
}

var readings = map[string]string{
	"What's the chance of rolling an 8 with two dice?": "2d6 = 8",
	"two d8s 12+":                                  "2d8 >= 12",
	"over 14 on three 10-sided dice":               "3d10 > 14",
	"twenty six sided dice, sum under 61":          "20d6 < 61",
	"twenty-one or lower from five dice":           "5d6 <= 21",
	"the sum of a pair of dice is seven":           "2d6 = 7",
	"a 9 in one roll of 3 dice":                    "3d6 = 9",
	"11 on 2d6":                                    "2d6 = 11",
	"a total of 5 with 2 dice":                     "2d6 = 5",
	"at least a 15 on a d20":                       "1d20 >= 15",
	"the total of two d8s":                         "2d8",
	"three dice":                                   "3d6",
	"a 5 with 2 dice":                              "2d6 = 5 | 2d6cs5 >= 1",
	"2d20 15 or higher":                            "2d20 >= 15 | 2d20cs>=15 >= 1",
	"two fours with 5 dice":                        "5d6cs4 >= 2 | 5d6cs4 = 2",
	"two fours with 2 dice":                        "2d6cs4 = 2",
	"all 6's with 3 dice":                          "3d6cs6 = 3",
	"zero ones with 3 dice":                        "3d6cs1 = 0",
	"two or more twenties with 4d20":               "4d20cs20 >= 2",
	"at least one 1 in 9 rolls of a d20":           "9d20cs1 >= 1",
	"no tails in one hundred coin flips":           "100d{0,1}cs0 = 0",
	"more than 2 heads in 4 tosses":                "4d{0,1}cs1 > 2",
	"5 dice, at most 2 dice showing 5+":            "5d6cs>=5 <= 2",
	"four ones in a row":                           "4d6cs1 = 4",
	"two 20s in a row on a d20":                    "2d20cs20 = 2",
	"triples with 4 dice":                          "4d6match >= 3",
	"fewer than 2 sixes with 3 dice":               "3d6cs6 < 2",
	"a pair in 4 dice":                             "4d6match >= 2",
	"three-of-a-kind with 5d8":                     "5d8match >= 3",
	"4 coins all the same":                         "4d{0,1}match >= 4",
	"all different with four 8 sided dice":         "4d8match = 1",
	"at least one 6 if you roll a die three times": "3d6cs6 >= 1",
	"a pair of sixes with two dice":                "2d6cs6 = 2",
	"no sevens in 10 turns of catan":               "10 of (2d6) cs7 = 0",
	"flip a coin":                                  "1d{0,1}",
	"coin toss":                                    "1d{0,1}",
	"roll with advantage":                          "1d20 adv",
	"a 6 in 4 throws":                              "4d6cs6 >= 1",
	"one 6 in 4 throws":                            "4d6cs6 >= 1 | 4d6cs6 = 1",
	"a double 3 times in a row":                    "3 of (2d6match) cs>=2 = 3",
	"double threes twice in a row":                 "2 of (2d6cs3) cs2 = 2",
	"no doubles within three turns":                "3 of (2d6match) cs>=2 = 0",
	"11 in craps":                                  "2d6 = 11",
	"in craps, a 2, 3 or 12":                       "2d6 = 2 or 3 or 12",
	"catan two 6s in a row":                        "2 of (2d6) cs6 = 2",
	"catan no 6 or 8 in 3 turns":                   "3d36cs<=10 = 0",
	"no 7 with two dice in 6 throws":               "6 of (2d6) cs7 = 0",
	"no 6 with two dice in 6 throws":               "6 of (2d6) cs6 = 0 | 6 of (2d6cs6) cs>=1 = 0",
	"exactly two sixes in 3 throws of 2 dice":      "3 of (2d6cs6) cs2 >= 1 | 6d6cs6 = 2",
	"at least one 1 or 5 with 3 dice":              "3d{1,0,0,0,5,0}cs>0 >= 1",
	"+5 to hit AC15":                               "1d20+5 >= 15",
	"a DC 12 check with −1 and disadvantage":       "1d20-1 dis >= 12",
	"beat a 15 with a d20":                         "1d20 > 15 | 1d20 >= 15",
	"heads with 3 coins":                           "3d{0,1}cs1 >= 1 | 3d{0,1}cs1 = 3",

	"4d6 drop lowest":                                "4d6dl1",
	"the average of 3 dice, keep the two best":       "3d6kh2",
	"4d6 drop lowest 3 or more":                      "4d6dl1 >= 3 | 4d6dl1cs>=3 >= 1",
	"5d6 drop lowest 2, 15+":                         "5d6dl2 >= 15",
	"18 on 4d6 drop lowest 2 times in a row":         "2 of (4d6dl1) cs18 = 2",
	"15+ on 2d20 keep highest":                       "2d20kh1 >= 15",
	"4+ on an exploding d8":                          "1d8! >= 4",
	"a 6 on a d6 exploding":                          "1d6! = 6 | 1d6!cs6 >= 1",
	"12 with two dice reroll 1s":                     "2d6ro1 = 12 | 2d6r1 = 12",
	"all 4+ with 3 dice drop the lowest":             "3d6dl1cs>=4 = 2",
	"3 4+ on 6 dice":                                 "6d6cs>=4 >= 3 | 6d6cs>=4 = 3",
	"9 or better with my two dice please":            "2d6 >= 9",
	"a nat 1 in 3 attacks":                           "3d20cs1 >= 1",
	"two hundred or more with 5d100":                 "5d100 >= 200",
	"a total of one hundred twenty one with 30 dice": "30d6 = 121",
	"a 6 in twenty one hundred throws":               "2100d6cs6 >= 1",
	"9 or more in 2 turns of monopoly":               "2 of (2d6) cs>=9 >= 1 | 4d6 >= 9",
	"at most 3 in 2 turns of monopoly":               "2 of (2d6) cs<=3 >= 1",
	"a 9 in 2 turns of monopoly":                     "2 of (2d6) cs9 >= 1",
	"a 15 in 3 turns of monopoly":                    "6d6 = 15",
	"five of a kind in one throw":                    "5d6match >= 5",

	"nat 100": "", "natural 00": "", "15 or more in 3 turns of catan": "", "20+ with 2 dice in 3 throws": "", "an average of 4 in 10 throws": "",
	"average of 2d6, a 7": "", "3 dice keep highest 3": "", "2d6 reroll 7s": "", "4d6 drop lowest drop highest": "", "3 coins drop lowest": "",
	"all sixes with 2 exploding dice": "", "a pair with 3 dice drop lowest": "", "at least one 1 or 5 with 3 dice drop lowest": "", "five of a kind": "",
	"": "", "1 2d6": "", "2d6 7": "", "2d6, 7": "", "a 7": "", "12 + 2 dice": "", "1 to 3 with 2 dice": "", "-2 with 2 dice": "",
	"a 7 with 2d6!": "", "a 7 with 2d6+1": "", "a 7 with 2 dice twice": "", "odds against a 7 with 2 dice": "", "at least 2 odds with 3 dice": "",
	"a 7 in 4 throws": "", "a total of 3 with 5 coins": "",
	"two sevens with 3 dice": "", "two heads with 3 dice": "", "two sixes with 3 coins": "", "two 6 with 3 dice": "", "1,000 with 500 dice": "",
	"at least two sixes in a row": "", "exactly three of a kind with 5 dice": "", "doubles with a die": "",
	"3 heads in a row in 10 throws": "", "a total of 6 in 2 throws": "", "a 7 in 4 throws of a die": "", "5 or more in 3 throws": "", "two doubles": "",
	"exactly 3 in 10 throws": "", "3 out of 5 flips": "", "two sixes with a die": "", "at least one 20 on a d20 with advantage": "", "3 sixes twice in a row": "",
	"a pair in 3 throws": "", "doubles 0 times in a row": "", "doubles 3 times": "", "catan": "", "catan 7 with 3 dice": "", "two sixes in monopoly": "", "in 3 throws with 2 d8": "",
	"a nat 20 with 2 dice": "", "a 7 with 2 dice at +1": "", "a d20 beats a d20 with advantage": "", "a 15 with advantage": "", "failing DC 15": "", "a coin beats a die": "",
	// Mistyped notation is no question in words.
	"(2d6": "", "2d6)": "", "2(d6)": "", "2 (d6)": "", "2 1d20": "",
}

func TestTheGrammarReadsEveryWordOrNothing(t *testing.T) {
	for typed, want := range readings {
		if got := notations(Read(typed)); got != want {
			t.Errorf("%q is read as %q, want %q", typed, got, want)
		}
	}
}

func FuzzSuggest(f *testing.F) {
	for typed := range readings {
		f.Add(typed)
	}
	f.Add("risk 3 dice vs 2 di")
	f.Fuzz(func(t *testing.T, typed string) {
		for _, q := range slices.Concat(Read(typed), Suggest(typed)) {
			if got := Read(q.Name); !slices.Equal(got, []Reading{q}) {
				t.Errorf("%q gives %+v, whose name is read as %+v", typed, q, got)
			}
		}
	})
}

func TestEveryNumberToAHundredInWords(t *testing.T) {
	spelt := map[int]string{100: "a hundred"}
	for n, name := range strings.Fields("one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen") {
		spelt[n+1] = name
	}
	for i, tens := range strings.Fields("twenty thirty forty fifty sixty seventy eighty ninety") {
		spelt[20+10*i] = tens
		for unit := 1; unit <= 9; unit++ {
			spelt[20+10*i+unit] = tens + []string{" ", "-"}[unit%2] + spelt[unit]
		}
	}
	for n, name := range spelt {
		if got := Read("a total of " + name + " with a d100"); len(got) != 1 || got[0].Notation != fmt.Sprint("1d100 = ", n) {
			t.Errorf("%s: got %+v", name, got)
		}
	}
}

func TestTheFirstWordWithNoPlaceIsNamed(t *testing.T) {
	for typed, want := range map[string]string{
		"a seven with two Wobbly old dice": "wobbly", "at lest 9 with 2 dice": "lest", "yahtzee with loaded dice": "loaded", "attack 1d20+5": "attack",
		"4d6 drop middle": "middle", "a 7 with 2 dice or worse": "worse", "a 7 in 4 throws": "",
	} {
		if got := Stumble(typed); got != want {
			t.Errorf("%q stumbles at %q, want %q", typed, got, want)
		}
	}
}
