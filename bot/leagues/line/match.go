package line

import (
	"slices"
	"strings"

	"referee/bot/leagues/entry"
	"referee/bot/leagues/token"
)

// Each place at which a match could be split costs a look at every token, so a line has only so many.
const maxMatchTokens, maxSplits = 40, 8

// A matcher tries the shapes of a match on one phrase. Each is given the index of the token that would follow the first name.
type matcher struct {
	token.Phrase
	Known
}

// Match returns the first shape that fits with a name on each side.
func Match(p token.Phrase, k Known) Reading {
	splits := p.Count(func(t token.Token) bool {
		isName := t.Kind == token.Word && !t.Is(token.Versus|token.AtWord|token.Beat|token.Drew|token.Lost|token.Won|token.Unfinished) || t.Kind == token.Quoted
		return !isName && !t.IsKind(token.Comma, token.Colon, token.Date)
	})
	if splits == 0 || splits > maxSplits || len(p.Tokens) > maxMatchTokens {
		return Reading{}
	}
	m := matcher{p, k}
	for _, shape := range []func(matcher, int) Reading{
		matcher.byScore, matcher.byNumbersAndSeparator, matcher.byVersus, matcher.byVerb, matcher.byNumbers,
		matcher.byClock, matcher.byDash, matcher.byAt, matcher.byTime, matcher.byScoreInBrackets,
	} {
		for i := 1; i < len(p.Tokens)-1; i++ {
			if r := shape(m, i); r.Found() {
				return r
			}
		}
	}
	return Reading{}
}

// byScore reads "Ants 2-1 Bees", "Ants 2 v 1 Bees", "Ants P-P Bees" and "Ants lost 1-2 to Bees".
func (m matcher) byScore(i int) Reading {
	t, length := token.ScoreAt(m.Tokens[i:])
	end := i + length
	hasNameAfter := end < len(m.Tokens) && !m.Tokens[end].Is(token.ShootOut)
	if length == 0 || t.Kind == token.Clock || !hasNameAfter {
		return Reading{}
	}
	// "1." opens a name, as in "Hannover 96 - 1. FC Köln".
	if length > 1 && strings.HasSuffix(m.Tokens[end-1].Text, ".") {
		return Reading{}
	}
	if verb := m.Tokens[i-1]; verb.Is(token.Beat|token.Drew|token.Lost|token.Won) && m.Tokens[end].Is(token.Preposition) {
		return m.sides(i-1, end+1).read(t, verb.Class)
	}
	r := m.sides(i, end).read(t, 0)
	r.ByNumbers = length > 1
	return r
}

// byClock reads "Ants 21:19 Bees".
func (m matcher) byClock(i int) Reading {
	if m.Tokens[i].Kind != token.Clock {
		return Reading{}
	}
	return m.sides(i, i+1).unlessTitles().read(m.Tokens[i], 0)
}

// byTime reads "Ants 15:00 Bees" and "Ants postponed Bees".
func (m matcher) byTime(i int) Reading {
	if !m.Tokens[i].IsTime() && !m.Tokens[i].Is(token.Unfinished) {
		return Reading{}
	}
	return m.sides(i, i+1).unlessTitles().read(token.Token{}, 0)
}

// byScoreInBrackets reads "Ants (2-1) Bees". Two such brackets would be records.
func (m matcher) byScoreInBrackets(i int) Reading {
	t, ok := token.ScoreInBrackets(m.Tokens[i])
	if !ok || m.From(i+1).Has(func(t token.Token) bool { return token.RecordInBrackets(t) != nil }) {
		return Reading{}
	}
	return m.sides(i, i+1).read(t, 0)
}

// byVersus reads "Ants v Bees", and "Ants and Bees drew".
func (m matcher) byVersus(i int) Reading {
	if !m.Tokens[i].Is(token.Versus | token.AndWord) {
		return Reading{}
	}
	s := m.sides(i, i+1)
	final, verb := s.takeEnding()
	if m.Tokens[i].Is(token.AndWord) && verb == 0 {
		return Reading{}
	}
	return s.read(final, verb)
}

// byVerb reads "Ants beat Bees", "Ants drew with Bees" and "Ants lost to Bees".
func (m matcher) byVerb(i int) Reading {
	verb, end := m.Tokens[i], i+1
	switch {
	case verb.Is(token.Drew|token.Lost|token.Won) && m.Tokens[end].Is(token.Preposition):
		end++
	case !verb.Is(token.Beat) && verb.Text != "drew" && verb.Text != "tied":
		return Reading{}
	}
	s := m.sides(i, end)
	final, _ := s.takeEnding()
	return s.read(final, verb.Class)
}

// byDash reads "Ants - Bees", and not "Week 2 - Fixtures".
func (m matcher) byDash(i int) Reading {
	if m.Tokens[i].Kind != token.Dash {
		return Reading{}
	}
	s := m.sides(i, i+1)
	final, verb := s.takeEnding()
	if !token.IsScore(final) {
		s = s.unlessTitles()
	}
	return s.read(final, verb)
}

// byAt reads "Bees @ Ants" and "Bees at Ants", and not "Results at Easter".
func (m matcher) byAt(i int) Reading {
	if m.Tokens[i].Kind != token.AtSign && !m.Tokens[i].Is(token.AtWord) {
		return Reading{}
	}
	s := m.sides(i, i+1).unlessTitles()
	r := s.read(s.takeEnding())
	if r.LeftOut != entry.Bye {
		r.Home, r.Away, r.Outcome = r.Away, r.Home, r.Reversed()
		slices.Reverse(r.Quoted[:])
		slices.Reverse(r.Records[:])
	}
	return r
}

// byNumbersAndSeparator reads "Ants 2 - Bees 1". Unless a name is known, "Team 1 v Team 2" and "Hannover 96 - Darmstadt 98" are matches to come.
func (m matcher) byNumbersAndSeparator(i int) Reading {
	separator := m.Tokens[i+1]
	if !separator.Is(token.Versus) && separator.Kind != token.Dash {
		return Reading{}
	}
	s, goals := m.numbered(i, i+2)
	if !s.areNames() {
		return Reading{}
	}
	isLowScore := separator.Kind == token.Dash && max(goals.Values[0], goals.Values[1]) <= 9 && s.home.String() != s.away.String()
	if !isLowScore && !token.IsOneName(s.home.Tokens) && !token.IsOneName(s.away.Tokens) {
		return Reading{}
	}
	r := s.read(goals, 0)
	r.ByNumbers = true
	return r
}

// byNumbers reads "Ants 2 Bees 1" and "Ants 2, Bees 1", and not "Week 3 Day 2" or "Page 1 of 3".
func (m matcher) byNumbers(i int) Reading {
	start := i + 1
	if m.Tokens[start].Kind == token.Comma {
		start++
	}
	const shortest = 4 // tokens
	date := token.WhenLength(m.Tokens)
	if i < date && len(m.Tokens)-date >= shortest { // "Sat 7 Mar Ants 2 Bees 1", though "Jan 1 Ann 2" is a result
		return Reading{}
	}
	s, goals := m.numbered(i, start)
	if !s.areNames() || token.IsTitle(m.Tokens[:i+1]) || token.IsTitle(slices.Concat(s.away.Tokens, []token.Token{{Kind: token.Number}})) {
		return Reading{}
	}
	if first := s.away.Tokens[0]; !first.Known && first.IsLowerCase() && !s.home.Tokens[0].IsLowerCase() {
		return Reading{}
	}
	r := s.read(goals, 0)
	r.ByNumbers, r.MayBeRows = true, start > i+1
	return r
}

// numbered takes the token at i as the first side's goals, and looks for the other's name from start on, with its goals after it.
func (m matcher) numbered(i, start int) (sides, token.Token) {
	if !token.IsSide(m.Tokens[i]) || start >= len(m.Tokens) || token.IsSide(m.Tokens[start]) {
		return sides{}, token.Token{}
	}
	for end := start + 1; end < len(m.Tokens); end++ {
		isLast := end+1 == len(m.Tokens) || m.Tokens[end+1].IsPunctuation() || m.endsName(m.Part(start, end), m.Tokens[end+1:])
		if !token.IsSide(m.Tokens[end]) || !isLast {
			continue
		}
		s := sides{Known: m.Known}
		s.home, s.before, s.homeNotes = m.nameBefore(m.Part(0, i))
		var lead token.Phrase
		s.away, lead, s.awayNotes = m.nameBefore(m.Part(start, end))
		if len(lead.Tokens) > 0 {
			return sides{}, token.Token{}
		}
		s.after = m.From(end + 1)
		return s, token.PairOf(m.Tokens[i], m.Tokens[end])
	}
	return sides{}, token.Token{}
}
