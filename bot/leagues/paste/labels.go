package paste

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// labelLength measures a round or a group at the start of the tokens: "Week 3", "3rd round", "GW3", "Group A".
func labelLength(tokens []token) int {
	switch {
	case len(tokens) > 0 && tokens[0].is(numberedRound):
		return 1
	case len(tokens) < 2:
		return 0
	case tokens[0].is(roundWord) && tokens[1].kind == number, tokens[1].is(roundWord) && isNth(tokens[0]), isGroup(tokens[0], tokens[1]):
		return 2
	case tokens[0].is(roundWord) && tokens[1].is(roundWord) && at(tokens, 2).kind == number:
		return 3 // Match day 3
	}
	return 0
}

// isNth reports whether a token is "3rd" or "3.".
func isNth(t token) bool { return t.is(ordinal) || t.kind == number && strings.HasSuffix(t.text, ".") }

// isGroup reports whether two words name a group or a division: "Group A", "League One", "East Division".
func isGroup(first, second token) bool {
	if first.is(groupWord) {
		letters := utf8.RuneCountInString(strings.TrimFunc(second.text, isDigit))
		isNameOrNumber := second.is(groupName) || second.isBetween(0, 99)
		isLetter := second.kind == word && letters == 1 && !second.is(versus)
		return isLetter && startsWithLetter(second.text) || isNameOrNumber
	}
	return first.is(groupName|ordinal) && second.is(groupWord) && !second.is(titleWord)
}

// isKnockOut reports whether the tokens name a play-off or a knock-out round, and do not merely speak of one.
func isKnockOut(tokens []token) bool {
	const mostWords = 8
	if len(tokens) > mostWords {
		return false
	}
	found, last := false, ""
	for i, t := range tokens {
		spelling := plainSpelling(t.text)
		if slices.Contains([]string{"for", "to", "qualification", "race", "places", "zone", "spot", "spots"}, spelling) && last != "match" {
			return false
		}
		// "Final table" and "Final round" are a league's.
		endsPhrase := i+1 == len(tokens) || tokens[i+1].kind != word || tokens[i+1].is(weekday|month)
		isFinal := t.is(finalWord) && (endsPhrase || spelling == "finals")
		if t.is(knockOutWord) || isFinal || slices.Contains(knockOutPairs, [2]string{last, spelling}) {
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

// isTitle reports whether what could be a name is more likely a heading: "Week 3", "Results", "Pond League".
func isTitle(tokens []token) bool {
	switch last := tokens[len(tokens)-1]; {
	case last.is(listWord | leftWord | titleWord | knockOutWord | teamsWord | numberedRound):
		return true
	case len(tokens) == 1:
		return last.is(weekday | finalWord)
	default:
		return labelLength(tokens[len(tokens)-2:]) == 2 || last.isYear()
	}
}

// whenLength measures a date or a time at the start of the tokens:
//
//	when = [ weekday [ "," ] ] ( date | time | day month [ year ] | month day [ [ "," ] year ] ) [ zone ]
func whenLength(tokens []token) int {
	n := 0
	if at(tokens, 0).is(weekday) {
		n++
		if at(tokens, n).isPunctuation() {
			n++
		}
	}
	switch first, second := at(tokens, n), at(tokens, n+1); {
	case first.kind == date, first.isTime(), first.kind == clock:
		if second.isZone() {
			n++
		}
		return n + 1
	case first.isDay() && second.is(month), first.is(month) && second.isDay():
		n += 2
	case n > 0 && first.is(ordinal):
		return n + 1
	default:
		return 0
	}
	if at(tokens, n).isYear() {
		return n + 1
	}
	if at(tokens, n).kind == comma && at(tokens, n+1).isYear() {
		return n + 2
	}
	return n
}

// IsGroup reports whether the text names a group or a division, and nothing else.
func IsGroup(text string) bool {
	if len(text) > longestFigure || !strings.Contains(text, " ") {
		return false
	}
	tokens := lex(text)
	return len(tokens) == 2 && isGroup(tokens[0], tokens[1])
}

// IsHeading reports whether words are more likely a heading than a name: "Week 3", "Results".
func IsHeading(text string) bool {
	tokens := newPhrase(text).tokens
	return len(tokens) == 0 || isTitle(tokens)
}

// saysOnlyKnockOut tells the heading "Play-off matches" from a table's key, such as "Relegation play-off".
func saysOnlyKnockOut(tokens []token) bool {
	return !slices.ContainsFunc(tokens, func(t token) bool {
		spelling := plainSpelling(t.text)
		isOfPair := slices.ContainsFunc(knockOutPairs, func(pair [2]string) bool { return slices.Contains(pair[:], spelling) })
		return !isOfPair && !t.is(knockOutWord|finalWord|roundWord|listWord) && !slices.Contains([]string{"stage", ":"}, spelling)
	})
}

// roundOrDateLength measures either at the start of the tokens.
func roundOrDateLength(tokens []token) int { return max(labelLength(tokens), whenLength(tokens)) }

// at returns an empty word past the end.
func at(tokens []token, i int) token {
	if i < len(tokens) {
		return tokens[i]
	}
	return token{}
}
