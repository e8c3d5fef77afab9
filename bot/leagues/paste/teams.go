package paste

import (
	"slices"
	"unicode/utf8"

	"referee/bot/leagues/entry"
	"referee/bot/leagues/token"
	"referee/bot/words"
	"referee/solver/league"
)

// A spelling is one name in a paste, with all that the paste says of it.
type spelling struct {
	name string
	// first is the line that has it first, and lines counts those that have it.
	first, last entry.Where
	lines       int
	// hasRow is set by a row or points, and hasFullRow by more than points alone.
	hasRow, hasFullRow bool
	// isListed and isOutsider are set by "Teams:" and "Outsiders:".
	isListed, isOutsider bool
	isQuoted, inCells    bool
	hasResult, hasToCome bool
	// inRunIn is set for a team and for the opponents in its run-in. inMatch is set wherever a match writes the name, as the former's does not.
	inRunIn, inMatch bool
	opponents        map[*spelling]bool
	// sameAs is the spelling that stands for this one, if they are one team.
	sameAs *spelling
}

func (s *spelling) inTable() bool { return s.hasRow || s.isListed }

// isDeclared reports whether a row, "Teams:" or "Outsiders:" has the name.
func (s *spelling) isDeclared() bool { return s.inTable() || s.isOutsider }

// isSetApart reports whether a list, a cell or quotation marks show where the name starts and ends.
func (s *spelling) isSetApart() bool { return s.isListed || s.isOutsider || s.isQuoted || s.inCells }

// isConfirmed reports whether something other than its looks says that it is a name.
func (s *spelling) isConfirmed() bool { return s.isSetApart() || s.hasFullRow || s.lines > 1 }

// A roster works out who the teams of a paste are. Nearly every misreading makes a team of
// text that is no team, so one check of the names stops them all, whatever the text was.
type roster struct {
	all   []*spelling
	byKey map[string]*spelling
}

// maxSpellings is more than a season has, however its names are joined and whatever prose stands among them.
const maxSpellings = 5 * league.MaxTeams

// newRoster takes spellings that differ only in accents or punctuation as one team.
func newRoster(entries []entry.Entry) (*roster, error) {
	r := &roster{byKey: map[string]*spelling{}}
	for _, e := range entries {
		if err := r.add(e); err != nil {
			return nil, err
		}
	}
	r.join(entry.Loose)
	return r, nil
}

func (r *roster) add(e entry.Entry) error {
	var sides []*spelling
	for side, name := range e.Teams() {
		s := r.byKey[entry.Key(name)]
		switch {
		case s != nil:
		case utf8.RuneCountInString(name) > entry.LongestName:
			return e.Where.Refuse("a name passes the limit of %d characters.", entry.LongestName)
		case len(r.all) == maxSpellings:
			return entry.TooManyTeams(r.all[league.MaxTeams].name, r.all[league.MaxTeams].first)
		default:
			s = &spelling{name: name, first: e.Where, opponents: map[*spelling]bool{}}
			r.all, r.byKey[entry.Key(name)] = append(r.all, s), s
		}
		s.see(e, side)
		sides = append(sides, s)
	}
	if len(sides) == 2 {
		sides[0].opponents[sides[1]], sides[1].opponents[sides[0]] = true, true
	}
	return nil
}

func (s *spelling) see(e entry.Entry, side int) {
	if s.last != e.Where {
		s.last, s.lines = e.Where, s.lines+1
	}
	ownsRunIn := e.RunIn != entry.NoRunIn && (e.RunIn == entry.OfAway) == (side == 1)
	s.merge(&spelling{
		hasRow: e.IsRow(), hasFullRow: e.IsRow() && e.Kind != entry.Points, isListed: e.Kind == entry.Team, isOutsider: e.Kind == entry.Outsider,
		isQuoted: e.Quoted[side], inCells: e.InCells, hasResult: e.Counts() && e.Played, hasToCome: e.Counts() && !e.Played,
		inRunIn: e.RunIn != entry.NoRunIn, inMatch: e.Counts() && !ownsRunIn,
	})
}

func (s *spelling) merge(other *spelling) {
	s.hasRow, s.hasFullRow = s.hasRow || other.hasRow, s.hasFullRow || other.hasFullRow
	s.isListed, s.isOutsider = s.isListed || other.isListed, s.isOutsider || other.isOutsider
	s.isQuoted, s.inCells = s.isQuoted || other.isQuoted, s.inCells || other.inCells
	s.hasResult, s.hasToCome = s.hasResult || other.hasResult, s.hasToCome || other.hasToCome
	s.inRunIn, s.inMatch = s.inRunIn || other.inRunIn, s.inMatch || other.inMatch
}

// absorb makes another spelling one team with s.
func (s *spelling) absorb(other *spelling) {
	other.sameAs = s
	s.lines += other.lines
	s.merge(other)
	for opponent := range other.opponents {
		s.opponents[opponent], opponent.opponents[s] = true, true
	}
}

// team returns the spelling that stands for a name.
func (r *roster) team(name string) *spelling {
	s := r.byKey[entry.Key(name)]
	for s != nil && s.sameAs != nil {
		s = s.sameAs
	}
	return s
}

// filter returns some of the spellings that stand for themselves.
func (r *roster) filter(keep func(*spelling) bool) []*spelling {
	return slices.DeleteFunc(slices.Clone(r.all), func(s *spelling) bool { return s.sameAs != nil || !keep(s) })
}

func (r *roster) teams() []*spelling { return r.filter(func(*spelling) bool { return true }) }

func indexOf(spellings []*spelling) entry.Index { return entry.NewIndex(namesOf(spellings)) }

func namesOf(spellings []*spelling) []string {
	all := make([]string, len(spellings))
	for i, s := range spellings {
		all[i] = s.name
	}
	return all
}

// join makes one team of the spellings that have the same plain form, unless they meet or each has a row or is listed. It returns the pairs.
func (r *roster) join(plain func(name string) string) (joined [][2]string) {
	first := map[string]*spelling{}
	for _, s := range r.teams() {
		key := plain(s.name)
		earlier := first[key]
		switch {
		case earlier == nil || key == "":
			first[key] = s
		case s.opponents[earlier], s.isDeclared() && earlier.isDeclared():
		default:
			earlier.absorb(s)
			joined = append(joined, [2]string{earlier.name, s.name})
		}
	}
	return joined
}

// dropEmoji takes them off the names, unless that would empty one or make one of two that differ only in theirs.
func (r *roster) dropEmoji() {
	bare := func(name string) string { return entry.Key(token.WithoutEmoji(name)) }
	r.join(func(name string) string {
		if r.byKey[bare(name)] == nil {
			return ""
		}
		return bare(name)
	})
	teams, sharing := r.teams(), map[string]int{}
	for _, s := range teams {
		sharing[bare(s.name)]++
	}
	for _, s := range teams {
		if key := bare(s.name); key != "" && sharing[key] == 1 && !s.isQuoted {
			s.name = token.WithoutEmoji(s.name)
		}
	}
}

// joinClubNames makes one team of "Ants FC" and "Ants", and says so. They are two if there is an "AFC Ants" as well.
func (r *roster) joinClubNames() (notes []string) {
	plain := func(name string) string { return entry.WithoutClubWord(entry.Key(name)) }
	clubs := map[string]int{}
	for _, s := range r.teams() {
		clubs[plain(s.name)]++
	}
	var cases []string
	for _, pair := range r.join(func(name string) string {
		if clubs[plain(name)] != 2 || r.byKey[plain(name)] == nil {
			return ""
		}
		return plain(name)
	}) {
		cases = append(cases, words.Quote(pair[0])+" with "+words.Quote(pair[1]))
	}
	return noteOn("Read as one team: ", cases)
}

// joinShortForms makes one team of each name outside the table that is a short form of exactly one in it, and says so.
func (r *roster) joinShortForms() (notes []string) {
	table := r.filter((*spelling).inTable)
	index := indexOf(table)
	// Where a team's full name is used in matches, a likeness is another team: Austria is not Australia.
	inFull := map[int]bool{}
	for i, s := range table {
		inFull[i] = s.inMatch
	}
	var cases []string
	for _, s := range r.undeclared() {
		found := slices.DeleteFunc(index.LongForms(s.name), func(i int) bool { return inFull[i] && s.inMatch })
		if len(found) == 1 && !s.opponents[table[found[0]]] {
			table[found[0]].absorb(s)
			cases = append(cases, words.Quote(s.name)+" as "+words.Quote(table[found[0]].name))
		}
	}
	return noteOn("Read ", cases)
}

// undeclared are the names that neither the table nor a list has.
func (r *roster) undeclared() []*spelling {
	return r.filter(func(s *spelling) bool { return !s.isDeclared() })
}

// isClosed reports whether a table says who the teams are. Bare points are one, unless they are a head start beside results.
func (r *roster) isClosed() bool {
	has := func(is func(*spelling) bool) bool { return slices.ContainsFunc(r.all, is) }
	isTable := has(func(s *spelling) bool { return s.hasFullRow || s.inRunIn || s.isOutsider })
	return has(func(s *spelling) bool { return s.hasRow }) && (isTable || !has(func(s *spelling) bool { return s.hasResult }))
}

func noteOn(lead string, cases []string) []string {
	const maxShown = 3
	if len(cases) > maxShown {
		cases = append(cases[:maxShown-1], words.Count(len(cases)-maxShown+1, "more name")+" likewise")
	}
	if cases == nil {
		return nil
	}
	return []string{lead + words.Series(cases, "and") + "."}
}

// rename gives each team one spelling.
func (r *roster) rename(entries []entry.Entry) {
	for i, e := range entries {
		for side, name := range e.Teams() {
			*[]*string{&entries[i].Home, &entries[i].Away}[side] = r.team(name).name
		}
	}
}
