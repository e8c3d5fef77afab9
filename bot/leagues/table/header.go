// Package table takes the header of a league table, and gives back a [Table] that reads each line below it into a team's row.
package table

import (
	"slices"
	"strings"

	"referee/bot/leagues/entry"
	"referee/bot/leagues/line"
	"referee/bot/leagues/token"
)

// A Table reads rows by their header.
type Table struct {
	// roles has one for each column.
	roles []token.Role
	// The figures that are used lie in the columns from first to last.
	first, last int
	// Splitter has no delimiter if the header's columns are separated by spaces.
	Splitter
	// Caption is what the header calls the column of names, if that is no known word.
	Caption string
	// records is how many won-lost records a row may have, or 0 for any number. It is set where one of them gives the points.
	records int
	// fault is why no row can be read.
	fault string
}

// FindHeaders has the table that each line is the header of, or nil. A line of column names is a header if figures follow it.
func FindHeaders(lines []token.Line) []*Table {
	const within = 3
	headers := make([]*Table, len(lines))
	for i, l := range lines {
		below := lines[i+1 : min(i+1+within, len(lines))]
		if !slices.ContainsFunc(below, func(l token.Line) bool { return strings.ContainsFunc(l.Text, token.IsDigit) }) {
			continue
		}
		if t := header(l.Raw); t != nil && !line.GivesPoints(l.Phrase) {
			headers[i] = t
		}
	}
	return headers
}

// LongestHeader is in bytes.
const LongestHeader = 16 << 10

// IsHeader reports whether a line names the columns of a league table.
func IsHeader(line string) bool { return header(line) != nil }

func header(line string) *Table {
	if len(line) > LongestHeader || strings.Contains(line, ": ") {
		return nil
	}
	for _, delimiter := range Delimiters {
		if !strings.ContainsRune(line, delimiter) {
			continue
		}
		cells, _ := Splitter{Delimiter: delimiter}.Split(line)
		if t := newLeagueTable(cells, delimiter); t != nil {
			return t
		}
	}
	return newLeagueTable(headerWords(line), 0)
}

// headerWords cuts a header whose columns are separated by spaces, and returns nil for a sentence. Two words are
// one column if they make a name together, or both belong to a caption such as "AFC East".
func headerWords(text string) (cells []string) {
	const maxWords, maxUnknown = 60, 3
	if strings.ContainsAny(text, `"“`) {
		return nil
	}
	count, smallWords, known, lastKey := 0, 0, false, ""
	for word := range strings.FieldsFuncSeq(text, token.IsGap) {
		key, last := token.ColumnKey(word), len(cells)-1
		isUnknown := token.RoleOfKey(key) < token.PlaceColumn
		isOtherWord := isUnknown && len(key) > 2
		followsCaption := last == 0 && token.RoleOfKey(lastKey) < token.PlaceColumn
		isCaption := followsCaption && (isOtherWord || isGroupLetter(cells[0], word))
		endsName := len(lastKey) > 2 && key != "" && areOneColumn(text, lastKey, key)
		if isOtherWord && !endsName && word == strings.ToLower(word) {
			smallWords++
		}
		isMatch := token.ClassOf(key)&(token.Beat|token.Versus) != 0 && count <= 2
		opensWithNoColumn := count == maxUnknown && !known && isUnknown
		isSentence := count == maxWords || smallWords > 1 || opensWithNoColumn
		switch {
		case isCaption && count < maxUnknown, endsName:
			cells[last] += " " + word
			lastKey = token.ColumnKey(cells[last])
		case token.StartsWithDigit(word), isMatch, isSentence:
			return nil
		default:
			cells, lastKey = append(cells, word), key
		}
		count++
		known = known || token.RoleOfKey(lastKey) != token.NoRole
	}
	return cells
}

// areOneColumn takes "Matches Won" as two, unless the header has that first word again, as in "Matches Lost".
func areOneColumn(header, first, second string) bool {
	together := token.RoleOfKey(first + second)
	if together == token.WonColumn {
		return strings.Count(strings.ToLower(header), first) > 1
	}
	return together != token.NoRole
}

// isGroupLetter tells the "A" of "Group A P W D L" from the "W" of "Division W L".
func isGroupLetter(before, word string) bool {
	return token.NamesGroup(before+" "+word) && token.RoleOf(word) != token.PlayedColumn && token.RoleOf(word) != token.WonColumn
}

// newLeagueTable returns nil unless the columns give points, or wins and defeats.
func newLeagueTable(cells []string, delimiter rune) *Table {
	t, named := &Table{Splitter: Splitter{Delimiter: delimiter}}, 0
	for _, cell := range cells {
		t.roles = append(t.roles, token.RoleOf(cell))
		if token.RoleOf(cell) >= token.PlaceColumn {
			named++
		}
	}
	// "P" is played if it comes first, and points if it comes after the defeats.
	for i, cell := range cells {
		if slices.Contains(t.roles[:i], token.LostColumn) && token.ColumnKey(cell) == "p" && !t.has(token.PointsColumn) {
			t.roles[i] = token.PointsColumn
		}
	}
	// What follows the points and a form guide is that column's own heading: "Form, last 6 games".
	if form, points := t.column(token.FormColumn), t.column(token.PointsColumn); form > points && points >= 0 {
		clear(t.roles[form+1:])
	}
	if named < 2 || !t.givesPoints() {
		return nil
	}
	t.findNames(cells)
	t.findFigures()
	hadPoints := t.has(token.PointsColumn)
	t.dropRepeats()
	if !t.givesPoints() || hadPoints && !t.has(token.PointsColumn) {
		t.fault = "stands under a header that has its points, or its wins and defeats, twice. Keep only the league's own columns."
	}
	if !t.has(token.PointsColumn) && !t.has(token.WonColumn) {
		t.records = 1 + len(slices.DeleteFunc(slices.Clone(cells), func(cell string) bool { return !isPartRecord(cell) }))
	}
	// A "P" further along, among words that are not known, is a column of another language.
	played := t.column(token.PlayedColumn)
	isAmongUnknown := played > t.first+1 && slices.Contains(t.roles[t.first:played], token.NoRole)
	if isAmongUnknown && !t.has(token.WonColumn) && token.ColumnKey(cells[played]) == "p" {
		t.roles[played] = token.NoRole
	}
	return t
}

// isPartRecord reports whether a column's record is of only some of the matches.
func isPartRecord(name string) bool {
	return slices.Contains([]string{"home", "away", "road", "l10", "last10"}, token.ColumnKey(name))
}

func (t *Table) givesPoints() bool {
	hasRecord := t.has(token.RecordColumn) || t.has(token.WonColumn) && t.has(token.LostColumn)
	return t.has(token.PointsColumn) || hasRecord
}

// findNames takes the first unknown column before the figures as that of the names, unless one is headed so.
// With no other, "Division" heads the names.
func (t *Table) findNames(cells []string) {
	if t.has(token.TeamColumn) {
		return
	}
	for _, wanted := range []token.Role{token.NoRole, token.PartColumn} {
		for i, r := range t.roles[:slices.IndexFunc(t.roles, token.Role.IsFigure)] {
			if r == wanted && cells[i] != "" {
				t.roles[i], t.Caption = token.TeamColumn, entry.PartName(cells[i])
				return
			}
		}
	}
}

func (t *Table) findFigures() {
	t.first = slices.IndexFunc(t.roles, token.Role.IsFigure)
	for i, r := range t.roles {
		if r.IsFigure() {
			t.last = i
		}
	}
	// With only spaces to go by, any column between the name and the first known figure is a figure too.
	if name := t.column(token.TeamColumn); t.Delimiter == 0 && name >= 0 && name < t.first {
		t.first = name + 1
	}
}

// dropRepeats ignores columns that stand more than once, as for home, away and in all: which are which cannot be told.
func (t *Table) dropRepeats() {
	var count [token.FormColumn + 1]int
	for _, r := range t.roles {
		count[r]++
	}
	for i, r := range t.roles {
		if r.IsFigure() && count[r] > 1 {
			t.roles[i] = token.NoRole
		}
	}
}

func (t *Table) column(r token.Role) int { return slices.Index(t.roles, r) }

func (t *Table) has(r token.Role) bool { return slices.Contains(t.roles, r) }

// Width is how many figures a row has.
func (t *Table) Width() int { return t.last - t.first + 1 }
