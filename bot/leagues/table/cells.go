package table

import (
	"bufio"
	"encoding/csv"
	"strings"
)

// maxCells bounds the memory that one row takes.
const maxCells = 1000

// Delimiters are those that can separate cells.
var Delimiters = []rune{'\t', '|', '│', ';', ','}

// A Splitter cuts a row into cells at a delimiter.
type Splitter struct {
	Delimiter rune
	buffer    *bufio.Reader
}

// Split leaves off the empty cells at the end. It fails if there are too many others.
func (s *Splitter) Split(row string) ([]string, bool) {
	delimiter := string(s.Delimiter)
	row = strings.TrimRight(row, delimiter+" ")
	if strings.Count(row, delimiter) > maxCells {
		return nil, false
	}
	cells := strings.Split(row, delimiter)
	if strings.Contains(row, `"`) {
		if s.buffer == nil {
			s.buffer = bufio.NewReader(nil)
		}
		s.buffer.Reset(strings.NewReader(row))
		reader := csv.NewReader(s.buffer)
		reader.Comma, reader.LazyQuotes, reader.TrimLeadingSpace = s.Delimiter, true, s.Delimiter != '\t'
		cells, _ = reader.Read() // with lazy quotes, any one line is a record
	}
	for i, cell := range cells {
		cells[i] = strings.TrimSpace(cell)
	}
	return cells, true
}
