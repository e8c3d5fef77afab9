package dicewords

import (
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// A word is in its standard spelling: lower case, with a number in digits and a plural face as "6s".
type word struct {
	text string
	// partial marks a last word that may be half typed.
	partial bool
}

func (w word) is(text string) bool {
	return w.text == text || w.partial && strings.HasPrefix(text, w.text)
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
	openers = strings.Fields("what whats how likely is are it that the my odds of for to i will chance chances probability throw")
	// fillers are dropped wherever they stand.
	fillers = strings.Fields("the i you either fair get getting rolling throwing flipping tossing chance chances probability")
)

// standard has the standard spelling of each word that has another.
var standard = func() map[string]string {
	spellings := map[string]string{
		"an": "a", "die": "dice", "coins": "coin", "sum": "total", "head": "heads", "tail": "tails",
		"roll": "throw", "toss": "throw", "flip": "throw", "rolls": "throws", "tosses": "throws", "flips": "throws", "hundred": "100",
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

var respelt = append(slices.Sorted(maps.Keys(standard)), "once", "twice")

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
	for i, text := range typed {
		spelt, known := standard[text]
		if !known {
			spelt = text
		}
		n, isNumber := number(spelt)
		isUnits := known && isNumber && 1 <= n && n <= 9 && !slices.Contains(typed[i+1:min(i+2, len(typed))], "sided")
		least, hasPlus := strings.CutSuffix(spelt, "+")
		switch before := typed[max(i-1, 0)]; {
		case slices.Contains(fillers, spelt), len(words) == 0 && slices.Contains(openers, spelt):
		case isUnits && slices.Contains(tensWords, before): // twenty one
			tens, _ := number(standard[before])
			words[len(words)-1].text = strconv.Itoa(tens + n)
		case text == "hundred" && (before == "a" || before == "one"):
			words[len(words)-1].text = spelt
		case spelt == "once" || spelt == "twice":
			words = append(words, word{text: map[string]string{"once": "1", "twice": "2"}[spelt]}, word{text: "times"})
		case hasPlus && least != "":
			words = append(words, word{text: least}, word{text: "or"}, word{text: "more"})
		default:
			words = append(words, word{text: spelt})
		}
	}
	return words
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
