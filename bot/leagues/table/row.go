package table

import (
	"cmp"
	"slices"
	"strings"

	"referee/bot/leagues/entry"
	"referee/bot/leagues/line"
	"referee/bot/leagues/token"
)

// Row takes a line as a row, if it is one. p is the line with its known names joined.
func (t *Table) Row(l token.Line, p token.Phrase, k line.Known) line.Reading {
	r := t.byCells(l)
	endsInPointsAlone := slices.Equal(t.roles[t.first:], []token.Role{token.PointsColumn})
	addsNothing := endsInPointsAlone && !t.has(token.PartColumn) // to "Ants 31"
	if !r.Found() && !addsNothing {
		r = t.byFigures(p, k)
	}
	if r.Found() && t.records > 0 && l.Count(func(t token.Token) bool { return token.RecordIn(t) != nil }) > t.records {
		r.Cause = "has more than one won-lost record. Keep only the column of the league's own."
	}
	if r.Found() {
		r.Cause = cmp.Or(t.fault, r.Cause)
	}
	return r
}

// byCells reads a row whose cells stand under the header's.
func (t *Table) byCells(l token.Line) line.Reading {
	team := t.column(token.TeamColumn)
	if t.Delimiter == 0 || team < 0 {
		return line.Reading{}
	}
	cells, _ := t.Split(l.Raw)
	fitsHeader := max(team, t.last) < len(cells) && len(cells) <= len(t.roles)
	if !fitsHeader || !strings.ContainsFunc(cells[team], func(r rune) bool { return token.IsWordCharacter(r) && !token.IsDigit(r) }) {
		return line.Reading{}
	}
	figures := make([]token.Token, t.Width())
	for i := range figures {
		figures[i] = token.Token{Kind: token.Dash}
		if !t.roles[t.first+i].IsFigure() {
			continue
		}
		cell := token.NewPhrase(cells[t.first+i])
		if tokens := token.Without(cell.Tokens, cell.IsMark); len(tokens) > 0 {
			figures[i] = tokens[0]
		}
	}
	name := token.NewPhrase(strings.TrimPrefix(token.WithoutBullet(cells[team]), l.Rank))
	for len(name.Tokens) > 1 && name.IsMark(name.Tokens[len(name.Tokens)-1]) {
		name.Tokens = name.Tokens[:len(name.Tokens)-1]
	}
	if len(name.Tokens) == 0 {
		return line.Reading{}
	}
	r := t.readFigures(figures)
	r.Home, r.InCells = entry.Tidy(name.String()), true
	for i, cell := range cells {
		// "Div" and "Conf" can also head a team's record against those.
		if t.roles[i] == token.PartColumn && token.RecordIn(token.Classify(cell)) == nil {
			r.Part = entry.PartName(r.Part, cell)
		}
	}
	return r
}

// byFigures finds the longest run of figures. The name comes before it, and a form guide or a remark may follow.
func (t *Table) byFigures(p token.Phrase, k line.Known) line.Reading {
	tokens := token.Without(p.Tokens, p.IsMark)
	if t.has(token.GoalsColumn) {
		tokens = token.WithGoalsJoined(tokens)
	}
	start, length := 0, 0
	for i, run := 1, 0; i < len(tokens); i++ {
		run++
		if !token.IsFigure(tokens[i]) && tokens[i].Kind != token.Dash {
			run = 0
		}
		if run > length {
			start, length = i+1-run, run
		}
	}
	// A division between the name and the figures is a word.
	if t.roles[t.first] == token.PartColumn && start > 1 && length == len(t.roles)-t.first-1 {
		start, length = start-1, length+1
	}
	if length < t.Width() {
		return line.Reading{}
	}
	// A run that ends in a score can be a result: "Ants 2 - 1 Bees".
	run := tokens[start:][:length]
	mayBeScore := length <= 2 || token.IsScore(run[length-1]) || run[length-2].Kind == token.Dash
	if mayBeScore && line.Match(p, k).Found() {
		return line.Reading{}
	}
	// The name may end in a number, as "Schalke 04" does, if the header has no column for it.
	columns := len(t.roles) - t.first
	if t.column(token.FormColumn) > t.last {
		columns = t.column(token.FormColumn) - t.first
	}
	firstIsNoColumn := length > columns || tokens[start].Padded
	if firstIsNoColumn && length > t.Width() && p.Name(tokens[:start+1]) != "" {
		start++
	}
	r := t.readFigures(tokens[start:][:t.Width()])
	name := tokens[:start]
	r.Part, name = t.partOf(p, name, tokens[start:])
	r.Home, r.Quoted[0] = p.Name(name), token.IsQuoted(name)
	if r.Home == "" {
		return line.Reading{}
	}
	if length > columns+1 {
		r.Cause = "has more numbers than the table's header has columns."
	}
	return r
}

// partOf finds a row's division among its tokens: the word in front of its name, one of its figures, or the words after those.
func (t *Table) partOf(p token.Phrase, name, rest []token.Token) (part string, nameAlone []token.Token) {
	column := t.column(token.PartColumn)
	switch at := column - t.first; {
	case column < 0, at >= len(rest):
	case at < 0:
		if len(name) > 1 {
			return entry.PartName(name[0].Text), name[1:]
		}
	case token.RecordIn(rest[at]) != nil:
	case column == len(t.roles)-1:
		return entry.PartName(token.Phrase{Source: p.Source, Tokens: rest[at:]}.String()), name
	default:
		return entry.PartName(rest[at].Text), name
	}
	return "", name
}

// readFigures reads the figures of the columns from first to last.
func (t *Table) readFigures(figures []token.Token) line.Reading {
	r := line.Reading{Entry: entry.Entry{Kind: entry.Standing, Row: &entry.Row{}}}
	for i, f := range figures {
		r.Cause = cmp.Or(r.Cause, line.SetFigure(r.Row, t.roles[t.first+i], f))
	}
	everyColumnKnown := !slices.Contains(t.roles[t.first:t.last], token.NoRole)
	r.Cause = cmp.Or(r.Cause, r.Row.Complete(everyColumnKnown))
	return r
}
