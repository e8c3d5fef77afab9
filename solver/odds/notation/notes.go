package notation

import (
	"slices"
	"strings"
	"unicode"

	"referee/solver/odds/distribution"
)

// A Note says that part of the question means something else to another popular roller, or to a newcomer.
type Note struct {
	// Words says how it was read here, and leads up to the Spelling of the other meaning.
	Words string
	Spelling
}

// Notes returns the question's notes, whose spellings are yet to be checked. Ordinary notation has none.
func (q *Tree) Notes() []Note {
	notes := slices.Clone(q.notes)
	if hint := q.countedOneByOne(); hint != "" {
		notes = append(notes, Note{"That tests the total. To count the dice one by one", Spelling{Dice: hint}})
	}
	for _, d := range DiceIn(q.Left, q.Right) {
		if d.Explosion == ExtraDie && d.Picks != nil {
			compounded := splice(q.Text, d.ExplosionAt, d.ExplosionAt, "!")
			notes = append(notes, Note{"Here each explosion is one more die to keep or drop. To add it to its own die", Spelling{Dice: compounded}})
			break
		}
	}
	if q.String() == "3d6 vs 2d6" {
		notes = append(notes, Note{"That compares the totals. For a battle of Risk", Spelling{Dice: "risk 3 vs 2"}})
	}
	if meant := q.labelAsNotation(); meant != "" {
		notes = append(notes, Note{"What follows # is only a label. To apply it", Spelling{Dice: meant}})
	}
	return notes
}

// countedOneByOne returns the question with its dice counted one by one, if it compares three or
// more ordinary dice, or sums in a pool, with a number that one of them can show.
func (q *Tree) countedOneByOne() string {
	target, isNumber := Ungrouped(q.Right).(*Number)
	if !isNumber || q.Op == Versus {
		return ""
	}
	counts := func(t *Tally, dice int, each distribution.Span) bool {
		return !t.Counts() && t.Kept(dice).Size() >= 3 && each.Holds(target.Value)
	}
	switch n := Ungrouped(q.Left).(type) {
	case *Dice:
		if counted := *n; n.numbered() && counts(&n.Tally, n.Count, n.die().Span()) {
			counted.Success = &Condition{q.Op, target.Value}
			return counted.String()
		}
	case *Pool:
		if counted := *n; counts(&n.Tally, n.Size(), UnexplodedSpan(n.Members[0])) && UnexplodedSpan(n.Members[0]).Lo > 0 {
			counted.Success = &Condition{q.Op, target.Value}
			return counted.String()
		}
	}
	return ""
}

// labelAsNotation returns the question with a label such as "drop lowest" put into notation, or "".
func (q *Tree) labelAsNotation() string {
	if q.Label == "" || isLabel(q.Label) {
		return ""
	}
	typed := q.String() + " " + q.Label
	if readings := translations(typed); len(readings) > 0 && readings[0] != typed {
		return readings[0]
	}
	return ""
}

func (p *parser) note(words string, from, to int, replacement string) {
	p.notes = append(p.notes, Note{words, Spelling{Dice: splice(p.text, from, to, replacement)}})
}

// isLetterX reports whether a times sign was typed as x.
func (p *parser) isLetterX(t token) bool { return t.is("*") && unicode.ToLower(p.text[t.at]) == 'x' }

// noteOpening looks at how the left side starts, once it has been read: "+d20", "-d20" and "6x4d6".
func (p *parser) noteOpening() {
	if len(p.all) < 3 {
		return
	}
	first, second, third := p.all[0], p.all[1], p.all[2]
	sum := strings.TrimSpace(string(p.text[second.at:p.peek().at]))
	switch isD20 := second.is("d") && third.kind == numberToken && third.value == 20; {
	case first.is("+") && isD20:
		p.note("Here a + in front changes nothing. For advantage", 0, p.peek().at, sum+" adv ")
	case first.is("-") && isD20:
		p.note("Here a - in front makes the die negative. For disadvantage", 0, p.peek().at, sum+" dis ")
	case first.kind == numberToken && first.value > 1 && first.value <= MaxDice && p.isLetterX(second):
		if rest := splice(p.text, 0, second.end, ""); hasDice(rest) {
			p.notes = append(p.notes, Note{"Here x multiplies one roll. For separate rolls", Spelling{rest, int(first.value)}})
		}
	}
}

// noteTimesSign looks at what follows the dice: Foundry reads "5d10x10" as exploding on 10.
func (p *parser) noteTimesSign(d *Dice) {
	sign, face := p.peek(), p.ahead(1)
	isFace := face.kind == numberToken && 1 <= face.value && face.value <= d.Sides
	if !p.isLetterX(sign) || !sign.touching || !isFace || p.ahead(2).is("d") {
		return
	}
	explosion := "!" + itoa(face.value)
	if face.value == d.Sides {
		explosion = "!"
	}
	if p.ahead(2).touching {
		explosion += " "
	}
	p.note("Here x multiplies. To explode on "+itoa(face.value), sign.at, face.end, explosion)
}

// noteDigitDice is for "d66", which many games roll as two six-sided dice, one for each digit.
func (p *parser) noteDigitDice(d *Dice, sides token) {
	digits := map[int64]string{66: "1d6*10 + 1d6", 666: "1d6*100 + 1d6*10 + 1d6"}[d.Sides]
	if digits == "" || d.Count != 1 {
		return
	}
	if d.At > 0 || p.peek().is("*", "/") {
		digits = "(" + digits + ")"
	}
	p.note("Here that is one die with "+itoa(d.Sides)+" sides. For a d6 for each digit", d.At, sides.end, digits)
}

// noteKeepAbove is for "4d6k>3", which Avrae reads as adding up the dice over 3. The "k" has just been read.
func (p *parser) noteKeepAbove(d *Dice, keep token) {
	const maxListed = 20
	sign, face := p.peek(), p.ahead(1)
	isBareK := keep.is("kh") && keep.end-keep.at <= 1
	comparesWithFace := sign.kind == compareToken && sign.touching && face.kind == numberToken && face.value <= d.Sides
	if !isBareK || !comparesWithFace {
		return
	}
	const here = "Here k keeps the one highest die, which is then tested. "
	c := Condition{Operator(sign.text), face.value}
	if !d.numbered() || d.clauses() != nil || d.Sides > maxListed {
		p.note(here+"To count the dice that show "+c.Words(), keep.at, keep.end, "cs")
		return
	}
	others := Dice{Count: d.Count, Faces: make([]int64, d.Sides)}
	for i := range d.Sides {
		if c.Matches(d.Face(i)) {
			others.Faces[i] = d.Face(i)
		}
	}
	p.note(here+"To add up the dice that show "+c.Words(), d.At, face.end, others.String())
}

// noteCritical is for "1d20cs>19+5", in which Roll20 reads cs as the range of a critical hit. The modifier has just been read.
func (p *parser) noteCritical(d *Dice, cs token) {
	if cs.is("cs") && d.Sides == 20 && d.Kept(d.Count).Size() == 1 && (d.Success.Op == ">" || p.peek().is("+", "-")) {
		p.note("Here cs turns the die into 1 or 0, and does not mark a critical hit. For the total", cs.at, p.last().end, "")
	}
}

// noteLoneMember is for "max(4d6)" and "{4d6}kh1", in which the four dice count as one. The pool has just been read.
func (p *parser) noteLoneMember(pool *Pool) {
	if pool.Size() != 1 || pool.AddsAll() {
		return
	}
	if d, ok := pool.Members[0].(*Dice); ok && d.Count > 1 && d.AddsAll() {
		p.note("Here the dice are added up first, and count as one. To take them one by one", pool.At, p.last().end, d.String()+pool.modifiers())
	}
}
