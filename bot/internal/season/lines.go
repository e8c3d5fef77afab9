package season

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"referee/bot/internal/words"
)

const longestLine = 2*longestName + 100

// A row is a line that is not blank, with every way to read it.
type row struct {
	where, text string
	remark      bool
	readings    []reading
}

var (
	bullet   = regexp.MustCompile(`^(?:[-–—*•·◦▪‣+>] ?)+`)
	remark   = regexp.MustCompile(`^(?:#+|//|=+) `)
	numbered = regexp.MustCompile(`^(\d{1,4})[.)]? `)
	lead     = regexp.MustCompile(`(?i)^(?:\d{1,4}[./-]\d{1,2}[./-]\d{1,4}\.?[,:]?|(?:` + periods + `) ?\d+ ?:) `)
)

// readLines takes the one reading of a line that has one. The names on those lines then decide the rest.
func readLines(text string) ([]entry, error) {
	rows, err := splitRows(text)
	if err != nil {
		return nil, err
	}
	known := knownNames{}
	for i := range rows {
		if r := &rows[i]; !r.remark && len(r.text) <= 4*longestLine {
			r.readings = readingsOf(lead.ReplaceAllString(r.text, ""))
			known.learn(*r)
		}
	}
	entries := make([]entry, len(rows))
	for i, r := range rows {
		if entries[i], err = r.decide(known); err != nil {
			return nil, err
		}
		entries[i].where = r.where
	}
	return entries, nil
}

func splitRows(text string) (rows []row, err error) {
	for n, raw := range strings.Split(text, "\n") {
		raw = strings.Join(strings.Fields(raw), " ")
		r := row{where: line(n + 1), text: strings.TrimRight(bullet.ReplaceAllString(raw, ""), " ,;"), remark: remark.MatchString(raw)}
		if unquoted, err := strconv.Unquote(r.text); err == nil && r.text[0] == '"' {
			r.text = unquoted // as a spreadsheet saves a single column
		}
		if !strings.ContainsFunc(r.text, isWordly) {
			continue
		}
		if rows = append(rows, r); len(rows) > mostLines {
			return nil, refuse(r.where, "the text passes the limit of 10,000 lines. A season can have 2,000 matches.")
		}
	}
	// Numbers that count up from line to line are a list's, unlike the one in "1. FC Köln".
	numbers := make([]int, len(rows)+2)
	for i, r := range rows {
		if match := numbered.FindStringSubmatch(r.text); match != nil {
			numbers[i+1], _ = strconv.Atoi(match[1])
		}
	}
	for i := range rows {
		if before, n, after := numbers[i], numbers[i+1], numbers[i+2]; n > 0 && (before > 0 && before == n-1 || after == n+1) {
			rows[i].text = numbered.ReplaceAllString(rows[i].text, "")
		}
	}
	return rows, nil
}

// knownNames counts, by key, the lines that name a team beyond doubt.
type knownNames map[string]int

func (k knownNames) learn(r row) {
	if len(r.readings) == 1 && !r.readings[0].titleLike && r.readings[0].doubt == "" {
		for _, name := range r.readings[0].names() {
			k[key(name)]++
		}
	}
}

// support is 2 if other lines know all of a reading's names, and 1 if they know one of its two.
func (k knownNames) support(r reading) (support int) {
	for _, name := range r.names() {
		if k[key(name)] > 0 {
			support += 2 / len(r.names())
		}
	}
	return support
}

func (r row) decide(known knownNames) (entry, error) {
	readings := slices.DeleteFunc(r.readings, func(x reading) bool { return x.rank == onlyIfKnown && known.support(x) < 2 })
	order := func(a, b reading) int {
		return (known.support(b)-known.support(a))*int(onlyIfKnown+1) + int(a.rank-b.rank)
	}
	slices.SortStableFunc(readings, order)
	quoted := words.Quote(r.text)
	switch {
	case r.remark:
		return entry{kind: heading}, nil
	case known[key(r.text)] > 0:
		return entry{}, refuse(r.where, "%s is a team with no points or match. %s", quoted, lineForms)
	case len(readings) == 0 && !isHeading(r.text):
		return entry{}, refuse(r.where, "%s is not a whole result, match to come or points. %s", quoted, lineForms)
	case len(readings) == 0, readings[0].titleLike && known.support(readings[0]) == 0:
		return entry{kind: heading, text: r.text}, nil
	case readings[0].doubt != "":
		return entry{}, refuse(r.where, "%s %s", quoted, readings[0].doubt)
	case len(readings) > 1 && order(readings[0], readings[1]) == 0:
		return entry{}, refuse(r.where, "%s can be read in more than one way. Give each team a line of its own too, as in Ants 0.", quoted)
	}
	return readings[0].entry, nil
}
