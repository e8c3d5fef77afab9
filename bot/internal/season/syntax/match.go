package syntax

import (
	"slices"

	"referee/solver/league"
)

// A matcher collects the ways in which a bare statement is a match.
type matcher struct {
	statement
	bare     bare
	readings []reading
}

// matchReadings tries the statement with all that may stand beside a match taken off, and failing that with less.
func (s statement) matchReadings() ([]reading, bare) {
	if n := len(s.tokens); n > 2 && s.tokens[n-1].is(pointsWord) && isFigure(s.tokens[n-2]) {
		return nil, bare{} // Team 2: 37 pts
	}
	noted := withoutNotes(s.tokens)
	trimmed := noted.trimmed()
	if readings := s.matchesIn(trimmed); readings != nil || len(trimmed.tokens) == len(noted.tokens) {
		return readings, trimmed
	}
	return s.matchesIn(noted), noted
}

func (s statement) matchesIn(b bare) []reading {
	// Each place at which a match could be split costs a look at every token, so both are limited.
	const mostTokens, mostSplits = 40, 8
	splits := 0
	for _, t := range b.tokens {
		if t.kind != word && t.kind != quoted || t.is(versus|atWord|beat|preposition|unfinished) {
			splits++
		}
	}
	if splits == 0 || splits > mostSplits || len(b.tokens) > mostTokens {
		return nil
	}
	m := matcher{statement: s, bare: b}
	m.byScore()
	m.bySeparator()
	m.byNumbers()
	return m.readings
}

// byScore reads "Ants 2-1 Bees", "Ants P-P Bees", "Ants 15:00 Bees" and "Ants lost 1-2 to Bees".
func (m *matcher) byScore() {
	tokens := m.bare.tokens
	for i := 1; i < len(tokens)-1; i++ {
		t, length := scoreAt(tokens[i:])
		if length == 0 && (tokens[i].isTime() && !m.bare.timed || tokens[i].is(unfinished)) {
			t, length = token{kind: noScore}, 1
		}
		home, away := tokens[:i], tokens[min(i+length, len(tokens)):]
		switch {
		case length == 0 || len(away) == 0:
		case i > 1 && tokens[i-1].is(beat|drew|lost|won) && away[0].is(preposition):
			m.add(withVerb(tokens[i-1], t), home[:i-1], away[1:])
		default:
			m.add(withScore(byScore, t), home, away)
		}
	}
}

func withScore(s shape, t token) reading {
	r := reading{Entry: Entry{Kind: Match, Outcome: outcomeOf(t)}, shape: s}
	if t.kind == clock {
		r.clock = &t
	}
	return r
}

// withVerb gives the higher score to the winner, whichever way round it is written.
func withVerb(verb, t token) reading {
	r := reading{Entry: Entry{Kind: Match, Outcome: outcomeOf(t)}, shape: byVerb}
	result := league.Home
	if verb.is(drew) {
		result = league.Draw
	} else if verb.is(lost) {
		result = league.Away
	}
	if r.Played && r.Result != result {
		r.Outcome = r.Reversed()
	}
	if r.Played && r.Result != result {
		r.doubt = "has a score that does not agree with its words."
	}
	r.Played, r.Result = true, result
	return r
}

// bySeparator reads "Ants v Bees", "Ants - Bees", "Bees @ Ants" and "Ants beat Bees", each with or without a score after it.
func (m *matcher) bySeparator() {
	tokens, final := m.bare.tokens, token{}
	if m.bare.bracketed != nil {
		final = *m.bare.bracketed
	}
	for from := max(len(tokens)-3, 2); from < len(tokens); from++ {
		if t, length := scoreAt(tokens[from:]); from+length == len(tokens) {
			tokens, final = tokens[:from], t
			tokens = tokens[:len(tokens)-punctuationLength(tokens[len(tokens)-1])]
		}
	}
	for _, s := range []shape{byVersus, byVerb, byDash, byAt} {
		for i := 1; i < len(tokens)-1; i++ {
			t, left, right := tokens[i], tokens[:i], tokens[i+1:]
			switch {
			case s == byVersus && t.is(versus):
				m.add(withScore(s, final), left, right)
			case s == byVerb && t.is(beat):
				m.add(withVerb(t, final), left, right)
			case s == byVerb && t.is(drew|lost|won) && right[0].is(preposition):
				m.add(withVerb(t, final), left, right[1:])
			case s == byDash && t.kind == dash:
				m.addDashed(withScore(s, final), left, right)
			case s == byAt && (t.kind == atSign || t.is(atWord)):
				r := withScore(s, final)
				r.Outcome, r.fallback = r.Reversed(), isTitle(left) || isTitle(right)
				m.add(r, right, left)
			}
		}
	}
}

// addDashed knows that a dash also joins the halves of a title, and is what is left of half a score.
func (m *matcher) addDashed(r reading, home, away []token) {
	r.fallback = !r.Played && (isTitle(home) || isTitle(away))
	m.add(r, home, away)
	half := reading{Entry: r.Entry, fallback: r.fallback, doubt: "has only half of a score."}
	if home[len(home)-1].kind == number && away[0].kind != number {
		m.addNames(half, m.name(home[:len(home)-1]), m.name(away))
	}
	if away[0].kind == number && home[len(home)-1].kind != number {
		m.addNames(half, m.name(home), m.name(away[1:]))
	}
}

// byNumbers reads "Ants 2 Bees 1", "Ants 2, Bees 1" and "Ants 2 - Bees 1".
func (m *matcher) byNumbers() {
	tokens := m.bare.tokens
	if len(tokens) < 4 || !isSide(tokens[len(tokens)-1]) {
		return
	}
	last := tokens[len(tokens)-1]
	for i := 1; i < len(tokens)-2; i++ {
		if !isSide(tokens[i]) {
			continue
		}
		r := withScore(byNumbers, pairOf(tokens[i], last))
		home, away := tokens[:i], tokens[i+1:len(tokens)-1]
		if !away[0].is(versus) && away[0].kind != dash {
			r.fallback = m.readings != nil || isTitle(tokens[:i+1]) || isTitle(tokens[i+1:])
			m.addNames(r, m.name(home), m.name(away))
			continue
		}
		if len(away) < 2 || away[1].kind == number {
			continue // Ants 2 - 1 Team 2
		}
		// "Team 1 v Team 2" and "Hannover 96 - Darmstadt 98" are matches to come.
		r.fallback = away[0].is(versus) || tokens[i].int() > 9 || last.int() > 9 || m.name(home) == m.name(away[1:])
		others := m.readings
		m.readings = nil
		m.addNames(r, m.name(home), m.name(away[1:]))
		m.readings = append(m.readings, others...)
	}
}

// add notes a reading, and what else its names may be hiding: a venue after "at", or other words after a comma or a dash.
func (m *matcher) add(r reading, home, away []token) {
	homeName := m.name(home)
	if homeName == "" {
		return
	}
	awayName := m.name(away)
	if venue := slices.IndexFunc(away, func(t token) bool { return t.is(atWord) }); venue > 0 && r.shape != byAt {
		m.addNames(r, homeName, m.name(away[:venue]))
	}
	if awayName == "" {
		return
	}
	m.addNames(r, homeName, awayName)
	extra := reading{Entry: r.Entry, fallback: r.fallback, doubt: "has more than a team's name on one side. Put a remark after # at the end of the line."}
	for i, t := range home {
		if punctuationLength(t) > 0 {
			m.addNames(extra, m.name(home[i+1:]), awayName)
		}
	}
	for i, t := range away {
		if punctuationLength(t) > 0 {
			m.addNames(extra, homeName, m.name(away[:i]))
		}
	}
	if n := len(away); n > 1 && away[n-1].is(weekday|finishedInNote|unfinishedInNote) {
		r.fallback, r.shape = true, otherShape
		m.addNames(r, homeName, m.name(away[:n-1]))
	}
}

func (m *matcher) addNames(r reading, home, away string) {
	if home == "" || away == "" {
		return
	}
	r.Home, r.Away = home, away
	switch state := m.bare.state; {
	case state&cancelled != 0:
		r.LeftOut = Cancelled
	case state&(unfinished|unfinishedInNote) != 0:
		r.Outcome, r.clock = Outcome{}, nil
	case state&finished != 0 && !r.Played && r.doubt == "":
		r.doubt = "says that the match is over, but gives no result. Add a score, such as 3-0."
	}
	m.readings = append(m.readings, r)
}
