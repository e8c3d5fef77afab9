package paste

import (
	"cmp"
	"strings"

	"referee/bot/leagues/entry"
	"referee/bot/words"
	"referee/solver/league"
)

// outcomeOf is that of a match to come, unless the token is a score.
func outcomeOf(t token) entry.Outcome {
	if !isScore(t) {
		return entry.Outcome{}
	}
	o := entry.Outcome{Played: true, Result: league.Draw - league.Result(cmp.Compare(t.values[0], t.values[1]))}
	if t.whole {
		o.Goals = &[2]int{int(t.values[0]), int(t.values[1])}
	}
	return o
}

// A Style is how a whole input writes its scores, which says whether "18:30" is one.
type Style struct {
	// dashesOrTimes is set by a score with a dash, or by a sure time in a score's place.
	dashesOrTimes bool
	// colons is set by a score with a colon that cannot be a time, and highColons by one in double figures.
	colons, highColons bool
}

// See takes in a line or a cell.
func (s *Style) See(text string) { s.see(lex(text)) }

func (s *Style) see(tokens []token) {
	for i, t := range tokens {
		_, length := scoreAt(tokens[i:])
		switch {
		case t.kind == score && strings.Contains(t.text, ":"):
			s.colons = true
			s.highColons = s.highColons || max(t.values[0], t.values[1]) > 9
		case t.kind == score, t.kind == timeOfDay && i > 0, length == 3 && tokens[i+1].kind == dash:
			s.dashesOrTimes = true
		}
	}
}

// read gives a match the outcome of a score. One that is a kick-off leaves the match
// to come, and one that could be either is not read. Matches start at a multiple of 5 minutes, and mostly of 15.
func (s Style) read(e *entry.Entry, t token) {
	e.Outcome, e.Postponed = outcomeOf(t), t.kind == noScore && strings.ContainsAny(t.text, "pPaA")
	switch minutes := int(t.values[1]); {
	case t.kind != clock:
	case s.dashesOrTimes && !s.colons:
		e.Outcome = entry.Outcome{}
	case minutes%15 == 0, minutes%5 == 0 && !s.highColons:
		e.Cause = "has " + words.Quote(t.text) + ", which could be a score or a kick-off time. Leave a time out, or write a score with a dash."
	}
}

// styleOf takes in every line.
func styleOf(lines []line) (style Style) {
	for _, l := range lines {
		style.see(l.tokens)
	}
	return style
}
