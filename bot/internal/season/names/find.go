package names

import (
	"regexp"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

// An Index finds the names that a member may mean.
type Index struct{ keys, loose []string }

// NewIndex indexes some tidy names.
func NewIndex(names []string) Index {
	var x Index
	for _, name := range names {
		x.keys = append(x.keys, Key(name))
		x.loose = append(x.loose, Loose(name))
	}
	return x
}

// FindWords returns the names that are what was typed or, failing that, have its words.
func (x Index) FindWords(typed string) []int {
	typed = Tidy(Clean(typed))
	if i := slices.Index(x.keys, Key(typed)); i >= 0 {
		return []int{i}
	}
	part := Loose(typed)
	for _, matches := range []func(name string) bool{
		func(name string) bool { return name == part },
		func(name string) bool { return WithoutClubWord(name) == WithoutClubWord(part) },
		func(name string) bool { return HasWords(name, part) },
	} {
		if found := x.filter(matches); found != nil {
			return found
		}
	}
	return nil
}

// Find is [Index.FindWords], and failing that takes any part of a name.
func (x Index) Find(typed string) []int {
	if found := x.FindWords(typed); found != nil {
		return found
	}
	part := Loose(Clean(typed))
	return x.filter(func(name string) bool { return part != "" && strings.Contains(name, part) })
}

func (x Index) filter(matches func(loose string) bool) (found []int) {
	for i, name := range x.loose {
		if matches(name) {
			found = append(found, i)
		}
	}
	return found
}

// HasWords reports whether one loose text holds another as whole words.
func HasWords(text, part string) bool {
	return part != "" && strings.Contains(text, part) && strings.Contains(" "+text+" ", " "+part+" ")
}

// mostCompared is how many characters of a name count when slips are measured, which takes time by their square.
const mostCompared = 40

func distance(a, b string) int {
	start := func(name string) string {
		runes := []rune(name)
		return string(runes[:min(len(runes), mostCompared)])
	}
	return levenshtein.ComputeDistance(start(a), start(b))
}

// Nearest returns the name, or the name with a word, that is the fewest slips from what was typed.
func (x Index) Nearest(typed string) int {
	typed = Loose(Clean(typed))
	distances := make([]int, len(x.loose))
	for i, name := range x.loose {
		distances[i] = distance(name, typed)
		for word := range strings.FieldsSeq(name) {
			distances[i] = min(distances[i], distance(word, typed))
		}
	}
	return slices.Index(distances, slices.Min(distances))
}

// SameLetters reports whether two names differ only in accents, spaces and punctuation.
func (x Index) SameLetters(i, j int) bool {
	return x.loose[i] != "" && strings.ReplaceAll(x.loose[i], " ", "") == strings.ReplaceAll(x.loose[j], " ", "")
}

// squadMark tells apart teams such as "Team 1" and "Team 2", or "Table A" and "Table B".
var squadMark = regexp.MustCompile(`\d+|\b(\pL|i+|iv)$`)

// Near reports whether one name is within the other, or a slip or two from it.
func (x Index) Near(i, j int) bool {
	a, b := x.loose[i], x.loose[j]
	if len(a) > len(b) {
		a, b = b, a
	}
	letters := len([]rune(b))
	switch {
	case HasWords(b, a):
		return true
	case letters <= 3 || letters > mostCompared || squadMark.ReplaceAllString(a, "") == squadMark.ReplaceAllString(b, ""):
		return false
	}
	return distance(a, b) <= min(letters/3, 2) || swapped(a, b)
}

// swapped reports whether two names differ only in the order of two neighbouring letters.
func swapped(a, b string) bool {
	for i := 0; len(a) == len(b) && i+1 < len(a); i++ {
		if a[i] != b[i] {
			return a[i] == b[i+1] && a[i+1] == b[i] && a[i+2:] == b[i+2:]
		}
	}
	return false
}
