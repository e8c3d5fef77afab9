package paste

import (
	"slices"
	"strings"

	"referee/bot/leagues/entry"
)

// A leagueTable reads rows by their header.
type leagueTable struct {
	// roles has one for each column.
	roles []role
	// The figures that are used lie in the columns from first to last.
	first, last int
	// Splitter has no delimiter if the header's columns are separated by spaces.
	Splitter
	// caption is what the header calls the column of names, if that is no known word.
	caption string
	// fault is why no row can be read.
	fault string
}

// findHeaders has the table that each line is the header of, or nil. A line of column names is a header if figures follow it.
func findHeaders(lines []line) []*leagueTable {
	const within = 3
	headers := make([]*leagueTable, len(lines))
	for i, l := range lines {
		below := lines[i+1 : min(i+1+within, len(lines))]
		if !slices.ContainsFunc(below, func(l line) bool { return strings.ContainsFunc(l.Text, isDigit) }) {
			continue
		}
		if t := header(l.raw); t != nil && !givesPoints(l.phrase) {
			headers[i] = t
		}
	}
	return headers
}

// LongestHeader is in bytes.
const LongestHeader = 16 << 10

// IsTableHeader reports whether a line names the columns of a league table.
func IsTableHeader(line string) bool { return header(line) != nil }

func header(line string) *leagueTable {
	if len(line) > LongestHeader || strings.Contains(line, ": ") {
		return nil
	}
	for _, delimiter := range Delimiters {
		if !strings.ContainsRune(line, delimiter) {
			continue
		}
		cells, _ := (&Splitter{Delimiter: delimiter}).Split(line)
		if t := newLeagueTable(cells, delimiter); t != nil {
			return t
		}
	}
	return newLeagueTable(headerWords(line), 0)
}

// headerWords cuts a header whose columns are separated by spaces, and returns nil for a sentence. Two words are
// one column if they make a name together, or both belong to a caption such as "AFC East".
func headerWords(text string) (cells []string) {
	const mostWords, mostUnknown = 60, 3
	if strings.ContainsAny(text, `"“`) {
		return nil
	}
	count, smallWords, known, lastKey := 0, 0, false, ""
	for word := range strings.FieldsFuncSeq(text, isGap) {
		key, last := ColumnKey(word), len(cells)-1
		isUnknown := roleOfKey(key) < placeColumn
		isOtherWord := isUnknown && len(key) > 2
		followsCaption := last == 0 && roleOfKey(lastKey) < placeColumn
		isCaption := followsCaption && (isOtherWord || isGroupLetter(cells[0], word))
		endsName := len(lastKey) > 2 && key != "" && roleOfKey(lastKey+key) != noRole
		if isOtherWord && !endsName && word == strings.ToLower(word) {
			smallWords++
		}
		isMatch := classOf(key)&(beat|versus) != 0 && count <= 2
		opensWithNoColumn := count == mostUnknown && !known && isUnknown
		isSentence := count == mostWords || smallWords > 1 || opensWithNoColumn
		switch {
		case isCaption && count < mostUnknown, endsName:
			cells[last] += " " + word
			lastKey = ColumnKey(cells[last])
		case startsWithDigit(word), isMatch, isSentence:
			return nil
		default:
			cells, lastKey = append(cells, word), key
		}
		count++
		known = known || roleOfKey(lastKey) != noRole
	}
	return cells
}

// isGroupLetter tells the "A" of "Group A P W D L" from the "W" of "Division W L".
func isGroupLetter(before, word string) bool {
	return IsGroup(before+" "+word) && roleOf(word) != playedColumn && roleOf(word) != wonColumn
}

// newLeagueTable returns nil unless the columns give points, or wins and defeats.
func newLeagueTable(cells []string, delimiter rune) *leagueTable {
	t, named := &leagueTable{Splitter: Splitter{Delimiter: delimiter}}, 0
	for _, cell := range cells {
		t.roles = append(t.roles, roleOf(cell))
		if roleOf(cell) >= placeColumn {
			named++
		}
	}
	// "P" is played if it comes first, and points if it comes after the defeats.
	for i, cell := range cells {
		if slices.Contains(t.roles[:i], lostColumn) && ColumnKey(cell) == "p" && !t.has(pointsColumn) {
			t.roles[i] = pointsColumn
		}
	}
	// What follows the points and a form guide is that column's own heading: "Form, last 6 games".
	if form, points := t.column(formColumn), t.column(pointsColumn); form > points && points >= 0 {
		clear(t.roles[form+1:])
	}
	if named < 2 || !t.givesPoints() {
		return nil
	}
	t.findNames(cells)
	t.findFigures()
	hadPoints := t.has(pointsColumn)
	t.dropRepeats()
	if !t.givesPoints() || hadPoints && !t.has(pointsColumn) {
		t.fault = "stands under a header that has its points, or its wins and defeats, twice. Keep only the league's own columns."
	}
	// A "P" further along, among words that are not known, is a column of another language.
	played := t.column(playedColumn)
	isAmongUnknown := played > t.first+1 && slices.Contains(t.roles[t.first:played], noRole)
	if isAmongUnknown && !t.has(wonColumn) && ColumnKey(cells[played]) == "p" {
		t.roles[played] = noRole
	}
	return t
}

func (t *leagueTable) givesPoints() bool {
	hasRecord := t.has(recordColumn) || t.has(wonColumn) && t.has(lostColumn)
	return t.has(pointsColumn) || hasRecord
}

// findNames takes the first unknown column before the figures as that of the names, unless one is headed so.
// With no other, "Division" heads the names.
func (t *leagueTable) findNames(cells []string) {
	if t.has(teamColumn) {
		return
	}
	for _, wanted := range []role{noRole, partColumn} {
		for i, r := range t.roles[:slices.IndexFunc(t.roles, role.isFigure)] {
			if r == wanted && cells[i] != "" {
				t.roles[i], t.caption = teamColumn, entry.PartName(cells[i])
				return
			}
		}
	}
}

func (t *leagueTable) findFigures() {
	t.first = slices.IndexFunc(t.roles, role.isFigure)
	for i, r := range t.roles {
		if r.isFigure() {
			t.last = i
		}
	}
	// With only spaces to go by, any column between the name and the first known figure is a figure too.
	if name := t.column(teamColumn); t.Delimiter == 0 && name >= 0 && name < t.first {
		t.first = name + 1
	}
}

// dropRepeats ignores columns that stand more than once, as for home, away and in all: which are which cannot be told.
func (t *leagueTable) dropRepeats() {
	var count [formColumn + 1]int
	for _, r := range t.roles {
		count[r]++
	}
	for i, r := range t.roles {
		if r.isFigure() && count[r] > 1 {
			t.roles[i] = noRole
		}
	}
}

func (t *leagueTable) column(r role) int { return slices.Index(t.roles, r) }

func (t *leagueTable) has(r role) bool { return slices.Contains(t.roles, r) }

// Width is how many figures a row has.
func (t *leagueTable) Width() int { return t.last - t.first + 1 }
