// Package entrytest lets the tests of each reader say in one line what it should find.
package entrytest

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"referee/bot/leagues/entry"
	"referee/solver/league"
)

// Summary is such as "Ants 3, Bees 0 | Bees v Ants": each team's points under 3-1-0, and then the matches to come.
// If a line was not read, it is that line's fault.
func Summary(entries []entry.Entry) string {
	points := map[string]int{}
	var toCome, teams []string
	for _, e := range entries {
		for _, team := range e.Teams() {
			points[team] += 0
		}
		switch {
		case e.IsUnread():
			return e.Fault()
		case e.Row != nil && e.Row.Points != nil && !e.IsSkipped():
			points[e.Home] += *e.Row.Points
		case e.IsRow():
			wins, draws := *e.Row.Won, *e.Row.Drawn
			points[e.Home] += 3*wins + draws
		case e.Counts() && e.Played:
			home, away := league.ThreeForAWin.Points(e.Result)
			points[e.Home] += home
			points[e.Away] += away
		case e.Counts():
			toCome = append(toCome, e.Home+" v "+e.Away)
		}
	}
	for _, e := range entries {
		if e.Kind == entry.Outsider {
			delete(points, e.Home)
		}
	}
	for _, team := range slices.Sorted(maps.Keys(points)) {
		teams = append(teams, fmt.Sprint(team, " ", points[team]))
	}
	return strings.TrimSuffix(strings.Join(teams, ", ")+" | "+strings.Join(toCome, ", "), " | ")
}

// A Reader gives the [Summary] of a text, or its refusal.
type Reader func(t *testing.T, text string) string

// WantForms checks that each input is read as the summary that it is listed under.
func WantForms(t *testing.T, read Reader, forms map[string][]string) {
	t.Helper()
	for want, inputs := range forms {
		for _, input := range inputs {
			if got := read(t, input); got != want {
				t.Errorf("%q: read %s, want %s", input, got, want)
			}
		}
	}
}

// WantRefusals checks that each input's refusal has the words beside it.
func WantRefusals(t *testing.T, read Reader, refusals map[string]string) {
	t.Helper()
	for input, want := range refusals {
		if got := read(t, input); !strings.Contains(got, want) {
			t.Errorf("%q: got %s, want a refusal with %q", input, got, want)
		}
	}
}
