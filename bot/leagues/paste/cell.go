package paste

import (
	"strings"

	"referee/bot/leagues/entry"
)

// These read the cells of a table of matches with the words that lines use.

// ReadStatus reads a cell such as "Match Postponed" or "NOT_STARTED".
func ReadStatus(cell string) Status {
	if cell == "" || isDigit(rune(cell[0])) {
		return Status{}
	}
	state := classOf(ColumnKey(cell))
	for word := range strings.FieldsSeq(cell[:min(len(cell), longestFigure)]) {
		state |= classify(word).class & (cancelled | unfinished | overtime | forfeit)
	}
	return Status{state}
}

// IsTelling reports whether a status that is not known, such as "2nd half", could change a match's result.
func IsTelling(cell string, o entry.Outcome) bool {
	return len(cell) <= longestFigure && leftovers(Known{}, o, newPhrase(cell)).telling != ""
}

// IsScore reports whether a cell is a score and nothing else.
func IsScore(cell string) bool {
	_, ok := wholeScore(cell)
	return ok
}

// ReadScore gives a match the outcome in a cell, and reports whether it holds one: a score with its notes, a kick-off, or a word such as "postponed".
func ReadScore(e *entry.Entry, cell string, style Style) bool {
	p := newPhrase(cell)
	if status := ReadStatus(cell); status.VoidsScore() {
		status.Apply(e)
		return true
	}
	if len(p.tokens) == 1 && p.tokens[0].kind == timeOfDay && p.tokens[0].values[0] > 9 {
		return true // a kick-off, where the score will be
	}
	start := notesLength(p.tokens)
	t, length := scoreAt(p.tokens[start:])
	if length == 0 {
		return false
	}
	style.read(e, t)
	rest := leftovers(Known{}, e.Outcome, p.part(0, start), p.from(start+length))
	if rest.telling != "" || rest.skipped != nil {
		e.Outcome = entry.Outcome{}
		return false
	}
	rest.Apply(e)
	return true
}
