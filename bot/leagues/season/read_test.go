package season

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"referee/bot/leagues/entry"
	"referee/solver/league"
)

func read(t testing.TB, text string, given Settings, group string) (*Season, Report, error) {
	return Read(t.Context(), []byte(text), Options{Settings: given, Group: group})
}

func mustRead(t testing.TB, text string, given Settings) *Season {
	t.Helper()
	s, _, err := read(t, text, given, "")
	if err != nil {
		t.Fatalf("%.300q: %v", text, err)
	}
	return s
}

// summary is such as "Ants 3, Bees 0 | Bees v Ants", with the teams in the order of the alphabet.
func summary(s *Season) string {
	var teams, fixtures []string
	rows := s.Standings()
	for _, team := range s.Ranked() {
		teams = append(teams, fmt.Sprint(s.Teams[team].Name, " ", *rows[team].Points))
	}
	slices.Sort(teams)
	schedule, _ := s.Schedule()
	for _, f := range schedule.ToCome {
		fixtures = append(fixtures, s.Teams[f.Home].Name+" v "+s.Teams[f.Away].Name)
	}
	return strings.TrimSuffix(strings.Join(teams, ", ")+" | "+strings.Join(fixtures, ", "), " | ")
}

// wantRefusal checks that err is a refusal, and that it has the words.
func wantRefusal(t *testing.T, input string, err error, words string) {
	t.Helper()
	if _, ok := errors.AsType[*entry.Error](err); !ok || !strings.Contains(err.Error(), words) {
		t.Errorf("%.80q: got %v, want a refusal with %q", input, err, words)
	}
}

// wantQuestion returns the answers that are offered, as options.
func wantQuestion(t *testing.T, input string, err error, want string) (answers []string) {
	t.Helper()
	question, ok := errors.AsType[*entry.Error](err)
	if !ok || question.Question != want {
		t.Errorf("%.80q: got %v, want the question %q", input, err, want)
		return nil
	}
	for _, a := range question.Answers {
		answers = append(answers, a.Option+":"+a.Value)
	}
	return answers
}

// forms maps a summary to inputs that mean it. Those that need no season are with their readers.
var forms = map[string][]string{
	"Ants 3, Bees 0": {
		"Home,Away,Score,Referee\nAnts,Bees,2-1,Reg", "home,away,score,country\nAnts,Bees,2-1,Qatar\nAnts +0",
		"Team 1,Team 2,Winner\nBees,Ants,Ants", "White,Black,Result\nAnts,Bees,1-0", "Winner,Loser\nAnts,Bees", "Visitor,G,Home,G\nBees,1,Ants,2",
		"game_type,home_team,away_team,home_score,away_score\nREG,Ants,Bees,2,1\nSB,Bees,Ants,1,0", "Home,Away,Score,Notes\nAnts,Bees,2-1,\"a\nb\"",
		"Round,Home,Away,Result\n1,Ants,Bees,2-1\nSemi Finals,Bees,Ants,1-0", "Home,Score,Away\nAnts,2-1,Bees\nHome,Score,Away\nAnts +0",
		`[{"HomeTeam":"Ants","AwayTeam":"Bees","HomeTeamScore":2,"AwayTeamScore":1,"Group":null}]`,
		`{"matches":[{"homeTeam":{"name":"Ants"},"awayTeam":{"name":"Bees"},"score":{"fullTime":{"home":2,"away":1}}}]}`,
		"HomeTeam,AwayTeam,FTHG,FTAG\nAnts,Bees,2,1", "Home Team;Away Team;Result\nAnts;Bees;2 - 1", "Home\tScore\tAway\nAnts\t2–1\tBees",
		"Our league,,,\n\nhome_team,away_team,home_score,away_score\n\"Ants\",Bees,2.0,1.0\n,,,", "Home,Away,FTR\nAnts,Bees,H",
		"Away,Score,Home,Score\nBees,1,Ants,2", "| Home | Score | Away |\n|---|---|---|\n| Ants | 2-1 | Bees |",
		`{"matches":[{"team1":"Ants","team2":"Bees","score":{"ft":[2,1]}}]}`,
		`{"rounds":[{"matches":[{"team1":{"name":"Ants"},"team2":{"name":"Bees"},"score1":2,"score2":1}]}]}`,
		"Home,Away,Score,Status\nAnts,Bees,2-1,Final\nBees,Ants,,Cancelled",
		"```json\n[{\"team1\":\"Ants\",\"team2\":\"Bees\",\"score\":[2,1]}]\n```",
	},
	"Ants 0, Bees 0 | Ants v Bees": {
		"Home,Score,Away\nAnts,15:00,Bees", "Home,Score,Away\nAnts,1-0 (abandoned),Bees", "Home,Away,HG,AG,Status\nAnts,Bees,0,0,Postponed",
		"Home,Away,Winner\nAnts,Bees,", "Home,Score,Away\nAnts,,Bees", "Home,Away,HG,AG\nAnts,Bees,NA,NA",
		`{"matches":[{"team1":"Ants","team2":"Bees","score":{}}]}`,
	},
	"Ants, Inc 3, Bees 0": {"Home,Score,Away\n\"Ants, Inc\",1-0,Bees"},
}

func TestForms(t *testing.T) {
	for want, inputs := range forms {
		for _, input := range inputs {
			if s, _, err := read(t, input, Settings{}, ""); err != nil {
				t.Errorf("%q: %v", input, err)
			} else if summary(s) != want {
				t.Errorf("%q: read %s, want %s", input, summary(s), want)
			}
		}
	}
}

func TestSamplesAgree(t *testing.T) {
	const want = "Costa Rica 3, Germany 1, Japan 3, Spain 4 | Japan v Spain, Costa Rica v Germany"
	for name, headings := range map[string]int{"group-e.txt": 3, "group-e.csv": 0, "group-e.json": 0} {
		content, err := os.ReadFile(filepath.Join("../../../docs/samples", name))
		if err != nil {
			t.Fatal(err)
		}
		s, report, err := read(t, string(content), Settings{}, "")
		if err != nil || summary(s) != want || len(s.Results) != 4 || len(report.Skipped) != headings {
			t.Errorf("%s: got %+v, %+v and %v", name, s, report, err)
		}
	}
}

func TestEncodings(t *testing.T) {
	for _, e := range []encoding.Encoding{
		unicode.UTF8BOM, charmap.Windows1252, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	} {
		encoded, err := e.NewEncoder().String("Köln 2–1 Alavés\r\nAlavés v Köln\r\n")
		if err != nil {
			t.Fatal(err)
		}
		if got := summary(mustRead(t, encoded, Settings{})); got != "Alavés 0, Köln 3 | Alavés v Köln" {
			t.Errorf("%v: read %s", e, got)
		}
	}
}

func TestFiguresOfARow(t *testing.T) {
	show := func(row Row) (text string) {
		for _, figure := range []*int{row.Played, row.Won, row.Drawn, row.Lost, row.GoalsFor, row.GoalsAgainst, row.GoalDifference} {
			if figure == nil {
				text += " ?"
			} else {
				text += fmt.Sprint(" ", *figure)
			}
		}
		return text[1:]
	}
	for input, want := range map[string]string{
		"Ants 2-1 Bees\nAnts 0-0 Bees":                         "2 1 1 0 2 1 1",
		"Ants 2-1 Bees\nAnts lost to Bees":                     "2 1 0 1 ? ? ?",
		"Ants 7\nBees 1":                                       "? ? ? ? ? ? ?",
		"Ants 3 2 1 0 +4 7\nBees 1":                            "3 2 1 0 ? ? 4",
		"1.Ants 3 2 1 0 5- 1 7\n2.Bees 3 0 1 2 1- 5 1":         "3 2 1 0 5 1 4",
		"Team GP W L OTL PTS\nAnts 4 2 1 1 5\nBees 4 1 3 0 2":  "4 2 1 1 ? ? ?",
		"Team P Goals Pts\nAnts 3 12:05 7\nBees 3 0:0 0":       "3 ? ? ? 12 5 7",
		"Team P GD Pts\nAnts 3 4 7\nBees 0 0 0\nAnts 2-0 Bees": "4 ? ? ? ? ? 6",
	} {
		if got := show(mustRead(t, input, Settings{}).Standings()[0]); got != want {
			t.Errorf("%q: got %s, want %s", input, got, want)
		}
	}
}

func TestATablesGoalsReachTheTiebreak(t *testing.T) {
	const table = "Team P GF GA Pts\nAnts 3 2 1 6\nBees 3 5 4 6"
	earlier := mustRead(t, table, Settings{}).Table(nil).Earlier
	if got := []int{*earlier[0].GoalsFor, *earlier[0].GoalDifference, *earlier[1].GoalsFor, *earlier[1].GoalDifference}; !slices.Equal(got, []int{2, 1, 5, 1}) {
		t.Errorf("goals for and goal difference are %v", got)
	}
}

func manyTeams(n int) string {
	var text strings.Builder
	for i := range n {
		fmt.Fprintf(&text, "Club%d 1\n", i)
	}
	return text.String()
}

var refusals = map[string]string{
	"":                         "no league of two or more teams",
	"Ants 1-0 ANTS":            "At line 1, “Ants” can't play itself",
	`{"games": []}`:            "no list of matches",
	"PK\u0003\u0004 and so on": "Save the sheet as CSV",
	"\x89PNG\r\n\u001a\n\u0000\u0000\u0000\rIHD":                     "not text",
	"{\n\"matches\": [,]}":                                           "At line 2, the JSON is broken",
	"Final\nAnts 2-1 Bees":                                           "Left out 1 play-off or knock-out match",
	"Ants 4\nBees 2\nAnts 1":                                         "At line 3, “Ants” has a second row",
	"Home,Score,Away\nAnts,2-1,":                                     "At line 2, “Ants,2-1” lacks a team",
	"Home,Away,FTHG\nAnts,Bees,2":                                    "only one side has a column of goals",
	"Home,Away,Goals\nAnts,Bees,2-1":                                 "the column “Goals” holds scores",
	"// saved today\n{\"matches\": []}":                              "It can have no comments",
	"P,W,D,L,Pts\n3,2,1,0,7\n3,0,1,2,1":                              "no league",
	"Home,Score,Away\nAnts,02-Jan,Bees":                              "“02-Jan”, which is not a score",
	"Home,Score,Away\nAnts,2-1,Bees, Inc":                            "more cells than the header",
	"Team P Pts\nAnts 1 3\nBees 1 0\nAnts 2 6":                       "At line 4, “Ants” has a second row",
	"Home,Score,Away\n\"Ants,2-1,Bees\nA,1-0,B":                      "At line 2, a quotation mark",
	"Title\nHome,Away,FTHG,FTAG\nAnts,Bees,,2":                       "At line 3, “Ants,Bees,,2” gives the goals as “” and “2”",
	`[{"team1":"A","team2":"B","score":[1,2,3]}]`:                    "At match 1",
	`[{"team1":"A","team2":"B","score":[1,null]}]`:                   "At match 1, “A v B” has “1-null”, which is not a score",
	"Team P W D L Pts\nAnts 2 2 0 0 4\nBees 2 0 0 2 0\nAnts v Bees":  "They fit 2-1-0",
	"Team P W D L Pts\nAnts 2 2 0 0 10\nBees 2 1 0 1 5\nAnts v Bees": "Bonus and overtime points are not modelled",
}

func TestRefusals(t *testing.T) {
	for input, words := range refusals {
		_, _, err := read(t, input, Settings{}, "")
		wantRefusal(t, input, err, words)
	}
	_, _, err := read(t, "Ants 1-0 Bees\nBees 1-1 Ants", Settings{System: league.NoDraws}, "")
	wantRefusal(t, "a draw under 1-0", err, "At line 2, the match is drawn")
}

func TestReadingStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	// Each has a fault further on, which a reader that went on would report.
	for _, text := range []string{"Ants v Bees\nAnts 2- Bees", `[{"home":"Ants","away":"Bees"},{}]`} {
		if _, _, err := Read(ctx, []byte(text), Options{}); !errors.Is(err, context.Canceled) {
			t.Errorf("%q after the context ended gave %v", text, err)
		}
	}
}

func TestLimits(t *testing.T) {
	for _, c := range []struct{ within, onePast, words string }{
		{manyTeams(40), "Another 0", "limit of 40 teams"},
		{strings.Repeat("Ants v Bees\n", maxMatches), "Ants v Bees", "At line 2001, the season passes the limit of 2,000 matches"},
		{"Ants v Bees" + strings.Repeat(" ", MaxBytes-len("Ants v Bees")), " ", "limit of 1 MB"},
		{"Ants v " + strings.Repeat("E", entry.LongestName), "e", "limit of 200 characters"},
		{"Ants v Bees\n" + strings.Repeat("# x\n", 9_999), "# x", "limit of 10,000 lines"},
		{"Home,Score,Away\nAnts,2-1,Bees\n" + strings.Repeat("Ants,,BYE\n", 29_998), "Ants,,BYE", "limit of 30,000 lines"},
		{"Ants v Bees\n" + strings.Repeat("# a b c d e f\n", 7_142) + "# a b", " a", "limit of 50,000 words"},
		{"Home,Score,Away\nAnts,2-1,Bees\n", strings.Repeat("a,", 1002), "limit of 1,000 cells"},
	} {
		mustRead(t, c.within, Settings{})
		_, _, err := read(t, c.within+c.onePast, Settings{}, "")
		wantRefusal(t, c.within, err, c.words)
	}
}

func TestTheReportSaysWhatWasDone(t *testing.T) {
	_, report, err := read(t, "Pond League\nAnts 2-1 Bees FC\nBees v Ants\nBees v BYE\nFinal\nAnts v Bees", Settings{}, "")
	want := "[Pond League Bees v BYE Final Ants v Bees] [Read as one team: “Bees FC” with “Bees”. Left out 1 bye and 1 play-off or knock-out match.]"
	if got := fmt.Sprint(report.Skipped, report.Notes); err != nil || got != want {
		t.Errorf("got %s and %v", got, err)
	}
}

func TestLegs(t *testing.T) {
	for input, want := range map[string]string{
		"Ants 1-0 Bees\nCats v Ants\nCats +3":           "Ants 3, Bees 0, Cats 3 | Cats v Ants, Bees v Ants, Ants v Cats, Bees v Cats, Cats v Bees",
		"Ants v Bees\nBees v Ants\nBees 1-0 Ants":       "Ants 0, Bees 3 | Ants v Bees",
		"Office league\nSam\nJan":                       "Jan 0, Sam 0 | Sam v Jan, Jan v Sam",
		"Team P Pts\nAnts 1 3\nBees 1 0\nBees v Ants\n": "Ants 3, Bees 0 | Bees v Ants",
	} {
		s := mustRead(t, input, Settings{Legs: 2})
		if schedule, _ := s.Schedule(); summary(s) != want || schedule.Left != nil || schedule.OpenEnded {
			t.Errorf("%q: got %s and %+v, want %s", input, summary(s), schedule, want)
		}
	}
	if schedule, _ := mustRead(t, "Team P Pts\nAnts 3 9\nBees 2 0\nCats 3 3", Settings{Legs: 2}).Schedule(); !slices.Equal(schedule.Left, []int{1, 2, 1}) {
		t.Errorf("a table alone has %+v", schedule)
	}
	for input, words := range map[string]string{
		strings.Repeat("Ants 1-0 Bees\n", 4):          "listed to meet 4 times, which is more than 3 legs",
		"Ants 4\nBees 1":                              "“Ants” has only points",
		"Team P Pts\nAnts 4 9\nBees 4 3":              "each team has 3 matches, but “Ants” has 4",
		strings.ReplaceAll(manyTeams(40), " 1", " 0"): "That makes 2,340 matches",
	} {
		_, _, err := read(t, input, Settings{Legs: 3}, "")
		wantRefusal(t, input, err, words)
	}
}

func TestFind(t *testing.T) {
	s := mustRead(t, "Teams: Atlético Madrid, Real Madrid, Real, Brøndby, Ham, West Hampstead", Settings{})
	for typed, want := range map[string]string{
		"real": "Real", "ATLETICO": "Atlético Madrid", "brondby": "Brøndby", "ham": "Ham", "hampst": "West Hampstead", "Ham FC": "Ham",
	} {
		if team, err := s.Find(typed); err != nil || s.Teams[team].Name != want {
			t.Errorf("%q: found %s and %v, want %s", typed, s.Teams[team].Name, err, want)
		}
	}
	for typed, words := range map[string]string{
		"madrid": "could be “Atlético Madrid” or “Real Madrid”", "Brondbie": "Did you mean “Brøndby”?",
	} {
		_, err := s.Find(typed)
		wantRefusal(t, typed, err, words)
	}
}

func FuzzRead(f *testing.F) {
	for _, inputs := range forms {
		for _, input := range inputs {
			f.Add(input)
		}
	}
	for input := range refusals {
		f.Add(input)
	}
	f.Fuzz(func(t *testing.T, input string) {
		s, _, err := read(t, input, Settings{}, "")
		if err != nil {
			wantRefusal(t, input, err, "")
			return
		}
		if _, err := league.NewSearch(s.Table(s.Fixtures).Season, -1); err != nil {
			t.Errorf("the solver refuses %s: %v", summary(s), err)
		}
		for team, name := range s.Names() {
			if found, err := s.Find(name); name == "" || !s.Teams[team].Outsider && (err != nil || found != team) {
				t.Errorf("%q is team %d, but Find gave %d and %v", name, team, found, err)
			}
		}
		wantRoundTrip(t, s)
	})
}

func TestThePartsOfATableOfMatchesAreNeverAdded(t *testing.T) {
	const want = "Dogs 1, Elks 1, Foxes 0 | Elks v Foxes"
	for input, group := range map[string]string{
		"Div,Home,Away,Score\nD1,Ants,Bees,2-1\nD2,Dogs,Elks,0-0\nD2,Elks,Foxes,": "d2",
		`[{"group":"A","home":"Ants","away":"Bees"},{"group":"B","home":"Dogs","away":"Elks","score":"0-0"},` +
			`{"group":"B","home":"Elks","away":"Foxes"},{"home":"Ants","away":"Dogs"}]`: "B",
	} {
		_, _, err := read(t, input, Settings{}, "")
		wantQuestion(t, input, err, "Which part?")
		_, _, err = read(t, input, Settings{}, "nowhere")
		wantRefusal(t, input, err, "There is no “nowhere” here")
		for _, ask := range [][2]string{{group, ""}, {"", "elks"}} {
			if s, _, err := read(t, input, Settings{Team: ask[1]}, ask[0]); err != nil || summary(s) != want {
				t.Errorf("%q with %q: got %+v and %v", input, ask, s, err)
			}
		}
	}
}

func TestFencesAndMarksComeOffBeforeTheFormatIsDetected(t *testing.T) {
	for _, text := range []string{
		"```Ants 2-1 Bees```", "```csv\nHome,Away,Score\n⚠ Ants,Bees,2-1\n```", "⚠️ Home,Away,Score\nAnts,Bees,2-1",
		"```json\n⚠ [{\"home\":\"Ants\",\"away\":\"Bees\",\"score\":\"2-1\"}]\n```", "```\n# Referee season, format 1\n⚠ ⚠ Ants 2-1 Bees\n```",
	} {
		if got := summary(mustRead(t, text, Settings{})); got != "Ants 3, Bees 0" {
			t.Errorf("%q: read %s", text, got)
		}
	}
}
