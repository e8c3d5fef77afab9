package paste

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// mostTokens bounds the work on one statement. A list of 40 long names has room.
const mostTokens = 400

// usualTokens are enough for a table's row.
const usualTokens = 16

// A lexer cuts a line into tokens.
type lexer struct {
	line string
	at   int
	// unclosed holds the closing marks that the rest of the line lacks, so that each is looked for once.
	unclosed string
}

func isBorder(r rune) bool { return r == '\t' || r == '|' || unicode.Is(boxDrawing, r) }

var boxDrawing = &unicode.RangeTable{R16: []unicode.Range16{{Lo: '─', Hi: '╿', Stride: 1}}}

// isGap reports whether a character only separates tokens.
func isGap(r rune) bool {
	return r == ' ' || isBorder(r) || isArrow(r)
}

// isArrow reports whether a character shows a team moving up or down.
func isArrow(r rune) bool { return r > unicode.MaxASCII && strings.ContainsRune("▲▼↑↓", r) }

// isDash knows hyphens and minus signs too.
func isDash(r rune) bool { return strings.ContainsRune("-–—−‑", r) }

// isDigit knows only 0 to 9.
func isDigit(r rune) bool { return '0' <= r && r <= '9' }

// isWordly reports whether a character is a letter, a digit or an emoji.
func isWordly(r rune) bool {
	return unicode.IsLetter(r) || unicode.IsNumber(r) || unicode.Is(unicode.So, r) && !isGap(r)
}

// lex returns the line's tokens, up to one past the limit. A remark after " # " is left off.
func lex(line string) []token {
	l, tokens := lexer{line: line}, make([]token, 0, min(strings.Count(line, " ")+1, usualTokens))
	for len(tokens) <= mostTokens {
		start := l.at
		l.at = len(line) - len(strings.TrimLeftFunc(line[l.at:], isGap))
		opensRemark := strings.HasPrefix(line[l.at:], "# ") && len(tokens) > 0 && l.at > start
		if l.at == len(line) || opensRemark {
			break
		}
		t := l.next()
		t.cellBreak = strings.ContainsFunc(line[start:t.start], isBorder)
		tokens = join(tokens, t)
	}
	return tokens
}

// join appends a token, or makes one of two that belong together: "7:30 pm", "13:00 UTC", "3- 1", "+ 3", "half time", and the commas round empty cells.
func join(tokens []token, t token) []token {
	if len(tokens) == 0 {
		return append(tokens, t)
	}
	last := &tokens[len(tokens)-1]
	switch mayBeTime := last.kind == clock || last.isTime(); {
	case separatesItems(t) && t.kind == last.kind:
	case t.is(meridiem) && (last.kind == number || mayBeTime):
		last.kind = timeOfDay
	case t.isZone() && t.isUpperCase() && mayBeTime:
		last.kind, last.whole = timeOfDay, false
	case t.isGoals() && last.kind == broken && last.whole:
		last.kind, last.values[1] = score, t.values[0]
	case t.kind == number && last.text == "+":
		last.kind, last.values = signed, t.values
	case t.is(endsPair) && last.kind == word && vocabulary[plainSpelling(last.text+"-"+t.text)] != 0:
		last.text += " " + t.text
		last.class = vocabulary[plainSpelling(strings.ReplaceAll(last.text, " ", "-"))]
	default:
		return append(tokens, t)
	}
	last.end = t.end
	return tokens
}

var punctuation = map[byte]kind{',': comma, ';': semicolon, '=': colon}

func (l *lexer) next() token {
	start := l.at
	if t, ok := l.enclosed(); ok {
		return t
	}
	if kind, ok := punctuation[l.line[start]]; ok {
		l.at++
		return token{kind: kind, start: start, end: l.at, text: l.line[start:l.at]}
	}
	l.at += chunkLength(l.line[start:])
	t := classify(l.line[start:l.at])
	t.start, t.end, t.text = start, l.at, l.line[start:l.at]
	return t
}

// enclosed reads text in brackets or quotation marks. Two straight marks inside stand for one.
func (l *lexer) enclosed() (token, bool) {
	opening, size := utf8.DecodeRuneInString(l.line[l.at:])
	t, closing := token{kind: bracket, start: l.at}, ""
	switch opening {
	case '(':
		closing = ")"
	case '[':
		closing = "]"
	case '"':
		t.kind, closing = quoted, `"`
	case '“':
		t.kind, closing = quoted, "”"
	}
	if strings.Contains(l.unclosed, closing) {
		return t, false
	}
	for from := l.at + size; ; from += 2 {
		length := strings.Index(l.line[from:], closing)
		if length < 0 {
			l.unclosed += closing
			return t, false
		}
		from += length
		if !strings.HasPrefix(l.line[from:], `""`) {
			t.text, t.end = l.line[l.at+size:from], from+len(closing)
			break
		}
	}
	if opening == '"' {
		t.text = strings.ReplaceAll(t.text, `""`, `"`)
	}
	if t.kind == bracket && isNote(lex(t.text)) {
		t.kind = note
	}
	l.at = t.end
	return t, true
}

// isNote reports whether what stands in brackets speaks of a match or a row, and so is no part of a name.
func isNote(inside []token) bool {
	if len(inside) == 1 && inside[0].is(weekday|ordinal|statesInNote|overtime) {
		return true
	}
	hasNoWord := len(inside) > 0 && !slices.ContainsFunc(inside, func(t token) bool { return t.kind == word && !t.is(pointsWord) })
	isOfNoName := func(t token) bool {
		return !t.isKind(word, number) && !t.isPunctuation() || t.is(states|doubtWord|pointsWord|knockOutWord)
	}
	return hasNoWord || slices.ContainsFunc(inside, isOfNoName) || roundOrDateLength(inside) > 0
}

// countWords counts every token that the reader may come to look at, those inside brackets too. A word's own punctuation goes with it.
func countWords(tokens []token) (n int) {
	for i, t := range tokens {
		if t.inBrackets() {
			n += max(countWords(lex(t.text)), 1)
		} else if !t.isPunctuation() || i == 0 || tokens[i-1].isPunctuation() {
			n++
		}
	}
	return n
}

// chunkLength measures up to the next gap, bracket or punctuation. A comma between digits is a decimal one.
func chunkLength(text string) int {
	var last rune
	for i, r := range text {
		ends := false
		switch {
		case i == 0:
			if r == ':' && (startsWithDigit(text[1:]) || startsWithLetter(text[1:])) {
				return 1
			}
		case r == ',':
			ends = !isDigit(last) || !startsWithDigit(text[i+1:])
		case r == ':':
			atEnd := i+1 == len(text) || text[i+1] == ' ' || text[i+1] == '\t'
			ends = atEnd || unicode.IsLetter(last) != startsWithLetter(text[i+1:])
		default:
			ends = isGap(r) || strings.ContainsRune("([;=", r)
		}
		if ends {
			return i
		}
		last = r
	}
	return len(text)
}

// startsWithLetter is false for empty text.
func startsWithLetter(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return unicode.IsLetter(first)
}

// startsWithDigit is false for empty text.
func startsWithDigit(text string) bool { return text != "" && isDigit(rune(text[0])) }
