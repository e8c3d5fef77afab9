package paste

import (
	"slices"
	"strings"
)

// A kind is what a token looks like.
type kind uint8

// The kinds.
const (
	word      kind = iota
	quoted         // "Us v Them": a name, whatever it holds
	bracket        // (Real Madrid), which can be part of a name
	note           // (1-0), [postponed], which cannot
	number         // 31
	signed         // +3, -8
	decimal        // 101.4, ½; or a time, 15.00
	score          // 2-1, 27:25, ½-½
	clock          // 18:30: a score or a time
	timeOfDay      // 3pm, 15:00
	date           // 2026-03-01, Sep/6, 2030/31
	minute         // 45', of a goal
	noScore        // P-P, -:-
	broken         // 2-, 2-x
	dash
	comma
	colon
	semicolon
	atSign
)

// A token is a word, a figure, a mark, or all that stands in brackets or quotation marks.
type token struct {
	kind kind
	// cellBreak means that a tab or a table's border comes before the token.
	cellBreak bool
	// padded means that a number starts with a zero, as in "Schalke 04".
	padded bool
	// whole means that a score is in goals.
	whole bool
	// known means that the token is a name from another line, which is then taken as if it were quoted.
	known bool
	// class is what the vocabulary says of a word.
	class class
	// values holds a number, or a score's two sides.
	values     [2]float64
	start, end int
	// text is as written, without any quotation marks or brackets.
	text string
}

// int is a number's value, or the first side of a score.
func (t token) int() int { return int(t.values[0]) }

// is reports whether the token is a word of any of these classes.
func (t token) is(c class) bool { return t.class&c != 0 }

// isKind reports whether it is of any of these kinds.
func (t token) isKind(kinds ...kind) bool { return slices.Contains(kinds, t.kind) }

// inBrackets is true of a note too.
func (t token) inBrackets() bool { return t.kind == bracket || t.kind == note }

// isPunctuation is true of a dash too.
func (t token) isPunctuation() bool { return t.isKind(comma, colon, dash, semicolon) }

// isSmall reports whether the token has no capital.
func (t token) isSmall() bool { return t.text == strings.ToLower(t.text) }

// isUpperCase reports whether it has no small letter.
func (t token) isUpperCase() bool { return t.text == strings.ToUpper(t.text) }

// isOfSentence reports whether it is a word such as "have", which a name would give a capital.
func (t token) isOfSentence() bool { return t.is(sentenceWord) && t.isSmall() }

// isGoals reports whether it is a whole number that one side can score.
func (t token) isGoals() bool { return t.kind == number && t.int() < 1000 }

// isZone tells "GMT" from "at".
func (t token) isZone() bool { return t.is(timeWord) && len(t.text) > 2 }

// isTime reports whether the token is a time of day if it stands beside a match.
func (t token) isTime() bool {
	if t.kind != decimal {
		return t.kind == timeOfDay
	}
	_, minutes, _ := strings.Cut(t.text, ".")
	hasMinutes := len(minutes) == 2 && minutes < "60"
	return startsWithDigit(t.text) && t.values[0] < 24 && hasMinutes
}

func (t token) isDay() bool { return t.isBetween(1, 31) || t.is(ordinal) }

// isYear reports whether the token is a number that a season could be named for.
func (t token) isYear() bool { return t.isBetween(1950, 2099) }

func (t token) isBetween(lo, hi int) bool { return t.kind == number && lo <= t.int() && t.int() <= hi }

// isFigure reports whether the token can be a cell among a table's numbers.
func isFigure(t token) bool {
	isPair := isScore(t) || t.kind == timeOfDay && t.whole
	isRecord := t.kind == date && recordIn(t) != nil
	return t.isKind(number, signed, decimal) || isPair || isRecord
}

// isForm reports whether the token is a form guide, such as WWDLW.
func isForm(t token) bool { return t.kind == word && strings.Trim(t.text, "WDL-") == "" }

// isScore is true of a clock too.
func isScore(t token) bool { return t.kind == score || t.kind == clock }

// isSide reports whether the token can be one side of a score.
func isSide(t token) bool { return t.isGoals() && !t.padded || t.kind == decimal }

// isOfMatch reports whether only a match has such a token.
func isOfMatch(t token) bool { return t.isKind(score, broken, noScore) || t.is(versus) }

// separatesItems is true of a comma and a semicolon.
func separatesItems(t token) bool { return t.kind == comma || t.kind == semicolon }
