package paste

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"referee/bot/leagues/entry"
	"referee/bot/leagues/line"
	"referee/bot/leagues/token"
)

// A usage is what the matches say of a name.
type usage struct {
	// line is the first that has the name.
	name, line string
	home, away int
	// isBesideScore is set once it stands beside a score or a word that joins two teams. A number beside it may be part of it.
	isBesideScore bool
}

// names collects the teams that rows and lists have, and then those that the matches agree on.
func names(readings []reading, others []entry.Entry, style line.Style) line.Known {
	seen := usages(readings)
	var teams []string
	for _, e := range others {
		teams = append(teams, e.Teams()...)
	}
	for _, r := range readings {
		for _, l := range r.List {
			teams = append(teams, l.Text)
		}
		if !r.IsRow() {
			continue
		}
		// In "Ants 14 31" the 14 is a column if the matches say "Ants", and not "Ants 14".
		stem, _ := cutNumber(r.Home)
		if s := seen[line.KeyOf(stem)]; s != nil && seen[line.KeyOf(r.Home)] == nil && !strings.Contains(s.line, r.Home+" ") {
			r.Home = stem
		}
		teams = append(teams, r.Home)
	}
	k := line.Know(teams, style)
	for _, r := range readings {
		if r.IsRow() {
			k.NoteRow(r.Entry)
		}
	}
	var beforeWeekdays []string
	for _, key := range slices.Sorted(maps.Keys(seen)) {
		s, tokens := seen[key], token.Lex(seen[key].name)
		switch n := len(tokens); {
		case s.isWhole(tokens):
			k.Learn(s.name, false)
		case n > 1 && tokens[n-1].Is(token.Weekday) && !k.Has(s.name):
			beforeWeekdays = append(beforeWeekdays, s.name[:tokens[n-2].End])
		}
	}
	// One such name may be Sheffield Wednesday. Several are the days of the matches.
	if len(beforeWeekdays) > 1 {
		for _, name := range beforeWeekdays {
			k.Learn(name, false)
		}
	}
	return k
}

func usages(readings []reading) map[string]*usage {
	seen := map[string]*usage{}
	for _, r := range readings {
		for side, name := range r.Teams() {
			key := line.KeyOf(name)
			if r.Kind != entry.Match || seen[key] == nil && len(seen) == line.MaxNames {
				continue
			}
			s := cmp.Or(seen[key], &usage{name: name, line: r.Text})
			s.home, s.away, s.isBesideScore = s.home+1-side, s.away+side, s.isBesideScore || !r.ByNumbers
			seen[key] = s
		}
	}
	return seen
}

// isWhole reports whether the name can be trusted to hold no stray words. Those cling to its outer end,
// so a name is whole if it has stood on both sides of a match, or has nothing that sets words off.
func (s *usage) isWhole(tokens []token.Token) bool {
	if s.home > 0 && s.away > 0 {
		return true
	}
	setsOff := func(t token.Token) bool { return t.IsPunctuation() || t.InBrackets() || t.IsOfSentence() }
	if len(tokens) == 0 || slices.ContainsFunc(tokens, setsOff) {
		return false
	}
	n := len(tokens)
	endsInRound := n > 2 && token.LabelLength(tokens[n-2:]) == 2
	endsInDayOrState := n > 1 && tokens[n-1].Is(token.Weekday|token.StatesInNote)
	mayTrail := s.home == 0 && (endsInDayOrState || endsInRound)
	mayLead := s.away == 0 && n > 1 && tokens[0].Is(token.Weekday)
	isConfirmed := s.isBesideScore || s.home+s.away > 1
	return isConfirmed && !mayTrail && !mayLead
}
