package dicewords

import (
	"math"
	"strconv"
	"strings"
)

// modifiers are what is done to dice before they are added or counted.
type modifiers struct {
	// rerolled is a face, or 0. reroll is "ro" for once and "r" for until it is gone, or "" where the words do not say.
	rerolled int
	reroll   string
	explodes bool
	// pick is "kh", "kl", "dh" or "dl", of so many dice.
	pick   string
	picked int
}

// modifier reads one that the dice do not yet have, or nothing.
func (p *parser) modifier(d *dice) bool {
	next, modified := *p, *d
	next.accept(",")
	next.accept("and", "with")
	ok := false
	switch {
	case next.accept("exploding", "explode", "explodes"):
		modified.explodes, ok = true, !d.explodes && d.sides > 1
	case next.accept("rerolling", "reroll", "re rolling", "re throw"):
		ok = d.rerolled == 0 && next.reroll(&modified)
	case next.accept("dropping", "drop"):
		ok = d.pick == "" && next.pick(&modified, "d")
	case next.accept("keeping", "keep"):
		ok = d.pick == "" && next.pick(&modified, "k")
	}
	if ok {
		p.words, *d = next.words, modified
	}
	return ok
}

func (p *parser) reroll(d *dice) (ok bool) {
	if d.rerolled, ok = p.number("s"); !ok {
		return false
	}
	if how := p.oneOf("1 times", "until gone"); how >= 0 {
		d.reroll = []string{"ro", "r"}[how]
	}
	return d.sides > 1 && d.hasFaces(exactly(d.rerolled))
}

// pick reads "lowest", "2 lowest" and "lowest 2", but not the number of "lowest 15 or more" or "lowest 2 times".
func (p *parser) pick(d *dice, verb string) bool {
	picked, isFirst := p.number("")
	end := p.oneOf("lowest", "worst", "highest", "best")
	if !isFirst {
		picked = 1
		next := *p
		if n, ok := next.number(""); ok && n < d.count && !next.accept("or", "times") {
			p.words, picked = next.words, n
		}
	}
	if end < 0 {
		return false
	}
	p.accept("dice")
	d.pick, d.picked = verb+[]string{"l", "h"}[end/2], picked
	return 0 < picked && picked < d.count
}

// rerolls takes a reroll in both ways, unless the words say which.
func (d dice) rerolls() []dice {
	if d.rerolled == 0 || d.reroll != "" {
		return []dice{d}
	}
	once, until := d, d
	once.reroll, until.reroll = "ro", "r"
	return []dice{once, until}
}

// endless stands for the dice that explosions may bring.
const endless = math.MaxInt16

// kept is the most dice that are added or counted.
func (d dice) kept() int {
	switch {
	case d.pick == "kh", d.pick == "kl":
		return d.picked
	case d.explodes:
		return endless
	}
	return d.count - d.picked
}

func (m modifiers) isUnmodified() bool { return m == modifiers{} }

// changeWhichDiceCount is false if each die that is thrown still shows one face.
func (m modifiers) changeWhichDiceCount() bool { return m.explodes || m.pick != "" }

func (m modifiers) notation() (text string) {
	if m.rerolled > 0 {
		text += m.reroll + strconv.Itoa(m.rerolled)
	}
	if m.explodes {
		text += "!"
	}
	if m.pick != "" {
		text += m.pick + strconv.Itoa(m.picked)
	}
	return text
}

func (m modifiers) name() string {
	var names []string
	if m.rerolled > 0 {
		names = append(names, "rerolling "+plural(spelt(m.rerolled))+map[string]string{"ro": " once", "r": " until gone"}[m.reroll])
	}
	if m.explodes {
		names = append(names, "exploding")
	}
	pick := map[string]string{"kh": "keeping the highest", "kl": "keeping the lowest", "dh": "dropping the highest", "dl": "dropping the lowest"}[m.pick]
	if m.picked > 1 {
		pick += " " + spelt(m.picked)
	}
	if pick != "" {
		names = append(names, pick)
	}
	if names == nil {
		return ""
	}
	return " (" + strings.Join(names, ", ") + ")"
}
