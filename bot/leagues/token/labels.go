package token

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// LabelLength measures a round or a group at the start of the tokens: "Week 3", "3rd round", "GW3", "Group A".
func LabelLength(tokens []Token) int {
	switch {
	case len(tokens) > 0 && tokens[0].Is(numberedRound):
		return 1
	case len(tokens) < 2:
		return 0
	case tokens[0].Is(RoundWord) && tokens[1].Kind == Number, tokens[1].Is(RoundWord) && isNth(tokens[0]), IsGroup(tokens[0], tokens[1]):
		return 2
	case tokens[0].Is(RoundWord) && tokens[1].Is(RoundWord) && At(tokens, 2).Kind == Number:
		return 3 // Match day 3
	}
	return 0
}

// isNth reports whether a token is "3rd" or "3.".
func isNth(t Token) bool { return t.Is(Ordinal) || t.Kind == Number && strings.HasSuffix(t.Text, ".") }

// IsGroup reports whether two words name a group or a division: "Group A", "League One", "East Division".
func IsGroup(first, second Token) bool {
	if first.Is(GroupWord) {
		letters := utf8.RuneCountInString(strings.TrimFunc(second.Text, IsDigit))
		isNameOrNumber := second.Is(GroupName) || second.isBetween(0, 99)
		isLetter := second.Kind == Word && letters == 1 && !second.Is(Versus)
		return isLetter && startsWithLetter(second.Text) || isNameOrNumber
	}
	return first.Is(GroupName|Ordinal) && second.Is(GroupWord) && !second.Is(TitleWord)
}

// IsKnockOut reports whether the tokens name a play-off or a knock-out round, and do not merely speak of one.
func IsKnockOut(tokens []Token) bool {
	const maxWords = 8
	if len(tokens) > maxWords {
		return false
	}
	found, last := false, ""
	for i, t := range tokens {
		spelling := PlainSpelling(t.Text)
		if slices.Contains([]string{"for", "to", "qualification", "race", "places", "zone", "spot", "spots"}, spelling) && last != "match" {
			return false
		}
		// "Final table" and "Final round" are a league's.
		endsPhrase := i+1 == len(tokens) || tokens[i+1].Kind != Word || tokens[i+1].Is(Weekday|Month)
		isFinal := t.Is(FinalWord) && (endsPhrase || spelling == "finals")
		if t.Is(KnockOutWord) || isFinal || slices.Contains(knockOutPairs, [2]string{last, spelling}) {
			found = true
		}
		last = spelling
	}
	return found
}

var knockOutPairs = [][2]string{
	{"third", "place"}, {"3rd", "place"}, {"wild", "card"}, {"play", "offs"}, {"knock", "out"},
	{"of", "16"}, {"of", "32"}, {"of", "64"}, {"last", "16"}, {"last", "32"},
}

// IsTitle reports whether what could be a name is more likely a heading: "Week 3", "Results", "Pond League".
func IsTitle(tokens []Token) bool {
	switch last := tokens[len(tokens)-1]; {
	case last.Is(ListWord | LeftWord | TitleWord | KnockOutWord | TeamsWord | numberedRound):
		return true
	case len(tokens) == 1:
		return last.Is(Weekday | FinalWord)
	default:
		return LabelLength(tokens[len(tokens)-2:]) == 2 || last.IsYear()
	}
}

// WhenLength measures a date or a time at the start of the tokens:
//
//	when = [ weekday [ "," ] ] ( date | time | day month [ year ] | month day [ [ "," ] year ] ) [ zone ]
func WhenLength(tokens []Token) int {
	n := 0
	if At(tokens, 0).Is(Weekday) {
		n++
		if At(tokens, n).IsPunctuation() {
			n++
		}
	}
	switch first, second := At(tokens, n), At(tokens, n+1); {
	case first.Kind == Date, first.IsTime(), first.Kind == Clock:
		if second.isZone() {
			n++
		}
		return n + 1
	case first.isDay() && second.Is(Month), first.Is(Month) && second.isDay():
		n += 2
	case n > 0 && first.Is(Ordinal):
		return n + 1
	default:
		return 0
	}
	if At(tokens, n).IsYear() {
		return n + 1
	}
	if At(tokens, n).Kind == Comma && At(tokens, n+1).IsYear() {
		return n + 2
	}
	return n
}

// NamesGroup reports whether the text names a group or a division, and nothing else.
func NamesGroup(text string) bool {
	if len(text) > LongestFigure || !strings.Contains(text, " ") {
		return false
	}
	tokens := Lex(text)
	return len(tokens) == 2 && IsGroup(tokens[0], tokens[1])
}

// IsHeading reports whether words are more likely a heading than a name: "Week 3", "Results".
func IsHeading(text string) bool {
	tokens := NewPhrase(text).Tokens
	return len(tokens) == 0 || IsTitle(tokens)
}

// SaysOnlyKnockOut tells the heading "Play-off matches" from a table's key, such as "Relegation play-off".
func SaysOnlyKnockOut(tokens []Token) bool {
	return !slices.ContainsFunc(tokens, func(t Token) bool {
		spelling := PlainSpelling(t.Text)
		isOfPair := slices.ContainsFunc(knockOutPairs, func(pair [2]string) bool { return pair[0] == spelling || pair[1] == spelling })
		saysWhich := t.Is(KnockOutWord|FinalWord|RoundWord|ListWord|Ordinal|GroupName) || t.IsKind(Number, Colon)
		return !isOfPair && !saysWhich && spelling != "stage"
	})
}

// RoundOrDateLength measures either at the start of the tokens.
func RoundOrDateLength(tokens []Token) int { return max(LabelLength(tokens), WhenLength(tokens)) }

// At returns an empty word past either end.
func At(tokens []Token, i int) Token {
	if 0 <= i && i < len(tokens) {
		return tokens[i]
	}
	return Token{}
}
