package paste

import (
	"cmp"
	"slices"
	"strings"

	"referee/bot/leagues/entry"
)

// read takes a line as a row, if it is one.
func (t *leagueTable) read(l line, p phrase, k Known) reading {
	r := t.byCells(l)
	addsNothing := t.width() == 1 && t.last == len(t.roles)-1 && t.roles[t.last] == pointsColumn && t.column(partColumn) < 0 // to "Ants 31"
	if !r.found() && !addsNothing {
		r = t.byFigures(p, k)
	}
	if r.found() {
		r.Cause = cmp.Or(t.fault, r.Cause)
	}
	return r
}

// byCells reads a row whose cells stand under the header's.
func (t *leagueTable) byCells(l line) reading {
	team := t.column(teamColumn)
	if t.Delimiter == 0 || team < 0 {
		return reading{}
	}
	cells, _ := t.Split(l.raw)
	fitsHeader := max(team, t.last) < len(cells) && len(cells) <= len(t.roles)
	if !fitsHeader || !strings.ContainsFunc(cells[team], func(r rune) bool { return isWordly(r) && !isDigit(r) }) {
		return reading{}
	}
	figures := make([]token, t.width())
	for i := range figures {
		figures[i] = token{kind: dash}
		if !t.roles[t.first+i].isFigure() {
			continue
		}
		cell := newPhrase(cells[t.first+i])
		if tokens := without(cell.tokens, cell.isMark); len(tokens) > 0 {
			figures[i] = tokens[0]
		}
	}
	name := newPhrase(strings.TrimPrefix(withoutBullet(cells[team]), l.rank))
	for len(name.tokens) > 1 && name.isMark(name.tokens[len(name.tokens)-1]) {
		name.tokens = name.tokens[:len(name.tokens)-1]
	}
	if len(name.tokens) == 0 {
		return reading{}
	}
	r := t.row(figures)
	r.Home, r.InCells = entry.Tidy(name.text()), true
	for i, cell := range cells {
		// "Div" and "Conf" can also head a team's record against those.
		if t.roles[i] == partColumn && recordIn(classify(cell)) == nil {
			r.Part = entry.PartName(r.Part, cell)
		}
	}
	return r
}

// byFigures finds the longest run of figures. The name comes before it, and a form guide or a remark may follow.
func (t *leagueTable) byFigures(p phrase, k Known) reading {
	tokens := without(p.tokens, p.isMark)
	if t.column(goalsColumn) >= 0 {
		tokens = withGoalsJoined(tokens)
	}
	start, length := 0, 0
	for i, run := 1, 0; i < len(tokens); i++ {
		run++
		if !isFigure(tokens[i]) && tokens[i].kind != dash {
			run = 0
		}
		if run > length {
			start, length = i+1-run, run
		}
	}
	// A division between the name and the figures is a word.
	if t.roles[t.first] == partColumn && start > 1 && length == len(t.roles)-t.first-1 {
		start, length = start-1, length+1
	}
	if length < t.width() {
		return reading{}
	}
	// A run that ends in a score can be a result: "Ants 2 - 1 Bees".
	run := tokens[start:][:length]
	mayBeScore := isScore(run[length-1]) || length >= 3 && run[length-2].kind == dash || length <= 2
	if mayBeScore && match(p, k).found() {
		return reading{}
	}
	// The name may end in a number, as "Schalke 04" does, if the header has no column for it.
	columns := len(t.roles) - t.first
	if t.column(formColumn) > t.last {
		columns = t.column(formColumn) - t.first
	}
	if (length > columns || tokens[start].padded) && length > t.width() && p.name(tokens[:start+1]) != "" {
		start++
	}
	r := t.row(tokens[start:][:t.width()])
	name := tokens[:start]
	r.Part, name = t.partOf(p, name, tokens[start:])
	r.Home, r.Quoted[0] = p.name(name), isQuoted(name)
	if r.Home == "" {
		return reading{}
	}
	if length > columns+1 {
		r.Cause = "has more numbers than the table's header has columns."
	}
	return r
}

// partOf finds a row's division among its tokens: the word in front of its name, one of its figures, or the words after those.
func (t *leagueTable) partOf(p phrase, name, rest []token) (part string, nameAlone []token) {
	column := t.column(partColumn)
	switch at := column - t.first; {
	case column < 0, at >= len(rest):
	case at < 0:
		if len(name) > 1 {
			return entry.PartName(name[0].text), name[1:]
		}
	case recordIn(rest[at]) != nil:
	case column == len(t.roles)-1:
		return entry.PartName(phrase{p.line, rest[at:]}.text()), name
	default:
		return entry.PartName(rest[at].text), name
	}
	return "", name
}

// row reads the figures of the columns from first to last.
func (t *leagueTable) row(figures []token) reading {
	r := reading{Entry: entry.Entry{Kind: entry.Standing, Row: &entry.Row{}}}
	for i, f := range figures {
		r.Cause = cmp.Or(r.Cause, setFigure(r.Row, t.roles[t.first+i], f))
	}
	everyColumnKnown := !slices.Contains(t.roles[t.first:t.last], noRole)
	r.Cause = cmp.Or(r.Cause, complete(r.Row, everyColumnKnown))
	return r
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
	isWhole := f.kind == number || f.kind == signed && maySign || f.kind == decimal && f.values[0] == float64(f.int())
	switch record := recordIn(f); {
	case !column.isFigure():
	case column == recordColumn && record != nil:
		row.Won, row.Drawn, row.Lost = record.Won, record.Drawn, record.Lost
	case f.whole && (column == goalsColumn || column == differenceColumn):
		row.GoalsFor, row.GoalsAgainst = new(int(f.values[0])), new(int(f.values[1]))
	case f.kind == dash || column == goalsColumn || column == recordColumn:
	case isWhole:
		*figureOf(row, column) = new(f.int())
	case column == pointsColumn:
		return notWholePoints
	case (f.kind == decimal || f.kind == date) && column >= forColumn: // fantasy points, as 1,204.5, are no goals
	default:
		return "lacks a whole number for one of its columns."
	}
	return ""
}

// complete fills in what follows from the rest, and says what does not add up. Matches that were neither won nor lost
// count as drawn, so a table with columns such as defeats in overtime shows whether its points fit a system.
func complete(row *entry.Row, everyColumnKnown bool) (cause string) {
	if row.GoalsFor == nil || row.GoalsAgainst == nil {
		row.GoalsFor, row.GoalsAgainst = nil, nil
	} else if difference := *row.GoalsFor - *row.GoalsAgainst; row.GoalDifference == nil || *row.GoalDifference == difference {
		row.GoalDifference = &difference
	} else {
		return "does not add up: the goal difference is not goals for less goals against."
	}
	switch {
	case (row.Won == nil || row.Lost == nil) && row.Points == nil:
		return "has no points."
	case row.Won == nil || row.Lost == nil:
		row.Won, row.Drawn, row.Lost = nil, nil, nil
		return ""
	}
	decided, drawn := *row.Won+*row.Lost, *cmp.Or(row.Drawn, new(0))
	row.Played = cmp.Or(row.Played, new(decided+drawn))
	mayHaveOthers := row.Points != nil && (row.Drawn == nil || !everyColumnKnown)
	if others := *row.Played - decided - drawn; others < 0 || others > 0 && !mayHaveOthers {
		return "does not add up: played is not won, drawn and lost together."
	}
	row.Drawn = new(*row.Played - decided)
	return ""
}
