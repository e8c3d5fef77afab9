package paste

import (
	"slices"
	"strings"

	"referee/bot/leagues/entry"
)

// Each place at which a match could be split costs a look at every token, so a line has only so many.
const mostMatchTokens, mostSplits = 40, 8

// A matcher tries the shapes of a match on one phrase. Each is given the index of the token that would follow the first name.
type matcher struct {
	phrase
	Known
}

// match returns the first shape that fits with a name on each side.
func match(p phrase, k Known) reading {
	splits := p.count(func(t token) bool {
		isName := t.kind == word && !t.is(versus|atWord|beat|drew|lost|won|unfinished) || t.kind == quoted
		return !isName && !t.isKind(comma, colon, date)
	})
	if splits == 0 || splits > mostSplits || len(p.tokens) > mostMatchTokens {
		return reading{}
	}
	m := matcher{p, k}
	for _, shape := range []func(matcher, int) reading{
		matcher.byScore, matcher.byNumbersAndSeparator, matcher.byVersus, matcher.byVerb, matcher.byNumbers,
		matcher.byClock, matcher.byDash, matcher.byAt, matcher.byTime, matcher.byScoreInBrackets,
	} {
		for i := 1; i < len(p.tokens)-1; i++ {
			if r := shape(m, i); r.found() {
				return r
			}
		}
	}
	return reading{}
}

// byScore reads "Ants 2-1 Bees", "Ants 2 v 1 Bees", "Ants P-P Bees" and "Ants lost 1-2 to Bees".
func (m matcher) byScore(i int) reading {
	t, length := scoreAt(m.tokens[i:])
	end := i + length
	hasNameAfter := end < len(m.tokens) && !m.tokens[end].is(shootOut)
	if length == 0 || t.kind == clock || !hasNameAfter {
		return reading{}
	}
	// "1." opens a name, as in "Hannover 96 - 1. FC Köln".
	if length > 1 && strings.HasSuffix(m.tokens[end-1].text, ".") {
		return reading{}
	}
	if verb := m.tokens[i-1]; verb.is(beat|drew|lost|won) && m.tokens[end].is(preposition) {
		return m.sides(i-1, end+1).read(t, verb.class)
	}
	r := m.sides(i, end).read(t, 0)
	r.byNumbers = length > 1
	return r
}

// byClock reads "Ants 21:19 Bees".
func (m matcher) byClock(i int) reading {
	if m.tokens[i].kind != clock {
		return reading{}
	}
	return m.sides(i, i+1).unlessTitles().read(m.tokens[i], 0)
}

// byTime reads "Ants 15:00 Bees" and "Ants postponed Bees".
func (m matcher) byTime(i int) reading {
	if !m.tokens[i].isTime() && !m.tokens[i].is(unfinished) {
		return reading{}
	}
	return m.sides(i, i+1).unlessTitles().read(token{}, 0)
}

// byScoreInBrackets reads "Ants (2-1) Bees". Two such brackets would be records.
func (m matcher) byScoreInBrackets(i int) reading {
	t, ok := scoreInBrackets(m.tokens[i])
	if !ok || m.from(i+1).has(func(t token) bool { return recordInBrackets(t) != nil }) {
		return reading{}
	}
	return m.sides(i, i+1).read(t, 0)
}

// byVersus reads "Ants v Bees", and "Ants and Bees drew".
func (m matcher) byVersus(i int) reading {
	if !m.tokens[i].is(versus | andWord) {
		return reading{}
	}
	s := m.sides(i, i+1)
	final, verb := s.takeEnding()
	if m.tokens[i].is(andWord) && verb == 0 {
		return reading{}
	}
	return s.read(final, verb)
}

// byVerb reads "Ants beat Bees", "Ants drew with Bees" and "Ants lost to Bees".
func (m matcher) byVerb(i int) reading {
	verb, end := m.tokens[i], i+1
	switch {
	case verb.is(drew|lost|won) && m.tokens[end].is(preposition):
		end++
	case !verb.is(beat) && verb.text != "drew" && verb.text != "tied":
		return reading{}
	}
	s := m.sides(i, end)
	final, _ := s.takeEnding()
	return s.read(final, verb.class)
}

// byDash reads "Ants - Bees", and not "Week 2 - Fixtures".
func (m matcher) byDash(i int) reading {
	if m.tokens[i].kind != dash {
		return reading{}
	}
	s := m.sides(i, i+1)
	final, verb := s.takeEnding()
	if !isScore(final) {
		s = s.unlessTitles()
	}
	return s.read(final, verb)
}

// byAt reads "Bees @ Ants" and "Bees at Ants", and not "Results at Easter".
func (m matcher) byAt(i int) reading {
	if m.tokens[i].kind != atSign && !m.tokens[i].is(atWord) {
		return reading{}
	}
	s := m.sides(i, i+1).unlessTitles()
	r := s.read(s.takeEnding())
	if r.LeftOut != entry.Bye {
		r.Home, r.Away, r.Outcome = r.Away, r.Home, r.Reversed()
		slices.Reverse(r.Quoted[:])
		slices.Reverse(r.records[:])
	}
	return r
}

// byNumbersAndSeparator reads "Ants 2 - Bees 1". Unless a name is known, "Team 1 v Team 2" and "Hannover 96 - Darmstadt 98" are matches to come.
func (m matcher) byNumbersAndSeparator(i int) reading {
	separator := m.tokens[i+1]
	if !separator.is(versus) && separator.kind != dash {
		return reading{}
	}
	s, goals := m.numbered(i, i+2)
	if !s.areNames() {
		return reading{}
	}
	isLowScore := separator.kind == dash && max(goals.values[0], goals.values[1]) <= 9 && s.home.text() != s.away.text()
	if !isLowScore && !isOneName(s.home.tokens) && !isOneName(s.away.tokens) {
		return reading{}
	}
	r := s.read(goals, 0)
	r.byNumbers = true
	return r
}

// byNumbers reads "Ants 2 Bees 1" and "Ants 2, Bees 1", and not "Week 3 Day 2" or "Page 1 of 3".
func (m matcher) byNumbers(i int) reading {
	start := i + 1
	if m.tokens[start].kind == comma {
		start++
	}
	const shortest = 4 // tokens
	date := whenLength(m.tokens)
	if i < date && len(m.tokens)-date >= shortest { // "Sat 7 Mar Ants 2 Bees 1", though "Jan 1 Ann 2" is a result
		return reading{}
	}
	s, goals := m.numbered(i, start)
	if !s.areNames() || isTitle(m.tokens[:i+1]) || isTitle(slices.Concat(s.away.tokens, []token{{kind: number}})) {
		return reading{}
	}
	if first := s.away.tokens[0]; !first.known && first.isSmall() && !s.home.tokens[0].isSmall() {
		return reading{}
	}
	r := s.read(goals, 0)
	r.byNumbers = true
	return r
}

// numbered takes the token at i as the first side's goals, and looks for the other's name from start on, with its goals after it.
func (m matcher) numbered(i, start int) (sides, token) {
	if !isSide(m.tokens[i]) || start >= len(m.tokens) || isSide(m.tokens[start]) {
		return sides{}, token{}
	}
	for end := start + 1; end < len(m.tokens); end++ {
		isLast := end+1 == len(m.tokens) || m.tokens[end+1].isPunctuation() || m.endsName(m.part(start, end), m.tokens[end+1:])
		if !isSide(m.tokens[end]) || !isLast {
			continue
		}
		s := sides{Known: m.Known}
		s.home, s.before, s.homeNotes = m.nameBefore(m.part(0, i))
		var lead phrase
		s.away, lead, s.awayNotes = m.nameBefore(m.part(start, end))
		if len(lead.tokens) > 0 {
			return sides{}, token{}
		}
		s.after = m.from(end + 1)
		return s, pairOf(m.tokens[i], m.tokens[end])
	}
	return sides{}, token{}
}
