package line

import (
	"context"
	"slices"

	"referee/bot/leagues/entry"
	"referee/bot/leagues/token"
)

// Split cuts a line into statements at its semicolons and, with a table, at the commas between two matches.
func Split(l token.Line, k Known) []token.Line {
	switch {
	case l.Text != l.Raw && k.opensWithListed(l.Raw):
		l = l.With(l.Raw) // what looks like a bullet or a rank is part of the name
	case l.Unnumbered != "" && !k.opensWithListed(l.Text) && k.nameLength(token.NewPhrase(l.Unnumbered)) > 0:
		l = l.With(l.Unnumbered)
	}
	maySplit := l.HasKind(token.Semicolon) || l.HasKind(token.Comma) && k.hasRows()
	if !maySplit || len(l.Tokens) > token.MaxTokens || IsRemark(l, k) {
		return []token.Line{l}
	}
	var statements []token.Line
	for _, piece := range splitAtSemicolons(k.WithNames(l.Phrase), k) {
		for _, match := range splitAtCommas(piece, k) {
			statements = append(statements, l.With(match.String()))
		}
	}
	if len(statements) < 2 {
		return []token.Line{l}
	}
	return statements
}

// splitAtSemicolons leaves whole a row of cells such as "Ants;31", and a list of opponents.
func splitAtSemicolons(p token.Phrase, k Known) []token.Phrase {
	pieces := p.Split(func(t token.Token) bool { return t.Kind == token.Semicolon })
	isCell := func(piece token.Phrase) bool { return len(piece.Tokens) == 1 }
	if len(pieces) < 2 || slices.ContainsFunc(pieces, isCell) {
		return []token.Phrase{p}
	}
	if s := runIn(p, k); s != nil && s.Carried().Opponents != nil {
		return []token.Phrase{p}
	}
	return pieces
}

// splitAtCommas starts a piece at each match but the first. Other words stay with the match before them.
func splitAtCommas(p token.Phrase, k Known) (pieces []token.Phrase) {
	if !k.hasRows() {
		return []token.Phrase{p}
	}
	start, hasMatch := 0, false
	for _, piece := range p.Split(func(t token.Token) bool { return t.Kind == token.Comma }) {
		m := Match(piece, k)
		isMatch := m.Found() && (piece.HasClass(token.Versus) || slices.ContainsFunc([]string{m.Home, m.Away}, k.IsInTable))
		if at := slices.Index(p.Tokens, piece.Tokens[0]); isMatch && hasMatch {
			pieces, start = append(pieces, p.Part(start, at-1)), at
		}
		hasMatch = hasMatch || isMatch
	}
	return append(pieces, p.From(start))
}

// SplitText cuts what was typed into a form into its statements, without their bullets and numbers.
func SplitText(ctx context.Context, text string, teams []string) (all []token.RawLine, style Style, err error) {
	lines, err := token.Lines(ctx, text)
	k := Know(teams, StyleOf(lines))
	for _, l := range lines {
		for _, statement := range Split(l, k) {
			all = append(all, statement.RawLine)
		}
	}
	return all, k.style, err
}

// ReadAlone reads one of those, which no other line completes. Any words that were passed over come first, as remarks.
func ReadAlone(l token.RawLine, k Known) []entry.Entry {
	var r Reading
	var figures *entry.Row
	switch s := Read(token.NewLine(l), k, nil).(type) {
	case *Reading:
		r = *s
	case *Fragment:
		r, figures = s.AsHeading(l), s.Figures
		if s.Kind == TeamsLabel || s.Kind == OutsidersLabel {
			r.Unread("has no name after it. Write Teams: Eve, Fay.")
		}
	}
	if r.Opponents != nil {
		r.Unread("is a list of opponents. Give each match a line of its own, as Ants v Bees.")
	}
	r.Finish(figures)
	if r.KnockOut {
		r.LeftOut = entry.KnockOut
	}
	return r.Entries()
}
