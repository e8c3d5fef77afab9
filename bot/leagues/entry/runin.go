package entry

import (
	"cmp"
	"slices"

	"referee/bot/words"
)

// A RunIn says which side's list of opponents has a match.
type RunIn uint8

// The sides.
const (
	NoRunIn RunIn = iota
	OfHome
	OfAway
	// OfHomeAnywhere is for a list that does not say where the match is played.
	OfHomeAnywhere
)

// JoinRunIns makes one of a match that stands in both teams' run-ins, or in a run-in and a list of matches. The teams have one spelling each by now.
func JoinRunIns(entries []Entry) ([]Entry, error) {
	type pair struct{ team, opponent string }
	owner := func(e Entry) pair {
		if e.RunIn == OfAway {
			return pair{e.Away, e.Home}
		}
		return pair{e.Home, e.Away}
	}
	// first is the line on which each team's run-in starts.
	first, meetings := map[string]Where{}, map[pair]int{}
	for _, e := range entries {
		if p := owner(e); e.Counts() && e.RunIn != NoRunIn {
			first[p.team] = cmp.Or(first[p.team], e.Where)
			meetings[p]++
		}
	}
	if len(first) == 0 {
		return entries, nil
	}
	var kept []Entry
	for _, e := range entries {
		p := owner(e)
		own, theirs := meetings[p], meetings[pair{p.opponent, p.team}]
		switch other := first[p.opponent]; {
		case !e.Counts() || e.RunIn == NoRunIn:
		case other != 0 && own != theirs:
			return nil, e.Where.Refuse("the run-ins disagree: %s lists %s %s, but %[2]s lists %[1]s %[4]s. Give both in full, with the names spelt alike.",
				words.Quote(p.team), words.Quote(p.opponent), words.Times(own), words.Times(theirs))
		case other != 0 && cmp.Or(cmp.Compare(other, first[p.team]), cmp.Compare(p.opponent, p.team)) < 0:
			continue // the earlier run-in has it
		}
		kept = append(kept, e)
	}
	return withoutShorterSource(kept), nil
}

// withoutShorterSource keeps a pair's matches to come from either the run-ins or the list, whichever has more.
func withoutShorterSource(entries []Entry) []Entry {
	pair := func(e Entry) [2]string { return [2]string{min(e.Home, e.Away), max(e.Home, e.Away)} }
	moreListed := map[[2]string]int{}
	for _, e := range entries {
		switch {
		case !e.Counts() || e.Played:
		case e.RunIn == NoRunIn:
			moreListed[pair(e)]++
		default:
			moreListed[pair(e)]--
		}
	}
	return slices.DeleteFunc(entries, func(e Entry) bool {
		isListed, listWins := e.RunIn == NoRunIn, moreListed[pair(e)] > 0
		return e.Counts() && !e.Played && isListed != listWins
	})
}
