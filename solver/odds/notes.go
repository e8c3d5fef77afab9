package odds

import (
	"slices"
	"strings"
	"unicode"
)

// A Note says that part of the question means something else to another popular roller, or to a newcomer.
type Note struct {
	// Words says how it was read here, and leads up to the Spelling of the other meaning.
	Words string
	Spelling
}

// Notes returns the question's notes. Ordinary notation has none.
func (q *Question) Notes() []Note {
	notes := slices.Clone(q.notes)
	if hint := q.Hint(); hint != "" {
		notes = append(notes, Note{"That tests the total. To count the dice one by one", Spelling{Dice: hint}})
	}
	if meant := q.labelAsNotation(); meant != "" {
		notes = append(notes, Note{"What follows # is only a label. To apply it", Spelling{Dice: meant}})
	}
	return slices.DeleteFunc(notes, func(n Note) bool { return !works(n.Dice) })
}

// Hint returns the question with its dice counted one by one, if it compares
// three or more ordinary dice with one of their faces: to many rollers,
// "8d10 >= 7" means "8d10cs>=7". Otherwise it returns "".
func (q *Question) Hint() string {
	p, isPool := ungrouped(q.left).(*pool)
	target, isNumber := ungrouped(q.right).(*number)
	if q.Kind() != Test || !isPool || !isNumber || p.fudge || p.success != nil {
		return ""
	}
	lo, hi := p.kept(p.count)
	if hi-lo < 3 || target.value < p.lowestFace() || target.value > p.highestFace() {
		return ""
	}
	counted := *p
	counted.success = &condition{q.op, target.value}
	return counted.String()
}

// labelAsNotation returns the question with a label such as "drop lowest" put into notation, or "".
func (q *Question) labelAsNotation() string {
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
	case first.kind == numberToken && first.value > 1 && first.value <= maxDice && p.isLetterX(second):
		if rest := splice(p.text, 0, second.end, ""); hasDice(rest) {
			p.notes = append(p.notes, Note{"Here x multiplies one roll. For separate rolls", Spelling{rest, int(first.value)}})
		}
	}
}

// noteTimesSign looks at what follows the dice: Foundry reads "5d10x10" as exploding on 10.
func (p *parser) noteTimesSign(d *pool) {
	sign, face := p.peek(), p.ahead(1)
	if !p.isLetterX(sign) || !sign.touching || face.kind != numberToken || p.ahead(2).is("d") || face.value < 1 || face.value > d.sides {
		return
	}
	explosion := "!" + itoa(face.value)
	if face.value == d.sides {
		explosion = "!"
	}
	if p.ahead(2).touching {
		explosion += " "
	}
	p.note("Here x multiplies. To explode on "+itoa(face.value), sign.at, face.end, explosion)
}

// noteDigitDice is for "d66", which many games roll as two six-sided dice, one for each digit.
func (p *parser) noteDigitDice(d *pool, sides token) {
	digits := map[int64]string{66: "1d6*10 + 1d6", 666: "1d6*100 + 1d6*10 + 1d6"}[d.sides]
	if digits == "" || d.count != 1 {
		return
	}
	if d.at > 0 || p.peek().is("*", "/") {
		digits = "(" + digits + ")"
	}
	p.note("Here that is one die with "+itoa(d.sides)+" sides. For a d6 for each digit", d.at, sides.end, digits)
}

// noteKeepAbove is for "4d6k>3", which Avrae reads as keeping every die over 3.
func (p *parser) noteKeepAbove(d *pool, keep token) {
	sign, face := p.peek(), p.ahead(1)
	if keep.end-keep.at > 1 || sign.kind != compareToken || !sign.touching || face.kind != numberToken || face.value > d.sides {
		return
	}
	c := condition{operator(sign.text), face.value}
	p.note("Here k keeps the one highest die, which is then tested. To count the dice that show "+c.words(), keep.at, keep.end, "cs")
}

// noteCritical is for "1d20cs>19+5", in which Roll20 reads cs as the range of a critical hit. The condition has just been read.
func (p *parser) noteCritical(d *pool, cs token) {
	lo, hi := d.kept(d.count)
	if cs.is("cs") && d.sides == 20 && hi-lo == 1 && (d.success.op == ">" || p.peek().is("+", "-")) {
		p.note("Here cs turns the die into 1 or 0, and does not mark a critical hit. For the total", cs.at, p.all[len(p.all)-len(p.tokens)-1].end, "")
	}
}
