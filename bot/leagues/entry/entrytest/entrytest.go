// Package entrytest lets the tests of each reader say in one line what it should find.
package entrytest

import (
	"fmt"
	"maps"
	"slices"
	"strings"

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
