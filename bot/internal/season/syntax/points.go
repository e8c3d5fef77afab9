package syntax

import (
	"slices"
	"strings"
)

// isFigure reports whether the token can be a cell among a table's numbers.
func isFigure(t token) bool {
	return t.kind == number || t.kind == signed || t.kind == decimal || isScore(t) || t.kind == timeOfDay && t.whole
}

// isMark reports whether the token is a table's note on a team: (C), (R), (Q) or [a].
func (s statement) isMark(t token) bool {
	if t.kind != bracket {
		return t.kind == word && (t.text == "*" || t.text == "†")
	}
	if s.line[t.start] == '[' {
		return len(t.text) <= len("note 1")
	}
	return strings.Trim(t.text, "CRQPEHO, ") == "" && (len(t.text) == 1 || strings.Contains(t.text, ","))
}

func isForm(t token) bool { return t.kind == word && strings.Trim(t.text, "WDL-") == "" }

// withGoalsJoined makes one figure of "31 - 12" or "31 : 12" after other figures.
func withGoalsJoined(tokens []token) []token {
	for i := 2; i+2 < len(tokens); i++ {
		if goals, length := scoreAt(tokens[i:]); length == 3 && tokens[i-1].kind == number {
			return slices.Concat(tokens[:i], []token{goals}, tokens[i+length:])
		}
	}
	return tokens
}

const notWholePoints = "has points that are not a whole number. For half points, double them all and use the 2-1-0 system."

// pointsReadings takes the last number as the points: "Ants 31", "Ants -8", "Ants 14 9 4 1 +12 31 WWDLW".
func (s statement) pointsReadings() (all []reading) {
	tokens := without(s.tokens, func(t token) bool { return s.isMark(t) || t.kind == semicolon })
	tokens = withGoalsJoined(tokens)
	for len(tokens) > 0 && (tokens[len(tokens)-1].is(pointsWord) || tokens[len(tokens)-1].kind == comma) {
		tokens = tokens[:len(tokens)-1]
	}
	end := len(tokens)
	for end > 0 && isForm(tokens[end-1]) {
		end--
	}
	start := end
	for start > 0 && isFigure(tokens[start-1]) {
		start--
	}
	figures := tokens[start:end]
	const shortestRow, longestRow = 3, 24
	if start == 0 || len(figures) > longestRow || len(figures) == 0 || end < len(tokens) && len(figures) < shortestRow {
		return nil
	}
	add := func(r reading, inName int) {
		r.Home = s.name(tokens[:start+inName])
		if r.Home != "" {
			all = append(all, r)
		}
	}
	last := figures[len(figures)-1]
	r := reading{Entry: Entry{Kind: Standing, Row: &Row{Points: new(last.int())}}}
	switch {
	case last.kind == decimal && len(figures) < shortestRow && !last.isTime():
		r.doubt = notWholePoints
	case last.kind != number && last.kind != signed, last.padded:
		return nil
	case len(figures) < shortestRow && last.kind == signed:
		r.Kind = Adjustment
	case last.kind == signed && last.values[0] > 0:
		r.doubt = "ends with a goal difference, not with points. Paste the table with its header."
	}
	if tokens[start-1].kind == dash && len(figures) == 1 {
		r.doubt = "could be points or a deduction. Write Ants 8 or Ants -8."
		add(r, -1)
		return all
	}
	if len(figures) < shortestRow {
		// The first of two numbers is the end of a name, as in "Team 1 4", unless the name is known without it.
		r.fallback = len(figures) == 1 && isTitleWithNumber(tokens[:end])
		add(r, len(figures)-1)
		if len(figures) == 2 {
			r.fallback = true
			add(r, 0)
		}
		return all
	}
	// A name may end in a number here too. A zero in front shows it, and so can the sum of won, drawn and lost.
	plain, numbered := r, r
	plain.Row, numbered.Row = guessRow(figures), guessRow(figures[1:])
	if figures[0].kind == number && (figures[0].padded || plain.Row.Played == nil && numbered.Row.Played != nil) {
		add(numbered, 1)
		plain.fallback = true
		add(plain, 0)
		return all
	}
	add(plain, 0)
	numbered.fallback = true
	add(numbered, 1)
	return all
}

// isTitleWithNumber reports whether what reads as points is more likely a heading: "Week 3", "Top 4", "Jan 18", "Euro 2024".
func isTitleWithNumber(tokens []token) bool {
	before, last := tokens[len(tokens)-2], tokens[len(tokens)-1]
	if last.kind != number {
		return false
	}
	isDate := before.is(weekday|month) && (len(tokens) == 2 || tokens[len(tokens)-3].is(weekday|timeWord|listWord) || tokens[len(tokens)-3].kind != word)
	return isDate || last.isYear() || before.is(roundWord|groupWord|seasonWord|knockOutWord|finalWord) ||
		slices.Contains([]string{"top", "bottom", "of", "last", "stage", "after"}, strings.ToLower(before.text))
}

// guessRow takes from a row with no header what its sums bear out: played, won, drawn and lost, and then goals.
func guessRow(figures []token) *Row {
	row := &Row{Points: new(figures[len(figures)-1].int())}
	n := make([]int, 0, len(figures))
	for _, t := range figures[:len(figures)-1] {
		n = append(n, t.int())
		if isScore(t) || t.kind == timeOfDay {
			n = append(n, int(t.values[1]))
		}
	}
	if len(n) < 4 || slices.Min(n[:4]) < 0 || n[0] != n[1]+n[2]+n[3] {
		return row
	}
	row.Played, row.Won, row.Drawn, row.Lost = &n[0], &n[1], &n[2], &n[3]
	switch goals := n[4:]; {
	case len(goals) == 1:
		row.GoalDifference = &goals[0]
	case len(goals) >= 2 && min(goals[0], goals[1]) < 0:
	case len(goals) == 2 && len(figures) == 6, len(goals) == 3 && goals[2] == goals[0]-goals[1]:
		row.GoalsFor, row.GoalsAgainst, row.GoalDifference = &goals[0], &goals[1], new(goals[0]-goals[1])
	}
	return row
}
