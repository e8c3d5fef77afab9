package dicewords

import (
	"strings"
)

// The grammar is closed: text is understood to its last word, or not at all. It reads words in their standard
// spelling, and the parser has a few synonyms for those below. A question has each part at most once, in any order.
//
//	question = { [ joiner ] part }
//	joiner   = "with" | "on" | "in" | "from" | ","
//	part     = dice | event | times | throws | "a row" | game | bonus | "advantage" | "disadvantage"
//	dice     = amount kind | 3d6 | d20 | "a pair of dice" | dice modifier | "total of" dice [ "is" targets ] | "average of" dice
//	modifier = "exploding" | "reroll" 1s [ "once" | "until gone" ] | ( "drop" | "keep" ) ( "lowest" | "highest" ) [ number ]
//	kind     = "dice" | "coins" | d8s | number "sided dice"
//	event    = [ "total of" ] targets | "heads" | "tails" | quantity face | match | [ quantity ] noun
//	         | "beats" ( dice | number ) | ( "DC" | "AC" ) number
//	face     = 6 | 6s | 1 "or" 5 | 5 "or more" | "heads" | "tails" | "dice showing" targets
//	match    = number "of a kind" | "all the same" | "all different"
//	noun     = "doubles" | "a pair" | "snake eyes" | "boxcars" | "a double" number | "a natural" number
//	times    = bound "times"
//	throws   = [ "none of" | "each of" ] amount [ kind ] "throws" [ "of" dice ]
//	game     = "Catan" | "craps" | "Monopoly" | "D&D"
//	quantity = bound | "no" | "all"
//	targets  = bound | number { "," number } "or" number
//	bound    = [ "exactly" | "at least" | "at most" | "over" | "under" ] [ "a" ] number [ "or more" | "or less" ]
//
// A bare number needs a joiner that is a word between it and the dice. Which parts go together is for [roll.readings].

// A parser holds the words that are still to be read, and what the others said. A copy of it marks a place to go back to.
type parser struct {
	words []word
	roll
	seen, last slot
	// leastLeft, if it is set, is shared by all copies. It has the fewest words that any of them had left.
	leastLeft *int
}

// A slot is what a part tells.
type slot uint

const (
	diceSlot slot = 1 << iota
	eventSlot
	timesSlot
	throwsSlot
	rowSlot
	gameSlot
	bonusSlot
	advantageSlot
	// bareNumber marks an event that is one.
	bareNumber
)

// parts each read one, and return the slots that it fills, or none.
var parts = []func(*parser) slot{
	(*parser).dicePart, (*parser).totalOfDice, (*parser).averageOfDice, (*parser).totalPart, (*parser).countPart, (*parser).matchPart, (*parser).nounPart,
	(*parser).beatingPart, (*parser).checkPart, (*parser).timesPart, (*parser).throwsPart, (*parser).settingPart, (*parser).bonusPart,
}

// parse returns the readings of every way in which the rest of the words can be cut into parts.
func (p parser) parse() (all []roll) {
	if len(p.words) == 0 {
		return p.readings()
	}
	p.accept(",")
	joined := p.accept("with", "on", "in", "from", "using", "when throw with", "when throw", "when with", "when", "if throw", "among", "within")
	if !joined {
		p.accept("out of") // after a bare number, that is a count of nothing: "3 out of 5 throws"
	}
	var next parser // one for all the parts, since it goes on the heap
	for _, read := range parts {
		next = p
		next.last = read(&next)
		next.seen |= next.last
		pair := p.last | next.last
		runsTogether := !joined && pair&bareNumber != 0 && pair&(diceSlot|throwsSlot) != 0
		if next.last != 0 && next.last&p.seen == 0 && !runsTogether {
			all = append(all, next.parse()...)
		}
	}
	return all
}

func fills(s slot, ok bool) slot {
	if !ok {
		return 0
	}
	return s
}

func (p *parser) dicePart() slot {
	var ok bool
	p.dice, ok = p.someDice()
	return fills(diceSlot, ok)
}

func (p *parser) totalOfDice() slot {
	if !p.accept("total of") || p.dicePart() == 0 {
		return 0
	}
	p.kind = total
	if !p.accept("is", "being", "equals") {
		return diceSlot | eventSlot
	}
	b, ok := p.targets("")
	p.bound = b.orExactly()
	return fills(diceSlot|eventSlot, ok)
}

// averageOfDice leaves no room for an event: "an average of 4" is no question here.
func (p *parser) averageOfDice() slot {
	return fills(diceSlot|eventSlot, p.accept("a average of", "average of", "average on", "average throw of", "average total of") && p.dicePart() != 0)
}

func (p *parser) totalPart() slot {
	before := len(p.words)
	said := p.accept("a total of", "a total", "total of", "total is", "total to", "total", "totalling", "totaling", "add up to", "adding up to")
	b, ok := p.targets("")
	p.kind, p.bound = unsaid, b
	if said || ok && p.accept("in total", "total") {
		p.kind, p.bound = total, b.orExactly()
	}
	return fills(eventSlot, ok) | fills(bareNumber, ok && before-len(p.words) == 1)
}

func (p *parser) countPart() slot {
	quantity, hasQuantity := p.quantity()
	if !hasQuantity && p.accept("a pair of") {
		quantity, hasQuantity = bound{n: 2}, true
	} else if !hasQuantity {
		p.accept("a")
	}
	p.kind, p.bound = count, quantity
	var ok bool
	switch side := p.oneOf("tails", "heads"); {
	case side >= 0 && !hasQuantity:
		p.kind, p.bound, p.brings, ok = unsaid, exactly(side), aCoin, true
	case side >= 0:
		p.face, p.brings, ok = exactly(side), aCoin, true
	case !hasQuantity:
	case p.accept("dice showing"):
		p.face, ok = p.targets("")
	default:
		p.face, ok = p.faces(quantity.n <= 1 && quantity.op != every)
	}
	p.face = p.face.orExactly()
	return fills(eventSlot, ok)
}

// faces reads "6s", "1s or 5s", "5 or more" and, if one will do, "6".
func (p *parser) faces(maybeSingular bool) (bound, bool) {
	if strings.HasSuffix(p.peek(), "s") {
		return p.targets("s")
	}
	if _, isNumber := number(p.peek()); !isNumber {
		return bound{}, false
	}
	face, ok := p.targets("")
	return face, ok && (maybeSingular || face.orExactly().op != "=")
}

func (p *parser) matchPart() slot {
	p.kind, p.bound = match, bound{op: ">=", n: 3}
	switch {
	case p.accept("all different"):
		p.bound = exactly(1)
	case p.accept("all same", "all matching"):
		p.bound = bound{op: every}
	case p.accept("triples", "a triple"):
	default:
		b, ok := p.comparison("")
		p.bound.n = b.n
		isLeast := b.op == "" || b.op == ">="
		return fills(eventSlot, ok && b.n >= 2 && isLeast && p.accept("of a kind or better", "of a kind or more", "of a kind"))
	}
	return eventSlot
}

// nounPart reads an event that a quantity in front repeats: "no doubles", "two nat 20s".
func (p *parser) nounPart() slot {
	quantity, hasQuantity := p.quantity()
	if hasQuantity {
		p.times = quantity
	} else {
		p.accept("at least a", "a", "any")
	}
	named := p.oneOf("snake eyes", "boxcars")
	ok := true
	switch {
	case named >= 0:
		p.kind, p.face, p.brings = double, exactly([]int{1, 6}[named]), twoDice
	case p.accept("natural", "nat"):
		p.kind, p.brings = natural, aD20
		p.bound, ok = p.faces(true)
		p.bound = p.bound.orExactly()
	case p.accept("doubles"):
		p.kind, p.bound, p.brings = match, bound{op: ">=", n: 2}, twoDice
	case p.accept("double"):
		p.kind, p.bound, p.brings = match, bound{op: ">=", n: 2}, twoDice
		p.readDoubledFace()
	case p.accept("pair"):
		p.kind, p.bound = match, bound{op: ">=", n: 2}
	default:
		ok = false
	}
	return fills(eventSlot, ok) | fills(timesSlot, ok && hasQuantity)
}

// readDoubledFace reads the 6 of "a double 6", and not the 3 of "a double 3 times in a row".
func (p *parser) readDoubledFace() {
	next := *p
	if face, ok := next.faces(true); ok && face.op == "" && face.others == nil && !next.accept("times") {
		p.words, p.kind, p.face = next.words, double, exactly(face.n)
	}
}

func (p *parser) beatingPart() slot {
	if !p.accept("beats", "beating", "to beat", "beat") {
		return 0
	}
	p.kind = beating
	start := p.words
	var ok bool
	if p.rival, ok = p.someDice(); ok {
		return eventSlot
	}
	p.words, p.rival = start, dice{}
	p.accept("a")
	p.bound.n, ok = p.number("")
	return fills(eventSlot, ok)
}

func (p *parser) checkPart() slot {
	p.accept("making", "make", "passing", "pass", "hitting", "to hit", "hit", "meeting", "meet", "beating", "beat")
	p.accept("against", "vs")
	p.accept("a")
	which := p.oneOf("dc", "ac")
	if which < 0 {
		return 0
	}
	p.accept("of")
	n, ok := p.number("")
	p.kind, p.bound, p.brings = []kind{check, attack}[which], bound{op: ">=", n: n}, aD20
	if p.kind == check {
		p.accept("check", "save", "saving throw")
	}
	return fills(eventSlot, ok)
}

func (p *parser) bonusPart() slot {
	p.accept("and", "at")
	p.accept("a bonus of", "a modifier of", "a")
	sign, text := p.oneOf("plus", "minus"), p.peek()
	if sign < 0 && text != "" {
		sign, text = strings.IndexByte("+-", text[0]), text[1:]
	}
	n, ok := number(text)
	if sign < 0 || !ok {
		return 0
	}
	p.skip(1)
	p.bonus = new(n * (1 - 2*sign))
	p.accept("bonus", "modifier", "to hit")
	return bonusSlot
}

func (p *parser) timesPart() slot {
	var ok bool
	p.times, ok = p.comparison("")
	return fills(timesSlot, ok && p.accept("times"))
}

func (p *parser) throwsPart() (filled slot) {
	if all := p.oneOf("none of", "each of", "all of"); all >= 0 {
		p.times, filled = []bound{exactly(0), {op: every}, {op: every}}[all], timesSlot
	}
	p.accept("next")
	var ok bool
	if p.throws, ok = p.amount(); !ok || p.throws == 0 {
		return 0
	}
	start := p.words
	if one, ok := p.kindOfDice(); ok && p.accept("throws") {
		p.dice = one
		return filled | throwsSlot | diceSlot
	}
	p.words = start
	if !p.accept("throws", "throw", "turns", "turn", "tries", "try", "attempts", "attempt", "attacks", "attack") {
		return 0
	}
	next := *p
	if !next.accept("of") || next.dicePart() == 0 {
		return filled | throwsSlot
	}
	p.words, p.dice, p.ofTheDice = next.words, next.dice, true
	return filled | throwsSlot | diceSlot
}

// settingPart reads the parts that are a word or two.
func (p *parser) settingPart() slot {
	if p.accept("a row") {
		p.inARow = true
		return rowSlot
	}
	p.accept("and with", "and", "at", "of")
	switch {
	case p.accept("catan", "settlers of catan", "craps"):
		p.game = twoDice
	case p.accept("monopoly"):
		p.game, p.movesByTotal = twoDice, true
	case p.accept("d&d 5e", "d&d", "dnd 5e", "dnd", "5e"):
		p.game = aD20
	case p.accept("advantage", "adv"):
		p.advantage = "adv"
		return advantageSlot
	case p.accept("disadvantage", "dis"):
		p.advantage = "dis"
		return advantageSlot
	default:
		return 0
	}
	return gameSlot
}
