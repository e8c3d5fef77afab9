package paste

import (
	"strings"
	"testing"

	"referee/bot/leagues/entry"
	"referee/bot/leagues/entry/entrytest"
)

// summary is the refusal, if there is one.
func summary(t *testing.T, text string) string { return summaryFor(t, text, Request{}) }

func summaryFor(t *testing.T, text string, r Request) string {
	d, err := Read(t.Context(), text, nil, r)
	if err != nil {
		return err.Error()
	}
	return entrytest.Summary(d.Entries)
}

// forms maps a summary to inputs that mean it.
var forms = map[string][]string{
	"Ants 14, Bees 10":                           {"Ants 4-2-1 (14 pts)\nBees 3-1-3, 10 points", "Ants 4—2—1 14\nBees 3‒1‒3 10", "🏆 Ants 14 🔥\nBees 10"},
	"Ants 1050, Bees 980":                        {"Ants 1,050\nBees 980"},
	"Ants 16, Bees 8":                            {"Team Matches Won Lost Points\nAnts 10 8 2 16\nBees 10 4 6 8"},
	"Bo (NO) 0, Cy (SE) 3":                       {"Cy (SE) 2-0 Bo (NO)"},
	"June 0, Omar 0":                             {"1. June\n2. Omar"},
	"🔴 Sam 3, 🔵 Sam 0":                           {"🔴 Sam 1-0 🔵 Sam"},
	"Ants 12, Bees 8 | Ants v Bees, Bees v Ants": {"Ants 12: Bees\nBees 8\nAnts v Bees\nBees v Ants"},
	"Ants 27, Bees 25 | Ants v Bees":             {"Ants 9-3\nBees 8-3-1\nBees at Ants"},
	"Ants 3, Bees 0": {
		"T1 Ants 3\nT2 Bees 0", "Team,P,Pts\nAnts,1,3\nBees,1,0\nTotal,2,3",
		"1. Ants - 3 points, played 1, GD +1\n2. Bees - 0 points, played 1, GD -1", "Ants (1st, 3pts, P1)\nBees (2nd, 0pts, P1)",
		"Ants\nPlace: 1st P: 1 Pts: 3\nForm: W\nBees\nPlace: 2nd\nPts: 0", "Ants, 1st (3 pts, +1 GD)\nBees, 3rd (0 pts, -1 GD)",
		"Ants\nCurrent position: 1st\nPoints: 3\nBees\nCurrent position: 2nd\nPoints: 0",
		"(1) Sun Nov/20 19:00  Ants  2-1 (0-1)  Bees  @ Pond Park, Orby\n  [Ant 16' (pen.), 31';\n Bee 84']", "Table after 5 games\nAnts 2-1 Bees",
		"Ants 2-1 Bees\nSemi-finals\nBees 1-0 Ants", "Ants 2-1 Bees\nFinal: Bees 1-0 Ants", "Final\nBees 1-0 Ants\nRound 38\nAnts 2-1 Bees",
		"Ants 2-1 Bees\nPlay-offs\nRound 1\nBees 1-0 Ants\nRound 2\nBees 1-0 Ants", "Final round\nAnts 2-1 Bees",
		"Ants 2-1 Bees\nBees v Ants (cancelled)", "Ants 1 1 0 0 2 - 1 3\nBees 1 0 0 1 1 - 2 0", "Ants;3\nBees;0", "Ants=3\nBees=0",
		"Team P Pts\nAnts 1 3\nBees 1 0\nSemi-finals\nBees v Ants", "Final | Ants  Bees\nAnts 2-1 Bees", "Top 2\nAnts (C) 3\nBees[a] 0",
		"1 Ants 1 1 0 0 3 W\n2 Bees 1 0 0 1 0 L", "Results:\nWeek 12\nRound 3\nMatchday 5\nAnts 2-1 Bees", "# Ants v Bees was close\nAnts 2-1 Bees",
		"Ants 3\nBees 0", "Ants: 3 pts\nBees, 0", "Ants 11\nBees 0\nants -8", "1. Ants 1 1 0 0 +1 3\n2. Bees 1 0 0 1 -1 0",
		"Match day 3\nAnts 2-1 Bees", "Ants 2-1 Bees\nAnts v To be announced\nWinner of Match 1 v Bees\nW49 v W50\nBYE v Ants",
		"Team P Pts\nAnts 1 3\nBees 1 0\nQ - Qualified\n1-2: Promotion",
	},
	"Ants 3, Bees 0 | Bees v Ants": {
		"Team P Pts\nAnts 1 3\nBees 1 0\nRelegation play-off\nBees v Ants", "Team P Pts\nAnts 1 3\nBees 1 0\nBees v Ants\nPlay-offs\nAnts v Bees",
		"Ants 3: Bees (a)\nBees 0", "Ants 3: Bees (a)\nBees 0: Ants", "Ants 3\nBees 0\nBees: Ants (h)", "Bees 0\nRun-in: v Ants\nAnts 3",
		"Ants (1st, 3 points)\nGames left:\nBees (a)\nBees (2nd, 0 points)\nGames left:\nAnts (h)",
		"Ants 2-1 Bees\nBees 1-0 Ants @ Pond Park (abandoned)", "Team P Pts\nAnts 1 3\nBees 1 0\nQ: qualified for the play-off\nBees v Ants",
		"Ants 2-1 Bees\nBees v Ants 6:30", "Ants 2 - 1 Bees\nBees 18:30 Ants", "Results: Ants 2 Bees 1; Bees v Ants.",
		"Ants 2-1 Bees\nBees v Ants Saturday", "Ants 2-1 Bees\nBees FC v AFC Ants", "Ants 3\nBees 0\n18 May\nBees v Ants",
		"Ants 2-1 Bees\nMay 18\n1. Bees v Ants",
		"= Pond League 2030/31\nGroup A | Ants  Bees\n» Matchday 1\n[Sun Oct/5]\n 14.30  Ants  v Bees  2-1 (1-0)\n  Bees  v Ants  [postponed]",
		"Team W L Pts\nAnts 1 0 3\nBees 0 1 0\nWeek 2 - Fixtures\nBees - Ants",
	},
	"Ants 1, Bees 1 | Bees v Ants, Bees v Ants": {
		"Ants 0-0 Bees\nBEES v ants\nbees v Ants.", "Ants 0-0 Bees\nＢｅｅｓ v Ants\nBees v Ants", "1. Ants 1-1 Bees\n2. Bees v Ants\n3. Bees v Ants",
	},
	"Alex 0, Jan 0, Sam 3":                         {"Teams: Sam, Alex, Jan\nSam 2-0 Alex", "Players:\nSam\nAlex\nJan\n\nSam 2-0 Alex"},
	"Ants 9, Bees 8, Cats 7 | Ants v Bees":         {"Ants 9:Bees\nBees 8:Ants\nCats 7:", "Ants 9: Bees\nBees 8: Ants\nCats 7: none"},
	"1. FC Köln 3, Mainz 05 0":                     {"1. FC Ko\u0308ln 3\nMainz 05 0"},
	"2 Fast 0, Team 1 4 | Team 1 v 2 Fast":         {"Team 1 4\n2 Fast 0\nTeam 1 - 2 Fast"},
	"AFC United 1, United 1":                       {"United 1\nAFC United 1"},
	"Ann 10, Jan 18 | Jan v Ann":                   {"Ann 10\nJan 18\nJan v Ann"},
	"Ants 0, Bees 0 | Ants v Bees":                 {"Ants v Bees\nAnts v BYE\nTBD v TBD"},
	"Ants 9, Bees 6, Cats 6, Dogs 1":               {"1. Ants 9\n2t. Bees 6\n2t. Cats 6\n18. Dogs 1"},
	"Ants 9, Bees 8 | Ants v Kites, Ants v Wrens":  {"Outsiders: Kites, Wrens\nBees 8 points\n\nAnts\nPoints: 9\nLeft to play:\nKites, Wrens"},
	"Ants 9, Room 101 Rovers 31":                   {"Ants 9\nRoom 101 Rovers 31"},
	"Bayer 04 Leverkusen 52, Schalke 04 9":         {"Bayer 04 Leverkusen 52\nSchalke 04 9"},
	"Bees 0, Dogs at Play 3 | Bees v Dogs at Play": {"Dogs at Play 1-0 Bees\nBees v Dogs at Play"},
	"Hannover 96 4, Room 101 Rovers 31":            {"Hannover 96 2 1 1 0 4\nRoom 101 Rovers 11 10 1 0 31"},
	"Germany 0, Japan 3 | Japan v Germany":         {"🇩🇪 Germany 1–2 Japan 🇯🇵\n🇯🇵 Japan v Germany 🇩🇪"},
	"Sam P 9, Tom W 12":                            {"Tom W 12\nSam P 9"},
	"Sheffield Wednesday 21, Team 2 37":            {"Team 2: 37 pts\nSheffield Wednesday 21"},
}

// refusals maps an input to words of its refusal.
var refusals = map[string]string{
	"Ants 80 (champions)\nBees 70\nCats 60":                                 "At line 1",
	"Sun 12\nSky 10\nStorm 9":                                               "At line 1, “Sun 12” could be a date or a team's points",
	"Ants 2-1 Bees\nCards this round 6":                                     "At line 2, “Cards this round 6” has a number among words",
	"Ants (2) v Bees (1)":                                                   "has a number in brackets, which may be a score",
	"Ants 12, Bees 9\nAnts v Bees":                                          "could be a result, or two teams' points",
	"Ants 80: Bees,\nKites\nBees 79: Ants":                                  "At line 2, “Kites” may be someone's opponents",
	"Ants 80\nKites, Wrens\nBees 79":                                        "At line 2, “Kites, Wrens” may be someone's opponents",
	"Ants 2-1 Bees\nBees 23:21 Cats":                                        "could be a score or a kick-off",
	"Ants 2-1 Bees (playoff hopes over)":                                    "could change it",
	"Ants have 34 and play Bees\nBees have 33 and play Cats":                "At line 1",
	"Team W-L\nAnts 3-1 2-0\nBees 2-2 1-1":                                  "more than one won-lost record",
	"Ants 2.5\nBees 1":                                                      "not a whole number",
	"Ants - Bees - Cats":                                                    "a name that holds a dash",
	"Ants 2-1 Bees\nBees":                                                   "At line 2, “Bees” names “Bees”, but is no result",
	"Ants 3-2 Bees (OT)":                                                    "At line 1",
	"Ann 10\nBob 5\nJan 18":                                                 "At line 3, “Jan 18” could be a date or a team's points",
	"Ants 2-1 Bees\nAnts v":                                                 "At line 2",
	"Ants 14 31\nBees 14 28":                                                "may be a column or the end of a name",
	"Ants 2-1 Bees\nAnts - 8":                                               "could be points or a deduction",
	"Ants 8\nPlayed: 4.5\nBees 7":                                           "At line 2",
	"Ants 2-1 Bees\nAnts 2- Bees":                                           "At line 2, “Ants 2- Bees” has “2-”, which is not a whole score",
	"Ants 1\nBees 0\nCats 5-1 1412":                                         "At line 3",
	"Ants 2-1 Bees\nAnts 2 - Bees":                                          "At line 2, “Ants 2 - Bees” has “Ants” with more beside it",
	"Ants 1-0 Bees\nAttendance 512":                                         "At line 2, “Attendance 512” gives points to a name with no match",
	"Ants 2-1 Bees\n\nAnts 2-x Bees":                                        "At line 3",
	"Ants 2-1 Bees\nBees v Cats (3)":                                        "“3” could change it",
	"Ants (80): Bees\nBees (79): Ants":                                      "At line 1",
	"Ants 2:1 Bees\nBees v Ants 18:30":                                      "“18:30”, which could be a score or a kick-off",
	"Ants 3: Bees, Bees\nBees 0: Ants":                                      "run-in",
	"Ants 9 3 .750 1\nBees 3 9 .250 7":                                      "winning percentage",
	"Ants 2-1 Bees\nAnts thrashed Bees":                                     "At line 2, “Ants thrashed Bees” names “Ants” and “Bees”, but is no result",
	"Ants 9\nBees 8\n*deducted 3 points":                                    "At line 3",
	"[White \"Ants\"]\n[Black \"Bees\"]\n\n1-0":                             "At line 4",
	"Ants 1-1 Bees, Bees win 4-3 on pens":                                   "At line 1",
	"Ants 2 2 0 0 6 +3\nBees 2 0 0 2 0 -3":                                  "ends with a goal difference",
	"Ants 3\nBees 0\nKites (h) | Wrens (a)":                                 "has run-ins side by side",
	"Teams: Ants, Bees\nAnts v Bees, 2 to 1":                                "At line 2",
	"Ants\n9\n4\nBees\n6\n4\nCats\n3\n4\nAnts v Bees":                       "a table that has lost its rows",
	"Ants 2-1 Bees\nFriendlies\nCats 0-3 Bees":                              "several competitions",
	"Ants 2-1 Bees\nScorers: Smith 2, Jones 1":                              "At line 2",
	"Ants 3\nBees 0\nAnts v Bees, or was it 3-1":                            "“or was it 3-1” could change it",
	"Ants\nPoints: 9\nCapacity: 600\nBees\nPoints: 8":                       "At line 3",
	"Ants 80: Bees, Kites and Wrens\nBees 79: Ants":                         "could be one opponent or two",
	"Ants 3\nBees 0\nAnts v Bees\nPlayed: 4 Points: 9":                      "At line 4, “Played: 4 Points: 9” has figures, and no team's name",
	"Teams: Ants, Bees\nAnts 2-1 Bees, or was it 3-1":                       "or was it 3-1",
	"Ants 80\nGames left: Bees, Kites and Wrens\nBees 79":                   "could be one opponent or two",
	"Ants 2-1 Bees\nShots 12-5\nBees 1-0 Cats\nCorners 4-3":                 "At line 2, “Shots 12-5” gives points to a name with no match",
	"Team P Pts\nAnts 2 6\nBees 2 0\nPromotion needs 80 points":             "At line 4",
	"Ants 2 2 0 0 6\nBees 2 x 0 2 y\nCats 2 1 0 1 3\nAnts v Cats":           "At line 2",
	"Ants 9 points (1 game in hand)\nBees 10 points\nCats 8 points":         "At line 1",
	"Team P Pts\nAnts 2 6\nBees 2 0\n* Ants deducted 3 points\nAnts v Bees": "At line 4",
}

func TestForms(t *testing.T) { entrytest.WantForms(t, summary, forms) }

func TestRefusals(t *testing.T) { entrytest.WantRefusals(t, summary, refusals) }

func TestASkippedLineJoinsNothing(t *testing.T) {
	const text = "Ants 14\nBees lead with 13 so far\nGames left: Kites\nCats 11"
	if got := summaryFor(t, text, Request{Assumed: entry.Assumed{entry.Skip: true, entry.Outsiders: true}}); got != "Ants 14, Cats 11" {
		t.Errorf("read %s", got)
	}
}

func TestATeamKeepsItsRunInPastAnyProse(t *testing.T) {
	prose := strings.Repeat("Manager: Sam\n", 2*maxPassed) + "Games left: Bees (h)"
	for _, text := range []string{"Bees 0\nAnts (1st, 3 points)\n" + prose, "Ants 3\nBees 0\nAnts\n" + prose} {
		if got := summary(t, text); got != "Ants 3, Bees 0 | Ants v Bees" {
			t.Errorf("%q: read %s", text, got)
		}
	}
}
