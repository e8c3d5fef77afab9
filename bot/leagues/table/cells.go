package table

import (
	"bufio"
	"encoding/csv"
	"strings"
	"sync"
)

// maxCells bounds the memory that one row takes.
const maxCells = 1000

// Delimiters are those that can separate cells.
var Delimiters = []rune{'\t', '|', '│', ';', ','}

// A Splitter cuts a row into cells at a delimiter.
type Splitter struct{ Delimiter rune }

// buffers spare each row the 4 KiB that package csv would take for it.
var buffers = sync.Pool{New: func() any { return bufio.NewReader(nil) }}

// Split leaves off the empty cells at the end. It fails if there are too many others.
func (s Splitter) Split(row string) ([]string, bool) {
	delimiter := string(s.Delimiter)
	row = strings.TrimRight(row, delimiter+" ")
	if strings.Count(row, delimiter) > maxCells {
		return nil, false
	}
	cells := strings.Split(row, delimiter)
	if strings.Contains(row, `"`) {
		buffer := buffers.Get().(*bufio.Reader)
		defer buffers.Put(buffer)
		buffer.Reset(strings.NewReader(row))
		reader := csv.NewReader(buffer)
		reader.Comma, reader.LazyQuotes, reader.TrimLeadingSpace = s.Delimiter, true, s.Delimiter != '\t'
		cells, _ = reader.Read() // with lazy quotes, any one line is a record
	}
	for i, cell := range cells {
		cells[i] = strings.TrimSpace(cell)
	}
	return cells, true
}
