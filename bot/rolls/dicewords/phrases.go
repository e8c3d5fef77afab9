package dicewords

import (
	"slices"
	"strings"
)

// These read the dice, the numbers and the phrases that the grammar's parts are made of.

func (p *parser) someDice() (dice, bool) {
	d, ok := p.plainDice()
	for mayHaveMore := ok && !d.coins; mayHaveMore; {
		mayHaveMore = p.modifier(&d)
	}
	return d, ok
}

func (p *parser) plainDice() (dice, bool) {
	if p.accept("a pair of dice") {
		return twoDice, true
	}
	if p.accept("a coin throw", "coin throw", "heads or tails") {
		return aCoin, true
	}
	if !strings.HasSuffix(p.peek(), "s") { // "d8s" needs an amount
		if d, ok := p.diceNotation(); ok {
			return d, true
		}
	}
	count, hasCount := p.amount()
	explodes := p.accept("exploding")
	d, ok := p.kindOfDice()
	d.count, d.explodes = count, explodes
	return d, hasCount && ok && count > 0 && (!explodes || d.sides > 1)
}

func (p *parser) amount() (int, bool) {
	if p.accept("a single", "a") {
		return 1, true
	}
	return p.number("")
}

// kindOfDice reads one die or coin.
func (p *parser) kindOfDice() (dice, bool) {
	switch {
	case p.accept("dice"):
		return aDie, true
	case p.accept("coin"):
		return aCoin, true
	case strings.HasPrefix(p.peek(), "d"): // "2 1d20" may be two rolls
		return p.diceNotation()
	}
	sides, ok := p.number("")
	return dice{count: 1, sides: sides}, ok && sides > 0 && p.accept("sided dice")
}

// diceNotation reads "3d6", "d20" and "d8s".
func (p *parser) diceNotation() (dice, bool) {
	before, after, _ := strings.Cut(p.peek(), "d")
	count, hasCount := number(before)
	sides, hasSides := number(strings.TrimSuffix(after, "s"))
	if before == "" {
		count, hasCount = 1, true
	}
	if !hasCount || !hasSides || count == 0 || sides == 0 {
		return dice{}, false
	}
	p.skip(1)
	p.accept("dice")
	return dice{count: count, sides: sides}, true
}

// quantity reads nothing if it fails.
func (p *parser) quantity() (bound, bool) {
	if which := p.oneOf("no", "all"); which >= 0 {
		return []bound{exactly(0), {op: every}}[which], true
	}
	start := p.words
	b, ok := p.comparison("")
	if !ok {
		p.words = start
	}
	return b, ok
}

// targets reads a comparison or a list, whose numbers end in the suffix.
func (p *parser) targets(suffix string) (bound, bool) {
	b, ok := p.comparison(suffix)
	if !ok || b.op != "" && b.op != "=" {
		return b, ok
	}
	// Commas make a list only if it has an "or".
	var others []int
	for next := *p; ; {
		hasComma, hasOr := next.accept(","), next.accept("or")
		next.accept("a")
		n, ok := next.number(suffix)
		if !ok || !hasComma && !hasOr {
			return b, true
		}
		others = append(others, n)
		if hasOr {
			p.words, b.others = next.words, others
		}
	}
}

// A qualifier is the words before or after a number that make a comparison of it. The first of those before it is used in names.
type qualifier struct {
	op            string
	before, after []string
}

var qualifiers = []qualifier{
	{"=", []string{"exactly"}, nil},
	{">=", []string{"at least"}, []string{"or more", "or higher", "or above", "or greater", "or over", "or better"}},
	{"<=", []string{"at most"}, []string{"or less", "or lower", "or fewer", "or below", "or under"}},
	{">", []string{"over", "above", "more than", "greater than", "higher than"}, nil},
	{"<", []string{"under", "below", "less than", "fewer than", "lower than"}, nil},
}

func (p *parser) comparison(suffix string) (b bound, ok bool) {
	if i := slices.IndexFunc(qualifiers, func(q qualifier) bool { return p.accept(q.before...) }); i >= 0 {
		b.op = qualifiers[i].op
	}
	p.accept("a")
	if b.n, ok = p.number(suffix); !ok || b.op != "" {
		return b, ok
	}
	if i := slices.IndexFunc(qualifiers, func(q qualifier) bool { return p.accept(q.after...) }); i >= 0 {
		b.op = qualifiers[i].op
	} else if b.n == 0 {
		b.op = "="
	}
	return b, true
}

// number reads a number that ends in the suffix.
func (p *parser) number(suffix string) (int, bool) {
	digits, ends := strings.CutSuffix(p.peek(), suffix)
	n, ok := number(digits)
	if !ends || !ok {
		return 0, false
	}
	p.skip(1)
	return n, true
}

func (p *parser) peek() string {
	if len(p.words) == 0 {
		return ""
	}
	return p.words[0].text
}

// accept reads the first of the phrases that comes next.
func (p *parser) accept(phrases ...string) bool { return p.oneOf(phrases...) >= 0 }

// oneOf does the same, and returns its index or -1.
func (p *parser) oneOf(phrases ...string) int {
	for i, phrase := range phrases {
		matched, isWhole := matchPhrase(p.words, phrase)
		if isWhole {
			p.skip(matched)
			return i
		}
		p.reach(matched)
	}
	return -1
}

func (p *parser) skip(words int) {
	p.reach(words)
	p.words = p.words[words:]
}

// reach notes that so many more words made sense.
func (p *parser) reach(words int) {
	if p.leastLeft != nil {
		*p.leastLeft = min(*p.leastLeft, len(p.words)-words)
	}
}

// matchPhrase counts the words that match a phrase from its start, and reports whether they are all of it.
func matchPhrase(words []word, phrase string) (matched int, isWhole bool) {
	if len(words) == 0 || words[0].text[0] != phrase[0] {
		return 0, false // as most do, without the cost of cutting the phrase
	}
	for text := range strings.SplitSeq(phrase, " ") {
		if matched == len(words) || !words[matched].is(text) {
			return matched, false
		}
		matched++
	}
	return matched, true
}
