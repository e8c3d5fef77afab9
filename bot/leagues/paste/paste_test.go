package paste

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"referee/bot/leagues/entry"
	"referee/bot/leagues/stored"
)

// describe gives each entry in short, with its names in angle brackets.
func describe(d Document) string {
	var all []string
	for _, e := range d.Entries {
		text := "<" + e.Home + ">"
		switch {
		case e.IsSkipped():
			text = "skip " + e.Text
		case e.LeftOut != entry.Counts:
			text = "left out"
		case e.Kind == entry.Match:
			text = stored.Match(text, "<"+e.Away+">", e.Outcome)
		case e.Kind == entry.Record:
			text += fmt.Sprintf(" won %d, lost %d, tied %d", *e.Row.Won, *e.Row.Lost, *e.Row.Drawn)
		case e.Row != nil:
			text += fmt.Sprint(" ", *e.Row.Points)
		}
		all = append(all, text)
	}
	return strings.Join(all, "; ")
}

var anyone = entry.Assumed{entry.Outsiders: true}

var understood = map[string]string{
	"Sam\nAlex\nJan":                      "<Sam>; <Alex>; <Jan>",
	"Ants 9-3\nBees (8-3-1)":              "<Ants> won 9, lost 3, tied 0; <Bees> won 8, lost 3, tied 1",
	"Ants (9-3) at Bees (8-4)":            "<Bees> won 8, lost 4, tied 0; <Ants> won 9, lost 3, tied 0; <Bees> v <Ants>",
	"Ants def. Bees 21-15":                "<Ants> 21-15 <Bees>",
	"Ants P - P Bees":                     "<Ants> v <Bees>",
	"Ants 2-1 Bees\nFinal\nBees v Ants":   "<Ants> 2-1 <Bees>; skip Final; left out",
	"Team 1 4\n2 Fast 0\nTeam 1 - 2 Fast": "<Team 1> 4; <2 Fast> 0; <Team 1> v <2 Fast>",

	"Teams: FT Rovers, Null and Void\nFT Rovers 2-1 Null and Void FT": "<FT Rovers>; <Null and Void>; <FT Rovers> 2-1 <Null and Void>",
	"Ants 3\nBees 0\nAnts v Bees, 3 p.m. on Pond TV":                  "<Ants> 3; <Bees> 0; skip 3 p.m. on Pond TV; <Ants> v <Bees>",
	"Ants 80: Bees, Cats (a)\nBees 79: Ants (a)":                      "<Ants> 80; <Ants> v <Bees>; <Cats> v <Ants>; <Bees> 79; <Cats>",
	"Ants 3\nBees 0\nAnts v Bees, Bees v Ants":                        "<Ants> 3; <Bees> 0; <Ants> v <Bees>; <Bees> v <Ants>",
}

func TestTextThatIsUnderstood(t *testing.T) {
	for text, want := range understood {
		if d, err := Read(t.Context(), text, nil, Request{Assumed: anyone}); err != nil || describe(d) != want {
			t.Errorf("%q: got %s and %v, want %s", text, describe(d), err, want)
		}
	}
}

// Whatever sets it off from the match, a leftover is skipped or stops the line in the same way.
func TestEveryLeftoverPassesOneTest(t *testing.T) {
	const others = "Ants 1-0 Bees\nBees 1-0 Cats\n"
	for _, frame := range []string{"Ants 2-1 Bees, %s", "Ants 2-1 Bees - %s", "Ants 2-1 Bees @ Pond Park (%s)", "Ants 2-1 Bees at Pond Park, %s"} {
		for leftover, isRead := range map[string]bool{
			"what a game": true, "on Pond TV": true,
			"overturned": false, "Bees win 3-0": false, "or was it 3-1": false, "Cats": false, "abandoned in the rain": false, "OT": false,
		} {
			line := fmt.Sprintf(frame, leftover)
			d, err := Read(t.Context(), others+line, nil, Request{})
			got := describe(d)
			isSkipped := strings.HasSuffix(got, "<Ants> 2-1 <Bees>") && strings.Contains(got, leftover)
			if (err == nil) != isRead || isSkipped != isRead {
				t.Errorf("%q: got %s and %v", line, got, err)
			}
		}
	}
}

func TestOvertimeChangesNothingWithoutDraws(t *testing.T) {
	if d, err := Read(t.Context(), "Ants 3 Bees 2 (OT)", nil, Request{NoDraws: true}); err != nil || describe(d) != "<Ants> 3-2 <Bees>" {
		t.Errorf("got %s and %v", describe(d), err)
	}
}

func TestTheLargestSeasonHasRoomForRemarks(t *testing.T) {
	text := "Teams: Pond Rovers, Orby Town\n" + strings.Repeat("Pond Rovers v Orby Town, live on Pond TV\n", 2000)
	if _, err := Read(t.Context(), text, nil, Request{}); err != nil {
		t.Error(err)
	}
}

func FuzzRead(f *testing.F) {
	for _, texts := range []map[string]string{understood, refusals} {
		for text := range texts {
			f.Add(text)
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		d, err := Read(t.Context(), text, nil, Request{Assumed: anyone})
		if _, isRefusal := errors.AsType[*entry.Error](err); err != nil && !isRefusal {
			t.Fatalf("%q: %v", text, err)
		}
		for _, e := range d.Entries {
			if slices.Contains(e.Teams(), "") || e.IsRow() && e.Row.Points == nil && e.Row.Won == nil {
				t.Errorf("%q gave an entry that is not whole: %+v", text, e)
			}
		}
	})
}
