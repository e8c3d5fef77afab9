package syntax

import (
	"bufio"
	"encoding/csv"
	"slices"
	"strings"
)

// mostCells bounds the memory that one row takes.
const mostCells = 1000

// A splitter cuts a row into cells at a delimiter.
type splitter struct {
	delimiter rune
	buffer    *bufio.Reader
}

var delimiters = []rune{'\t', '|', '│', ';', ','}

// split leaves off the empty cells at the end. It fails if there are too many others.
func (s *splitter) split(row string) ([]string, bool) {
	delimiter := string(s.delimiter)
	row = strings.TrimRight(row, delimiter+" ")
	if strings.Count(row, delimiter) > mostCells {
		return nil, false
	}
	cells := strings.Split(row, delimiter)
	if strings.Contains(row, `"`) {
		if s.buffer == nil {
			s.buffer = bufio.NewReader(nil)
		}
		s.buffer.Reset(strings.NewReader(row))
		reader := csv.NewReader(s.buffer)
		reader.Comma, reader.LazyQuotes, reader.TrimLeadingSpace = s.delimiter, true, s.delimiter != '\t'
		cells, _ = reader.Read() // with lazy quotes, any one line is a record
	}
	for i, cell := range cells {
		cells[i] = strings.TrimSpace(cell)
	}
	return cells, true
}

// header returns the table that a line is the header of, if it is one.
func (r *lineReader) header(l line) (*matchTable, *leagueTable) {
	const longest = 16 << 10
	if len(l.raw) > longest || r.teams != nil || strings.Contains(l.text, ": ") {
		return nil, nil
	}
	if (r.matches != nil || r.league != nil) && l.raw != r.lastHeader && hasFigures(l.raw) {
		return nil, nil
	}
	for _, delimiter := range delimiters {
		if !strings.ContainsRune(l.raw, delimiter) || r.Stored {
			continue
		}
		r.splitter.delimiter = delimiter
		cells, _ := r.splitter.split(l.raw)
		keys, named := make([]string, len(cells)), 0
		for i, cell := range cells {
			keys[i] = columnKey(cell)
			if roles[keys[i]] != noRole {
				named++
			}
		}
		if named < 2 {
			continue
		}
		if t := newLeagueTable(keys, delimiter); t != nil {
			return nil, t
		}
		if columns, ok := newMatchColumns(keys); ok {
			return &matchTable{columns: columns, splitter: splitter{delimiter: delimiter}}, nil
		}
	}
	if r.matches != nil && strings.ContainsRune(l.raw, r.matches.delimiter) {
		return nil, nil
	}
	return nil, newLeagueTable(wordKeys(l.raw), 0)
}

// hasFigures reports whether a line has a cell that starts with a digit, as a table's rows do.
func hasFigures(line string) bool {
	for i := 1; i < len(line); i++ {
		if isDigit(rune(line[i])) && strings.IndexByte(",;|\t\"", line[i-1]) >= 0 {
			return true
		}
	}
	return false
}

// wordKeys reads a header whose columns are separated by spaces. Two words are one column if they make a name together.
func wordKeys(text string) (keys []string) {
	const mostWords = 60
	if strings.ContainsAny(text, `"“`) {
		return nil
	}
	for word := range strings.FieldsFuncSeq(text, isGap) {
		key := columnKey(word)
		switch last := len(keys) - 1; {
		case last >= 0 && len(keys[last]) > 2 && roles[keys[last]+key] != noRole && key != "":
			keys[last] += key
		case isDigit(rune(word[0])), len(keys) == mostWords, vocabulary[key]&(beat|versus) != 0 && len(keys) <= 2:
			return nil
		case len(keys) == 3 && !slices.ContainsFunc(keys, func(key string) bool { return roles[key] != noRole }) && roles[key] == noRole:
			return nil
		default:
			keys = append(keys, key)
		}
	}
	return keys
}

// startTable takes the header of one kind of table or the other.
func (r *lineReader) startTable(l line, matches *matchTable, league *leagueTable) error {
	r.lastHeader = l.raw
	if league != nil {
		r.endTable()
		league.title = r.section.title
		r.league = league
		return nil
	}
	if r.matches != nil && slices.Equal(r.matches.columns.keys, matches.columns.keys) {
		return nil // repeated, as at the top of each page
	}
	r.endTable()
	matches.first = len(r.Entries)
	r.matches = matches
	return matches.columns.check(l.where, &r.Document)
}

func (r *lineReader) endTable() {
	if r.matches != nil {
		r.matches.stages.leaveOut(r.Entries[r.matches.first:])
	}
	r.league, r.matches = nil, nil
}
