package paste

import (
	"slices"
	"strings"

	"referee/bot/leagues/entry"
)

// A phrase is some of the tokens of a line.
type phrase struct {
	line   string
	tokens []token
}

// newPhrase cuts text into tokens.
func newPhrase(text string) phrase { return phrase{text, lex(text)} }

// text is the phrase as it was written. It must not be empty.
func (p phrase) text() string { return p.line[p.tokens[0].start:p.tokens[len(p.tokens)-1].end] }

// part is the tokens from one index up to another.
func (p phrase) part(from, to int) phrase { return phrase{p.line, p.tokens[from:to]} }

// count says how many of the tokens pass a test.
func (p phrase) count(is func(token) bool) (n int) {
	for _, t := range p.tokens {
		if is(t) {
			n++
		}
	}
	return n
}

// from is the tokens from an index on.
func (p phrase) from(start int) phrase { return p.part(start, len(p.tokens)) }

// split cuts the phrase at each token that separates, and leaves those out.
func (p phrase) split(separates func(token) bool) (pieces []phrase) {
	for len(p.tokens) > 0 {
		end := slices.IndexFunc(p.tokens, separates)
		if end < 0 {
			return append(pieces, p)
		}
		if end > 0 {
			pieces = append(pieces, p.part(0, end))
		}
		p = p.from(end + 1)
	}
	return pieces
}

// has reports whether any token passes a test.
func (p phrase) has(wanted func(token) bool) bool { return slices.ContainsFunc(p.tokens, wanted) }

// hasClass reports whether any token is a word of these classes.
func (p phrase) hasClass(c class) bool { return p.has(func(t token) bool { return t.is(c) }) }

// hasKind reports whether any token is of these kinds.
func (p phrase) hasKind(kinds ...kind) bool { return p.index(kinds...) >= 0 }

// index finds the first token of these kinds, or returns -1.
func (p phrase) index(kinds ...kind) int {
	return slices.IndexFunc(p.tokens, func(t token) bool { return t.isKind(kinds...) })
}

// name returns the tokens as a name, or "" if they hold what no name does: a score, a time, a "v", a row's figures.
func (p phrase) name(tokens []token) string {
	for len(tokens) > 0 && tokens[len(tokens)-1].isKind(comma, colon) {
		tokens = tokens[:len(tokens)-1]
	}
	if isOneName(tokens) {
		return entry.Tidy(tokens[0].text)
	}
	hasWord := false
	for i, t := range tokens {
		first, last := i == 0, i == len(tokens)-1
		switch t.kind {
		case word, quoted, bracket, note:
			hasWord = hasWord || !t.inBrackets() && strings.ContainsFunc(t.text, isWordly)
		case number:
			followsFigure := !first && tokens[i-1].isKind(number, comma)
			if followsFigure || !last && tokens[i+1].kind == comma {
				return ""
			}
		case dash, comma, colon, atSign:
			if first || last || tokens[i+1].start == t.end {
				return ""
			}
		default:
			return ""
		}
		standsApart := !first && (t.cellBreak || !t.follows(tokens[i-1], p.line))
		isNumeral := t.text == "V" && (first || last)
		if standsApart || t.is(versus) && !isNumeral {
			return ""
		}
	}
	if !hasWord {
		return ""
	}
	return entry.Tidy(strings.Trim(phrase{p.line, tokens}.text(), "*")) // as a chat marks emphasis
}

// isOneName reports whether the tokens are one name, in quotation marks or known from elsewhere.
func isOneName(tokens []token) bool { return len(tokens) == 1 && tokens[0].kind == quoted }

// isQuoted reports whether the tokens are one name that the writer put in quotation marks.
func isQuoted(tokens []token) bool { return isOneName(tokens) && !tokens[0].known }

// follows reports whether no other token stood between two.
func (t token) follows(before token, line string) bool {
	return t.start-before.end <= 1 || strings.TrimFunc(line[before.end:t.start], isGap) == ""
}

// listedName returns the whole phrase as a name in a list of them, or "" if it is more like a heading.
func (p phrase) listedName() string {
	if len(p.tokens) == 0 || isTitle(p.tokens) || p.tokens[len(p.tokens)-1].kind == colon {
		return ""
	}
	return p.name(p.tokens)
}

// Oddity says what a name holds that names seldom do, or returns "".
func Oddity(name string) string {
	tokens := lex(name)
	for i, t := range tokens {
		isAt := t.kind == atSign || t.is(atWord) && i > 0
		switch joinsTeams := isAt || t.is(versus) && t.text != "V"; {
		case whenLength(tokens[i:]) > 0:
			return "a date or a time"
		case t.inBrackets() && slices.ContainsFunc(lex(t.text), isFigure):
			return "a number in brackets"
		case len(tokens) > 1 && joinsTeams:
			return "“" + t.text + "”, which joins two teams in a match"
		case i > 0 && t.isOfSentence():
			return "“" + t.text + "”, as a sentence does"
		case i > 0 && (isColumnAndFigure(tokens[i-1], t) || isColumnAndFigure(t, tokens[i-1])):
			return "a column's name and a figure"
		}
	}
	return ""
}

func isColumnAndFigure(column, figure token) bool {
	return column.kind == word && roleOf(column.text).isFigure() && isFigure(figure)
}

// isMark reports whether the token is a table's note on a team: (C), (R), (Q) or [a].
func (p phrase) isMark(t token) bool {
	if !t.inBrackets() {
		return t.kind == word && (t.text == "*" || t.text == "†")
	}
	if p.line[t.start] == '[' {
		return len(t.text) <= len("note 1")
	}
	return strings.Trim(t.text, "CRQPEHO, ") == "" && (len(t.text) == 1 || strings.Contains(t.text, ","))
}

// without leaves the tokens as they are, and copies them only if some are unwanted.
func without(tokens []token, unwanted func(token) bool) []token {
	if !slices.ContainsFunc(tokens, unwanted) {
		return tokens
	}
	return slices.DeleteFunc(slices.Clone(tokens), unwanted)
}
