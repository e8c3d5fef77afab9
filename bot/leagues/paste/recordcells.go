package paste

import (
	"slices"
	"strings"

	"referee/bot/leagues/entry"
)

// ReadGoals reads each side's goals, which a spreadsheet may have written as 2.0.
func ReadGoals(home, away string) (o entry.Outcome, ok bool) {
	a, b := classify(home), classify(away)
	isGoals := func(t token) bool { return t.kind == number && t.int() < 1000 || t.kind == decimal && t.values[0] >= 0 }
	if !isGoals(a) || !isGoals(b) {
		return entry.Outcome{}, false
	}
	return outcomeOf(pairOf(a, b)), true
}

// A Stage is what a round's name says of its matches.
type Stage uint8

// The stages.
const (
	UnknownStage Stage = iota
	Regular
	KnockOut
)

// ReadStage reads a cell such as "12", "REG", "Matchday 3" or "Semi-final".
func ReadStage(cell string) Stage {
	const longest = 100
	tokens := lex(strings.ReplaceAll(cell[:min(len(cell), longest)], "_", " "))
	has := func(c class) bool { return slices.ContainsFunc(tokens, func(t token) bool { return t.is(c) }) }
	switch {
	case has(regularWord):
		return Regular
	case isKnockOut(tokens):
		return KnockOut
	case len(tokens) == 1 && tokens[0].kind == number, labelLength(tokens) > 0, len(tokens) > 0 && tokens[0].is(groupWord):
		return Regular
	}
	return UnknownStage
}
