package paste

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"referee/bot/leagues/entry"
)

// A sighting is what the matches say of a name.
type sighting struct {
	// line is the first that has the name.
	name, line string
	home, away int
	// sure is set once it stands beside a score or a word that joins two teams. A number beside it may be part of it.
	sure bool
}

// names collects the teams that rows and lists vouch for, and then those that the matches agree on.
func names(readings []pasteReading, others []entry.Entry, style Style) Known {
	seen := sightings(readings)
	var teams []string
	for _, e := range others {
		teams = append(teams, e.Teams()...)
	}
	for _, r := range readings {
		for _, l := range r.list {
			teams = append(teams, l.Text)
		}
		if !r.IsRow() {
			continue
		}
		// In "Ants 14 31" the 14 is a column if the matches say "Ants", and not "Ants 14".
		stem, _ := cutNumber(r.Home)
		if s := seen[keyOf(stem)]; s != nil && seen[keyOf(r.Home)] == nil && !strings.Contains(s.line, r.Home+" ") {
			r.Home = stem
		}
		teams = append(teams, r.Home)
	}
	k := Know(teams, style)
	for _, r := range readings {
		if r.IsRow() {
			k.NoteRow(r.Entry)
		}
	}
	var beforeWeekdays []string
	for _, key := range slices.Sorted(maps.Keys(seen)) {
		s, tokens := seen[key], lex(seen[key].name)
		switch n := len(tokens); {
		case s.isWhole(tokens):
			k.learn(s.name, false)
		case n > 1 && tokens[n-1].is(weekday) && !k.has(s.name):
			beforeWeekdays = append(beforeWeekdays, s.name[:tokens[n-2].end])
		}
	}
	// One such name may be Sheffield Wednesday. Several are the days of the matches.
	if len(beforeWeekdays) > 1 {
		for _, name := range beforeWeekdays {
			k.learn(name, false)
		}
	}
	return k
}

func sightings(readings []pasteReading) map[string]*sighting {
	seen := map[string]*sighting{}
	for _, r := range readings {
		for side, name := range r.Teams() {
			key := keyOf(name)
			if r.Kind != entry.Match || seen[key] == nil && len(seen) == mostNames {
				continue
			}
			s := cmp.Or(seen[key], &sighting{name: name, line: r.Text})
			s.home, s.away, s.sure = s.home+1-side, s.away+side, s.sure || !r.byNumbers
			seen[key] = s
		}
	}
	return seen
}

// isWhole reports whether the name can be trusted to hold no stray words. Those cling to its outer end,
// so a name is whole if it has stood on both sides of a match, or has nothing that sets words off.
func (s *sighting) isWhole(tokens []token) bool {
	if s.home > 0 && s.away > 0 {
		return true
	}
	setsOff := func(t token) bool { return t.isPunctuation() || t.inBrackets() || t.isOfSentence() }
	if len(tokens) == 0 || slices.ContainsFunc(tokens, setsOff) {
		return false
	}
	n := len(tokens)
	endsInRound := n > 2 && labelLength(tokens[n-2:]) == 2
	endsInDayOrState := n > 1 && tokens[n-1].is(weekday|statesInNote)
	mayTrail := s.home == 0 && (endsInDayOrState || endsInRound)
	mayLead := s.away == 0 && n > 1 && tokens[0].is(weekday)
	isConfirmed := s.sure || s.home+s.away > 1
	return isConfirmed && !mayTrail && !mayLead
}
