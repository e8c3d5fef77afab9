package dicewords

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// A word is in its standard spelling: lower case, with a number in digits and a plural face as "6s".
type word struct {
	text string
	// typed is how the member spelt it.
	typed string
	// partial marks a last word that may be half typed.
	partial bool
}

func (w word) is(text string) bool {
	return w.text == text || w.partial && strings.HasPrefix(text, w.text)
}

func (w word) isAmong(texts []string) bool {
	if w.partial {
		return slices.ContainsFunc(texts, w.is)
	}
	return slices.Contains(texts, w.text)
}

// number has room for every limit of the notation, which is left to refuse what passes them.
func number(text string) (int, bool) {
	if text == "" || text[0] > '9' {
		return 0, false // as most words do, without the cost of an error
	}
	n, err := strconv.ParseUint(text, 10, 30)
	return int(n), err == nil
}

var (
	numberWords = strings.Fields("zero one two three four five six seven eight nine ten " +
		"eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty")
	tensWords = strings.Fields("twenty thirty forty fifty sixty seventy eighty ninety")

	// openers are dropped from the start of a question, where they tell it from no other.
	openers = strings.Fields("what whats how likely is are it that the odds of for to i will chance chances probability throw")
	// fillers are dropped wherever they stand.
	fillers = strings.Fields("the i you my please either fair get getting rolling throwing flipping tossing chance chances probability")
)

// standard has the standard spelling of each word that has another.
var standard = func() map[string]string {
	spellings := map[string]string{
		"an": "a", "die": "dice", "coins": "coin", "sum": "total", "head": "heads", "tail": "tails",
		"roll": "throw", "toss": "throw", "flip": "throw", "rolls": "throws", "tosses": "throws", "flips": "throws",
		"versus": "vs", "v": "vs", "yatzy": "yahtzee", "yatzee": "yahtzee", "yahtzees": "yahtzee",
	}
	for n, name := range numberWords {
		spellings[name] = strconv.Itoa(n)
		spellings[plural(name)] = strconv.Itoa(n) + "s"
	}
	for i, name := range tensWords {
		spellings[name] = strconv.Itoa(20 + 10*i)
	}
	return spellings
}()

var respelt = append(slices.Sorted(maps.Keys(standard)), "once", "twice", "hundred")

func plural(face string) string {
	if strings.HasSuffix(face, "x") {
		return face + "es"
	}
	return strings.Replace(face, "ty", "tie", 1) + "s"
}

var (
	punctuation = strings.NewReplacer("'", "", "’", "", "`", "", "“", "", "”", "", "?", " ", "−", "-", ": ", " ", ". ", " ", ", ", " , ")
	// aside is words in brackets, as in "a full house (Yahtzee)". Any other bracket belongs to notation.
	aside = regexp.MustCompile(` \(([^()]* [^()]*|\pL{3,})\)`)
	// glued is a word of D&D and its number.
	glued = regexp.MustCompile(`\b(nat|dc|ac)(\d)`)
	// hyphen is one that joins words, and is no minus sign.
	hyphen = regexp.MustCompile(`(\w)-([a-z]{2}|a\b)`)
)

// split cuts text into words as they were spelt. A sign that it does not know stays in its word, which nothing will then understand.
func split(text string) []string {
	text = aside.ReplaceAllString(text, " $1")
	text = punctuation.Replace(strings.ToLower(text) + " ")
	text = glued.ReplaceAllString(text, "$1 $2")
	for hyphen.MatchString(text) {
		text = hyphen.ReplaceAllString(text, "$1 $2")
	}
	return strings.Fields(text)
}

// standardise spells the words in the standard way, and drops the fillers.
func standardise(typed []string) (words []word) {
	for i := 0; i < len(typed); i++ {
		text := typed[i]
		add := func(texts ...string) {
			for _, spelt := range texts {
				words = append(words, word{text: spelt, typed: text})
			}
		}
		spelt := cmp.Or(standard[text], text)
		least, hasPlus := strings.CutSuffix(spelt, "+")
		switch n, length := longNumber(typed[i:]); {
		case length > 0:
			add(strconv.Itoa(n))
			i += length - 1
		case slices.Contains(fillers, spelt), len(words) == 0 && slices.Contains(openers, spelt):
		case spelt == "once":
			add("1", "times")
		case spelt == "twice":
			add("2", "times")
		case hasPlus && least != "":
			add(cmp.Or(standard[least], least), "or", "more")
		default:
			add(spelt)
		}
	}
	return words
}

// longNumber reads a number in words, such as "twenty one" or "two hundred five", and says how many it takes.
func longNumber(typed []string) (n, length int) {
	at := func(i int) string {
		if i >= len(typed) {
			return ""
		}
		return typed[i]
	}
	addUpTo := func(largest int) bool {
		value, isNumber := number(standard[at(length)])
		isSides := length > 0 && at(length+1) == "sided" // "twenty six sided dice" are twenty dice
		fits := isNumber && 0 < value && value <= largest && !isSides
		if fits {
			n, length = n+value, length+1
		}
		return fits
	}
	addUnderHundred := func() {
		if addUpTo(90) && slices.Contains(tensWords, at(length-1)) {
			addUpTo(9)
		}
	}
	addUnderHundred()
	if digits, isNumber := number(at(0)); (isNumber || at(0) == "a") && at(1) == "hundred" {
		n, length = digits, 1
	}
	if at(length) == "hundred" {
		n, length = 100*max(n, 1), length+1
		addUnderHundred()
	}
	return n, length
}

// completions are what the words may become once the last is finished.
func completions(typed []string) (all [][]word) {
	const maxWords = 20 // room for the longest name, and few enough to try each ending in under 1 ms
	if len(typed) == 0 || len(typed) > maxWords {
		return nil
	}
	earlier, last := typed[:len(typed)-1], typed[len(typed)-1]
	if strings.ContainsAny(last, "0123456789") {
		return nil // a number is never taken for a longer one
	}
	all = append(all, append(standardise(earlier), word{text: last, partial: true}))
	for _, whole := range respelt {
		if strings.HasPrefix(whole, last) {
			all = append(all, standardise(append(slices.Clip(earlier), whole)))
		}
	}
	return all
}
