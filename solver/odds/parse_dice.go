package odds

import (
	"cmp"
	"slices"
	"strings"
)

// A stage is a modifier's place in the order in which they apply and must be written.
type stage int

const (
	noStage stage = iota
	rerollStage
	explodeStage
	clampStage
	pickStage
	countStage
)

var stages = map[string]stage{
	"ro": rerollStage, "r": rerollStage, "!": explodeStage, "min": clampStage, "max": clampStage,
	"kh": pickStage, "kl": pickStage, "dh": pickStage, "dl": pickStage, "d": pickStage, "cs": countStage, "t": countStage,
}

// A written modifier is where one stands in the text.
type written struct {
	stage   stage
	at, end int
}

// dice = [ number ] "d" ( number | "%" | "f" ) { modifier }
func (p *parser) dice() (*pool, *Error) {
	d := &pool{at: p.peek().at, count: 1}
	if t := p.peek(); t.kind == numberToken {
		if p.next(); t.value < 1 || t.value > maxDice {
			return nil, p.errorAt(t, "The number of dice must be 1 to 1,000.")
		}
		d.count = int(t.value)
	}
	p.next()
	switch t := p.next(); {
	case t.is("%"):
		d.sides = 100
	case t.is("f"):
		d.sides, d.fudge = 3, true
	case t.kind != numberToken:
		return nil, p.errorAt(t, "The number of sides should come here, or %% or F.")
	case t.value < 1 || t.value > maxSides:
		return nil, p.errorAt(t, "The number of sides must be 1 to 1,000,000.")
	default:
		d.sides = t.value
		p.noteDigitDice(d, t)
	}

	var all []written
	for p.atModifier(all) {
		before := p.tokens
		if err := p.modifier(d); err != nil {
			return nil, err
		}
		all = append(all, written{stages[before[0].text], before[0].at, before[len(before)-len(p.tokens)-1].end})
	}
	p.noteTimesSign(d)
	return d, p.checkOrder(all)
}

func (p *parser) atModifier(earlier []written) bool {
	t := p.peek()
	if p.atNotEqual() {
		// It is a comparison after a space, and where no explosion could stand.
		return t.touching && (earlier == nil || earlier[len(earlier)-1].stage < explodeStage)
	}
	return t.kind == otherToken && stages[t.text] != noStage
}

func (p *parser) checkOrder(all []written) *Error {
	for i := 1; i < len(all); i++ {
		if all[i].stage >= all[i-1].stage {
			continue
		}
		err := errorAt(p.text, all[i].at, "Modifiers go in this order: reroll, explode, min and max, keep and drop, count.")
		from, to := all[0].at, all[len(all)-1].end
		slices.SortStableFunc(all, func(a, b written) int { return cmp.Compare(a.stage, b.stage) })
		var sorted strings.Builder
		for _, w := range all {
			sorted.WriteString(string(p.text[w.at:w.end]))
		}
		if all[len(all)-1].stage == explodeStage && p.peek().kind == compareToken && p.peek().touching {
			sorted.WriteByte(' ')
		}
		return err.suggest(from, to, sorted.String())
	}
	return nil
}

func (p *parser) modifier(d *pool) *Error {
	t := p.next()
	if t.is("!") && d.explosion != noExplosion || t.is("min") && d.floor != nil ||
		t.is("max") && d.ceiling != nil || t.is("cs", "t") && d.success != nil {
		return p.errorAt(t, "These dice already have this modifier.")
	}
	switch t.text {
	case "!":
		return p.explosion(d, t)
	case "ro", "r", "cs", "t":
		c, err := p.condition(t)
		switch t.text {
		case "ro":
			d.once = append(d.once, c)
		case "r":
			d.always = append(d.always, c)
		default:
			d.success = &c
			p.noteCritical(d, t)
		}
		return err
	case "min", "max":
		return p.clamp(d, t)
	}
	return p.pick(d, t)
}

// condition = number | compare [ "-" ] number
func (p *parser) condition(modifier token) (condition, *Error) {
	op := p.compare()
	value, length := p.signed(0)
	if length == 0 || op == "" && length > 1 {
		example := map[string]string{"ro": "1", "r": "1", "cs": ">=5", "t": "5"}[modifier.text]
		return condition{}, p.errorAt(p.peek(), "%s needs a number or a comparison, as in %[1]s%s.", modifier.text, example)
	}
	p.tokens = p.tokens[length:]
	if modifier.is("t") {
		op = cmp.Or(op, ">=")
	}
	return condition{cmp.Or(op, "="), value}, nil
}

// signed looks so far ahead for a number, and returns how many tokens it takes, if any.
func (p *parser) signed(ahead int) (value int64, length int) {
	switch t := p.ahead(ahead); {
	case t.kind == numberToken:
		return t.value, 1
	case t.is("-") && p.ahead(ahead+1).kind == numberToken:
		return -p.ahead(ahead + 1).value, 2
	}
	return 0, 0
}

func (p *parser) clamp(d *pool, modifier token) *Error {
	value, length := p.signed(0)
	if length == 0 || length > 1 && !d.fudge {
		return p.errorAt(p.peek(), "%s needs a number, as in %[1]s2.", modifier.text)
	}
	p.tokens = p.tokens[length:]
	if modifier.is("min") {
		d.floor = &value
	} else {
		d.ceiling = &value
	}
	if d.floor != nil && d.ceiling != nil && *d.floor > *d.ceiling {
		return p.errorAt(modifier, "The min is above the max.")
	}
	return nil
}

func (p *parser) pick(d *pool, modifier token) *Error {
	if modifier.is("d") && !modifier.touching {
		return p.errorAt(modifier, "This could be more dice, or dice to drop.").
			suggest(modifier.at, modifier.at, "+ ").suggest(modifier.at, modifier.end, "dl")
	}
	k := pick{keep: modifier.is("kh", "kl"), highest: modifier.is("kh", "dh"), count: 1}
	if p.peek().kind == numberToken {
		k.count = int(min(p.next().value, maxDice+1))
	} else if k.keep {
		p.noteKeepAbove(d, modifier)
	}
	lo, hi := d.kept(d.count)
	switch left := hi - lo; {
	case k.keep && k.count > left:
		return p.errorAt(modifier, "That keeps more dice than the %d there are.", left)
	case modifier.is("d") && k.count >= left && k.count > 1:
		return p.errorAt(modifier, "That leaves no dice. More dice need a + before them.").suggest(modifier.at, modifier.at, "+")
	case k.keep && k.count == 0, !k.keep && k.count >= left:
		return p.errorAt(modifier, "That leaves no dice.")
	}
	d.picks = append(d.picks, k)
	return nil
}

// explosion reads what follows "!". A comparison that touches it may be its
// trigger or the question's own, and is left unread in the second case.
func (p *parser) explosion(d *pool, bang token) *Error {
	d.explosion, d.bangAt = extraDie, bang.at
	if t := p.peek(); t.is("!") && t.touching {
		d.explosion, bang = sameDie, p.next()
	}
	t, lo, hi := p.peek(), d.lowestFace(), d.highestFace()
	if t.touching && t.kind == numberToken {
		if d.trigger = (&condition{"=", p.next().value}); !d.trigger.matchesAny(lo, hi) {
			return p.errorAt(t, "No face of these dice is %d.", t.value)
		}
	}
	if !t.touching || t.kind != compareToken || t.text == "!=" {
		return nil
	}

	value, length := p.signed(1)
	trigger, after := condition{operator(t.text), value}, 1+length
	withDice := length == 0 || p.ahead(after).is("d")
	testsTotal := withDice || !trigger.matchesAny(lo, hi)
	last := p.ahead(after).kind == endToken || p.ahead(after).kind == labelToken && p.ahead(after+1).kind == endToken
	switch {
	case testsTotal && !withDice && (p.compared || p.depth > 0):
		return p.errorAt(t, "No face of these dice is %s, so none would explode.", trigger.words())
	case testsTotal && t.text != "=":
		return nil
	case !testsTotal && (p.compared || !last):
		d.trigger, p.tokens = &trigger, p.tokens[after:]
		return nil
	}

	err, rest := p.errorAt(t, "This can be read in more than one way. Say which you mean."), p.ahead(1).at
	if t.text == "=" {
		err = err.suggest(bang.at, rest, " != ")
	}
	err = err.suggest(t.at, rest, " "+t.text+" ")
	if end := p.ahead(length).end; !testsTotal {
		err = err.suggest(d.at, end, "("+string(p.text[d.at:end])+")")
	}
	return err
}
