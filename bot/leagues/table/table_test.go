package table

import (
	"testing"

	"referee/bot/leagues/entry"
	"referee/bot/leagues/entry/entrytest"
	"referee/bot/leagues/line"
	"referee/bot/leagues/token"
)

// rows reads the lines under the first, which must be a header.
func rows(t *testing.T, text string) (entries []entry.Entry) {
	t.Helper()
	lines, err := token.Lines(t.Context(), text)
	if err != nil || FindHeaders(lines)[0] == nil {
		t.Fatalf("%q has no header (%v)", text, err)
	}
	for _, l := range lines[1:] {
		if r, isWhole := line.Read(l, line.Known{}, FindHeaders(lines)[0]).(*line.Reading); isWhole {
			entries = append(entries, r.Entries()...)
		}
	}
	return entries
}

func summary(t *testing.T, text string) string { return entrytest.Summary(rows(t, text)) }

// forms maps a summary to inputs that mean it.
var forms = map[string][]string{
	"Ants 3, Bees 0": {
		"Team\tPts\n*1. Ants\t3\n2. Bees\t0", "Team Games Played Points\nAnts 1 3\nBees 1 0", "Team Sp Pts\nAnts 1 3\nBees 1 0",
		"Team Played Goals Points Form, Last 6 games\nAnts 1 2 : 1 3 W\nBees 1 1 : 2 0 L", "Team Pts GD\nAnts 3 +1\nBees 0 -1",
		"P W D L F A Pts Df\nAnts 1 1 0 0 2 1 3 1\nBees 1 0 0 1 1 2 0 -1", "Team W L\nAnts 1 0\nBees 0 1",
		"Team Conf W L\nAnts 1-0 1 0\nBees 0-1 0 1",
		"Club Played Won Drawn Lost Goals For Goals Against Points Last 5\nAnts 1 1 0 0 2 1 3 W\nBees 1 0 0 1 1 2 0 L",
		"# Team M W D L Goals P\n1 Ants 1 1 0 0 2:1 3\n2 Bees 1 0 0 1 1:2 0", "Pts,Team,Manager\n3,Ants,Sam\n0,Bees,Alex",
		"┌───┐\n│ # │ Team │ Pts │ GF │ GA │\n├───┤\n│ 1 │ Ants │ 3 │ 2 │ 1 │\n│ 2 │ Bees │ 0 │ 1 │ 2 │",
		"Pos\tTeam\tPld\tPts\tQualification\n1\tAnts (Q)\t1\t3\tAdvance to knockout stage\n2\tBees\t1\t0",
		"Team W L PCT GB\nAnts 1 0 1.000 -\nBees 0 1 .000 1", "pos Squadra pt G V N P\n1 Ants 3 1 1 0 0\n2 Bees 0 1 0 0 1",
		"Team W-L\nAnts 1-0\nBees 0-1", "Team P +/- Pts\nAnts 1 +1 3\nBees 1 -1 0", "Team,P,Manager,Pts\nAnts,1,Sam,3\nBees,1,Alex,0",
	},
	"Bayer 04 Leverkusen 52, Schalke 04 9": {"Team P Pts\nBayer 04 Leverkusen 20 52\nSchalke 04 20 9"},
}

// refusals maps an input to words of its refusal.
var refusals = map[string]string{
	"Team W L W L\nAnts 9 3 4 1":               "twice",
	"Team P Pts\nAnts 1 2 3 4 5":               "more numbers",
	"Team P Pts\nAnts 1 2.5\nBees 1 0":         "not a whole number",
	"Team P W D L Pts\nAnts 2 2 0 1 6":         "At line 2, “Ants 2 2 0 1 6” does not add up",
	"Team P Pts GD\nAnts 2 6 3\nBees 2 0":      "At line 3, “Bees 2 0” has fewer numbers",
	"Team P GF GA GD Pts\nAnts 1 2 1 5 3":      "the goal difference is not goals for less goals against",
	"Team W L W L\nAnts 9 3 4 1\nBees 3 9 1 4": "twice",
}

func TestForms(t *testing.T) { entrytest.WantForms(t, summary, forms) }

func TestRefusals(t *testing.T) { entrytest.WantRefusals(t, summary, refusals) }

func TestARowsDivision(t *testing.T) {
	for text, want := range map[string]string{
		"Group,Team,Pts\nA,Ants,3": "A", "Team Div P Pts\nAnts West 1 3": "West", "Team P Pts Conference\nAnts 1 3 Far West": "Far West",
		"Div Team P Pts\nWest Ants 1 3": "West", "Team W L Div\nAnts 1 0 1-0": "",
	} {
		if row := rows(t, text)[0]; row.Home != "Ants" || row.Part != want {
			t.Errorf("%q: got %q in %q, want %q", text, row.Home, row.Part, want)
		}
	}
}

func TestWhatIsAHeader(t *testing.T) {
	for text, want := range map[string]bool{
		"Team P Pts": true, "Group A P W D L Pts": true, "\"Team\",\"W\",\"L\"": true,
		"Team P GD": false, "Points: lost and won": false, "they won and lost many points": false, "Team beat Points": false,
	} {
		if IsHeader(text) != want {
			t.Errorf("%q: want %v", text, want)
		}
	}
}

func FuzzRows(f *testing.F) {
	for _, inputs := range forms {
		f.Add(inputs[0])
	}
	f.Fuzz(func(t *testing.T, text string) {
		if lines, err := token.Lines(t.Context(), text); err != nil || len(lines) == 0 || FindHeaders(lines)[0] == nil {
			return
		}
		for _, e := range rows(t, text) {
			if e.IsRow() && (e.Home == "" || !e.Row.GivesPoints()) {
				t.Errorf("%q gave a row that is not whole: %+v", text, e)
			}
		}
	})
}
