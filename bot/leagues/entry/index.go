package entry

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
)

// An Index finds the names that a member may mean.
type Index struct{ names, keys, loose []string }

// NewIndex indexes some tidy names.
func NewIndex(names []string) Index {
	x := Index{names: names}
	for _, name := range names {
		x.keys = append(x.keys, Key(name))
		x.loose = append(x.loose, Loose(name))
	}
	return x
}

// Names returns those with these indexes.
func (x Index) Names(found []int) (all []string) {
	for _, i := range found {
		all = append(all, x.names[i])
	}
	return all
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

// Find is [Index.FindWords], and failing that takes any part of a name, or a short form.
func (x Index) Find(typed string) []int {
	if found := x.FindWords(typed); found != nil {
		return found
	}
	part := Loose(Clean(typed))
	if found := x.filter(func(name string) bool { return part != "" && strings.Contains(name, part) }); found != nil {
		return found
	}
	return x.LongForms(typed)
}

// LongForms returns the names that what was typed is a short form of. In one, each word in turn is a word
// of the name, or its first letter and some of the rest: "Man City", "Nott'm Forest", "Sheffield Utd", "Jaguars".
// Capital initials are one too: "QPR".
func (x Index) LongForms(typed string) []int {
	if x.loose == nil {
		return nil
	}
	short := strings.Fields(WithoutClubWord(Loose(typed)))
	short = slices.DeleteFunc(short, func(word string) bool { return word == "and" }) // which the name may have as "&"
	inCapitals := len(short) == 1 && typed == strings.ToUpper(typed)
	return x.filter(func(name string) bool {
		if inCapitals && (short[0] == initials(name) || short[0] == initials(WithoutClubWord(name))) {
			return true
		}
		left := short
		for word := range strings.SplitSeq(name, " ") {
			if len(left) > 0 && abbreviates(left[0], word) {
				left = left[1:]
			}
		}
		return len(short) > 0 && len(left) == 0
	})
}

func initials(name string) string {
	var letters []rune
	for word := range strings.FieldsSeq(name) {
		first, _ := utf8.DecodeRuneInString(word)
		letters = append(letters, first)
	}
	return string(letters)
}

// abbreviates is false for two numbers that differ: Team 1 is not short for Team 12.
func abbreviates(short, word string) bool {
	if word == "" || short[0] != word[0] || strings.ContainsAny(short, "0123456789") {
		return short == word
	}
	first := true
	for _, letter := range short {
		at := strings.IndexRune(word, letter)
		if at < 0 || first && at > 0 {
			return false
		}
		word, first = word[at+utf8.RuneLen(letter):], false
	}
	return true
}

var possessives = strings.NewReplacer("'s", "", "’s", "")

// In returns the names that stand in the text as whole words.
func (x Index) In(text string) []int {
	if plain := possessives.Replace(text); plain != text {
		text += " . " + plain
	}
	text = Loose(text)
	return x.filter(func(name string) bool { return HasWords(text, WithoutClubWord(name)) })
}

// Besides returns the words of the text that are in none of these names.
func (x Index) Besides(text string, found []int) string {
	others := slices.DeleteFunc(strings.Fields(text), func(word string) bool {
		return slices.ContainsFunc(found, func(i int) bool { return HasWords(x.loose[i], Loose(word)) })
	})
	return strings.Join(others, " ")
}

// Guesses returns the names that what was typed is a short form of or, failing that, a slip from. They are for asking with.
func (x Index) Guesses(typed string) []int {
	if found := x.LongForms(typed); found != nil {
		return found
	}
	typed = Loose(typed)
	return x.filter(func(name string) bool {
		return slices.ContainsFunc(append(strings.Fields(name), name), func(word string) bool { return isSlip(typed, word) })
	})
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

// maxCompared is how many characters of a name count when slips are measured, which takes time by their square.
const maxCompared = 40

func distance(a, b string) int {
	start := func(name string) string {
		runes := []rune(name)
		return string(runes[:min(len(runes), maxCompared)])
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

// squadMark tells apart teams such as "Team 1" and "Team 2", or "Table A" and "Table B".
var squadMark = regexp.MustCompile(`\d+|\b(\pL|i+|iv)$`)

// Near reports whether one name is within the other, or a slip or two from it. Names of three letters are too short to tell.
func (x Index) Near(i, j int) bool {
	a, b := x.loose[i], x.loose[j]
	if len(a) > len(b) {
		a, b = b, a
	}
	return HasWords(b, a) || utf8.RuneCountInString(b) > 3 && isSlip(a, b)
}

// isSlip allows one wrong letter in three, up to two.
func isSlip(a, b string) bool {
	letters := max(utf8.RuneCountInString(a), utf8.RuneCountInString(b))
	if letters > maxCompared || squadMark.ReplaceAllString(a, "") == squadMark.ReplaceAllString(b, "") {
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
