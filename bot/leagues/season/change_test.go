package season

import (
	"strings"
	"testing"
)

const (
	listed      = "# Referee season, format 1\nschedule: listed\nAnts 2-1 Bees\nBees v Ants\nAnts v Cats FC\nBees v Cats FC"
	openEnded   = "Ants 2-1 Bees"
	withLegs    = "# Referee season, format 1\nlegs: 1\nTeams: Ants, Bees, Samantha Lee"
	catsAreDone = "# Referee season, format 1\nlegs: 2\nTeam P Pts\nAnts 3 3\nBees 3 0\nCats 4 9"
	runIn       = "Outsiders: Kites, Wrens\nAnts 3: Kites\nBees 0: Wrens"
	tableOnly   = "# Referee season, format 1\nlegs: 2\nTeam P Pts\nAnts 1 3\nBees 1 0"
)

func TestChanges(t *testing.T) {
	for _, c := range []struct{ season, change, done, want string }{
		{listed, "ants 3-0 BEES", "Bees 0-3 Ants", "Ants 6, Bees 0, Cats FC 0 | Ants v Cats FC, Bees v Cats FC"},
		{listed, "Cats beat Ants; Bees drew with Cats", "Cats FC beat Ants|Bees drew with Cats FC", "Ants 3, Bees 1, Cats FC 4 | Bees v Ants"},
		{listed, "fix Bees 1-0 Ants", "Corrected: Ants 0-1 Bees (was Ants 2-1 Bees)", "Ants 0, Bees 3, Cats FC 0 | Bees v Ants, Ants v Cats FC, Bees v Cats FC"},
		{listed, "Remove Bees 1-2 Ants\nremove Cats v Bees", "Removed: Ants 2-1 Bees|To come again: Ants v Bees|No longer to come: Bees v Cats FC", "Ants 0, Bees 0, Cats FC 0 | Ants v Bees, Bees v Ants, Ants v Cats FC"},
		{openEnded, "Week 2\nAnts 1-1 Bees\nBees -1", "Skipped “Week 2”|Ants 1-1 Bees|Points for Bees: -1", "Ants 4, Bees 0"},
		{openEnded, "Teams: Dogs\nDogs v Ants", "New team: Dogs|To come: Dogs v Ants", "Ants 3, Bees 0, Dogs 0 | Dogs v Ants"},
		{listed, "cancel Ants v Bees", "No longer to come: Bees v Ants", "Ants 3, Bees 0, Cats FC 0 | Ants v Cats FC, Bees v Cats FC"},
		{listed, "Ants P-P Bees", "Still to come: Ants v Bees", "Ants 3, Bees 0, Cats FC 0 | Bees v Ants, Ants v Cats FC, Bees v Cats FC"},
		{openEnded, "Ants P-P Bees", "To come: Ants v Bees", "Ants 3, Bees 0 | Ants v Bees"},
		{openEnded + "\nBees v Cats", "Ants 1-0 Cats", "Ants 1-0 Cats", "Ants 6, Bees 0, Cats 0 | Bees v Cats"},
		{runIn, "Kites 0-1 Ants", "Ants 1-0 Kites", "Ants 6, Bees 0 | Bees v Wrens"},
		{runIn, "Ants 1-0 Kites\nremove Ants v Kites", "Ants 1-0 Kites|Removed: Ants 1-0 Kites|To come again: Ants v Kites", "Ants 3, Bees 0 | Ants v Kites, Bees v Wrens"},
		{runIn, "Outsiders: Owls\nAnts v Owls\nAnts 1-0 Owls", "New outsider: Owls|To come: Ants v Owls|Ants 1-0 Owls", "Ants 6, Bees 0 | Ants v Kites, Bees v Wrens"},
		{withLegs, "Lee 21:19 Ants", "Samantha Lee 21-19 Ants", "Ants 0, Bees 0, Samantha Lee 3 | Ants v Bees, Bees v Samantha Lee"},
		{tableOnly, "Bees 1-0 Ants", "Bees 1-0 Ants", "Ants 3, Bees 3"},
	} {
		s := mustRead(t, c.season, Settings{})
		done, err := s.Change(t.Context(), c.change, true)
		if err != nil || strings.Join(done.Lines, "|") != c.done || summary(s) != c.want {
			t.Errorf("%q: did %q and %v, leaving %s", c.change, done.Lines, err, summary(s))
		}
		wantRoundTrip(t, s)
	}
}

func TestSettingsFollowAChange(t *testing.T) {
	for change, want := range map[string]Settings{
		"rename Ants to Wasps": {Team: "Wasps", Bottom: 1},
		"rename Bees to Wasps": {Team: "Ants", Bottom: 1},
		"withdraw Ants":        {Bottom: 1},
		"top: 2":               {Team: "Ants", Top: 2},
		"top: 2\nbottom: 2":    {Team: "Ants", Bottom: 2},
	} {
		s := mustRead(t, listed, Settings{Team: "Ants", Bottom: 1})
		_, err := s.Change(t.Context(), change, true)
		if got := (Settings{Team: s.Team, Top: s.Top, Bottom: s.Bottom}); err != nil || got != want {
			t.Errorf("%q: got %+v and %v, want %+v", change, got, err, want)
		}
	}
}

func TestATeamMayBeCalledFix(t *testing.T) {
	s := mustRead(t, "Fix It 1-0 Ants", Settings{})
	if _, err := s.Change(t.Context(), "Fix It 2-0 Ants\nfix Fix It 0-0 Ants", true); err != nil || summary(s) != "Ants 1, Fix It 4" {
		t.Errorf("got %s and %v", summary(s), err)
	}
}

func TestChangesThatAreRefused(t *testing.T) {
	for _, c := range []struct{ season, change, words string }{
		{listed, "Ants 1-0 Bees\nAntz 1-0 Cats", "At line 2, there is no “Antz” in this league. Did you mean “Ants”?"},
		{listed, "Ants 1-0 Bees\nAnts 1-0 Bees", "put fix in front. To add a match, list it first: Ants v Bees"},
		{listed, "fix Ants 1-0 Cats", "no result to fix"},
		{listed, "remove Ants v Bees", "enter: remove Ants 2-1 Bees. To drop the match, enter: cancel Ants v Bees"},
		{listed, "Ants 0-0 Bees (forfeit)", "a forfeit with a level score"},
		{listed, "Ants 3-2 Bees OT", "At line 1"},
		{listed, "add Eve and Fay", "could be one name or two"},
		{withLegs, "cancel Ants v Bees", "legs: none"},
		{withLegs, "remove Ants v Bees", "legs: none"},
		{withLegs, "withdraw Lee", "Samantha Lee"},
		{tableOnly, "fix Ants 1-1 Bees", "points"},
		{runIn, "Kites 1-0 Wrens", "both outsiders"},
		{runIn, "Ants 2-1 Wrens", "have no match to come. Left to play for “Ants”: “Kites”. To add a match, list it first: Ants v Wrens"},
		{runIn, "Ants 2-1 Bees", "Left to play for “Ants”: “Kites”. Left to play for “Bees”: “Wrens”."},
		{runIn, "Ants 1-0 Kites\nAnts 1-0 Kites", "Left to play for “Ants”: nobody. To correct their latest result, put fix in front."},
		{runIn, "Owls 0-2 Bees", "there is no “Owls” in this league. Left to play for “Bees”: “Wrens”. To add a match with a new opponent, first enter “Outsiders: Owls”"},
		{listed, "```\n" + listed + "\n```", "That is a season.txt"},
		{listed, "Undo", "remove or fix"},
		{listed, "undo Ants 2-1 Bees", "that receipt's file"},
		{runIn, "Kites -2", "is an outsider"},
		{runIn, "legs: 2", "Only a part of the league"},
		{listed, "fix Ants v Bees", "needs the right result"},
		{listed, "Ants 31", "with its sign"},
		{listed, "Ants won", "names “Ants”, but is no result"},
		{listed, "hello", "There is no result in it"},
		{openEnded, "remove Ants v Bees\nremove Ants v Bees", "no result to remove"},
		{withLegs, "Sam 1-0 Ants", "there is no “Sam”"},
		{withLegs, "Ants 1-0 Bees\nAnts v Bees", "more than 1 leg"},
		{tableOnly, "Ants 1-0 Bees\nAnts 1-0 Bees", "no match to come"},
		{catsAreDone, "Ants 1-0 Cats", "no match to come"},
		{catsAreDone, "Cats 1-0 Ants", "no match to come"},
		{catsAreDone, "Ants v Cats", "but “Cats” has 5"},
		{catsAreDone, "Cats v Ants", "but “Cats” has 5"},
		{openEnded + "\nAnts 3-0 Bees", "remove Ants beat Bees", "Give the score of the one to remove"},
		{tableOnly, "withdraw Ants", "started from a table"},
		{tableOnly, "system: 2-1-0", "started from a table"},
		{openEnded, "Ants 0-0 Bees\nsystem: 1-0", "has no draws"},
		{openEnded, "bottom: 2", "can't all be at the bottom"},
	} {
		_, err := mustRead(t, c.season, Settings{}).Change(t.Context(), c.change, true)
		wantRefusal(t, c.change, err, c.words)
	}
}

func TestSuppose(t *testing.T) {
	s := mustRead(t, listed, Settings{})
	done, err := s.Suppose(t.Context(), "Ants beat Bees;Cats 2-0 Ants; Bees drew with Cats")
	if schedule, _ := s.Schedule(); err != nil || len(done) != 3 || summary(s) != "Ants 6, Bees 1, Cats FC 4" || schedule.OpenEnded {
		t.Errorf("supposed %q and %v, leaving %s and %+v", done, err, summary(s), schedule)
	}
	for _, c := range []struct{ season, text, words string }{
		{listed, "Ants v Bees", "not a result to suppose"},
		{listed, "it rains; Ants beat Bees", "not a result to suppose"},
		{listed, "Ants beat Bees; Ants beat Bees", "“Ants” and “Bees” have no match to come"},
		{openEnded, "Ants beat Bees", "the season lists none"},
	} {
		_, err := mustRead(t, c.season, Settings{}).Suppose(t.Context(), c.text)
		wantRefusal(t, c.text, err, c.words)
	}
}

func FuzzChange(f *testing.F) {
	for _, change := range []string{"Ants 1-0 Bees", "fix Bees drew with Ants", "remove Ants v Bees; Cats -1", "Teams: Dogs\nDogs v Ants"} {
		f.Add(change)
	}
	f.Fuzz(func(t *testing.T, change string) {
		for _, text := range []string{listed, openEnded, withLegs, tableOnly, runIn} {
			s := mustRead(t, text, Settings{})
			if _, err := s.Change(t.Context(), change, true); err != nil {
				wantRefusal(t, change, err, "")
			} else if _, err := s.Text(t.Context()); err != nil {
				t.Errorf("%q left a season that cannot be saved: %v\n%s", change, err, s.text())
			}
		}
	})
}

func TestEffectsTellResultsApartAndHoldNoAdvice(t *testing.T) {
	effects := func(season, change string) string {
		done, err := mustRead(t, season, Settings{}).Change(t.Context(), change, true)
		if err != nil {
			t.Fatal(err)
		}
		return strings.Join(done.Effects, "|")
	}
	for change, isSame := range map[string]bool{"Ants 1-0 Bees": true, "Ants 2-1 Bees": true, "fix Ants 5-0 Bees": false, "remove Ants 1-0 Bees": false} {
		if once, twice := effects("Ants 1-0 Bees\nAnts 2-1 Cats", change), effects("Ants 1-0 Bees\nAnts 1-0 Bees\nAnts 2-1 Cats", change); (once == twice) != isSame {
			t.Errorf("%q does %q after one result, and %q after two", change, once, twice)
		}
	}
}

func TestTheAdviceForAResultWithNoScoreGivesItOne(t *testing.T) {
	for season, want := range map[string]string{
		"Ants lost to Bees\nAnts 2-0 Cats":   "Ants 0-1 Bees, Ants 2-0 Cats",
		"Ants drew with Bees\nBees 2-0 Ants": "Bees 2-0 Ants, Ants 0-0 Bees",
	} {
		s := mustRead(t, season, Settings{})
		_, err := s.Change(t.Context(), s.Scoring(0), true)
		if got := s.Describe(s.Results[0]) + ", " + s.Describe(s.Results[1]); err != nil || got != want {
			t.Errorf("%q: got %s and %v", season, got, err)
		}
	}
}

func TestAdviceHasTheNamesAsTheyAreAtItsLine(t *testing.T) {
	done, err := mustRead(t, "Ants 1-0 Bees", Settings{}).Change(t.Context(), "Ants 1-0 Bees\nrename Ants to Emmets\nEmmets 1-0 Bees", true)
	if text := strings.Join(done.Lines, "|"); err != nil || !strings.Contains(text, "remove Ants 1-0 Bees|") || !strings.HasSuffix(text, "remove Emmets 1-0 Bees") {
		t.Errorf("did %q and %v", done.Lines, err)
	}
}
