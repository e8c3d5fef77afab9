// Package dicewords reads questions about dice that are asked in words.
//
// It has a closed grammar, which it turns into notation, and a list of named questions. Each accounts for every
// word. A named question is a reading only of its own name and whole phrases; its words in any other order only offer it.
package dicewords

import (
	"math/big"
	"regexp"
	"slices"
)

// A Reading is a question that some words can mean.
type Reading struct {
	// Name is the question in words that read back as this question and no other.
	Name string
	// Title can follow "the chance of", or stand before "averages".
	Title string
	// Notation asks the question, unless it has a Game. Note says why, if that is not plain.
	Notation, Note string
	Game           *Game
	// Coins is how many are tossed, where nothing is asked of them. The total is then the number of heads.
	Coins int
}

// A Game is a question that no notation can ask.
type Game struct {
	// Rule says what is assumed.
	Rule string
	// Endings has the one that was asked for first.
	Endings func() []Ending
}

// An Ending is one way for a game to go.
type Ending struct {
	Words  string
	Chance *big.Rat
}

// Read returns all that the text can mean.
func Read(text string) []Reading {
	words := standardise(split(text))
	return read(words, byGrammar(words))
}

// read puts a question's own name before what the grammar made of the words, that before a phrase, and that before a name without its game.
func read(words []word, parsed []Reading) []Reading {
	if q, ok := byName(words); ok {
		return []Reading{q}
	}
	if parsed != nil {
		return parsed
	}
	if phrased := byPhrase(words); phrased != nil {
		return phrased
	}
	return byOwnWords(words)
}

var holdsDice = regexp.MustCompile(`d\d`).MatchString

// Stumble returns the first word that neither the grammar nor a named question has a place for, or "" if each has one.
func Stumble(text string) string {
	words := standardise(split(text))
	left := len(words)
	parser{words: words, leastLeft: &left}.parse()
	first := len(words) - left
	for at := first; at < len(words); at++ {
		switch {
		case search(words[:at+1]) != nil:
		case holdsDice(words[at].text): // so no named question was meant
			return words[first].typed
		default:
			return words[at].typed
		}
	}
	return ""
}

func byGrammar(words []word) (all []Reading) {
	for _, r := range (parser{words: words}).parse() {
		if q, ok := r.reading(); ok {
			all = appendNew(all, q)
		}
	}
	return all
}

// Search returns the named questions that have every word of the text. To answer one would be a guess.
func Search(text string) []Reading { return search(standardise(split(text))) }

// Suggest is for text that is still being typed. Its last word is taken as whole if that gives anything to offer.
func Suggest(text string) []Reading {
	typed := split(text)
	whole := standardise(typed)
	if len(termsOf(whole)) == 0 {
		return slices.CompactFunc(All(), func(a, b Reading) bool { return gameOf(a) == gameOf(b) })
	}
	parsed := byGrammar(whole)
	found := read(whole, parsed)
	if parsed == nil {
		found = appendNew(found, search(whole)...)
	}
	if found != nil {
		return found
	}
	endings := completions(typed)
	for _, words := range endings {
		found = appendNew(found, byGrammar(words)...)
	}
	// One word's first letters may as well be those of a game.
	if found != nil && len(typed) > 1 {
		return found
	}
	for _, words := range endings {
		found = appendNew(found, search(words)...)
	}
	return found
}

func appendNew(all []Reading, more ...Reading) []Reading {
	for _, q := range more {
		if !slices.Contains(all, q) {
			all = append(all, q)
		}
	}
	return all
}
