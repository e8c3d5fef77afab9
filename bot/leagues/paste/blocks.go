package paste

import (
	"context"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"referee/bot/leagues/entry"
)

// These bound the time and memory that a wrong file takes, and leave room for many seasons in one file.
const (
	mostLines = 30_000
	// These two leave out the rows of a table of matches, which are quicker to read. An opponent in a run-in counts as a statement.
	mostWords      = 50_000
	mostStatements = 10_000
)

// A Line is one that is not blank.
type Line struct {
	Where entry.Where
	Text  string
}

// Lines cuts a text into lines, without what pasting brings along unseen.
func Lines(text string) ([]Line, error) {
	var lines []Line
	var where entry.Where
	for raw := range strings.Lines(text) {
		where++
		if !strings.ContainsFunc(raw, isWordly) || strings.HasPrefix(strings.TrimSpace(raw), "```") {
			continue
		}
		if len(lines) == mostLines {
			return nil, where.Refuse("the input passes the limit of 30,000 lines.")
		}
		raw = strings.ReplaceAll(entry.Clean(strings.TrimSuffix(raw, "\n")), "**", "") // as a chat marks bold
		lines = append(lines, Line{where, strings.Trim(raw, " ")})
	}
	return lines, nil
}

// A line has lost its bullet, its borders and its rank, and is cut into tokens.
type line struct {
	Line
	phrase
	// raw is the line before that.
	raw string
	// rank is what held the line's place in a list, and unnumbered is the text without a number that may be part of a name: "1. FC Köln".
	rank, unnumbered string
	// table is the league table whose header is the last above the line, or is the line itself.
	table    *leagueTable
	isHeader bool
}

func newLine(l Line) line { return line{Line: l, raw: l.Text}.with(l.Text) }

// with returns the line with another text. A full stop at its end is no part of a name.
func (l line) with(text string) line {
	l.Text, l.phrase = text, newPhrase(text)
	if n := len(l.tokens); n > 0 {
		last := &l.tokens[n-1]
		if last.kind == word && len(last.text) > 1 && strings.Index(last.text, ".") == len(last.text)-1 {
			last.text, last.end = strings.TrimSuffix(last.text, "."), last.end-1
		}
	}
	return l
}

func isEdge(r rune) bool { return isGap(r) || r == ',' || r == ';' }

func withoutBullet(text string) string {
	const bullets = "-–—*•·◦▪‣+>»"
	return strings.TrimLeftFunc(text, func(r rune) bool { return isEdge(r) || strings.ContainsRune(bullets, r) })
}

func tooManyStatements(where entry.Where) error {
	return where.Refuse("the text passes the limit of 10,000 lines and matches. Cut it down to one season, or give it as CSV.")
}

func blocks(ctx context.Context, text string) ([]line, error) {
	raw, err := Lines(text)
	if err != nil {
		return nil, err
	}
	if len(raw) > mostStatements {
		return nil, tooManyStatements(raw[mostStatements].Where)
	}
	lines, wordCount := make([]line, len(raw)), 0
	for i, l := range raw {
		lines[i] = line{Line: Line{l.Where, strings.TrimRightFunc(withoutBullet(l.Text), isEdge)}, raw: l.Text}
	}
	takeRanks(lines)
	for i := 0; i < len(lines) && ctx.Err() == nil; i++ {
		l := lines[i].with(lines[i].Text)
		// A spreadsheet saves a single column in quotation marks.
		if isOneName(l.tokens) && newPhrase(l.tokens[0].text).has(func(t token) bool { return isFigure(t) || t.is(versus|beat|drew|lost) }) {
			l = l.with(l.tokens[0].text)
		}
		lines[i], wordCount = l, wordCount+countWords(l.tokens)
		if wordCount > mostWords {
			return nil, l.Where.Refuse("the text passes the limit of 50,000 words and numbers. Cut it down to one season, or give it as CSV.")
		}
	}
	findTables(lines)
	return lines, ctx.Err()
}

// givesPoints tells a row in words, such as "Ants, 3rd (74 pts, +41 GD)", from a header.
func givesPoints(p phrase) bool {
	figures := rowInWords(p, Known{}).figures
	return figures != nil && figures.Points != nil
}

// findTables takes a line of column names as a header if figures follow it.
func findTables(lines []line) {
	const within = 3
	var table *leagueTable
	for i := range lines {
		below := lines[i+1 : min(i+1+within, len(lines))]
		if slices.ContainsFunc(below, func(l line) bool { return strings.ContainsFunc(l.Text, isDigit) }) {
			if next := header(lines[i].raw); next != nil && !givesPoints(lines[i].phrase) {
				table, lines[i].isHeader = next, true
			}
		}
		lines[i].table = table
	}
}

func styleOf(lines []line) (style Style) {
	for _, l := range lines {
		style.see(l.tokens)
	}
	return style
}

// A rank is what may hold a line's place: "3.", "3)", "(3)", "3rd", "=3", "T3", "3t" or "3".
type rank struct {
	line  *line
	place int
	rest  string
	// mark is what follows the digits. A certain rank is one that no name starts with, and a lettered one opens as "T3" does.
	mark              string
	certain, lettered bool
}

var rankPattern = regexp.MustCompile(`^([(=#]*|\p{Lu}-?)(\d{1,4})(st|nd|rd|th|[tT]\b)?([)=.*]*)`)

func rankOf(l *line) (r rank, ok bool) {
	if !strings.ContainsFunc(l.Text[:min(len(l.Text), 4)], isDigit) {
		return r, false
	}
	parts := rankPattern.FindStringSubmatch(l.Text)
	if parts == nil {
		return r, false
	}
	after := l.Text[len(parts[0]):]
	r = rank{line: l, rest: strings.TrimLeftFunc(after, isGap), mark: parts[4], lettered: startsWithLetter(parts[1])}
	r.place, _ = strconv.Atoi(parts[2])
	gap := after[:len(after)-len(r.rest)]
	r.certain = !r.lettered && (strings.ContainsAny(parts[0], "()=") || strings.ContainsFunc(gap, isBorder))

	first, _, _ := strings.Cut(r.rest, " ")
	standsApart := gap != "" || r.certain || r.mark == "." && startsWithLetter(after)
	isDateOrRound := !r.certain && classify(first).is(month|roundWord|groupWord)
	opensRow := startsWithLetter(r.rest) && !classify(first).is(versus|beat|drew|lost|atWord) && strings.ContainsFunc(r.rest, isDigit)
	return r, r.place > 0 && r.rest != "" && standsApart && !isDateOrRound && (opensRow || !r.lettered)
}

// takeRanks takes off the numbers that count up from line to line. Level teams may share one, and the next then skips some.
func takeRanks(lines []line) {
	var ranks []rank
	for i := range lines {
		if r, ok := rankOf(&lines[i]); ok {
			ranks = append(ranks, r)
		}
	}
	for len(ranks) > 0 {
		run := ranks[:runLength(ranks)]
		isList := run[len(run)-1].place > run[0].place || len(run) > 1 && run[0].lettered
		for _, r := range run {
			switch l := r.line; {
			case r.certain, isList && !namesRepeat(run):
				l.Text, l.rank = r.rest, strings.TrimSuffix(l.Text, r.rest)
			case !r.lettered:
				l.unnumbered = r.rest
			}
		}
		ranks = ranks[len(run):]
	}
}

func runLength(ranks []rank) int {
	for n := 1; n < len(ranks); n++ {
		last, next := ranks[n-1], ranks[n]
		countsUp := last.place <= next.place && next.place <= max(last.place+1, ranks[0].place+n)
		// A part of a table may leave places out.
		skips := ranks[0].place < last.place && last.place < next.place && next.place < 100 && next.mark == last.mark
		isAlike := next.line.Where == last.line.Where+1 || next.mark == last.mark
		if !skips && (!countsUp || !isAlike) {
			return n
		}
	}
	return len(ranks)
}

// namesRepeat tells "U12 Lions" and "U13 Lions" from ranks.
func namesRepeat(run []rank) bool {
	name := func(r rank) string {
		return strings.TrimRightFunc(r.rest, func(c rune) bool { return !unicode.IsLetter(c) })
	}
	return run[0].lettered && name(run[0]) == name(run[1])
}
