package rolls

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"referee/bot/internal/slash"
	"referee/solver/odds"
)

// suggest puts notation first, as it was typed, so that picking the top line never changes a question that works.
func suggest(typed string) (choices []slash.Choice) {
	var found []named
	switch {
	case typed == "":
		found = slices.CompactFunc(slices.Clone(namedQuestions), func(a, b named) bool { return a.game == b.game })
	case odds.IsNotation(typed):
		choices = []slash.Choice{{Label: typed, Value: typed}}
		found = startingWith(typed)
	default:
		found = startingWith(typed)
		if found == nil {
			found = byWords(wordsOf(typed))
		}
	}
	for _, n := range found {
		choices = append(choices, slash.Choice{Label: n.name(), Value: n.dice})
	}
	return choices
}

func byName(typed string) (named, bool) {
	asked := wordsOf(typed)
	i := slices.IndexFunc(index(), func(e entry) bool { return slices.Equal(e.name, asked) })
	if i < 0 {
		return named{}, false
	}
	return namedQuestions[i], true
}

// nearest is for text that was sent, and could not be read. A slip in notation is near to nothing.
func nearest(typed string) []named {
	const most = 3
	asked := wordsOf(typed)
	spelt := slices.DeleteFunc(slices.Clone(asked), func(word string) bool { return len(word) < 3 || strings.ContainsFunc(word, unicode.IsDigit) })
	if len(byWords(spelt)) == 0 {
		return nil
	}
	found := byWords(asked)
	return found[:min(len(found), most)]
}

func startingWith(notation string) (found []named) {
	start := squeezed(notation)
	for i, e := range index() {
		if strings.HasPrefix(e.notation, start) {
			found = append(found, namedQuestions[i])
		}
	}
	return found
}

// mostWords is more than any name has.
const mostWords = 20

// fillers are words of a question that tell none from another.
var fillers = strings.Fields("a an and are at chance chances for get getting i in is my odds of on or probability roll rolling the to what whats with")

// byWords returns the questions that have the most of the words. Those that have them in their name come first.
func byWords(asked []string) (found []named) {
	telling := slices.DeleteFunc(slices.Clone(asked), func(word string) bool { return slices.Contains(fillers, word) })
	if len(telling) > 0 {
		asked = telling
	}
	asked = asked[:min(len(asked), mostWords)]
	type match struct{ question, inName, inAll int }
	var matches []match
	most := 1
	for i, e := range index() {
		m := match{i, countFound(asked, e.name), countFound(asked, e.all)}
		matches = append(matches, m)
		most = max(most, m.inAll)
	}
	slices.SortStableFunc(matches, func(a, b match) int { return cmp.Compare(b.inName, a.inName) })
	for _, m := range matches {
		if m.inAll == most {
			found = append(found, namedQuestions[m.question])
		}
	}
	return found
}

// countFound takes a word that is half typed, or a plural. A number must be whole.
func countFound(asked, among []string) (found int) {
	for _, typed := range asked {
		isNumber := unicode.IsDigit(rune(typed[0]))
		if slices.ContainsFunc(among, func(word string) bool {
			rest, longer := strings.CutPrefix(typed, word)
			return longer && (rest == "" || rest == "s" || rest == "es") || !isNumber && strings.HasPrefix(word, typed)
		}) {
			found++
		}
	}
	return found
}

// An entry is a named question in the forms that are searched.
type entry struct {
	name, all []string
	notation  string
}

var index = sync.OnceValue(func() (entries []entry) {
	for _, n := range namedQuestions {
		name := wordsOf(n.name())
		all := slices.Concat(name, wordsOf(n.keywords), respelt(name))
		entries = append(entries, entry{name, all, squeezed(n.dice)})
	}
	return entries
})

var numberWords = strings.Fields("zero one two three four five six seven eight nine ten eleven twelve")

// respelt gives each small number among the words in its other spelling: 6 for six, and six for 6.
func respelt(words []string) (others []string) {
	for n, inLetters := range numberWords {
		inDigits := strconv.Itoa(n)
		if slices.Contains(words, inLetters) {
			others = append(others, inDigits)
		}
		if slices.Contains(words, inDigits) {
			others = append(others, inLetters)
		}
	}
	return others
}

var apostrophes = strings.NewReplacer("'", "", "’", "")

func wordsOf(text string) []string {
	return strings.FieldsFunc(apostrophes.Replace(strings.ToLower(text)), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '&' && r != '+'
	})
}

func squeezed(notation string) string { return strings.ToLower(strings.ReplaceAll(notation, " ", "")) }
