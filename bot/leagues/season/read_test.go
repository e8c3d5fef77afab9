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

// forms maps a summary to inputs that mean it.
var forms = map[string][]string{
	"Ants 3, Bees 0": {
		"Ants 2 v 1 Bees", "Ants (2-1) Bees", "Ants 2-1 Bees @ Pond Park", "Ants (1503) 1-0 Bees (1566)", "T1 Ants 3\nT2 Bees 0", "Ants 2-1 Bees.",
		"Team\tPts\n*1. Ants\t3\n2. Bees\t0", "Team,P,Pts\nAnts,1,3\nBees,1,0\nTotal,2,3", "Team Games Played Points\nAnts 1 3\nBees 1 0",
		"1. Ants - 3 points, played 1, GD +1\n2. Bees - 0 points, played 1, GD -1", "Ants (1st, 3pts, P1)\nBees (2nd, 0pts, P1)",
		"Ants\nPlace: 1st P: 1 Pts: 3\nForm: W\nBees\nPlace: 2nd\nPts: 0", "Home,Away,Score,Referee\nAnts,Bees,2-1,Reg",
		"Ants, 1st (3 pts, +1 GD)\nBees, 3rd (0 pts, -1 GD)", "Ants\nCurrent position: 1st\nPoints: 3\nBees\nCurrent position: 2nd\nPoints: 0",
		"Ants 2 Bees 1", "Ants 24 Bees 17", "Ants 2 - Bees 1", "Ants beat Bees", "Ants beat Bees 2-1", "Ants won 2-1 against Bees", "Ants 101.4 - 97.2 Bees",
		"Ants 21.40 Bees 19.20", "Ants 1½-½ Bees", "Ants 27:25 Bees", "Ants 21:19 Bees", "Bees 1-2 Ants # a remark", "Bees lost to Ants 2-1", "Bees @ Ants 1-2",
		"FT: Ants 2-1 Bees", "Ants 2-1 Bees FT", "Ants 2-1 (1-0) Bees", "Ants 2-1 Bees (HT 0-1)", "Ants 3-0 Bees [awarded]", "Ants 2-1 a.e.t. Bees",
		"Sat 7 Mar Ants 2-1 Bees", "March 7th, 2026: Ants 2-1 Bees", "7.3. 15.30 Ants - Bees 2:1 (1:0)", "Ants 2-1 Bees, 07/03/2026", "GW3 Ants 2-1 Bees", "13:00 UTC-6  Ants v Bees  2-1 (1-0)  @ Ants City",
		"(1) Sun Nov/20 19:00  Ants  2-1 (0-1)  Bees  @ Pond Park, Orby\n  [Ant 16' (pen.), 31';\n Bee 84']", "Table after 5 games\nAnts 2-1 Bees",
		"Ants 2-1 Bees\nSemi-finals\nBees 1-0 Ants", "Ants 2-1 Bees\nFinal: Bees 1-0 Ants", "Final\nBees 1-0 Ants\nRound 38\nAnts 2-1 Bees",
		"Ants 2-1 Bees\nPlay-offs\nRound 1\nBees 1-0 Ants\nRound 2\nBees 1-0 Ants", "Final round\nAnts 2-1 Bees", "Ants 2-1 Bees\nBees v Ants (cancelled)",
		"**Ants** 2-1 Bees", "Ants 2-1 Bees (Thu)", "Ants 1 1 0 0 2 - 1 3\nBees 1 0 0 1 1 - 2 0", "Team Sp Pts\nAnts 1 3\nBees 1 0",
		"Team Played Goals Points Form, Last 6 games\nAnts 1 2 : 1 3 W\nBees 1 1 : 2 0 L", "home,away,score,country\nAnts,Bees,2-1,Qatar\nAnts +0",
		"Ants;3\nBees;0", "Ants=3\nBees=0", "Team P Pts\nAnts 1 3\nBees 1 0\nSemi-finals\nBees v Ants", "Final | Ants  Bees\nAnts 2-1 Bees", "Top 2\nAnts (C) 3\nBees[a] 0", "1 Ants 1 1 0 0 3 W\n2 Bees 1 0 0 1 0 L",
		"Team Pts GD\nAnts 3 +1\nBees 0 -1", "P W D L F A Pts Df\nAnts 1 1 0 0 2 1 3 1\nBees 1 0 0 1 1 2 0 -1", "Team W L\nAnts 1 0\nBees 0 1", "Team Conf W L\nAnts 1-0 1 0\nBees 0-1 0 1",
		"Club Played Won Drawn Lost Goals For Goals Against Points Last 5\nAnts 1 1 0 0 2 1 3 W\nBees 1 0 0 1 1 2 0 L",
		"# Team M W D L Goals P\n1 Ants 1 1 0 0 2:1 3\n2 Bees 1 0 0 1 1:2 0", "Pts,Team,Manager\n3,Ants,Sam\n0,Bees,Alex",
		"┌───┐\n│ # │ Team │ Pts │ GF │ GA │\n├───┤\n│ 1 │ Ants │ 3 │ 2 │ 1 │\n│ 2 │ Bees │ 0 │ 1 │ 2 │",
		"Pos\tTeam\tPld\tPts\tQualification\n1\tAnts (Q)\t1\t3\tAdvance to knockout stage\n2\tBees\t1\t0",
		"Team W L PCT GB\nAnts 1 0 1.000 -\nBees 0 1 .000 1", "pos Squadra pt G V N P\n1 Ants 3 1 1 0 0\n2 Bees 0 1 0 0 1",
		"Team 1,Team 2,Winner\nBees,Ants,Ants", "White,Black,Result\nAnts,Bees,1-0", "Winner,Loser\nAnts,Bees", "Visitor,G,Home,G\nBees,1,Ants,2",
		"game_type,home_team,away_team,home_score,away_score\nREG,Ants,Bees,2,1\nSB,Bees,Ants,1,0", "Home,Away,Score,Notes\nAnts,Bees,2-1,\"a\nb\"",
		"Round,Home,Away,Result\n1,Ants,Bees,2-1\nSemi Finals,Bees,Ants,1-0", "Home,Score,Away\nAnts,2-1,Bees\nHome,Score,Away\nAnts +0",
		`[{"HomeTeam":"Ants","AwayTeam":"Bees","HomeTeamScore":2,"AwayTeamScore":1,"Group":null}]`,
		`{"matches":[{"homeTeam":{"name":"Ants"},"awayTeam":{"name":"Bees"},"score":{"fullTime":{"home":2,"away":1}}}]}`,
		"Ants 2-1 Bees", "Ants 2:1 Bees", "Ants 2 – 1 Bees", "Ants v Bees 2-1", "Ants - Bees 2:1", "Ants vs. Bees (2-1)", "Ants 2, Bees 1",
		"- Ants 2-1 Bees", "\n\n•  Ants\t2-1\u00a0Bees \r\n", "Ants ２-１ Bees", "2026-03-01 Ants 2-1 Bees", "Week 3: Ants 2-1 Bees", `"Ants 2-1 Bees"`,
		"Results:\nWeek 12\nRound 3\nMatchday 5\nAnts 2-1 Bees", "# Ants v Bees was close\nAnts 2-1 Bees",
		"Ants 3\nBees 0", "Ants: 3 pts\nBees, 0", "Ants 11\nBees 0\nants -8", "1. Ants 1 1 0 0 +1 3\n2. Bees 1 0 0 1 -1 0",
		"HomeTeam,AwayTeam,FTHG,FTAG\nAnts,Bees,2,1", "Home Team;Away Team;Result\nAnts;Bees;2 - 1", "Home\tScore\tAway\nAnts\t2–1\tBees",
		"Our league,,,\n\nhome_team,away_team,home_score,away_score\n\"Ants\",Bees,2.0,1.0\n,,,", "Home,Away,FTR\nAnts,Bees,H",
		"Away,Score,Home,Score\nBees,1,Ants,2", "| Home | Score | Away |\n|---|---|---|\n| Ants | 2-1 | Bees |",
		`{"matches":[{"team1":"Ants","team2":"Bees","score":{"ft":[2,1]}}]}`,
		`{"rounds":[{"matches":[{"team1":{"name":"Ants"},"team2":{"name":"Bees"},"score1":2,"score2":1}]}]}`,
		"Team W-L\nAnts 1-0\nBees 0-1", "Team P +/- Pts\nAnts 1 +1 3\nBees 1 -1 0", "Match day 3\nAnts 2-1 Bees", "Ants 2-1 Bees (Round 3)",
		"Ants 2-1 Bees\nAnts v To be announced\nWinner of Match 1 v Bees\nW49 v W50\nBYE v Ants", "Team P Pts\nAnts 1 3\nBees 1 0\nQ - Qualified\n1-2: Promotion",
		"Home,Away,Score,Status\nAnts,Bees,2-1,Final\nBees,Ants,,Cancelled", "Team,P,Manager,Pts\nAnts,1,Sam,3\nBees,1,Alex,0",
		"```json\n[{\"team1\":\"Ants\",\"team2\":\"Bees\",\"score\":[2,1]}]\n```",
	},
	"Ants 0, Bees 0 | Ants v Bees": {
		"Bees @ Ants", "Bees at Ants", "Ants P-P Bees", "Ants A-A Bees", "Ants - Bees -:-", "Ants 0-0 Bees (postponed)", "Ants 1-0 Bees abandoned",
		"Ants 15:00 Bees", "Ants v Bees, 7:30 pm", "Ants v Bees at 3pm", "Sat 7 Mar 19:45 Ants v Bees", "Ants v Bees, Saturday 7 March 2026 at 19:45 GMT",
		"Ants v Bees (Sat 3pm)", "Ants v Bees @ The Pond, Orby", "Ants v Bees at The Pond", "Ants v Bees TBC", "Ants v Bees\nAnts v BYE\nTBD v TBD",
		"Home,Score,Away\nAnts,15:00,Bees", "Home,Score,Away\nAnts,1-0 (abandoned),Bees", "Ants v Bees .",
		"Home,Away,HG,AG,Status\nAnts,Bees,0,0,Postponed", "Home,Away,Winner\nAnts,Bees,",
		"Ants v Bees", "Ants VS Bees", "Ants - Bees", "Ants – Bees", "Home,Score,Away\nAnts,,Bees", "Home,Away,HG,AG\nAnts,Bees,NA,NA",
		`{"matches":[{"team1":"Ants","team2":"Bees","score":{}}]}`,
	},
	"Ants 1, Bees 1 | Bees v Ants, Bees v Ants": {
		"Ants 0-0 Bees\nBEES v ants\nbees v Ants.", "Ants 0-0 Bees\nＢｅｅｓ v Ants\nBees v Ants", "1. Ants 1-1 Bees\n2. Bees v Ants\n3. Bees v Ants",
	},
	"Ants 1, Bees 1": {
		"Ants drew with Bees", "Ants ½-½ Bees", "Ants - Bees 1/2-1/2", "Ants 0-0 Bees (aet, 4-3 pen)", "Ants 1-1 Bees 4-3 on pens",
		"Ants 4-3 pen. 1-1 a.e.t. (1-1, 1-0) Bees", "Ants (4) 1-1 (3) Bees", "Ants 1-1 Bees (Bees win 5-4 on penalties)", "Ants drew 1-1 with Bees",
		"Ants 1-1 Bees pens 4-3",
	},
	"Ants 3, Bees 0 | Bees v Ants": {
		"Team P Pts\nAnts 1 3\nBees 1 0\nRelegation play-off\nBees v Ants", "Team P Pts\nAnts 1 3\nBees 1 0\nBees v Ants\nPlay-offs\nAnts v Bees",
		"Ants 3: Bees (a)\nBees 0", "Ants 3: Bees (a)\nBees 0: Ants", "Ants 3\nBees 0\nBees: Ants (h)", "Bees 0\nRun-in: v Ants\nAnts 3",
		"Ants (1st, 3 points)\nGames left:\nBees (a)\nBees (2nd, 0 points)\nGames left:\nAnts (h)", "Ants 2-1 Bees\nBees 1-0 Ants @ Pond Park (abandoned)",
		"Team P Pts\nAnts 1 3\nBees 1 0\nQ: qualified for the play-off\nBees v Ants",
		"Ants 2-1 Bees\nBees v Ants 6:30", "Ants 2 - 1 Bees\nBees 18:30 Ants", "Results: Ants 2 Bees 1; Bees v Ants.", "Ants 2-1 Bees\nBees v Ants Saturday",
		"Ants 2-1 Bees\nBees FC v AFC Ants", "Ants 3\nBees 0\n18 May\nBees v Ants", "Ants 2-1 Bees\nMay 18\n1. Bees v Ants",
		"= Pond League 2030/31\nGroup A | Ants  Bees\n» Matchday 1\n[Sun Oct/5]\n 14.30  Ants  v Bees  2-1 (1-0)\n  Bees  v Ants  [postponed]",
		"Team W L Pts\nAnts 1 0 3\nBees 0 1 0\nWeek 2 - Fixtures\nBees - Ants",
	},
	"Ants 9, Bees 6, Cats 6, Dogs 1":                                 {"1. Ants 9\n2t. Bees 6\n2t. Cats 6\n18. Dogs 1"},
	"Ants 9, Bees 8, Cats 7 | Ants v Bees":                           {"Ants 9:Bees\nBees 8:Ants\nCats 7:", "Ants 9: Bees\nBees 8: Ants\nCats 7: none"},
	"Ants 9, Bees 8 | Ants v Kites, Ants v Wrens":                    {"Outsiders: Kites, Wrens\nBees 8 points\n\nAnts\nPoints: 9\nLeft to play:\nKites, Wrens"},
	"Sam P 9, Tom W 12":                                              {"Tom W 12\nSam P 9"},
	"Ann 10, Jan 18 | Jan v Ann":                                     {"Ann 10\nJan 18\nJan v Ann"},
	"Japan 🇯🇵 3, 🇩🇪 Germany 0 | Japan 🇯🇵 v 🇩🇪 Germany":               {"🇩🇪 Germany 1–2 Japan 🇯🇵\n🇯🇵 Japan v Germany 🇩🇪"},
	"Sheffield Wednesday 21, Team 2 37":                              {"Team 2: 37 pts\nSheffield Wednesday 21"},
	"Mark V 3, Team 2 0":                                             {"Mark V 3, Team 2 2", "Mark V 2 - 1 Team 2"},
	"Ann 3, Jan 0":                                                   {"Ann 2 Jan 1", "Jan 1 Ann 2"},
	"Bayer 04 Leverkusen 52, Schalke 04 9":                           {"Bayer 04 Leverkusen 52\nSchalke 04 9", "Team P Pts\nBayer 04 Leverkusen 20 52\nSchalke 04 20 9"},
	"Hannover 96 4, Room 101 Rovers 31":                              {"Hannover 96 2 1 1 0 4\nRoom 101 Rovers 11 10 1 0 31"},
	"Ants 9, Room 101 Rovers 31":                                     {"Ants 9\nRoom 101 Rovers 31"},
	"Alex 0, Sam (Real Madrid) 3":                                    {"Sam (Real Madrid) 2-1 Alex"},
	"Drew 3, Wesley So 0":                                            {"Drew beat Wesley So", "Drew 1-0 Wesley So"},
	"Ibsby, Nora 1, Kell, Tom 1":                                     {"Ibsby, Nora – Kell, Tom ½-½"},
	"Bees 0, Dogs at Play 3 | Bees v Dogs at Play":                   {"Dogs at Play 1-0 Bees\nBees v Dogs at Play"},
	"Leeds 0, Sheffield Wednesday 0 | Leeds v Sheffield Wednesday":   {"Leeds v Sheffield Wednesday 3pm", "Leeds v Sheffield Wednesday"},
	"Pool 1 0, Pool 2 0 | Pool 1 v Pool 2":                           {"Pool 1 v Pool 2"},
	"AFC United 1, United 1":                                         {"United 0-0 AFC United", "United 1\nAFC United 1"},
	"Alex 0, Jan 0, Sam 3":                                           {"Teams: Sam, Alex, Jan\nSam 2-0 Alex", "Players:\nSam\nAlex\nJan\n\nSam 2-0 Alex"},
	"1. FC Köln 3, Mainz 05 0":                                       {"1. FC Köln 2-1 Mainz 05", "1. FC Ko\u0308ln 3\nMainz 05 0"},
	"1899 Hoffenheim 0, Schalke 04 0 | Schalke 04 v 1899 Hoffenheim": {"Schalke 04 - 1899 Hoffenheim"},
	"2 Fast 0, Team 1 4 | Team 1 v 2 Fast":                           {"Team 1 4\n2 Fast 0\nTeam 1 - 2 Fast"},
	"Ants, Inc 3, Bees 0":                                            {"Home,Score,Away\n\"Ants, Inc\",1-0,Bees"},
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
	"":                                          "no league of two or more teams",
	"Ants 2-1 Bees\nAnts 2- Bees":               "At line 2, “Ants 2- Bees” has “2-”, which is not a whole score",
	"Ants 2-1 Bees\n\nAnts 2-x Bees":            "At line 3",
	"Ants 2-1 Bees\nAnts 2 - Bees":              "At line 2, “Ants 2 - Bees” has “Ants” with more beside it",
	"Ants 2-1 Bees\nAnts v":                     "At line 2",
	"Ants 2-1 Bees\nBees":                       "At line 2, “Bees” names “Bees”, but is no result",
	"Ants 2-1 Bees\nAnts - 8":                   "could be points or a deduction",
	"Ants 15:30 Bees":                           "kick-off time",
	"Ants 2:1 Bees\nBees v Ants 18:30":          "“18:30”, which could be a score or a kick-off",
	"Ann 10\nBob 5\nJan 18":                     "At line 3, “Jan 18” could be a date or a team's points",
	"Ants 2-1 Bees\nAnts thrashed Bees":         "At line 2, “Ants thrashed Bees” names “Ants” and “Bees”, but is no result",
	"Ants 1-1 Bees, Bees win 4-3 on pens":       "At line 1",
	"Ants 2-1 Bees, Cats 0-0 Dogs":              "At line 1",
	"Ants - Bees - Cats":                        "a name that holds a dash",
	"Ants beat Bees 1-1":                        "does not agree",
	"Ants v Bees (awarded)":                     "gives no result",
	"Ants\tBees\t2\t1":                          "At line 1",
	"Ants, Bees, 2, 1":                          "At line 1",
	"// saved today\n{\"matches\": []}":         "It can have no comments",
	"Ants 14 31\nBees 14 28":                    "may be a column or the end of a name",
	"Ants 1\nBees 0\nCats 5-1 1412":             "At line 3",
	"Ants 2.5\nBees 1":                          "not a whole number",
	"Ants 2 2 0 0 6 +3\nBees 2 0 0 2 0 -3":      "ends with a goal difference",
	"Team P W D L Pts\nAnts 2 2 0 1 6":          "At line 2, “Ants 2 2 0 1 6” does not add up",
	"Team P Pts GD\nAnts 2 6 3\nBees 2 0":       "At line 3, “Bees 2 0” has fewer numbers",
	"Team P Pts\nAnts 1 3\nBees 1 0\nAnts 2 6":  "At line 4, “Ants” has a second row",
	"Final\nAnts 2-1 Bees":                      "Left out 1 play-off or knock-out match",
	"[White \"Ants\"]\n[Black \"Bees\"]\n\n1-0": "At line 4",
	"Ants v Bees v Cats":                        "At line 1",
	"Ants 1-0 ANTS":                             "At line 1, “Ants” can't play itself",
	"PK\x03\x04 and so on":                      "Save the sheet as CSV",
	"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHD":        "not text",

	"Ants\n9\n4\nBees\n6\n4\nCats\n3\n4\nAnts v Bees":                       "a table that has lost its rows",
	"Ants 3\nBees 0\nAnts v Bees\nPlayed: 4 Points: 9":                      "At line 4, “Played: 4 Points: 9” has figures, and no team's name",
	"P,W,D,L,Pts\n3,2,1,0,7\n3,0,1,2,1":                                     "no league",
	"Team P Pts\nAnts 2 6\nBees 2 0\n* Ants deducted 3 points\nAnts v Bees": "At line 4",
	"Team P Pts\nAnts 2 6\nBees 2 0\nPromotion needs 80 points":             "At line 4",
	"Ants 80: Bees, Kites and Wrens\nBees 79: Ants":                         "could be one opponent or two",
	"Ants 80\nGames left: Bees, Kites and Wrens\nBees 79":                   "could be one opponent or two",
	"Ants 8\nPlayed: 4.5\nBees 7":                                           "At line 2",
	"Ants (80): Bees\nBees (79): Ants":                                      "At line 1",
	"Ants 2-1 Bees\nScorers: Smith 2, Jones 1":                              "At line 2",
	"Ants 2-1 Bees\nShots 12-5\nBees 1-0 Cats\nCorners 4-3":                 "At line 2, “Shots 12-5” gives points to a name with no match",
	"Ants 9 points (1 game in hand)\nBees 10 points\nCats 8 points":         "At line 1",
	"Ants\nPoints: 9\nCapacity: 600\nBees\nPoints: 8":                       "At line 3",
	"Ants 2-1 Bees\nFriendlies\nCats 0-3 Bees":                              "competitions of their own",
	"Ants 9\nBees 8\n*deducted 3 points":                                    "At line 3",
	"Ants 3\nBees 0\nKites (h) | Wrens (a)":                                 "has run-ins side by side",
	"Ants 2 2 0 0 6\nBees 2 x 0 2 y\nCats 2 1 0 1 3\nAnts v Cats":           "At line 2",
	"Ants 1-0 Bees at half time":                                            "At line 1",
	"Ants 2-1 Bees (overturned, Bees win 3-0)":                              "At line 1",
	"Ants 3-2 Bees (OT)":                                                    "At line 1",
	"Ants 0-0 Bees (forfeit)":                                               "a forfeit with a level score",
	"Ants 4\nBees 2\nAnts 1":                                                "At line 3, “Ants” has a second row",
	"Ants 1-0 Bees\nAttendance 512":                                         "At line 2, “Attendance 512” gives points to a name with no match",
	"Home,Away,Goals\nAnts,Bees,2-1":                                        "the column “Goals” holds scores",
	"Team W L W L\nAnts 9 3 4 1\nBees 3 9 1 4":                              "twice",
	"Ants 3: Bees, Bees\nBees 0: Ants":                                      "run-in",
	"HT: Ants 1-0 Bees":                                                     "half-time, which is no result",
	"Ants 9 3 .750 1\nBees 3 9 .250 7":                                      "winning percentage",
	"Teams: Ants, Bees\nAnts 2-1 Bees, or was it 3-1":                       "or was it 3-1",
	"Teams: Ants, Bees\nAnts v Bees, 2 to 1":                                "At line 2",
	"Ants 2-1 Bees\nBees v Cats (3)":                                        "“3” could change it",
	"Team P GF GA GD Pts\nAnts 1 2 1 5 3":                                   "the goal difference is not goals for less goals against",
	"Team P Pts\nAnts 1 2.5\nBees 1 0":                                      "not a whole number",
	"Team P W D L Pts\nAnts 2 2 0 0 4\nBees 2 0 0 2 0\nAnts v Bees":         "They fit 2-1-0",
	"Team P W D L Pts\nAnts 2 2 0 0 10\nBees 2 1 0 1 5\nAnts v Bees":        "Bonus and overtime points are not modelled",

	"Home,Score,Away\nAnts,02-Jan,Bees":            "“02-Jan”, which is not a score",
	"Home,Score,Away\nAnts,2-1,":                   "At line 2, “Ants,2-1” lacks a team",
	"Home,Score,Away\nAnts,2-1,Bees, Inc":          "more cells than the header",
	"Home,Score,Away\n\"Ants,2-1,Bees\nA,1-0,B":    "At line 2, a quotation mark",
	"Title\nHome,Away,FTHG,FTAG\nAnts,Bees,,2":     "At line 3, “Ants,Bees,,2” gives the goals as “” and “2”",
	"Home,Away,FTHG\nAnts,Bees,2":                  "only one side has a column of goals",
	"{\n\"matches\": [,]}":                         "At line 2, the JSON is broken",
	`{"games": []}`:                                "no list of matches",
	`[{"team1":"A","team2":"B","score":[1,2,3]}]`:  "At match 1",
	`[{"team1":"A","team2":"B","score":[1,null]}]`: "At match 1, “A v B” has “1-null”, which is not a score",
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
		"Div,Home,Away,Score\nD1,Ants,Bees,2-1\nD2,Dogs,Elks,0-0\nD2,Elks,Foxes,":                                         "d2",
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
	mustRead(t, "Monday night\nAnts 2-1 Bees\nCats 1-0 Dogs\nPub night\nElks 1-0 Foxes\nGnus 1-0 Hares", Settings{})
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
