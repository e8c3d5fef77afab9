package season

import (
	"fmt"
	"slices"
)

// Done is what a form did.
type Done struct {
	// Lines say it for a receipt, with any advice.
	Lines []string
	// Effects are the same whenever the form does the same thing. They have no advice, and tell a pair's results apart.
	Effects []string
	// Withdrew is set if a team was taken out, which no form can take back.
	Withdrew bool
}

// A change is a season while a form is applied to it.
type change struct {
	*Season
	done      Done
	lastTyped Typed
}

// typed is [Season.Typed], made again only once the teams have changed. Every line of a form may get advice.
func (s *change) typed() Typed {
	if !s.lastTyped.names.IsFor(s.Names()) {
		s.lastTyped = s.Typed()
	}
	return s.lastTyped
}

func (s *change) did(text string) {
	s.done.Lines, s.done.Effects = append(s.done.Lines, text), append(s.done.Effects, text)
}

// didTo is for what is done to one result, which two with the same score would not tell.
func (s *change) didTo(result int, text string) {
	s.did(text)
	s.done.Effects = append(s.done.Effects, fmt.Sprint("meeting ", slices.Index(s.meetings(s.Results[result].Fixture), result)))
}

func (s *change) advise(text string) { s.done.Lines = append(s.done.Lines, text) }
