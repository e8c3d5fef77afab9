// Package token takes text and gives back tokens: words, numbers, scores, dates and marks. [Lines] does that for a whole
// text, without its bullets and ranks, and [Lex] for a piece of one. The package also has the vocabulary, and
// measures the short runs of tokens that mean the same anywhere, such as a date or a round. It knows no team.
package token

import (
	"slices"
	"strings"
)

// A kind is what a token looks like.
type kind uint8

// The kinds.
const (
	Word      kind = iota
	Quoted         // "Us v Them": a name, whatever it holds
	Bracket        // (Real Madrid), which can be part of a name
	Note           // (1-0), [postponed], which cannot
	Number         // 31
	Signed         // +3, -8
	Decimal        // 101.4, ½; or a time, 15.00
	Score          // 2-1, 27:25, ½-½
	Clock          // 18:30: a score or a time
	TimeOfDay      // 3pm, 15:00
	Date           // 2026-03-01, Sep/6, 2030/31
	Minute         // 45', of a goal
	NoScore        // P-P, -:-
	Broken         // 2-, 2-x
	Dash
	Comma
	Colon
	Semicolon
	AtSign
)

// A Token is a word, a figure, a mark, or all that stands in brackets or quotation marks.
type Token struct {
	Kind kind
	// CellBreak means that a tab or a table's border comes before the token.
	CellBreak bool
	// Padded means that a number starts with a zero, as in "Schalke 04".
	Padded bool
	// Whole means that a score is in goals.
	Whole bool
	// Known means that the token is a name from another line, which is then taken as if it were quoted.
	Known bool
	// Class is what the vocabulary says of a word.
	Class Class
	// Values holds a number, or a score's two sides.
	Values     [2]float64
	Start, End int
	// Text is as written, without any quotation marks or brackets.
	Text string
}

// Int is a number's value, or the first side of a score.
func (t Token) Int() int { return int(t.Values[0]) }

// Is reports whether the token is a word of any of these classes.
func (t Token) Is(c Class) bool { return t.Class&c != 0 }

// IsKind reports whether it is of any of these kinds.
func (t Token) IsKind(kinds ...kind) bool { return slices.Contains(kinds, t.Kind) }

// InBrackets is true of a note too.
func (t Token) InBrackets() bool { return t.Kind == Bracket || t.Kind == Note }

// IsPunctuation is true of a dash too.
func (t Token) IsPunctuation() bool { return t.IsKind(Comma, Colon, Dash, Semicolon) }

// IsLowerCase reports whether the token has no capital.
func (t Token) IsLowerCase() bool { return t.Text == strings.ToLower(t.Text) }

// IsUpperCase reports whether it has no small letter.
func (t Token) IsUpperCase() bool { return t.Text == strings.ToUpper(t.Text) }

// IsOfSentence reports whether it is a word such as "have", which a name would give a capital.
func (t Token) IsOfSentence() bool { return t.Is(SentenceWord) && t.IsLowerCase() }

// isGoals reports whether it is a whole number that one side can score.
func (t Token) isGoals() bool { return t.Kind == Number && t.Int() < 1000 }

// IsWhole reports whether it is a number with no fraction, even if it is written as 2.0 or 1,050.
func (t Token) IsWhole() bool { return t.IsKind(Number, Decimal) && t.Values[0] == float64(t.Int()) }

// isZone tells "GMT" from "at".
func (t Token) isZone() bool { return t.Is(TimeWord) && len(t.Text) > 2 }

// IsTime reports whether the token is a time of day if it stands beside a match.
func (t Token) IsTime() bool {
	if t.Kind != Decimal {
		return t.Kind == TimeOfDay
	}
	_, minutes, _ := strings.Cut(t.Text, ".")
	hasMinutes := len(minutes) == 2 && minutes < "60"
	return StartsWithDigit(t.Text) && t.Values[0] < 24 && hasMinutes
}

func (t Token) isDay() bool { return t.isBetween(1, 31) || t.Is(Ordinal) }

// IsYear reports whether the token is a number that a season could be named for.
func (t Token) IsYear() bool { return t.isBetween(1950, 2099) }

func (t Token) isBetween(lo, hi int) bool { return t.Kind == Number && lo <= t.Int() && t.Int() <= hi }

// IsFigure reports whether the token can be a cell among a table's numbers.
func IsFigure(t Token) bool {
	isPair := IsScore(t) || t.Kind == TimeOfDay && t.Whole
	isRecord := t.Kind == Date && RecordIn(t) != nil
	return t.IsKind(Number, Signed, Decimal) || isPair || isRecord
}

// IsForm reports whether the token is a form guide, such as WWDLW.
func IsForm(t Token) bool { return t.Kind == Word && strings.Trim(t.Text, "WDL-") == "" }

// IsScore is true of a clock too.
func IsScore(t Token) bool { return t.Kind == Score || t.Kind == Clock }

// IsSide reports whether the token can be one side of a score.
func IsSide(t Token) bool { return t.isGoals() && !t.Padded || t.Kind == Decimal }

// IsOfMatch reports whether only a match has such a token.
func IsOfMatch(t Token) bool { return t.IsKind(Score, Broken, NoScore) || t.Is(Versus) }

// SeparatesItems is true of a comma and a semicolon.
func SeparatesItems(t Token) bool { return t.Kind == Comma || t.Kind == Semicolon }
