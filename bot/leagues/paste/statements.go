package paste

import (
	"context"
	"slices"

	"referee/bot/leagues/entry"
)

// split cuts a line into statements at its semicolons and, with a table, at the commas between two matches.
func split(l line, k Known) []line {
	switch {
	case l.Text != l.raw && k.opensWithListed(l.raw):
		l = l.with(l.raw) // what looks like a bullet or a rank is part of the name
	case l.unnumbered != "" && !k.opensWithListed(l.Text) && k.nameLength(newPhrase(l.unnumbered)) > 0:
		l = l.with(l.unnumbered)
	}
	maySplit := l.hasKind(semicolon) || l.hasKind(comma) && k.hasRows()
	if !maySplit || len(l.tokens) > mostTokens || isRemark(l, k) {
		return []line{l}
	}
	var statements []line
	for _, piece := range splitAtSemicolons(k.pinned(l.phrase), k) {
		for _, match := range splitAtCommas(piece, k) {
			statements = append(statements, l.with(match.text()))
		}
	}
	if len(statements) < 2 {
		return []line{l}
	}
	return statements
}

// splitAtSemicolons leaves whole a row of cells such as "Ants;31", and a list of opponents.
func splitAtSemicolons(p phrase, k Known) []phrase {
	pieces := p.split(func(t token) bool { return t.kind == semicolon })
	isCell := func(piece phrase) bool { return len(piece.tokens) == 1 }
	if len(pieces) < 2 || slices.ContainsFunc(pieces, isCell) {
		return []phrase{p}
	}
	if s := runIn(p, k); s != nil && s.Carried().opponents != nil {
		return []phrase{p}
	}
	return pieces
}

// splitAtCommas starts a piece at each match but the first. Other words stay with the match before them.
func splitAtCommas(p phrase, k Known) (pieces []phrase) {
	if !k.hasRows() {
		return []phrase{p}
	}
	start, hasMatch := 0, false
	for _, piece := range p.split(func(t token) bool { return t.kind == comma }) {
		m := match(piece, k)
		isMatch := m.found() && (piece.hasClass(versus) || slices.ContainsFunc([]string{m.Home, m.Away}, k.isInTable))
		if at := slices.Index(p.tokens, piece.tokens[0]); isMatch && hasMatch {
			pieces, start = append(pieces, p.part(start, at-1)), at
		}
		hasMatch = hasMatch || isMatch
	}
	return append(pieces, p.from(start))
}

// SplitText cuts what was typed into a form into its statements, without their bullets and numbers.
func SplitText(ctx context.Context, text string, teams []string) (all []RawLine, style Style, err error) {
	lines, err := blocks(ctx, text)
	k := Know(teams, styleOf(lines))
	for _, l := range lines {
		for _, statement := range split(l, k) {
			all = append(all, statement.RawLine)
		}
	}
	return all, k.style, err
}

// ReadAlone reads one of those, which no other line completes. Any words that were passed over come first, as remarks.
func ReadAlone(l RawLine, k Known) []entry.Entry {
	var r reading
	var figures *entry.Row
	switch s := readLine(newLine(l), k, nil).(type) {
	case *reading:
		r = *s
	case *fragment:
		r, figures = s.AsHeading(l), s.figures
		if s.Kind == teamsLabel || s.Kind == outsidersLabel {
			r.unread("has no name after it. Write Teams: Eve, Fay.")
		}
	}
	if r.opponents != nil {
		r.unread("is a list of opponents. Give each match a line of its own, as Ants v Bees.")
	}
	r.Finish(figures)
	if r.knockOut {
		r.LeftOut = entry.KnockOut
	}
	return r.entries()
}
