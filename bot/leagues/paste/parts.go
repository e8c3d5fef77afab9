package paste

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"referee/bot/leagues/entry"
	"referee/bot/words"
)

// A part is a group, a division or a season of an input that may have several.
type part struct {
	name  string
	first entry.Where
	// teams has the name of each by its key. With a table, they are its rows.
	teams    map[string]string
	hasTable bool
	// index is made of the teams when it is first needed.
	index *entry.Index
}

func (p *part) add(e entry.Entry) {
	if e.IsRow() || !p.hasTable {
		for _, team := range e.Teams() {
			p.teams[entry.Key(team)] = team
		}
	}
}

func (p *part) names() entry.Index {
	if p.index == nil {
		teams := slices.Sorted(maps.Values(p.teams))
		p.index = new(entry.NewIndex(teams[:min(len(teams), maxSpellings)]))
	}
	return *p.index
}

// count is of the entry's teams that are the part's. Under a table, a short form will do.
func (p *part) count(e entry.Entry) (n int) {
	for _, team := range e.Teams() {
		if p.teams[entry.Key(team)] != "" || p.hasTable && p.names().LongForms(team) != nil {
			n++
		}
	}
	return n
}

// maxParts bounds the work of telling them apart.
const maxParts = 200

// allParts is the group that takes the parts under titles as one league.
const allParts = "all"

// pickPart returns the entries of the one part that is asked about, and its name if there were others.
func pickPart(entries []entry.Entry, titles []title, r Request) ([]entry.Entry, string, error) {
	parts, err := findParts(entries)
	if err != nil {
		return nil, "", err
	}
	wantsAll := strings.EqualFold(r.Group, allParts)
	canJoin := len(parts) <= 1
	if canJoin && wantsAll {
		return entries, "", nil
	}
	if splitByTitles(entries, titles) || canJoin && splitUnlinked(entries) {
		if parts, err = findParts(entries); err != nil {
			return nil, "", err
		}
	}
	if len(parts) <= 1 && r.Group == "" {
		return entries, "", nil
	}
	chosen, err := choosePart(parts, r, canJoin)
	if err != nil {
		return nil, "", err
	}
	byName := map[string]*part{}
	for _, p := range parts {
		byName[entry.Key(p.name)] = p
	}
	return slices.DeleteFunc(entries, func(e entry.Entry) bool { return !chosen.keeps(e, byName[entry.Key(e.Part)], parts) }), chosen.name, nil
}

// keeps reports whether an entry is the part's. under is the part whose heading it stands under, if any.
func (p *part) keeps(e entry.Entry, under *part, all []*part) bool {
	switch teams := len(e.Teams()); {
	case teams == 0 && (under == p || under == nil):
		return true
	case teams == 0: // a line that was not read may be this part's, under the last table of several
		mayBeMatch := e.Kind == entry.Unread && !e.InCells || e.Kind == entry.Heading
		return mayBeMatch && p.names().In(e.Text) != nil && under.names().In(e.Text) == nil
	case e.IsRow():
		return under == p
	case under == p:
		return p.count(e) > 0 || len(homes(all, e)) == 0
	default:
		return p.count(e) > 0 && (under == nil || under.count(e) < teams)
	}
}

// findParts gives each part the teams of its table or, with none, of the matches straight under its heading. Other matches go with their
// teams, since the fixtures of every group often follow the last group's table. Those of no part's teams make one of their own.
func findParts(entries []entry.Entry) (parts []*part, err error) {
	if !slices.ContainsFunc(entries, func(e entry.Entry) bool { return e.Part != "" }) {
		return nil, nil
	}
	byKey := map[string]*part{}
	join := func(e entry.Entry) {
		key := entry.Key(e.Part)
		if byKey[key] == nil {
			byKey[key] = &part{name: e.Part, first: max(e.Where, -e.Where), teams: map[string]string{}}
			parts = append(parts, byKey[key])
		}
		byKey[key].hasTable = byKey[key].hasTable || e.IsRow()
		byKey[key].add(e)
	}
	for _, isOwn := range []func(entry.Entry) bool{
		entry.Entry.IsRow,
		func(e entry.Entry) bool { return !e.IsRow() && !e.Inherited && e.Kind != entry.Adjustment },
		func(e entry.Entry) bool {
			if !e.Inherited {
				return false
			}
			found := homes(parts, e)
			return found == nil || slices.Contains(found, byKey[entry.Key(e.Part)])
		},
	} {
		for _, e := range entries {
			if len(parts) > maxParts {
				return nil, e.Where.Refuse("the input passes the limit of %d groups, divisions and seasons.", maxParts)
			}
			if e.Part != "" && e.Teams() != nil && isOwn(e) {
				join(e)
			}
		}
	}
	// What stands above every heading is of the only part, if any of it is.
	headed := slices.Clone(parts)
	sharesTeam := func(e entry.Entry) bool { return e.Part == "" && len(homes(headed, e)) > 0 }
	isOneLeague := len(headed) == 1 && slices.ContainsFunc(entries, sharesTeam)
	for i, e := range entries {
		switch {
		case e.Part != "" || e.Teams() == nil:
			continue
		case isOneLeague:
			entries[i].Part = headed[0].name
		case e.IsRow() || len(homes(headed, e)) == 0:
			entries[i].Part = firstPart
		default:
			continue
		}
		join(entries[i])
	}
	slices.SortStableFunc(parts, func(a, b *part) int { return cmp.Compare(a.first, b.first) })
	return parts, nil
}

// homes returns the parts that have any of the entry's teams, by its full name.
func homes(parts []*part, e entry.Entry) (found []*part) {
	for _, team := range e.Teams() {
		key := entry.Key(team)
		for _, p := range parts {
			if p.teams[key] != "" {
				found = append(found, p)
			}
		}
	}
	return found
}

func choosePart(all []*part, r Request, canJoin bool) (*part, error) {
	const maxListed = 12
	parts := all
	if r.Group != "" {
		parts = nil
		for _, i := range entry.NewIndex(partNames(all)).Find(r.Group) {
			parts = append(parts, all[i])
		}
	}
	if len(parts) > 1 && r.Team != "" {
		parts = withTeam(parts, r.Team)
	}
	switch {
	case len(parts) == 1:
		return parts[0], nil
	case len(all) == 0:
		return nil, entry.Refuse("group", "The season has no groups, divisions or seasons to pick from.")
	case len(parts) == 0:
		return nil, entry.Refuse("group", "There is no %s here. It has %s.", words.Quote(r.Group), words.QuoteSome(partNames(all), maxListed, "and"))
	}
	question := &entry.Error{Question: "Which part?", Cause: "It has several groups, divisions or seasons, which can't be added together."}
	for _, p := range parts {
		question.Answers = append(question.Answers, entry.Answer{Label: p.name, Option: "group", Value: p.name})
	}
	if canJoin {
		question.Cause = "It may hold several competitions. Pick one, or all of them if they are one league."
		question.Answers = append(question.Answers, entry.Answer{Label: "All of them", Option: "group", Value: allParts})
	}
	return nil, question
}

func partNames(parts []*part) []string {
	all := make([]string, len(parts))
	for i, p := range parts {
		all[i] = p.name
	}
	return all
}

// withTeam keeps the parts that have a team of this name, or all of them if none has.
func withTeam(parts []*part, typed string) []*part {
	everyone := map[string]string{}
	for _, p := range parts {
		maps.Copy(everyone, p.teams)
	}
	index := entry.NewIndex(slices.Collect(maps.Values(everyone)))
	found := index.Names(index.Find(typed))
	if found == nil || len(found) > maxParts {
		return parts
	}
	return slices.DeleteFunc(slices.Clone(parts), func(p *part) bool {
		return !slices.ContainsFunc(found, func(team string) bool { return p.teams[entry.Key(team)] != "" })
	})
}
