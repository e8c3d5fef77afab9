package paste

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"referee/bot/leagues/entry"
	"referee/bot/leagues/token"
)

// A title is what stands above an entry that may name a competition, though no word marks it as a group.
type title struct {
	// name is the last heading of which the reader knows no word, and count is how many of those there have been.
	name  string
	count int
	// isOtherKind is set if it has a word such as "Cup", which would stop a match from being read.
	isOtherKind bool
	// ofTable is the last heading of any kind above the table that the entry is in or under.
	ofTable string

	// last is the last heading since a table began, and hasRanks means that the table's ranks are past the first.
	last     string
	hasRanks bool
}

func (t *title) follow(heading []token.Token, isKnown bool) {
	t.last = entry.PartName(joined(heading))
	isOtherKind := slices.ContainsFunc(heading, func(t token.Token) bool { return t.Is(token.ResultWord) && !t.IsLowerCase() })
	if !isKnown || isOtherKind {
		t.name, t.isOtherKind = t.last, isOtherKind
		t.count++
	}
}

func (t *title) startTable() { t.ofTable, t.last, t.hasRanks = cmp.Or(t.last, t.ofTable), "", false }

// firstPart names a part that has no heading.
const firstPart = "first"

// splitByTitles gives parts to the entries under titles, where there is a sign that those are not one league. It reports whether there was.
func splitByTitles(entries []entry.Entry, titles []title) bool {
	return splitTables(entries, titles) || splitLeagues(entries, titles) || splitRematches(entries, titles)
}

// splitTables makes a part of each table that has a heading of its own. The matches go with their teams.
func splitTables(entries []entry.Entry, titles []title) bool {
	tables, parts := map[string]bool{}, map[string]bool{}
	for i, e := range entries {
		if e.IsRow() {
			tables[titles[i].ofTable], parts[e.Part] = true, true
		}
	}
	if len(tables) < 2 || len(parts) > 1 {
		return false
	}
	for i := range entries {
		entries[i].Part, entries[i].Inherited = cmp.Or(titles[i].ofTable, firstPart), !entries[i].IsRow()
	}
	return true
}

// splitRematches starts a part at a heading such as "Reserves", if a pair below it has also a match above it, and at one such as "Friendlies".
func splitRematches(entries []entry.Entry, titles []title) bool {
	type pair struct{ part, a, b string }
	// firstUnder has the count of the title under which each pair first meets.
	firstUnder, startsPart := map[pair]int{}, map[int]bool{}
	first := slices.IndexFunc(entries, func(e entry.Entry) bool { return e.Counts() || e.IsRow() })
	for i, e := range entries {
		if !e.Counts() || e.RunIn != entry.NoRunIn {
			continue
		}
		home, away := entry.Key(e.Home), entry.Key(e.Away)
		p := pair{e.Part, min(home, away), max(home, away)}
		if titles[i].isOtherKind && titles[i].count > titles[first].count {
			startsPart[titles[i].count] = true
		}
		if count, hasMet := firstUnder[p]; !hasMet {
			firstUnder[p] = titles[i].count
		} else if count < titles[i].count {
			startsPart[titles[i].count] = true
		}
	}
	if len(startsPart) == 0 {
		return false
	}
	name := cmp.Or(titles[first].name, firstPart)
	used := map[string]bool{}
	for i := range entries {
		if t := titles[i]; startsPart[t.count] || used[t.name] {
			name = t.name
		}
		used[name] = true
		entries[i].Part, entries[i].Inherited = entry.PartName(entries[i].Part, name), false
	}
	return len(used) > 1
}

// splitLeagues makes parts of headings such as "Men" and "Women" if the teams under each make a league
// of their own: three or more, linked by their matches, and under no other title.
func splitLeagues(entries []entry.Entry, titles []title) bool {
	// A table links its rows through its title.
	linked, titleOf, teams := sets{}, map[string]string{}, map[string]int{}
	links, parts := map[string]int{}, map[string]bool{}
	for i, e := range entries {
		if !e.Counts() && e.Kind != entry.Record {
			continue
		}
		title := titles[i].name
		parts[e.Part] = true
		if title == "" || len(parts) > 1 {
			return false
		}
		home, away := "="+entry.Key(e.Home), "="+entry.Key(e.Away)
		if e.IsRow() {
			away = "table " + title
		}
		for _, key := range []string{home, away} {
			if titleOf[key] == "" {
				titleOf[key] = title
				teams[title]++
			} else if titleOf[key] != title {
				return false
			}
		}
		if linked.join(home, away) {
			links[title]++
		}
	}
	for title, count := range teams {
		if len(teams) < 2 || count < 3 || links[title] != count-1 {
			return false
		}
	}
	for i := range entries {
		if teams[titles[i].name] > 0 {
			entries[i].Part, entries[i].Inherited = titles[i].name, entries[i].Kind == entry.Adjustment
		}
	}
	return len(teams) > 0
}

func joined(tokens []token.Token) string {
	var texts []string
	for _, t := range tokens {
		if t.Kind != token.Colon && t.Kind != token.Comma {
			texts = append(texts, t.Text)
		}
	}
	return strings.Join(texts, " ")
}

// splitUnlinked makes a part of each set of teams that meets no other, if two such sets each have more matches than teams. A table or a list says that they are one league.
func splitUnlinked(entries []entry.Entry) bool {
	if slices.ContainsFunc(entries, func(e entry.Entry) bool { return e.IsRow() || e.Kind == entry.Team }) {
		return false
	}
	linked, keys := sets{}, map[string]string{}
	for _, e := range entries {
		for _, name := range e.Teams() {
			if keys[name] == "" {
				keys[name] = entry.Loose(name)
			}
		}
		if e.Counts() {
			linked.join(keys[e.Home], keys[e.Away])
		}
	}
	firstTeam, spareMatches := map[string]string{}, map[string]int{}
	for _, e := range entries {
		if set := linked.root(keys[e.Home]); e.Counts() {
			firstTeam[set] = cmp.Or(firstTeam[set], e.Home)
			spareMatches[set]++
		}
	}
	for team := range linked {
		spareMatches[linked.root(team)]--
	}
	leagues := slices.DeleteFunc(slices.Collect(maps.Values(spareMatches)), func(spare int) bool { return spare <= 0 })
	for i := 0; i < len(entries) && len(leagues) > 1; i++ {
		entries[i].Part, entries[i].Inherited = firstTeam[linked.root(keys[entries[i].Home])], false
	}
	return len(leagues) > 1
}

// sets are disjoint sets of keys. Each key leads to another of its set, and one to itself.
type sets map[string]string

func (s sets) root(key string) string {
	for s[key] != "" && s[key] != key {
		s[key] = s[s[key]]
		key = s[key]
	}
	return key
}

// join reports whether the keys were in two sets.
func (s sets) join(a, b string) bool {
	a, b = s.root(a), s.root(b)
	s[a], s[b] = b, b
	return a != b
}
