package paste

import (
	"context"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"referee/bot/leagues/entry"
	"referee/bot/leagues/token"
	"referee/bot/words"
)

// rejectOddNames does not read a line with a name that looks like stray text, and that nothing confirms.
func rejectOddNames(entries []entry.Entry, r *roster) {
	teams := r.teams()
	l := looks{teams, indexOf(teams), r.isClosed()}
	causes := map[*spelling]string{}
	for i, s := range teams {
		causes[s] = l.oddity(i)
		if causes[s] != "" {
			causes[s] += " If " + words.Quote(s.name) + " is a team, put it in quotation marks, or list it after “Teams:”."
		}
		isOnlyInResults := !s.isDeclared() && !s.hasToCome && s.hasResult
		if causes[s] == "" && l.isClosed && isOnlyInResults {
			causes[s] = "names " + words.Quote(s.name) + ", which is not in the table."
		}
	}
	for i, e := range entries {
		for _, name := range e.Teams() {
			if cause := causes[r.team(name)]; cause != "" && !entries[i].IsUnread() {
				entries[i].Kind, entries[i].Cause = entry.Unread, cause
			}
		}
		// A table's row is never left out.
		if entries[i].Kind == entry.Unread && e.Kind == entry.Standing {
			entries[i].Kind = entry.Garbled
		}
	}
}

// looks holds a name against the others.
type looks struct {
	teams    []*spelling
	index    entry.Index
	isClosed bool
}

// rareTraits are normal in some leagues' names, such as "Ibsby, Nora". In any other they are a sign of stray text.
var rareTraits = []struct {
	words string
	has   func(name string) bool
}{
	{"a comma", func(name string) bool { return strings.Contains(name, ",") }},
	{"a dash", func(name string) bool { return strings.Contains(entry.Key(name), " - ") }},
	{"over six words", func(name string) bool { return strings.Count(name, " ") >= 6 }},
}

func startsSmall(name string) bool {
	first, _ := utf8.DecodeRuneInString(name)
	return unicode.IsLower(first)
}

// oddity says why one of the teams may be no team, or returns "".
func (l looks) oddity(i int) string {
	s := l.teams[i]
	hasConfirmedRow := s.hasRow && s.isConfirmed()
	isInPlay := s.hasResult || s.inRunIn || hasConfirmedRow
	isRare := func(has func(string) bool) bool {
		others := slices.DeleteFunc(slices.Clone(l.teams), func(other *spelling) bool { return other == s || !has(other.name) })
		return has(s.name) && 2*len(others) < len(l.teams)-1
	}
	switch {
	case s.isSetApart():
		return ""
	case !isInPlay && isRare(startsSmall):
		return "has a name with no capital, as most of the others have."
	case s.hasRow && strings.HasPrefix(token.Oddity(s.name), "a column"):
		return "has a name that holds a column's name and a figure."
	case s.isConfirmed():
		return ""
	}
	if within := l.withMore(s); within != nil {
		return "has " + words.Quote(within.name) + " with more beside it."
	}
	if oddity := token.Oddity(s.name); oddity != "" {
		return "has a name that holds " + oddity + "."
	}
	for _, trait := range rareTraits {
		if isRare(trait.has) {
			return "has a name that holds " + trait.words + ", as most of the others do not."
		}
	}
	return ""
}

// withMore returns the team whose name this one is with something added, if the two never meet. Beside a table, a name such as
// "Dundee United" may be another row, or is refused with how to list it, so that no match is left out for it.
func (l looks) withMore(s *spelling) *spelling {
	if l.isClosed && !slices.ContainsFunc(strings.Fields(s.name), startsSmall) {
		return nil
	}
	for _, j := range l.index.In(s.name) {
		other := l.teams[j]
		if other != s && !s.opponents[other] && utf8.RuneCountInString(s.name) > utf8.RuneCountInString(other.name) {
			return other
		}
	}
	return nil
}

// rejectLoneRecords does not read "Ants 9-3" where it may as well be a result that lacks a team.
func rejectLoneRecords(entries []entry.Entry) {
	count := map[entry.Kind]int{}
	for _, e := range entries {
		count[e.Kind]++
	}
	for i, e := range entries {
		if e.Kind == entry.Record && (count[entry.Standing] > 0 || count[entry.Record]+count[entry.Points] < 2) {
			entries[i].Kind = entry.Unread
			entries[i].Cause = "could be a won-lost record, or a result that lacks a team. Give every team's record, or write Ants 2-1 Bees."
		}
	}
}

// rejectLonePoints does not read "Attendance 512" beside results or a table: points for a name with no match, which stand next to no team's points.
func rejectLonePoints(entries []entry.Entry, r *roster) {
	hasTable := len(r.filter(func(s *spelling) bool { return s.hasFullRow })) > 1
	hasResults := slices.ContainsFunc(r.all, func(s *spelling) bool { return s.hasResult })
	if !hasTable && !hasResults {
		return
	}
	isPoints := func(e entry.Entry) bool {
		isStatistic := e.Kind == entry.Record && hasResults // Shots 12-5
		return e.Kind == entry.Points || e.Kind == entry.Adjustment || isStatistic
	}
	isTeam := func(e entry.Entry) bool {
		s := r.team(e.Home)
		hasOtherRow := s.hasFullRow && e.Kind != entry.Record
		isAdjusted := e.Kind == entry.Adjustment && s.hasRow
		isInLeague := len(s.opponents) > 0 || s.isListed
		return isInLeague || hasOtherRow || isAdjusted
	}
	for len(entries) > 0 {
		n := 0
		for n < len(entries) && isPoints(entries[n]) {
			n++
		}
		if !slices.ContainsFunc(entries[:n], isTeam) {
			for i := range n {
				entries[i].Kind, entries[i].Cause = entry.Unread, "gives points to a name with no match. If it is a team, list it after “Teams:”."
			}
		}
		entries = entries[max(n, 1):]
	}
}

// rejectOvertime does not read a result that may have earned the loser a point.
func rejectOvertime(entries []entry.Entry, noDraws bool) {
	for i, e := range entries {
		if e.Counts() && e.Overtime && !noDraws {
			entries[i].Kind, entries[i].Cause = entry.Unread, entry.OvertimeCause
		}
	}
}

// rejectNamingHeadings does not read a line that was taken for a heading, yet names a team.
func rejectNamingHeadings(ctx context.Context, entries []entry.Entry, r *roster) error {
	teams := entry.NewIndex(namesOf(r.all))
	for i := 0; i < len(entries) && ctx.Err() == nil; i++ {
		entries[i].RejectIfNamesTeam(teams)
	}
	return ctx.Err()
}
