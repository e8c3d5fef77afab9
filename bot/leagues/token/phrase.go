package token

import (
	"slices"
	"strings"

	"referee/bot/leagues/entry"
)

// A Phrase is some of the tokens of a line.
type Phrase struct {
	Source string
	Tokens []Token
}

// NewPhrase cuts text into tokens.
func NewPhrase(text string) Phrase { return Phrase{text, Lex(text)} }

// String is the phrase as it was written. It must not be empty.
func (p Phrase) String() string { return p.Source[p.Tokens[0].Start:p.Tokens[len(p.Tokens)-1].End] }

// Part is the tokens from one index up to another.
func (p Phrase) Part(from, to int) Phrase { return Phrase{p.Source, p.Tokens[from:to]} }

// Count says how many of the tokens pass a test.
func (p Phrase) Count(is func(Token) bool) (n int) {
	for _, t := range p.Tokens {
		if is(t) {
			n++
		}
	}
	return n
}

// From is the tokens from an index on.
func (p Phrase) From(start int) Phrase { return p.Part(start, len(p.Tokens)) }

// Split cuts the phrase at each token that separates, and leaves those out.
func (p Phrase) Split(separates func(Token) bool) (pieces []Phrase) {
	for len(p.Tokens) > 0 {
		end := slices.IndexFunc(p.Tokens, separates)
		if end < 0 {
			return append(pieces, p)
		}
		if end > 0 {
			pieces = append(pieces, p.Part(0, end))
		}
		p = p.From(end + 1)
	}
	return pieces
}

// Has reports whether any token passes a test.
func (p Phrase) Has(wanted func(Token) bool) bool { return slices.ContainsFunc(p.Tokens, wanted) }

// HasClass reports whether any token is a word of these classes.
func (p Phrase) HasClass(c Class) bool { return p.Has(func(t Token) bool { return t.Is(c) }) }

// HasKind reports whether any token is of these kinds.
func (p Phrase) HasKind(kinds ...kind) bool { return p.Index(kinds...) >= 0 }

// Index finds the first token of these kinds, or returns -1.
func (p Phrase) Index(kinds ...kind) int {
	return slices.IndexFunc(p.Tokens, func(t Token) bool { return t.IsKind(kinds...) })
}

// Name returns the tokens as a name, or "" if they hold what no name does: a score, a time, a "v", a row's figures.
func (p Phrase) Name(tokens []Token) string {
	for len(tokens) > 0 && tokens[len(tokens)-1].IsKind(Comma, Colon) {
		tokens = tokens[:len(tokens)-1]
	}
	if IsOneName(tokens) {
		return entry.Tidy(tokens[0].Text)
	}
	hasWord := false
	for i, t := range tokens {
		first, last := i == 0, i == len(tokens)-1
		switch t.Kind {
		case Word, Quoted, Bracket, Note:
			hasWord = hasWord || !t.InBrackets() && strings.ContainsFunc(t.Text, IsWordCharacter)
		case Number:
			followsFigure := !first && tokens[i-1].IsKind(Number, Comma)
			if followsFigure || !last && tokens[i+1].Kind == Comma {
				return ""
			}
		case Dash, Comma, Colon, AtSign:
			if first || last || tokens[i+1].Start == t.End {
				return ""
			}
		default:
			return ""
		}
		standsApart := !first && (t.CellBreak || !t.follows(tokens[i-1], p.Source))
		isNumeral := t.Text == "V" && (first || last)
		if standsApart || t.Is(Versus) && !isNumeral {
			return ""
		}
	}
	if !hasWord {
		return ""
	}
	return entry.Tidy(strings.Trim(Phrase{p.Source, tokens}.String(), "*")) // as a chat marks emphasis
}

// IsOneName reports whether the tokens are one name, in quotation marks or known from elsewhere.
func IsOneName(tokens []Token) bool { return len(tokens) == 1 && tokens[0].Kind == Quoted }

// IsQuoted reports whether the tokens are one name that the writer put in quotation marks.
func IsQuoted(tokens []Token) bool { return IsOneName(tokens) && !tokens[0].Known }

// follows reports whether no other token stood between two.
func (t Token) follows(before Token, line string) bool {
	return t.Start-before.End <= 1 || strings.TrimFunc(line[before.End:t.Start], IsGap) == ""
}

// ListedName returns the whole phrase as a name in a list of them, or "" if it is more like a heading.
func (p Phrase) ListedName() string {
	if len(p.Tokens) == 0 || IsTitle(p.Tokens) || p.Tokens[len(p.Tokens)-1].Kind == Colon {
		return ""
	}
	return p.Name(p.Tokens)
}

// Oddity says what a name holds that names seldom do, or returns "".
func Oddity(name string) string {
	tokens := Lex(name)
	for i, t := range tokens {
		isAt := t.Kind == AtSign || t.Is(AtWord) && i > 0
		switch joinsTeams := isAt || t.Is(Versus) && t.Text != "V"; {
		case WhenLength(tokens[i:]) > 0:
			return "a date or a time"
		case HoldsFigure(t):
			return "a number in brackets"
		case len(tokens) > 1 && joinsTeams:
			return "“" + t.Text + "”, which joins two teams in a match"
		case i > 0 && t.IsOfSentence():
			return "“" + t.Text + "”, as a sentence does"
		case i > 0 && (isColumnAndFigure(tokens[i-1], t) || isColumnAndFigure(t, tokens[i-1])):
			return "a column's name and a figure"
		}
	}
	return ""
}

// HoldsFigure reports whether the token is brackets with a figure in them.
func HoldsFigure(t Token) bool { return t.InBrackets() && NewPhrase(t.Text).Has(IsFigure) }

func isColumnAndFigure(column, figure Token) bool {
	return column.Kind == Word && RoleOf(column.Text).IsFigure() && IsFigure(figure)
}

// IsMark reports whether the token is a table's note on a team: (C), (R), (Q) or [a].
func (p Phrase) IsMark(t Token) bool {
	if !t.InBrackets() {
		return t.Kind == Word && (t.Text == "*" || t.Text == "†")
	}
	if p.Source[t.Start] == '[' {
		return len(t.Text) <= len("note 1")
	}
	return strings.Trim(t.Text, "CRQPEHO, ") == "" && (len(t.Text) == 1 || strings.Contains(t.Text, ","))
}

// Without leaves the tokens as they are, and copies them only if some are unwanted.
func Without(tokens []Token, unwanted func(Token) bool) []Token {
	if !slices.ContainsFunc(tokens, unwanted) {
		return tokens
	}
	return slices.DeleteFunc(slices.Clone(tokens), unwanted)
}
