package records

import (
	"errors"
	"strings"
	"testing"

	"referee/bot/leagues/entry"
	"referee/bot/leagues/stored"
)

func describe(entries []entry.Entry) string {
	var all []string
	for _, e := range entries {
		text := stored.Match(e.Home, e.Away, e.Outcome)
		switch {
		case e.IsUnread():
			text = "unread"
		case e.LeftOut != entry.Counts:
			text = "left out"
		case e.Part != "":
			text = e.Part + ": " + text
		}
		all = append(all, text)
	}
	return strings.Join(all, "; ")
}

var tables = map[string]string{
	"Home,Away,Score,game_type\nAnts,Bees,2-1,REG\nBees,Ants,1-0,REG\nBees,Ants,3-0,DIV": "Ants 2-1 Bees; Bees 1-0 Ants; left out",
	"Home,Away,Score,Venue\nAnts,Bees,2-1,Pond\nCats,Dogs,,BYE":                          "Ants 2-1 Bees; left out",
	"Home,Away,Score,Playoff\nAnts,Bees,2-1,no\nBees,Ants,1-0,yes":                       "Ants 2-1 Bees; left out",
	"Home,Away,Score,Referee\nAnts,Bees,2-1,Reg\nBees,Ants,1-0,Sam":                      "Ants 2-1 Bees; Bees 1-0 Ants",
	"Home,Away,Score,game_type\nAnts,Bees,2-1,REG\nBees,Ants,1-0,REG\nBees,Ants,3-0,WC":  "Ants 2-1 Bees; Bees 1-0 Ants; left out",
	"Home,Away,HG,AG,is_finished\nAnts,Bees,2,1,true\nBees,Ants,0,0,false":               "Ants 2-1 Bees; Bees v Ants",
	"Tier;Home;Away;Score\n1;Ants;Bees;2-1\n2;Cats;Dogs;02-Jan":                          "1: Ants 2-1 Bees; unread",

	"Home,Away,Score,Status\nAnts,Bees,2-1,Match Finished\nBees,Ants,1-0,2nd half\nAnts,Bees,1-0,67'":                                                           "Ants 2-1 Bees; unread; unread",
	`{"groups":[{"matches":[{"home":"Ants","away":"Bees"}]},{"matches":[{"home":"Cats","away":"Dogs"}]}]}`:                                                      "1: Ants v Bees; 2: Cats v Dogs",
	`{"leagues":[{"name":"Men","matches":[{"home":"Ants","away":"Bees"}]}]}`:                                                                                    "Men: Ants v Bees",
	`{"2030":[{"home":"Ants","away":"Bees"}],"2031":[{"home":"Ants","away":"Bees"}]}`:                                                                           "2030: Ants v Bees; 2031: Ants v Bees",
	`{"groups":{"A":[{"home":"Ants","away":"Bees"}],"B":[{"home":"Cats","away":"Dogs"}]}}`:                                                                      "A: Ants v Bees; B: Cats v Dogs",
	`{"fixtures":[{"home":"Ants","away":"Bees"}],"played":[{"home":"Bees","away":"Ants","score":"1-0"}]}`:                                                       "Ants v Bees; Bees 1-0 Ants",
	`{"groups":[{"name":"Group A","matches":[{"team1":"Ants","team2":"Bees","score":[2,1]}]},{"name":"Group B","matches":[{"team1":"Cats","team2":"Dogs"}]}]}`:  "Group A: Ants 2-1 Bees; Group B: Cats v Dogs",
	`{"rounds":[{"name":"Matchday 1","matches":[{"team1":"Ants","team2":"Bees","score":[2,1]}]},{"name":"Final","matches":[{"team1":"Ants","team2":"Cats"}]}]}`: "Ants 2-1 Bees; left out",
	`{"name":"Cup 2030","matches":[{"round":"Matchday 1","team1":"Ants","team2":"Bees","score":{"ft":[2,1],"ht":[0,1]},` +
		`"goals1":[{"name":"Ann","minute":50},{"name":"Al","minute":90,"penalty":true}],"goals2":[{"name":"Bo","minute":3}],"group":"Group A","ground":"Pond Park"},` +
		`{"round":"Round of 16","team1":"Ants","team2":"Cats","score":{"p":[4,3],"et":[1,1],"ft":[1,1]}}]}`: "Group A: Ants 2-1 Bees; left out",
}

func TestTables(t *testing.T) {
	for text, want := range tables {
		if entries, rest, err := Read(t.Context(), text); err != nil || describe(entries) != want || rest != "" {
			t.Errorf("%q: got %s, %q and %v, want %s", text, describe(entries), rest, err, want)
		}
	}
}

func TestOtherLinesKeepTheirNumbers(t *testing.T) {
	_, rest, err := Read(t.Context(), "Pond League\nHome,Score,Away\nAnts,2-1,Bees\n\nAnts -2")
	if want := "Pond League\n\n\n\nAnts -2"; err != nil || rest != want {
		t.Errorf("left %q and %v", rest, err)
	}
}

func FuzzRead(f *testing.F) {
	for text := range tables {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		entries, _, err := Read(t.Context(), text)
		if _, isRefusal := errors.AsType[*entry.Error](err); err != nil && !isRefusal {
			t.Fatalf("%q: %v", text, err)
		}
		for _, e := range entries {
			if e.Counts() && (e.Home == "" || e.Away == "") {
				t.Errorf("%q gave a match that lacks a team: %+v", text, e)
			}
		}
	})
}
