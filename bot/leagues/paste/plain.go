package paste

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"referee/bot/leagues/entry"
	"referee/bot/leagues/line"
	"referee/solver/league"
)

// arePlain reports whether the text is just what its entries would be written as, in the few shapes that leave nothing to interpret.
func arePlain(text string, entries []entry.Entry) bool {
	written := map[string]bool{}
	for _, e := range entries {
		plain := plainLine(e)
		if plain == "" || slices.ContainsFunc(e.Teams(), isOddName) {
			return false
		}
		written[line.KeyOf(plain)] = true
	}
	for l := range strings.Lines(text) {
		if key := line.KeyOf(entry.Clean(l)); key != "" && !written[key] && !strings.HasPrefix(key, "teams:") {
			return false
		}
	}
	return true
}

// plainLine returns "" for an entry that no plain line gives.
func plainLine(e entry.Entry) string {
	switch {
	case e.InCells, e.RunIn != entry.NoRunIn, e.LeftOut != entry.Counts:
	case e.Kind == entry.Team:
		return e.Home
	case e.Kind == entry.Points:
		return fmt.Sprint(e.Home, " ", *e.Row.Points)
	case e.Kind != entry.Match:
	case e.Goals != nil:
		return fmt.Sprintf("%s %d-%d %s", e.Home, e.Goals[0], e.Goals[1], e.Away)
	case !e.Played:
		return e.Home + " v " + e.Away
	case e.Result == league.Home:
		return e.Home + " beat " + e.Away
	}
	return ""
}

// isOddName is false for up to four words of letters.
func isOddName(name string) bool {
	const maxWords = 4
	isOther := func(r rune) bool { return r != ' ' && !unicode.In(r, unicode.L, unicode.M) }
	return strings.Count(name, " ") >= maxWords || strings.ContainsFunc(name, isOther)
}
