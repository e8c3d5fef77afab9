package leagues

import (
	"slices"
	"strings"

	"github.com/rivo/uniseg"

	"referee/bot/internal/season/names"
	"referee/bot/internal/words"
)

// longestInSentence is how many columns a name gets outside the table.
const longestInSentence = 32

// shortNames are as a fan says them, without "FC" unless that tells two teams apart.
func shortNames(full []string) []string {
	short := make([]string, len(full))
	for team, name := range full {
		short[team] = names.WithoutClubWord(name)
	}
	for _, team := range repeated(short) {
		short[team] = full[team]
	}
	return fitNames(short, longestInSentence)
}

// repeated returns the indexes of the names that stand more than once.
func repeated(all []string) (indexes []int) {
	for i, name := range all {
		if slices.Contains(all[:i], name) || slices.Contains(all[i+1:], name) {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

// fitNames cuts each name at its end, or in the middle where the end is what tells it from another.
func fitNames(all []string, columns int) []string {
	fitted := make([]string, len(all))
	for i, name := range all {
		fitted[i] = fit(name, columns, 0)
	}
	for _, i := range repeated(fitted) {
		fitted[i] = fit(all[i], columns, columns/2)
	}
	return fitted
}

// fit shortens a name to so many columns, of which tail go to its end.
func fit(name string, columns, tail int) string {
	var letters []string
	for graphemes := uniseg.NewGraphemes(words.Printable(name)); graphemes.Next(); {
		letters = append(letters, graphemes.Str())
	}
	if fitting(letters, columns) == len(letters) {
		return strings.Join(letters, "")
	}
	backwards := slices.Clone(letters)
	slices.Reverse(backwards)
	start, end := letters[:fitting(letters, columns-1-tail)], letters[len(letters)-fitting(backwards, tail):]
	return strings.TrimRight(strings.Join(start, ""), " ") + "…" + strings.Join(end, "")
}

// fitting counts the letters that fit. One under a pile of accents counts for its length, which keeps 40 rows within an embed.
func fitting(letters []string, columns int) int {
	for n, letter := range letters {
		columns -= max(uniseg.StringWidth(letter), (len(letter)+3)/4)
		if columns < 0 {
			return n
		}
	}
	return len(letters)
}
