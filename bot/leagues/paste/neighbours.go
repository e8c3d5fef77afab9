package paste

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"referee/bot/leagues/entry"
	"referee/bot/words"
)

// doubtPoints holds each row against its neighbours, which show what one line alone cannot.
func doubtPoints(readings []pasteReading, k Known) {
	kindAt := func(i int) entry.Kind {
		if i < 0 || i >= len(readings) {
			return entry.Heading
		}
		return readings[i].Kind
	}
	for i := range readings {
		r := &readings[i]
		besideRow := kindAt(i-1) == entry.Standing || kindAt(i+1) == entry.Standing
		besidePoints := kindAt(i-1) == entry.Points || kindAt(i+1) == entry.Points
		mayBeRow := besidePoints || besideRow && !r.source.isUnderHeader
		isBrokenRow := r.Cause == fewerNumbers || r.isUnmatched && looksLikeRow(r.source.tokens)
		switch {
		case besideRow && isBrokenRow:
			r.Kind = entry.Garbled
		case i > 0 && readings[i-1].IsRow() && r.isTotal():
			r.Kind = entry.Remark
		case mayBeRow && r.isHeading() && statesPoints(r.source.tokens):
			r.unread("gives points, in a way that I can't read. Write Ants 31.")
		case besidePoints && r.IsSkipped() && !isRemark(r.source.line, k):
			r.doubtDate(kindAt(i-1) == entry.Points)
		}
	}
	doubtNumberedNames(readings)
	doubtCellALine(readings)
}

// isTotal is true of the last row of a spreadsheet.
func (r *pasteReading) isTotal() bool {
	return r.IsRow() && !r.Quoted[0] && strings.TrimSuffix(keyOf(r.Home), "s") == "total"
}

// isHeading is false for a team's name with its run-in.
func (r *pasteReading) isHeading() bool { return r.Kind == entry.Heading && r.opponents == nil }

// doubtCellALine refuses a table that has a line for each cell. To leave its lines out would be to lose it.
func doubtCellALine(readings []pasteReading) {
	const mostAlone = 5
	alone := 0
	for i, r := range readings {
		if r.IsUnread() && len(r.source.tokens) == 1 && r.source.tokens[0].kind == number {
			alone++
		}
		if alone > mostAlone {
			readings[i].Kind, readings[i].Cause = entry.Garbled, "is one of many numbers on lines of their own, as in a table that has lost its rows. "+ShortForm
			return
		}
	}
}

// statesPoints finds "Ants 9 points" in a line.
func statesPoints(tokens []token) bool {
	for i := 2; i < len(tokens); i++ {
		if tokens[i].is(pointsWord) && tokens[i-1].kind == number {
			return true
		}
	}
	return false
}

func looksLikeRow(tokens []token) bool {
	stray := strayTokens(tokens)
	for i := 1; i < len(stray); i++ {
		if isFigure(stray[i-1]) && isFigure(stray[i]) {
			return true
		}
	}
	return false
}

// doubtDate refuses "Jan 18" or "Ants 2000" beside points. Anywhere else it is a heading.
func (r *pasteReading) doubtDate(belowPoints bool) {
	p, n := r.source.phrase, len(r.source.tokens)
	if n < 2 || p.tokens[n-1].kind != number {
		return
	}
	name, points := p.name(p.tokens[:n-1]), p.tokens[n-1]
	mayBeDate := classify(name).is(month) || points.isYear() && belowPoints
	if name != "" && mayBeDate {
		r.Kind = entry.Garbled
		r.Cause = fmt.Sprintf(`could be a date or a team's points. Write "%s" %d for points, or start a heading with “#”.`, words.Shorten(name, 40), points.int())
	}
}

// cutNumber splits a name that ends in a number which could be a column. "04" could not.
func cutNumber(name string) (stem string, ok bool) {
	stem = strings.TrimRightFunc(name, isDigit)
	number := name[len(stem):]
	if number == "" || classify(number).padded || !strings.HasSuffix(stem, " ") {
		return name, false
	}
	return strings.TrimSpace(stem), true
}

// doubtNumberedNames refuses a table whose every name has kept a number, as "Ants 14 31" would: that is a column.
// "Team 1" and "Team 2" differ in nothing else, and so are names.
func doubtNumberedNames(readings []pasteReading) {
	seen, stems := sightings(readings), map[string]bool{}
	var first *pasteReading
	for i, r := range readings {
		if !r.IsRow() {
			continue
		}
		stem, isNumbered := cutNumber(r.Home)
		isSetApart := r.Kind == entry.Record || r.InCells || r.Quoted[0]
		isVouched := isSetApart || seen[keyOf(r.Home)] != nil
		if isVouched || !isNumbered || stems[stem] {
			return
		}
		first, stems[stem] = cmp.Or(first, &readings[i]), true
	}
	if len(stems) > 1 {
		first.Kind = entry.Garbled
		first.Cause = "has a number that may be a column or the end of a name, as have the other rows. " +
			"Put a header such as Team P Pts over them, or the names in quotation marks."
	}
}

// takeListOfNames reads input that is nothing but names, one a line.
func takeListOfNames(readings []pasteReading) {
	if slices.ContainsFunc(readings, func(r pasteReading) bool { return !r.IsSkipped() || r.opponents != nil || r.source.header != nil }) {
		return
	}
	for i, r := range readings {
		switch {
		case r.Home == "":
		case r.source.hasKind(colon) && strings.ContainsFunc(r.Text, isDigit):
			readings[i].unread("is no name, result or row.")
		default:
			readings[i].Kind = entry.Team
		}
	}
}
