package token

import (
	"context"
	"strings"

	"referee/bot/leagues/entry"
)

// These bound the time and memory that a wrong file takes, and leave room for many seasons in one file.
const (
	maxLines = 30_000
	// These two leave out the rows of a table of matches, which are quicker to read. An opponent in a run-in counts as a statement.
	maxWords      = 50_000
	MaxStatements = 10_000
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
		if !strings.ContainsFunc(raw, IsWordCharacter) {
			continue
		}
		if len(lines) == maxLines {
			return nil, where.Refuse("the input passes the limit of 30,000 lines.")
		}
		raw = strings.ReplaceAll(entry.Clean(strings.TrimSuffix(raw, "\n")), "**", "") // as a chat marks bold
		lines = append(lines, RawLine{where, strings.Trim(raw, " ")})
	}
	return lines, nil
}

// A Line has lost its bullet, its borders and its rank, and is cut into tokens.
type Line struct {
	RawLine
	Phrase
	// Raw is the line before that.
	Raw string
	// Rank is what held the line's place in a list, and Unnumbered is the text without a number that may be part of a name: "1. FC Köln".
	Rank, Unnumbered string
}

// NewLine takes nothing off.
func NewLine(l RawLine) Line { return Line{RawLine: l, Raw: l.Text}.With(l.Text) }

// With returns the line with another text. A full stop at its end is no part of a name.
func (l Line) With(text string) Line {
	l.Text, l.Phrase = text, NewPhrase(text)
	if n := len(l.Tokens); n > 0 {
		last := &l.Tokens[n-1]
		if last.Kind == Word && len(last.Text) > 1 && strings.Index(last.Text, ".") == len(last.Text)-1 {
			last.Text, last.End = strings.TrimSuffix(last.Text, "."), last.End-1
		}
	}
	return l
}

func isEdge(r rune) bool { return IsGap(r) || r == ',' || r == ';' }

// WithoutBullet also takes off borders and empty cells.
func WithoutBullet(text string) string {
	const bullets = "-–—*•·◦▪‣+>»"
	return strings.TrimLeftFunc(text, func(r rune) bool { return isEdge(r) || strings.ContainsRune(bullets, r) })
}

// TooManyStatements refuses the first past [MaxStatements].
func TooManyStatements(where entry.Where) error {
	return where.Refuse("the text passes the limit of 10,000 lines and matches. Cut it down to one season, or give it as CSV.")
}

// Lines cuts a text into lines of tokens. Its error is an [*entry.Error], or that of ctx.
func Lines(ctx context.Context, text string) ([]Line, error) {
	raw, err := RawLines(text)
	if err != nil {
		return nil, err
	}
	if len(raw) > MaxStatements {
		return nil, TooManyStatements(raw[MaxStatements].Where)
	}
	lines, wordCount := make([]Line, len(raw)), 0
	for i, l := range raw {
		lines[i] = Line{RawLine: RawLine{l.Where, strings.TrimRightFunc(WithoutBullet(l.Text), isEdge)}, Raw: l.Text}
	}
	takeRanks(lines)
	for i := 0; i < len(lines) && ctx.Err() == nil; i++ {
		l := lines[i].With(lines[i].Text)
		// A spreadsheet saves a single column in quotation marks.
		if IsOneName(l.Tokens) && NewPhrase(l.Tokens[0].Text).Has(func(t Token) bool { return IsFigure(t) || t.Is(Versus|Beat|Drew|Lost) }) {
			l = l.With(l.Tokens[0].Text)
		}
		lines[i], wordCount = l, wordCount+countWords(l.Tokens)
		if wordCount > maxWords {
			return nil, l.Where.Refuse("the text passes the limit of 50,000 words and numbers. Cut it down to one season, or give it as CSV.")
		}
	}
	return lines, ctx.Err()
}
