package paste

import (
	"context"
	"strings"

	"referee/bot/leagues/entry"
)

// These bound the time and memory that a wrong file takes, and leave room for many seasons in one file.
const (
	mostLines = 30_000
	// These two leave out the rows of a table of matches, which are quicker to read. An opponent in a run-in counts as a statement.
	mostWords      = 50_000
	mostStatements = 10_000
)

// A RawLine is one that is not blank.
type RawLine struct {
	Where entry.Where
	Text  string
}

// RawLines cuts a text into lines, without what pasting brings along unseen.
func RawLines(text string) ([]RawLine, error) {
	var lines []RawLine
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
		lines = append(lines, RawLine{where, strings.Trim(raw, " ")})
	}
	return lines, nil
}

// A line has lost its bullet, its borders and its rank, and is cut into tokens.
type line struct {
	RawLine
	phrase
	// raw is the line before that.
	raw string
	// rank is what held the line's place in a list, and unnumbered is the text without a number that may be part of a name: "1. FC Köln".
	rank, unnumbered string
}

// newLine takes nothing off.
func newLine(l RawLine) line { return line{RawLine: l, raw: l.Text}.with(l.Text) }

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

// withoutBullet also takes off borders and empty cells.
func withoutBullet(text string) string {
	const bullets = "-–—*•·◦▪‣+>»"
	return strings.TrimLeftFunc(text, func(r rune) bool { return isEdge(r) || strings.ContainsRune(bullets, r) })
}

// tooManyStatements refuses the first past [mostStatements].
func tooManyStatements(where entry.Where) error {
	return where.Refuse("the text passes the limit of 10,000 lines and matches. Cut it down to one season, or give it as CSV.")
}

// blocks cuts a text into lines of tokens. Its error is an [*entry.Error], or that of ctx.
func blocks(ctx context.Context, text string) ([]line, error) {
	raw, err := RawLines(text)
	if err != nil {
		return nil, err
	}
	if len(raw) > mostStatements {
		return nil, tooManyStatements(raw[mostStatements].Where)
	}
	lines, wordCount := make([]line, len(raw)), 0
	for i, l := range raw {
		lines[i] = line{RawLine: RawLine{l.Where, strings.TrimRightFunc(withoutBullet(l.Text), isEdge)}, raw: l.Text}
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
	return lines, ctx.Err()
}
