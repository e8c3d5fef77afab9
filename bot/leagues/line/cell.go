package line

import (
	"slices"
	"strings"

	"referee/bot/leagues/entry"
	"referee/bot/leagues/token"
)

// These read the cells of a table of matches with the words that lines use.

// ReadStatus reads a cell such as "Match Postponed" or "NOT_STARTED".
func ReadStatus(cell string) Status {
	if cell == "" || token.IsDigit(rune(cell[0])) {
		return Status{}
	}
	state := token.ClassOf(token.ColumnKey(cell))
	if slices.Contains([]string{"no", "false", "ns"}, token.ColumnKey(cell)) { // beside a name, these may be a country
		state = token.UnfinishedInNote
	}
	for word := range strings.FieldsSeq(cell[:min(len(cell), token.LongestFigure)]) {
		state |= token.Classify(word).Class & (token.Cancelled | token.Unfinished | token.Overtime | token.Forfeit)
	}
	return Status{state}
}

// MayAffectResult reports whether a status that is not known, such as "2nd half", could change a match's result.
func MayAffectResult(cell string, o entry.Outcome) bool {
	return len(cell) <= token.LongestFigure && leftovers(Known{}, o, token.NewPhrase(cell)).affectsResult != ""
}

// IsScoreAlone reports whether a cell is a score and nothing else.
func IsScoreAlone(cell string) bool {
	_, ok := token.WholeScore(cell)
	return ok
}

// ReadScore gives a match the outcome in a cell, and reports whether it holds one: a score with its notes, a kick-off, or a word such as "postponed".
func ReadScore(e *entry.Entry, cell string, style Style) bool {
	p := token.NewPhrase(cell)
	if status := ReadStatus(cell); status.VoidsScore() {
		status.Apply(e)
		return true
	}
	if len(p.Tokens) == 1 && p.Tokens[0].Kind == token.TimeOfDay && p.Tokens[0].Values[0] > 9 {
		return true // a kick-off, where the score will be
	}
	start := notesLength(p.Tokens)
	t, length := token.ScoreAt(p.Tokens[start:])
	if length == 0 {
		return false
	}
	style.read(e, t)
	rest := leftovers(Known{}, e.Outcome, p.Part(0, start), p.From(start+length))
	if rest.affectsResult != "" || rest.skipped != nil {
		e.Outcome = entry.Outcome{}
		return false
	}
	rest.Apply(e)
	return true
}
