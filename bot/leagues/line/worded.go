package line

import (
	"cmp"
	"strings"

	"referee/bot/leagues/entry"
	"referee/bot/leagues/token"
)

// rowInWords reads a name and figures that each have a column's name beside them, or such figures alone:
// "Ants (2nd, 7pts, P4)", "Ants - 9 points, played 5", "Place: 1st Pts: 44". It returns nil for anything else.
func rowInWords(p token.Phrase, _ Known) Statement {
	if len(p.Tokens) > maxMatchTokens || !p.Has(mayHoldFigure) {
		return nil
	}
	all := opened(p.Tokens)
	if !endsAsFigures(all) {
		return nil
	}
	for start, first := range p.Tokens {
		for len(all) > 0 && all[0].Start < first.Start {
			all = all[1:]
		}
		figures, ok := namedFigures(all)
		name := p.Tokens[:start]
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
			return &Fragment{Kind: FiguresAlone, Figures: &figures.row}
		}
		return &Fragment{Kind: NameAlone, Team: Name{p.Name(name), token.IsQuoted(name)}, Figures: &figures.row}
	}
	return nil
}

// GivesPoints tells a row in words, such as "Ants, 3rd (74 pts, +41 GD)", from a table's header.
func GivesPoints(p token.Phrase) bool {
	f, ok := rowInWords(p, Known{}).(*Fragment)
	return ok && f.Figures.Points != nil
}

func isTeamName(p token.Phrase, tokens []token.Token) bool {
	return p.Name(tokens) != "" && !token.IsTitle(tokens)
}

// endsAsFigures spares most lines a try from each of their words.
func endsAsFigures(tokens []token.Token) bool {
	if len(tokens) == 0 {
		return false
	}
	for n := 1; n <= min(len(tokens), longestColumnName+1); n++ {
		if column, _, length := columnAt(tokens[len(tokens)-n:]); length == n || column == token.FormColumn {
			return true
		}
	}
	last := tokens[len(tokens)-1]
	return token.IsFigure(last) || last.Is(token.Ordinal) || token.IsForm(last)
}

func mayHoldFigure(t token.Token) bool {
	isColumn := t.Kind == token.Word && token.RoleOf(strings.TrimRight(t.Text, "+-0123456789")) > token.TeamColumn
	hasUnit := t.Kind == token.Number && !token.IsDigit(rune(t.Text[len(t.Text)-1]))
	isMarked := t.IsKind(token.Bracket, token.Note, token.Colon) || t.Is(token.Ordinal|token.PointsWord)
	return isMarked || isColumn || hasUnit
}

// cutGlued returns the column's name and the figure of "P4" or "7pts", in their order, and nil for anything else.
func cutGlued(t token.Token) []token.Token {
	name := strings.TrimFunc(t.Text, func(r rune) bool { return token.IsDigit(r) || token.IsDash(r) || r == '+' })
	if name == t.Text || t.IsKind(token.Quoted, token.Bracket, token.Note) || token.RoleOf(name) < token.PlaceColumn {
		return nil
	}
	before, after, _ := strings.Cut(t.Text, name)
	return token.Lex(before + " " + name + " " + after)
}

// opened takes tokens out of their brackets, separates a column's name from its figure in "7pts" and "P4", and leaves out all that only joins them.
// Each starts where the token that it came from does.
func opened(tokens []token.Token) []token.Token {
	all := make([]token.Token, 0, len(tokens))
	for _, t := range tokens {
		before, glued := len(all), cutGlued(t)
		switch {
		case t.InBrackets():
			all = append(all, opened(token.Lex(t.Text))...)
		case glued != nil:
			all = append(all, glued...)
		case onlyJoins(t):
		default:
			all = append(all, t)
		}
		for i := before; i < len(all); i++ {
			all[i].Start = t.Start
		}
	}
	return all
}

func onlyJoins(t token.Token) bool {
	isFiller := isOneOf(t, "and", "from", "after", "current") || !strings.ContainsFunc(t.Text, token.IsWordCharacter)
	return t.IsPunctuation() || t.Kind == token.Word && isFiller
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
func namedFigures(tokens []token.Token) (f figures, ok bool) {
	var taken [token.FormColumn]bool
	for len(tokens) > 0 {
		column, name, figure, rest := nextFigure(tokens)
		switch {
		case column == token.NoRole, column < token.FormColumn && column != token.PlaceColumn && taken[column]:
			return f, false
		case column < token.FormColumn:
			taken[column] = true
		}
		f.count++
		f.hasWord = f.hasWord || len(name) > 1 || column == token.PlaceColumn
		f.signedPoints = f.signedPoints || column == token.PointsColumn && figure.Kind == token.Signed
		f.cause = cmp.Or(f.cause, SetFigure(&f.row, column, figure))
		tokens = rest
	}
	return f, f.count > 0
}

// nextFigure reads a place, or a column's name with a figure before or after it.
func nextFigure(tokens []token.Token) (column token.Role, name string, figure token.Token, rest []token.Token) {
	column, name, length := columnAt(tokens)
	switch first := tokens[0]; {
	case first.Is(token.Ordinal):
		rest = tokens[1:]
		if next, _, length := columnAt(rest); next == token.PlaceColumn {
			rest = rest[length:]
		}
		return token.PlaceColumn, "", first, rest
	case token.IsFigure(first):
		column, name, length = columnAt(tokens[1:])
		figure, rest = first, tokens[1+length:]
	case column == token.FormColumn && length < len(tokens):
		rest = tokens[length+1:]
		for len(rest) > 0 && token.IsForm(rest[0]) {
			rest = rest[1:]
		}
		return column, name, figure, rest
	case length < len(tokens) && (token.IsFigure(tokens[length]) || tokens[length].Is(token.Ordinal)):
		figure, rest = tokens[length], tokens[length+1:]
	default:
		return token.NoRole, "", figure, nil
	}
	if figure.Kind == token.Score && column != token.GoalsColumn && column != token.RecordColumn {
		column = token.NoRole
	}
	return column, name, figure, rest
}

// longestColumnName is in words.
const longestColumnName = 3

// columnAt returns the longest name of a figure's column that the tokens open with, and how many it takes.
func columnAt(tokens []token.Token) (column token.Role, name string, length int) {
	var key strings.Builder
	for i, t := range tokens[:min(len(tokens), longestColumnName)] {
		if t.Kind != token.Word {
			break
		}
		key.WriteString(token.ColumnKey(t.Text))
		if found := token.RoleOfKey(key.String()); found >= token.PlaceColumn && found != token.TeamColumn {
			column, name, length = found, key.String(), i+1
		}
	}
	return column, name, length
}

// FigureOf returns the field of a row that a column fills, or nil.
func FigureOf(row *entry.Row, column token.Role) **int {
	return [...]**int{
		token.PlayedColumn: &row.Played, token.WonColumn: &row.Won, token.DrawnColumn: &row.Drawn, token.LostColumn: &row.Lost, token.ForColumn: &row.GoalsFor,
		token.AgainstColumn: &row.GoalsAgainst, token.DifferenceColumn: &row.GoalDifference, token.PointsColumn: &row.Points, token.FormColumn: nil,
	}[column]
}

// SetFigure puts a column's figure in a row, or says why it cannot. A dash is a figure that is not known.
func SetFigure(row *entry.Row, column token.Role, f token.Token) (cause string) {
	maySign := column == token.DifferenceColumn || column == token.PointsColumn
	switch record := token.RecordIn(f); {
	case !column.IsFigure():
	case column == token.RecordColumn && record != nil:
		row.Won, row.Drawn, row.Lost = record.Won, record.Drawn, record.Lost
	case f.Whole && (column == token.GoalsColumn || column == token.DifferenceColumn):
		row.GoalsFor, row.GoalsAgainst = new(int(f.Values[0])), new(int(f.Values[1]))
	case f.Kind == token.Dash || column == token.GoalsColumn || column == token.RecordColumn:
	case f.IsWhole(), f.Kind == token.Signed && maySign:
		*FigureOf(row, column) = new(f.Int())
	case column == token.PointsColumn:
		return notWholePoints
	case f.IsKind(token.Decimal, token.Date) && column >= token.ForColumn: // fantasy points, as 1,204.5, are no goals
	default:
		return "lacks a whole number for one of its columns."
	}
	return ""
}
