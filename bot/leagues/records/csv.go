package records

import (
	"context"
	"slices"
	"strings"
	"unicode"

	"referee/bot/leagues/entry"
	"referee/bot/leagues/table"
	"referee/bot/leagues/token"
)

// A sheet is the rows under one header.
type sheet struct {
	*columns
	table.Splitter
	rows []record
}

// maxCellLines is how many lines a cell in quotation marks may take. Past that, the mark was never closed.
const maxCellLines = 10

// readCSV takes the rows under each header of matches, up to a league table's header. A line of one cell, such as a title, is left in the text.
func readCSV(ctx context.Context, text string) (entries []entry.Entry, rest string, err error) {
	lines, err := token.RawLines(text)
	if err != nil {
		return nil, "", err
	}
	var sheets []*sheet
	var current *sheet
	var left []token.RawLine
	for len(lines) > 0 && ctx.Err() == nil {
		l, used := lines[0], 1
		switch next := header(l.Text); {
		case next != nil && current != nil && slices.Equal(next.keys, current.keys): // repeated, as at the top of each page
		case next != nil:
			if (next.homeGoals < 0) != (next.awayGoals < 0) && !next.hasResults() {
				return nil, "", l.Where.Refuse("only one side has a column of goals. Name them home_score and away_score.")
			}
			current = next
			sheets = append(sheets, next)
		case current == nil || strings.HasPrefix(l.Text, "# "):
			used = 0
		case !hasFigureCell(l.Text) && table.IsHeader(l.Text):
			current, used = nil, 0
		default:
			if used, err = current.readRow(lines); err != nil {
				return nil, "", err
			}
		}
		if used == 0 {
			left = append(left, l)
		}
		lines = lines[max(used, 1):]
	}
	if sheets == nil {
		return nil, text, ctx.Err()
	}
	for _, t := range sheets {
		matches, err := readTable(ctx, t.rows)
		if err != nil {
			return nil, "", err
		}
		entries = append(entries, matches...)
	}
	return entries, inPlace(left), ctx.Err()
}

// inPlace writes each line at its own number.
func inPlace(lines []token.RawLine) string {
	var text strings.Builder
	at := entry.Where(1)
	for _, l := range lines {
		text.WriteString(strings.Repeat("\n", int(l.Where-at)) + l.Text)
		at = l.Where
	}
	return text.String()
}

// header returns the sheet that a line is the header of, or nil.
func header(text string) *sheet {
	if len(text) > table.LongestHeader || hasFigureCell(text) {
		return nil
	}
	for _, delimiter := range table.Delimiters {
		if !strings.ContainsRune(text, delimiter) {
			continue
		}
		splitter := table.Splitter{Delimiter: delimiter}
		cells, _ := splitter.Split(text)
		// A league table can have columns for its home and away records.
		if c := newColumns(cells); c != nil && (c.hasResults() || !table.IsHeader(text)) {
			return &sheet{columns: c, Splitter: splitter}
		}
	}
	return nil
}

// hasFigureCell reports whether a cell is a number, a score or a date, as no column's name is. That spares most rows a closer look.
func hasFigureCell(text string) bool {
	const separators = ",;|\t\""
	for cell := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(separators, r) }) {
		if '0' <= cell[0] && cell[0] <= '9' && !strings.ContainsFunc(cell, unicode.IsLetter) {
			return true
		}
	}
	return false
}

// readRow returns how many lines the row took, or 0 if the line has only one cell.
func (t *sheet) readRow(lines []token.RawLine) (used int, err error) {
	row, where := lines[0].Text, lines[0].Where
	for used = 1; t.opensQuote(row); used++ {
		if used == min(len(lines), maxCellLines) {
			return 0, where.Refuse("a quotation mark is never closed.")
		}
		row += " " + lines[used].Text
	}
	cells, ok := t.Split(row)
	if !ok {
		return 0, where.Refuse("the row passes the limit of 1,000 cells.")
	}
	filled := 0
	for _, cell := range cells {
		filled += min(len(cell), 1)
	}
	if filled <= 1 && used == 1 {
		return 0, nil
	}
	t.rows = append(t.rows, record{where: where, text: strings.Trim(lines[0].Text, ",;| \t"), columns: t.columns, cells: cells})
	return used, nil
}

// opensQuote reports whether a cell starts with a quotation mark that the row does not close.
func (t *sheet) opensQuote(row string) bool {
	opened := strings.HasPrefix(row, `"`) || strings.Contains(row, string(t.Delimiter)+`"`)
	return opened && strings.Count(row, `"`)%2 == 1
}
