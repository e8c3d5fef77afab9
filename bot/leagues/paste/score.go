package paste

import (
	"math"
	"slices"

	"referee/bot/leagues/entry"
)

// scoreAt reads a score at the start of the tokens, which may have spaces in it: "2 - 1", "2 -1", "2 v 1", "P - P".
func scoreAt(tokens []token) (t token, length int) {
	switch {
	case len(tokens) > 0 && (isScore(tokens[0]) || tokens[0].kind == noScore):
		return tokens[0], 1
	case len(tokens) > 2 && isSpacedNoScore(tokens[0], tokens[1], tokens[2]):
		return token{kind: noScore, text: tokens[0].text}, 3
	case len(tokens) < 2 || !isSide(tokens[0]):
	case tokens[1].kind == signed && tokens[1].text[0] != '+':
		return pairOf(tokens[0], tokens[1]), 2
	case len(tokens) > 2 && isSide(tokens[2]) && joinsSides(tokens[1]):
		return pairOf(tokens[0], tokens[2]), 3
	}
	return token{}, 0
}

func joinsSides(t token) bool { return t.kind == dash || t.text == ":" || t.is(versus) }

// pairOf takes the sign of "2 -1" for the score's dash.
func pairOf(home, away token) token {
	return newScore(math.Abs(home.values[0]), math.Abs(away.values[0]))
}

// isSpacedNoScore reads "P - P".
func isSpacedNoScore(first, between, second token) bool {
	areLetters := first.kind == word && len(second.text) == 1
	return areLetters && between.kind == dash && classify(first.text+"-"+second.text).kind == noScore
}

// wholeScore reads text that is a score and nothing else.
func wholeScore(text string) (token, bool) {
	tokens := lex(text)
	goals, length := scoreAt(tokens)
	return goals, goals.kind == score && length == len(tokens)
}

// withGoalsJoined makes one figure of "31 - 12" or "31 : 12" after other figures.
func withGoalsJoined(tokens []token) []token {
	for i := 2; i+2 < len(tokens); i++ {
		if goals, length := scoreAt(tokens[i:]); length == 3 && tokens[i-1].kind == number {
			return slices.Concat(tokens[:i], []token{goals}, tokens[i+length:])
		}
	}
	return tokens
}

// recordIn reads "9-3" or "9-3-1" as won, lost and tied, and returns nil for anything else.
func recordIn(t token) *entry.Row {
	pattern, runs := "", []string(nil)
	if (t.kind == score || t.kind == date) && len(t.text) <= len("999–999–999") {
		pattern, runs = patternOf(t.text)
	}
	isOfDate := func(run string) bool { return len(run) > 3 || len(run) > 1 && run[0] == '0' }
	if pattern != "9-9" && pattern != "9-9-9" || slices.ContainsFunc(runs, isOfDate) {
		return nil
	}
	runs = append(runs, "0")
	won, lost, tied := int(value(runs[0])), int(value(runs[1])), int(value(runs[2]))
	return &entry.Row{Played: new(won + lost + tied), Won: &won, Drawn: &tied, Lost: &lost}
}

// recordInBrackets is [recordIn] for "(9-3)".
func recordInBrackets(t token) *entry.Row {
	if t.kind != note {
		return nil
	}
	return recordIn(lex(t.text)[0])
}

// scoreInBrackets reads "(2-1)".
func scoreInBrackets(t token) (token, bool) {
	if t.kind != note {
		return token{}, false
	}
	return wholeScore(t.text)
}
