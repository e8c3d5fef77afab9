package paste

import (
	"cmp"
	"slices"
	"strings"

	"referee/bot/leagues/entry"
)

// Row takes a line as a row, if it is one. p is the line with its known names joined.
func (t *leagueTable) Row(l line, p phrase, k Known) reading {
	r := t.byCells(l)
	endsInPointsAlone := slices.Equal(t.roles[t.first:], []role{pointsColumn})
	addsNothing := endsInPointsAlone && !t.has(partColumn) // to "Ants 31"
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
	figures := make([]token, t.Width())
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
	r := t.readFigures(figures)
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
	if t.has(goalsColumn) {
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
	if length < t.Width() {
		return reading{}
	}
	// A run that ends in a score can be a result: "Ants 2 - 1 Bees".
	run := tokens[start:][:length]
	mayBeScore := length <= 2 || isScore(run[length-1]) || run[length-2].kind == dash
	if mayBeScore && match(p, k).found() {
		return reading{}
	}
	// The name may end in a number, as "Schalke 04" does, if the header has no column for it.
	columns := len(t.roles) - t.first
	if t.column(formColumn) > t.last {
		columns = t.column(formColumn) - t.first
	}
	firstIsNoColumn := length > columns || tokens[start].padded
	if firstIsNoColumn && length > t.Width() && p.name(tokens[:start+1]) != "" {
		start++
	}
	r := t.readFigures(tokens[start:][:t.Width()])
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

// readFigures reads the figures of the columns from first to last.
func (t *leagueTable) readFigures(figures []token) reading {
	r := reading{Entry: entry.Entry{Kind: entry.Standing, Row: &entry.Row{}}}
	for i, f := range figures {
		r.Cause = cmp.Or(r.Cause, setFigure(r.Row, t.roles[t.first+i], f))
	}
	everyColumnKnown := !slices.Contains(t.roles[t.first:t.last], noRole)
	r.Cause = cmp.Or(r.Cause, r.Row.Complete(everyColumnKnown))
	return r
}
