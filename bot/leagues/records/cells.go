package records

import (
	"strings"

	"referee/bot/leagues/entry"
	"referee/bot/leagues/line"
	"referee/bot/leagues/token"
)

// readGoals reads each side's goals, which a spreadsheet may have written as 2.0.
func readGoals(home, away string) (o entry.Outcome, ok bool) {
	a, b := token.Classify(home), token.Classify(away)
	isGoals := func(t token.Token) bool {
		return t.Kind == token.Number && t.Int() < 1000 || t.Kind == token.Decimal && t.Values[0] >= 0
	}
	if !isGoals(a) || !isGoals(b) {
		return entry.Outcome{}, false
	}
	return line.OutcomeOf(token.PairOf(a, b)), true
}

// A stage is what a round's name says of its matches.
type stage uint8

// The stages.
const (
	unknownStage stage = iota
	regularStage
	knockOutStage
)

// readStage reads a cell such as "12", "REG", "Matchday 3" or "Semi-final".
func readStage(cell string) stage {
	const longest = 100
	tokens := token.Lex(strings.ReplaceAll(cell[:min(len(cell), longest)], "_", " "))
	isCode := len(cell) <= len("DIV") // of a round in the play-offs
	switch {
	case token.Phrase{Tokens: tokens}.HasClass(token.RegularWord):
		return regularStage
	case token.IsKnockOut(tokens):
		return knockOutStage
	case len(tokens) == 1 && tokens[0].Kind == token.Number, token.LabelLength(tokens) > 0, token.At(tokens, 0).Is(token.GroupWord) && !isCode:
		return regularStage
	}
	return unknownStage
}
