package leagues

import (
	"slices"
	"strconv"
	"strings"

	"github.com/rivo/uniseg"

	"referee/bot/leagues/entry"
	"referee/bot/words"
)

// longestInSentence is how many columns a name gets outside the table.
const longestInSentence = 32

// shortNames are as a fan says them, without "FC" unless that tells two teams apart.
func shortNames(full []string) []string {
	short := make([]string, len(full))
	for team, name := range full {
		short[team] = entry.WithoutClubWord(name)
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

// fitNames cuts each name at its end. Names that are then alike keep the word that tells them apart, or failing that a number.
func fitNames(all []string, columns int) []string {
	letters, fitted := make([][]string, len(all)), make([]string, len(all))
	for i, name := range all {
		for graphemes := uniseg.NewGraphemes(words.Printable(name)); graphemes.Next(); {
			letters[i] = append(letters[i], graphemes.Str())
		}
		fitted[i] = cut(letters[i], columns, "")
	}
	for _, i := range repeated(fitted) {
		fitted[i] = cut(letters[i], columns, distinctWord(letters, i, columns*2/3))
	}
	for _, i := range repeated(fitted) {
		fitted[i] = cut(letters[i], columns, "#"+strconv.Itoa(i+1))
	}
	return fitted
}

// distinctWord is as much as fits of the word in which a name first differs from the name most like it.
func distinctWord(all [][]string, team, columns int) string {
	name, shared := all[team], 0
	for other := range all {
		n := 0
		for other != team && n < min(len(name), len(all[other])) && name[n] == all[other][n] {
			n++
		}
		shared = max(shared, n)
	}
	end := min(shared+1, len(name))
	fits := func(letters []string) bool { return fitting(letters, columns) == len(letters) }
	start := end - 1
	for start > 0 && name[start-1] != " " && name[start-1] != "…" && fits(name[start-1:end]) {
		start--
	}
	word := name[start:]
	word = word[:fitting(word, columns)]
	first, _, _ := strings.Cut(strings.TrimSpace(strings.Join(word, "")), " ")
	return first
}

// cut shortens a name that is too wide, and gives it this ending.
func cut(letters []string, columns int, ending string) string {
	if fitting(letters, columns) == len(letters) {
		return strings.Join(letters, "")
	}
	start := letters[:fitting(letters, columns-1-uniseg.StringWidth(ending))]
	return strings.TrimRight(strings.Join(start, ""), " ") + "…" + ending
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
