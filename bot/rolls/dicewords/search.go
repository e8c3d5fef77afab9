package dicewords

import (
	"slices"
	"strings"
	"sync"
)

// An entry is a named question in the form that is searched.
type entry struct {
	Reading
	// key is the terms of its name, and ownWords are all its words after the game.
	key, ownWords string
	// numbers are those of them that start with a number, in order, and terms are all the others that find it.
	numbers, terms []string
}

var index = sync.OnceValue(func() (entries []entry) {
	for _, n := range namedQuestions() {
		for _, numbers := range n.examples {
			e := n.entry(numbers)
			_, own, _ := strings.Cut(e.Name, ": ")
			e.ownWords = keyOf(standardise(split(own)))
			entries = append(entries, e)
		}
	}
	return entries
})

func (n *named) entry(numbers []string) entry {
	e := entry{Reading: n.reading(numbers), terms: slices.Clone(n.found)}
	terms := termsOf(standardise(split(e.Name)))
	e.key = keyOf(terms)
	for _, term := range terms {
		if startsWithNumber(term.text) {
			e.numbers = append(e.numbers, term.text)
			e.terms = append(e.terms, strings.Fields(term.text)[1:]...)
		} else {
			e.terms = append(e.terms, term.text)
		}
	}
	return e
}

func keyOf(terms []word) string {
	texts := make([]string, len(terms))
	for i, term := range terms {
		texts[i] = term.text
	}
	return strings.Join(texts, " ")
}

// All returns the named questions, with each game's together.
func All() (all []Reading) {
	for _, e := range index() {
		all = append(all, e.Reading)
	}
	return all
}

func gameOf(named Reading) string {
	game, _, _ := strings.Cut(named.Name, ":")
	return game
}

func byName(words []word) (Reading, bool) {
	key := keyOf(termsOf(words))
	i := slices.IndexFunc(index(), func(e entry) bool { return e.key == key })
	if i < 0 {
		return Reading{}, false
	}
	return index()[i].Reading, true
}

// byPhrase returns the questions of which the words are a whole phrase. A game's name may stand first or last.
func byPhrase(words []word) (all []Reading) {
	terms := termsOf(words)
	if len(terms) == 0 {
		return nil
	}
	key, last := keyOf(terms), len(terms)-1
	turned := terms[last].text + " " + keyOf(terms[:last])
	for _, n := range namedQuestions() {
		numbers, ok := n.match(key)
		if !ok && terms[last].text == n.gameWord {
			numbers, ok = n.match(turned)
		}
		if ok {
			all = append(all, n.reading(numbers))
		}
	}
	return all
}

// byOwnWords returns the questions whose names, after the game, are just these words.
func byOwnWords(words []word) (all []Reading) {
	typed := keyOf(words)
	for _, e := range index() {
		if e.ownWords == typed {
			all = append(all, e.Reading)
		}
	}
	return all
}

// search finds a question that takes any numbers with those that were typed.
func search(words []word) (found []Reading) {
	terms := termsOf(words)
	if len(terms) == 0 {
		return nil
	}
	var numbers []string
	for _, term := range terms {
		if startsWithNumber(term.text) {
			numbers = append(numbers, withoutUnit(term.text))
		}
	}
	entries := index()
	for _, n := range namedQuestions() {
		own := entries[:len(n.examples)]
		entries = entries[len(own):]
		if len(numbers) > 0 && len(numbers) == len(n.examples[0]) && own[0].hasWords(terms) {
			own = []entry{n.entry(numbers)}
		}
		for _, e := range own {
			if e.hasAll(terms) {
				found = append(found, e.Reading)
			}
		}
	}
	return found
}

// hasWords reports whether some of the terms are no numbers, and the entry has those.
func (e entry) hasWords(terms []word) bool {
	others := slices.DeleteFunc(slices.Clone(terms), func(term word) bool { return startsWithNumber(term.text) })
	return len(others) > 0 && e.hasAll(others)
}

// hasAll reports whether the entry has every term, with the numbers in the same order.
// A number that is typed with no unit may have one in the name.
func (e entry) hasAll(terms []word) bool {
	numbers := e.numbers
	for _, term := range terms {
		i := -1
		if startsWithNumber(term.text) {
			i = slices.IndexFunc(numbers, func(n string) bool { return n == term.text || withoutUnit(n) == term.text })
		}
		if i < 0 && !term.isAmong(e.terms) {
			return false
		}
		numbers = numbers[i+1:]
	}
	return true
}

var (
	// smallWords tell no named question from another.
	smallWords = strings.Fields(", a at by for from in is it of odds on when with among using")
	// units make one term with the number before them, so that "3 throws" finds no "3 of a kind".
	units = strings.Fields("dice throws kind")
)

// termsOf drops the small words, though not the "to" of a range. It joins those that must be found
// together: a number with its unit, and "no" with what it denies. "One throw" becomes "once".
func termsOf(words []word) (terms []word) {
	for i, w := range words {
		var before string
		if len(terms) > 0 {
			before = terms[len(terms)-1].text
		}
		_, afterNumber := number(before)
		inRange := afterNumber && i+1 < len(words) && startsWithNumber(words[i+1].text)
		switch {
		case w.text == "throw" && slices.Contains([]string{"1", "single", "first"}, before):
			terms[len(terms)-1].text = "once"
		case slices.Contains(smallWords, w.text), w.text == "throw", w.text == "to" && !inRange:
		case afterNumber && slices.Contains(units, w.text), before == "no":
			terms[len(terms)-1] = word{text: before + " " + w.text, partial: w.partial}
		default:
			terms = append(terms, w)
		}
	}
	return terms
}

func withoutUnit(term string) string {
	first, _, _ := strings.Cut(term, " ")
	return first
}

func startsWithNumber(term string) bool {
	if term == "" || term[0] > '9' {
		return false // as most terms do, without a search for their unit
	}
	_, ok := number(withoutUnit(term))
	return ok
}
