package leagues

import (
	"slices"
	"strings"

	"referee/bot/internal/slash"
	"referee/bot/internal/words"
	"referee/solver/league"
)

// The routes past these limits go in a file.
const (
	mostRoutes = 6
	routesRoom = 900
)

// routeLines returns the routes as a match preview would give them, and all of them as a file if some are left out.
func (a *answer) routeLines() (lines []slash.Line, file string) {
	if a.race == nil || a.over() {
		return nil, ""
	}
	all := a.routeSentences(a.routes)
	shown, count := all, len(a.routes)
	for count > 1 && (count > mostRoutes || len(strings.Join(shown, "")) > routesRoom) {
		count = min(count-1, mostRoutes)
		shown = a.routeSentences(a.routes[:count])
	}
	for _, sentence := range shown {
		lines = append(lines, slash.Line{slash.Plain(words.Shorten(sentence, routesRoom))})
	}
	if count < len(a.routes) || len(strings.Join(shown, "")) > routesRoom {
		return append(lines, slash.Linef("All %s are in routes.txt.", words.Count(len(a.routes), "route"))), strings.Join(all, "\n") + "\n"
	}
	return lines, ""
}

// routeSentences gives the routes to a place, and then those to a tie-break by whom it is with.
func (a *answer) routeSentences(routes []league.Route) (sentences []string) {
	w := wording{answer: a, named: map[int]bool{}}
	var compared []int
	for len(routes) > 0 {
		first := routes[0]
		isAlike := func(r league.Route) bool { return r.Outcome == first.Outcome && slices.Equal(r.Rivals, first.Rivals) }
		var clauses []string
		for _, route := range routes {
			if isAlike(route) {
				clauses = append(clauses, w.clause(route))
			}
		}
		routes = slices.DeleteFunc(slices.Clone(routes), isAlike)
		if first.Outcome == league.In {
			sentences = append(sentences, alternatives(a.names[a.team]+" "+a.goal(), clauses)...)
			continue
		}
		sentences = append(sentences, alternatives("It goes to a tie-break with "+a.list(first.Rivals), clauses)...)
		standing := ""
		if slices.ContainsFunc(first.Rivals, func(rival int) bool { return !slices.Contains(compared, rival) }) {
			standing = a.tieStanding(first.Rivals)
		}
		compared = append(compared, first.Rivals...)
		if standing != "" && len(clauses) <= 2 {
			sentences[len(sentences)-1] += " " + standing
		} else if standing != "" {
			sentences = append(sentences, standing)
		}
	}
	return sentences
}

// alternatives makes one sentence of up to two, and a list of more.
func alternatives(outcome string, clauses []string) []string {
	if len(clauses) <= 2 {
		return []string{outcome + " " + strings.Join(clauses, "; or ") + "."}
	}
	lines := []string{outcome + ":", "• " + clauses[0]}
	for _, clause := range clauses[1:] {
		lines = append(lines, "• or "+clause)
	}
	return lines
}

// A wording puts routes into words, one after another.
type wording struct {
	*answer
	// named holds the fixtures whose two teams have been named.
	named map[int]bool
	// earlier are the routes to a place that have been worded.
	earlier []league.Route
}

func (w *wording) clause(route league.Route) string {
	if len(route.Conditions) == 0 {
		return "whatever happens"
	}
	var parts []string
	for i, c := range route.Conditions {
		c.AnyOf = w.unsaid(route, i)
		parts = append(parts, w.condition(c))
	}
	if route.Outcome == league.In {
		w.earlier = append(w.earlier, route)
	}
	return "if " + words.Series(parts, "and")
}

// unsaid leaves out of a condition a result that an earlier route covers. After
// "if they win", "if they don't lose and Chelsea lose" is "if they draw and Chelsea lose".
func (w *wording) unsaid(route league.Route, i int) []league.Result {
	c := route.Conditions[i]
	if f := w.table.Fixtures[c.Fixture]; route.Outcome != league.In || f.Home != w.team && f.Away != w.team {
		return c.AnyOf
	}
	return slices.DeleteFunc(slices.Clone(c.AnyOf), func(result league.Result) bool {
		narrowed := slices.Clone(route.Conditions)
		narrowed[i].AnyOf = []league.Result{result}
		return slices.ContainsFunc(w.earlier, func(earlier league.Route) bool { return implies(narrowed, earlier.Conditions) })
	})
}

// implies reports whether all results that meet some conditions meet the others.
func implies(some, others []league.Condition) bool {
	for _, other := range others {
		i := slices.IndexFunc(some, func(c league.Condition) bool { return c.Fixture == other.Fixture })
		if i < 0 || slices.ContainsFunc(some[i].AnyOf, func(r league.Result) bool { return !slices.Contains(other.AnyOf, r) }) {
			return false
		}
	}
	return true
}

// verbs has the words for what a side does, by whether that may be a win, a draw or a defeat: alone, and with its opponent.
var verbs = map[[3]bool][2]string{
	{true, false, false}: {"win", "beat"},
	{false, true, false}: {"draw", "draw with"},
	{false, false, true}: {"lose", "lose to"},
	{true, true, false}:  {"don't lose", "don't lose to"},
	{false, true, true}:  {"don't win", "don't beat"},
	{true, false, true}:  {"don't draw", "don't draw with"},
}

// condition speaks of the team asked about, or else of its rival. It names the
// opponent if that is a rival too, or if the side has other matches.
func (w *wording) condition(c league.Condition) string {
	f := w.table.Fixtures[c.Fixture]
	side, opponent := f.Home, f.Away
	allowed := [3]bool{slices.Contains(c.AnyOf, league.Home), slices.Contains(c.AnyOf, league.Draw), slices.Contains(c.AnyOf, league.Away)}
	// Of two rivals, "Ants beat Bees" and "Ants don't beat Bees" read better than the same with "lose".
	bothRivals := w.isRival(f.Home) && w.isRival(f.Away)
	loses := allowed == [3]bool{false, false, true} || allowed == [3]bool{true, true, false}
	if f.Away == w.team || f.Home != w.team && (!w.isRival(f.Home) || bothRivals && loses) {
		side, opponent = opponent, side
		allowed[0], allowed[2] = allowed[2], allowed[0]
	}
	subject, nameOpponent := w.names[side], bothRivals
	if side == w.team {
		subject, nameOpponent = "they", !w.named[c.Fixture]
		w.named[c.Fixture] = true
	}
	if !nameOpponent && w.left(side) == 1 {
		return subject + " " + verbs[allowed][0]
	}
	return subject + " " + verbs[allowed][1] + " " + w.names[opponent] + w.whichMeeting(c.Fixture)
}

// isRival reports whether another team can end on either side of the one asked about, when that has points enough to matter.
func (a *answer) isRival(other int) bool {
	return a.table.Points[other] <= a.most(a.team) && a.most(other) >= max(a.table.Points[a.team], a.needs.Least.Points)
}

// whichMeeting tells apart the matches of a pair that has several to come.
func (a *answer) whichMeeting(fixture int) string {
	f, nth, count := a.table.Fixtures[fixture], 0, 0
	for i, other := range a.table.Fixtures {
		if other == f || other.Home == f.Away && other.Away == f.Home {
			count++
		}
		if i == fixture {
			nth = count
		}
	}
	if count == 1 {
		return ""
	}
	return " (" + words.Ordinal(nth) + " match)"
}
