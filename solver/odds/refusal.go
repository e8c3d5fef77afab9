package odds

import (
	"context"

	"referee/solver/odds/notation"
)

type (
	// An Error says why a question is refused.
	Error = notation.Error
	// A Spelling is notation, and how often to roll it.
	Spelling = notation.Spelling
	// A Note gives the spelling of what another roller would mean.
	Note = notation.Note
)

// Notes returns those of the question's notes whose spellings work. Ordinary notation has none.
func (q *Question) Notes(ctx context.Context) []Note {
	var notes []Note
	for _, n := range q.tree.Notes() {
		if works(ctx, n.Dice) {
			notes = append(notes, n)
		}
	}
	return notes
}
