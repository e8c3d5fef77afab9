package token

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// MaxTokens bounds the work on one statement. A list of 40 long names has room.
const MaxTokens = 400

// A lexer cuts a line into tokens.
type lexer struct {
	line string
	at   int
	// unclosed holds the closing marks that the rest of the line lacks, so that each is looked for once.
	unclosed string
}

func isBorder(r rune) bool { return r == '\t' || r == '|' || unicode.Is(boxDrawing, r) }

var boxDrawing = &unicode.RangeTable{R16: []unicode.Range16{{Lo: '─', Hi: '╿', Stride: 1}}}

// IsGap reports whether a character only separates tokens.
func IsGap(r rune) bool {
	return r == ' ' || isBorder(r) || isArrow(r)
}

// isArrow reports whether a character shows a team moving up or down.
func isArrow(r rune) bool { return r > unicode.MaxASCII && strings.ContainsRune("▲▼↑↓", r) }

// IsDash knows hyphens and minus signs too.
func IsDash(r rune) bool { return unicode.Is(unicode.Dash, r) }

// IsDigit knows only 0 to 9.
func IsDigit(r rune) bool { return '0' <= r && r <= '9' }

// IsWordCharacter reports whether a character is a letter, a digit or an emoji.
func IsWordCharacter(r rune) bool {
	return unicode.IsLetter(r) || unicode.IsNumber(r) || isEmoji(r)
}

func isEmoji(r rune) bool {
	return unicode.Is(unicode.So, r) && !IsGap(r)
}

// Lex returns the line's tokens, up to one past the limit. A remark after " # " is left off.
func Lex(line string) []Token {
	l, tokens := lexer{line: line}, make([]Token, 0, MaxTokens+1) // on the stack, so that the heap takes only what is needed
	for len(tokens) <= MaxTokens {
		start := l.at
		l.at = len(line) - len(strings.TrimLeftFunc(line[l.at:], IsGap))
		opensRemark := strings.HasPrefix(line[l.at:], "# ") && len(tokens) > 0 && l.at > start
		if l.at == len(line) || opensRemark {
			break
		}
		t := l.next()
		t.CellBreak = strings.ContainsFunc(line[start:t.Start], isBorder)
		tokens = join(tokens, t)
	}
	return append(make([]Token, 0, len(tokens)), tokens...)
}

// join appends a token, or makes one of two that belong together: "7:30 pm", "13:00 UTC", "3- 1", "+ 3", "half time", and the commas round empty cells.
func join(tokens []Token, t Token) []Token {
	if len(tokens) == 0 {
		return append(tokens, t)
	}
	last := &tokens[len(tokens)-1]
	switch mayBeTime := last.Kind == Clock || last.IsTime(); {
	case SeparatesItems(t) && t.Kind == last.Kind:
	case t.Is(meridiem) && (last.Kind == Number || mayBeTime):
		last.Kind = TimeOfDay
	case t.isZone() && t.IsUpperCase() && mayBeTime:
		last.Kind, last.Whole = TimeOfDay, false
	case t.isGoals() && last.Kind == Broken && last.Whole:
		last.Kind, last.Values[1] = Score, t.Values[0]
	case t.Kind == Number && last.Text == "+":
		last.Kind, last.Values = Signed, t.Values
	case t.Is(EndsPair) && last.Kind == Word && vocabulary[PlainSpelling(last.Text+"-"+t.Text)] != 0:
		last.Text += " " + t.Text
		last.Class = vocabulary[PlainSpelling(strings.ReplaceAll(last.Text, " ", "-"))]
	default:
		return append(tokens, t)
	}
	last.End = t.End
	return tokens
}

var punctuation = map[byte]kind{',': Comma, ';': Semicolon, '=': Colon}

func (l *lexer) next() Token {
	start := l.at
	if t, ok := l.enclosed(); ok {
		return t
	}
	if kind, ok := punctuation[l.line[start]]; ok {
		l.at++
		return Token{Kind: kind, Start: start, End: l.at, Text: l.line[start:l.at]}
	}
	l.at += chunkLength(l.line[start:])
	t := Classify(l.line[start:l.at])
	t.Start, t.End = start, l.at
	return t
}

// enclosed reads text in brackets or quotation marks. Two straight marks inside stand for one.
func (l *lexer) enclosed() (Token, bool) {
	opening, size := utf8.DecodeRuneInString(l.line[l.at:])
	t, closing := Token{Kind: Bracket, Start: l.at}, ""
	switch opening {
	case '(':
		closing = ")"
	case '[':
		closing = "]"
	case '"':
		t.Kind, closing = Quoted, `"`
	case '“':
		t.Kind, closing = Quoted, "”"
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
			t.Text, t.End = l.line[l.at+size:from], from+len(closing)
			break
		}
	}
	if opening == '"' {
		t.Text = strings.ReplaceAll(t.Text, `""`, `"`)
	}
	if t.Kind == Bracket && isNote(Lex(t.Text)) {
		t.Kind = Note
	}
	l.at = t.End
	return t, true
}

// isNote reports whether what stands in brackets speaks of a match or a row, and so is no part of a name.
func isNote(inside []Token) bool {
	if len(inside) == 1 && inside[0].Is(Weekday|Ordinal|StatesInNote|Overtime) {
		return true
	}
	hasNoWord := len(inside) > 0 && !slices.ContainsFunc(inside, func(t Token) bool { return t.Kind == Word && !t.Is(PointsWord) })
	isOfNoName := func(t Token) bool {
		return !t.IsKind(Word, Number) && !t.IsPunctuation() || t.Is(States|ResultWord|PointsWord|KnockOutWord)
	}
	return hasNoWord || slices.ContainsFunc(inside, isOfNoName) || RoundOrDateLength(inside) > 0
}

// countWords counts every token that the reader may come to look at, those inside brackets too. A word's own punctuation goes with it.
func countWords(tokens []Token) (n int) {
	for i, t := range tokens {
		if t.InBrackets() {
			n += max(countWords(Lex(t.Text)), 1)
		} else if !t.IsPunctuation() || i == 0 || tokens[i-1].IsPunctuation() {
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
			if r == ':' && (StartsWithDigit(text[1:]) || startsWithLetter(text[1:])) {
				return 1
			}
		case r == ',':
			ends = !IsDigit(last) || !StartsWithDigit(text[i+1:])
		case r == ':':
			atEnd := i+1 == len(text) || text[i+1] == ' ' || text[i+1] == '\t'
			ends = atEnd || unicode.IsLetter(last) != startsWithLetter(text[i+1:])
		default:
			ends = IsGap(r) || strings.ContainsRune("([;=", r)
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

// StartsWithDigit is false for empty text.
func StartsWithDigit(text string) bool { return text != "" && IsDigit(rune(text[0])) }

// WithoutEmoji takes them off both ends of a name, with whatever joins or colours them.
func WithoutEmoji(name string) string {
	return strings.TrimFunc(name, func(r rune) bool {
		return r == ' ' || r > unicode.MaxLatin1 && unicode.In(r, unicode.So, unicode.Sk, unicode.Cf, unicode.Variation_Selector)
	})
}
