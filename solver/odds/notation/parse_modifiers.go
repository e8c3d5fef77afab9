package notation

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
	failStage
)

var stages = map[string]stage{
	"ro": rerollStage, "r": rerollStage, "!": explodeStage, "min": clampStage, "max": clampStage,
	"kh": pickStage, "kl": pickStage, "dh": pickStage, "dl": pickStage, "d": pickStage,
	"cs": countStage, "t": countStage, "match": countStage, "run": countStage, "f": failStage,
}

// A written modifier is where one stands in the text.
type written struct {
	stage   stage
	at, end int
}

// modifiers passes the first token of each to read, which takes the rest of it. None may be of a stage before the first.
func (p *parser) modifiers(first stage, read func(modifier token) *Error) *Error {
	var all []written
	for reached := first; p.atModifier(reached); reached = all[len(all)-1].stage {
		modifier := p.next()
		if stages[modifier.text] < first {
			return p.errorAt(modifier, "A pool can keep, drop and count. Any other modifier goes inside it, straight after the dice.")
		}
		if err := read(modifier); err != nil {
			return err
		}
		all = append(all, written{stages[modifier.text], modifier.at, p.last().end})
	}
	return p.checkOrder(all)
}

func (p *parser) atModifier(reached stage) bool {
	t := p.peek()
	if p.atNotEqual() {
		// It is a comparison after a space, and where no explosion could stand.
		return t.touching && reached < explodeStage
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
		explodesAfterPick := p.explodesAfterPick(all)
		sorted := p.inOrder(all)
		err = err.Suggest(from, to, sorted)
		if explodesAfterPick {
			err.Cause += " With ! each explosion is one more die to keep or drop; with !! it adds to its own die."
			err = err.Suggest(from, to, strings.Replace(sorted, "!", "!!", 1))
		}
		return err
	}
	return nil
}

// explodesAfterPick is for "5d12k1!", whose writer may want the kept die to go on exploding, which takes "!!".
func (p *parser) explodesAfterPick(all []written) bool {
	pick := slices.IndexFunc(all, func(w written) bool { return w.stage == pickStage })
	explosion := slices.IndexFunc(all, func(w written) bool { return w.stage == explodeStage })
	return 0 <= pick && pick < explosion && !strings.HasPrefix(string(p.text[all[explosion].at:]), "!!")
}

// inOrder writes the modifiers in the order of their stages.
func (p *parser) inOrder(all []written) string {
	all = slices.SortedStableFunc(slices.Values(all), func(a, b written) int { return cmp.Compare(a.stage, b.stage) })
	var sorted strings.Builder
	for _, w := range all {
		sorted.WriteString(string(p.text[w.at:w.end]))
	}
	if all[len(all)-1].stage == explodeStage && p.peek().kind == compareToken && p.peek().touching {
		sorted.WriteByte(' ')
	}
	return sorted.String()
}

// tally reads a modifier that dice and pools share.
func (p *parser) tally(t *Tally, dice int, modifier token) *Error {
	switch {
	case stages[modifier.text] == pickStage:
		return p.pick(t, dice, modifier)
	case modifier.is("f") && t.Failure != nil:
		return p.errorAt(modifier, repeatedModifier)
	case modifier.is("f") && t.Success == nil:
		return p.errorAt(modifier, "f takes away from a count, so it goes after cs, as in 5d10cs>=6f1.")
	case !modifier.is("f") && t.Counts():
		return p.errorAt(modifier, "Dice are counted in only one way: by cs, match or run.")
	case modifier.is("match", "run"):
		t.Pattern, t.PatternAt = Pattern(modifier.text), modifier.at
		return nil
	}
	c, err := p.condition(modifier)
	if modifier.is("f") {
		t.Failure = &c
	} else {
		t.Success = &c
	}
	return err
}

const repeatedModifier = "These dice already have this modifier."

var conditionExamples = map[string]string{"ro": "1", "r": "1", "cs": ">=5", "t": "5", "f": "1"}

// condition = number | compare integer
func (p *parser) condition(modifier token) (Condition, *Error) {
	op := p.compare()
	value, length := p.signed(0)
	if length == 0 || op == "" && length > 1 {
		return Condition{}, p.errorAt(p.peek(), "%s needs a number or a comparison, as in %[1]s%s.", modifier.text, conditionExamples[modifier.text])
	}
	p.tokens = p.tokens[length:]
	if modifier.is("t") {
		op = cmp.Or(op, ">=")
	}
	return Condition{cmp.Or(op, "="), value}, nil
}

func (p *parser) pick(t *Tally, dice int, modifier token) *Error {
	if modifier.is("d") && !modifier.touching {
		return p.errorAt(modifier, "This could be more dice, or dice to drop.").
			Suggest(modifier.at, modifier.at, "+ ").Suggest(modifier.at, modifier.end, "dl")
	}
	k := Pick{Keep: modifier.is("kh", "kl"), Highest: modifier.is("kh", "dh"), Count: 1}
	if p.peek().kind == numberToken {
		k.Count = int(min(p.next().value, MaxDice+1))
	}
	switch left := t.Kept(dice).Size(); {
	case k.Keep && k.Count > left:
		return p.errorAt(modifier, "That keeps more dice than the %d there are.", left)
	case modifier.is("d") && k.Count >= left && k.Count > 1:
		return p.errorAt(modifier, "That leaves no dice. More dice need a + before them.").Suggest(modifier.at, modifier.at, "+")
	case k.Keep && k.Count == 0, !k.Keep && k.Count >= left:
		return p.errorAt(modifier, "That leaves no dice.")
	}
	t.Picks = append(t.Picks, k)
	return nil
}
