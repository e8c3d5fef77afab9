package paste

import (
	"cmp"
	"slices"
	"strings"

	"referee/bot/leagues/entry"
)

// rowInWords reads a name and figures that each have a column's name beside them, or such figures alone:
// "Ants (2nd, 7pts, P4)", "Ants - 9 points, played 5", "Place: 1st Pts: 44". It returns nil for anything else.
func rowInWords(p phrase, _ Known) Statement {
	if len(p.tokens) > mostMatchTokens || !p.has(mayHoldFigure) {
		return nil
	}
	all := opened(p.tokens)
	if !endsAsFigures(all) {
		return nil
	}
	for start, first := range p.tokens {
		for len(all) > 0 && all[0].start < first.start {
			all = all[1:]
		}
		figures, ok := namedFigures(all)
		name := p.tokens[:start]
		if !ok || start > 0 && !isTeamName(p, name) {
			continue
		}
		// The letter in "Tom W 12" or "Ants [a] 3" is no column.
		isNamed := start > 0 && figures.count > 1
		if !isNamed && !figures.areSure() {
			continue
		}
		// "Ants -6 points" is a deduction, and "A 3" a team's points.
		if start > 0 && figures.signedPoints {
			return nil
		}
		switch {
		case figures.cause != "":
			return readingOf(entry.Unread, figures.cause)
		case start == 0:
			return &fragment{Kind: figuresAlone, figures: &figures.row}
		}
		return &fragment{Kind: nameAlone, Team: Name{p.name(name), isQuoted(name)}, figures: &figures.row}
	}
	return nil
}

// givesPoints tells a row in words, such as "Ants, 3rd (74 pts, +41 GD)", from a table's header.
func givesPoints(p phrase) bool {
	f, ok := rowInWords(p, Known{}).(*fragment)
	return ok && f.figures.Points != nil
}

func isTeamName(p phrase, tokens []token) bool { return p.name(tokens) != "" && !isTitle(tokens) }

// endsAsFigures spares most lines a try from each of their words.
func endsAsFigures(tokens []token) bool {
	if len(tokens) == 0 {
		return false
	}
	for n := 1; n <= min(len(tokens), longestColumnName+1); n++ {
		if column, _, length := columnAt(tokens[len(tokens)-n:]); length == n || column == formColumn {
			return true
		}
	}
	last := tokens[len(tokens)-1]
	return isFigure(last) || last.is(ordinal) || isForm(last)
}

func mayHoldFigure(t token) bool {
	isColumn := t.kind == word && roleOf(strings.TrimRight(t.text, "+-0123456789")) > teamColumn
	hasUnit := t.kind == number && !isDigit(rune(t.text[len(t.text)-1]))
	isMarked := t.isKind(bracket, note, colon) || t.is(ordinal|pointsWord)
	return isMarked || isColumn || hasUnit
}

// cutGlued returns the column's name and the figure of "P4" or "7pts", in their order, and nil for anything else.
func cutGlued(t token) []token {
	name := strings.TrimFunc(t.text, func(r rune) bool { return isDigit(r) || isDash(r) || r == '+' })
	if name == t.text || t.isKind(quoted, bracket, note) || roleOf(name) < placeColumn {
		return nil
	}
	before, after, _ := strings.Cut(t.text, name)
	return lex(before + " " + name + " " + after)
}

// opened takes tokens out of their brackets, parts a column's name from its figure in "7pts" and "P4", and leaves out all that only joins them.
// Each starts where the token that it came from does.
func opened(tokens []token) []token {
	all := make([]token, 0, len(tokens))
	for _, t := range tokens {
		before, glued := len(all), cutGlued(t)
		switch {
		case t.inBrackets():
			all = append(all, opened(lex(t.text))...)
		case glued != nil:
			all = append(all, glued...)
		case onlyJoins(t):
		default:
			all = append(all, t)
		}
		for i := before; i < len(all); i++ {
			all[i].start = t.start
		}
	}
	return all
}

func onlyJoins(t token) bool {
	isFiller := slices.Contains([]string{"and", "from", "after", "current"}, strings.ToLower(t.text)) || !strings.ContainsFunc(t.text, isWordly)
	return t.isPunctuation() || t.kind == word && isFiller
}

// figures are those of a row in words.
type figures struct {
	row   entry.Row
	cause string
	// count is of the columns named, and hasWord is set if one of their names is more than a letter.
	count                 int
	hasWord, signedPoints bool
}

// areSure tells figures with no team from "A 2 D 1", which is a result.
func (f figures) areSure() bool { return f.hasWord || f.count > 2 }

// namedFigures reads all of the tokens, or fails.
func namedFigures(tokens []token) (f figures, ok bool) {
	var taken [formColumn]bool
	for len(tokens) > 0 {
		column, name, figure, rest := nextFigure(tokens)
		switch {
		case column == noRole, column < formColumn && column != placeColumn && taken[column]:
			return f, false
		case column < formColumn:
			taken[column] = true
		}
		f.count++
		f.hasWord = f.hasWord || len(name) > 1 || column == placeColumn
		f.signedPoints = f.signedPoints || column == pointsColumn && figure.kind == signed
		f.cause = cmp.Or(f.cause, setFigure(&f.row, column, figure))
		tokens = rest
	}
	return f, f.count > 0
}

// nextFigure reads a place, or a column's name with a figure before or after it.
func nextFigure(tokens []token) (column role, name string, figure token, rest []token) {
	column, name, length := columnAt(tokens)
	switch first := tokens[0]; {
	case first.is(ordinal):
		rest = tokens[1:]
		if next, _, length := columnAt(rest); next == placeColumn {
			rest = rest[length:]
		}
		return placeColumn, "", first, rest
	case isFigure(first):
		column, name, length = columnAt(tokens[1:])
		figure, rest = first, tokens[1+length:]
	case column == formColumn && length < len(tokens):
		rest = tokens[length+1:]
		for len(rest) > 0 && isForm(rest[0]) {
			rest = rest[1:]
		}
		return column, name, figure, rest
	case length < len(tokens) && (isFigure(tokens[length]) || tokens[length].is(ordinal)):
		figure, rest = tokens[length], tokens[length+1:]
	default:
		return noRole, "", figure, nil
	}
	if figure.kind == score && column != goalsColumn && column != recordColumn {
		column = noRole
	}
	return column, name, figure, rest
}

// longestColumnName is in words.
const longestColumnName = 3

// columnAt returns the longest name of a figure's column that the tokens open with, and how many it takes.
func columnAt(tokens []token) (column role, name string, length int) {
	var key strings.Builder
	for i, t := range tokens[:min(len(tokens), longestColumnName)] {
		if t.kind != word {
			break
		}
		key.WriteString(ColumnKey(t.text))
		if found := roleOfKey(key.String()); found >= placeColumn && found != teamColumn {
			column, name, length = found, key.String(), i+1
		}
	}
	return column, name, length
}

// figureOf returns the field of a row that a column fills, or nil.
func figureOf(row *entry.Row, column role) **int {
	return [...]**int{
		playedColumn: &row.Played, wonColumn: &row.Won, drawnColumn: &row.Drawn, lostColumn: &row.Lost, forColumn: &row.GoalsFor,
		againstColumn: &row.GoalsAgainst, differenceColumn: &row.GoalDifference, pointsColumn: &row.Points, formColumn: nil,
	}[column]
}

// setFigure puts a column's figure in a row, or says why it cannot. A dash is a figure that is not known.
func setFigure(row *entry.Row, column role, f token) (cause string) {
	maySign := column == differenceColumn || column == pointsColumn
	hasNoFraction := f.kind == decimal && f.values[0] == float64(f.int())
	isWhole := f.kind == number || hasNoFraction
	switch record := recordIn(f); {
	case !column.isFigure():
	case column == recordColumn && record != nil:
		row.Won, row.Drawn, row.Lost = record.Won, record.Drawn, record.Lost
	case f.whole && (column == goalsColumn || column == differenceColumn):
		row.GoalsFor, row.GoalsAgainst = new(int(f.values[0])), new(int(f.values[1]))
	case f.kind == dash || column == goalsColumn || column == recordColumn:
	case isWhole, f.kind == signed && maySign:
		*figureOf(row, column) = new(f.int())
	case column == pointsColumn:
		return notWholePoints
	case f.isKind(decimal, date) && column >= forColumn: // fantasy points, as 1,204.5, are no goals
	default:
		return "lacks a whole number for one of its columns."
	}
	return ""
}
