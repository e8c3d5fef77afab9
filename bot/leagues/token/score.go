package token

import (
	"math"
	"slices"

	"referee/bot/leagues/entry"
)

// ScoreAt reads a score at the start of the tokens, which may have spaces in it: "2 - 1", "2 -1", "2 v 1", "P - P".
func ScoreAt(tokens []Token) (t Token, length int) {
	switch {
	case len(tokens) > 0 && (IsScore(tokens[0]) || tokens[0].Kind == NoScore):
		return tokens[0], 1
	case len(tokens) > 2 && isSpacedNoScore(tokens[0], tokens[1], tokens[2]):
		return Token{Kind: NoScore, Text: tokens[0].Text}, 3
	case len(tokens) < 2 || !IsSide(tokens[0]):
	case tokens[1].Kind == Signed && tokens[1].Text[0] != '+':
		return PairOf(tokens[0], tokens[1]), 2
	case len(tokens) > 2 && IsSide(tokens[2]) && joinsSides(tokens[1]):
		return PairOf(tokens[0], tokens[2]), 3
	}
	return Token{}, 0
}

func joinsSides(t Token) bool { return t.Kind == Dash || t.Text == ":" || t.Is(Versus) }

// PairOf takes the sign of "2 -1" for the score's dash.
func PairOf(home, away Token) Token {
	return newScore(math.Abs(home.Values[0]), math.Abs(away.Values[0]))
}

// isSpacedNoScore reads "P - P".
func isSpacedNoScore(first, between, second Token) bool {
	areLetters := first.Kind == Word && len(second.Text) == 1
	return areLetters && between.Kind == Dash && Classify(first.Text+"-"+second.Text).Kind == NoScore
}

// WholeScore reads text that is a score and nothing else.
func WholeScore(text string) (Token, bool) {
	tokens := Lex(text)
	goals, length := ScoreAt(tokens)
	return goals, goals.Kind == Score && length == len(tokens)
}

// WithGoalsJoined makes one figure of "31 - 12" or "31 : 12" after other figures.
func WithGoalsJoined(tokens []Token) []Token {
	for i := 2; i+2 < len(tokens); i++ {
		if goals, length := ScoreAt(tokens[i:]); length == 3 && tokens[i-1].Kind == Number {
			return slices.Concat(tokens[:i], []Token{goals}, tokens[i+length:])
		}
	}
	return tokens
}

// RecordIn reads "9-3" or "9-3-1" as won, lost and tied, and returns nil for anything else.
func RecordIn(t Token) *entry.Row {
	pattern, runs := "", []string(nil)
	if (t.Kind == Score || t.Kind == Date) && len(t.Text) <= len("999–999–999") {
		pattern, runs = patternOf(t.Text)
	}
	isOfDate := func(run string) bool { return len(run) > 3 || len(run) > 1 && run[0] == '0' }
	if pattern != "9-9" && pattern != "9-9-9" || slices.ContainsFunc(runs, isOfDate) {
		return nil
	}
	runs = append(runs, "0")
	won, lost, tied := int(value(runs[0])), int(value(runs[1])), int(value(runs[2]))
	return &entry.Row{Played: new(won + lost + tied), Won: &won, Drawn: &tied, Lost: &lost}
}

// RecordInBrackets is [RecordIn] for "(9-3)", where no number follows it.
func RecordInBrackets(t Token) *entry.Row {
	if t.Kind != Note || NewPhrase(t.Text).HasKind(Number) {
		return nil
	}
	return RecordIn(Lex(t.Text)[0])
}

// ScoreInBrackets reads "(2-1)".
func ScoreInBrackets(t Token) (Token, bool) {
	if t.Kind != Note {
		return Token{}, false
	}
	return WholeScore(t.Text)
}
