package paste

import (
	"cmp"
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
	// Teams are linked through a forest of keys. A table links its rows through its title.
	parent, titleOf, teams := map[string]string{}, map[string]string{}, map[string]int{}
	root := func(key string) string {
		for parent[key] != "" {
			if above := parent[parent[key]]; above != "" {
				parent[key] = above
			}
			key = parent[key]
		}
		return key
	}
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
		if a, b := root(home), root(away); a != b {
			parent[a] = b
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
