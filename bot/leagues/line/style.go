package line

import (
	"cmp"
	"strings"

	"referee/bot/leagues/entry"
	"referee/bot/leagues/token"
	"referee/bot/words"
	"referee/solver/league"
)

// OutcomeOf is that of a match to come, unless the token is a score.
func OutcomeOf(t token.Token) entry.Outcome {
	if !token.IsScore(t) {
		return entry.Outcome{}
	}
	o := entry.Outcome{Played: true, Result: league.Draw - league.Result(cmp.Compare(t.Values[0], t.Values[1]))}
	if t.Whole {
		o.Goals = &[2]int{int(t.Values[0]), int(t.Values[1])}
	}
	return o
}

// A Style is how a whole input writes its scores, which says whether "18:30" is one.
type Style struct {
	// dashes is set by a score with a dash, and times by a sure time in a score's place.
	dashes, times bool
	// colons is set by a score with a colon that cannot be a time, and highColons by one in double figures.
	colons, highColons bool
	// oddClocks is set by one such as 23:21, at which no match starts.
	oddClocks bool
}

// See takes in a line or a cell.
func (s *Style) See(text string) { s.see(token.Lex(text)) }

func (s *Style) see(tokens []token.Token) {
	for i, t := range tokens {
		_, length := token.ScoreAt(tokens[i:])
		switch {
		case t.Kind == token.Score && strings.Contains(t.Text, ":"):
			s.colons = true
			s.highColons = s.highColons || max(t.Values[0], t.Values[1]) > 9
		case t.Kind == token.Score, length == 3 && tokens[i+1].Kind == token.Dash:
			s.dashes = true
		case t.Kind == token.TimeOfDay && i > 0:
			s.times = true
		case t.Kind == token.Clock && int(t.Values[1])%5 != 0:
			s.oddClocks = true
		}
	}
}

// read gives a match the outcome of a score. One that is a kick-off leaves the match
// to come, and one that could be either is not read. Matches start at a multiple of 5 minutes, and mostly of 15.
func (s Style) read(e *entry.Entry, t token.Token) {
	e.Outcome, e.Postponed = OutcomeOf(t), t.Kind == token.NoScore && strings.ContainsAny(t.Text, "pPaA")
	onFive, onQuarter := int(t.Values[1])%5 == 0, int(t.Values[1])%15 == 0
	isAmongDashes := s.dashes && !s.colons
	isAmongTimes := s.times && !s.colons && !s.oddClocks
	switch {
	case t.Kind != token.Clock:
	case onFive && isAmongDashes, onQuarter && isAmongTimes:
		e.Outcome = entry.Outcome{}
	case onQuarter, onFive && !s.highColons, isAmongDashes:
		e.Cause = "has " + words.Quote(t.Text) + ", which could be a score or a kick-off time. Leave a time out, or write a score with a dash."
	}
}

// StyleOf takes in every line.
func StyleOf(lines []token.Line) (style Style) {
	for _, l := range lines {
		style.see(l.Tokens)
	}
	return style
}
