package odds

import (
	"fmt"
	"strconv"
	"strings"
)

// String is the question in standard notation, without its label.
func (q *Question) String() string {
	if q.right == nil {
		return notation(q.left)
	}
	return notation(q.left) + " " + string(q.op) + " " + notation(q.right)
}

func notation(n node) string {
	var text strings.Builder
	write(n, func(s string) { text.WriteString(s) }, func(p *pool) { text.WriteString(p.String()) })
	return text.String()
}

// write goes through a node from left to right, with its dice apart from the rest.
func write(n node, text func(string), dice func(*pool)) {
	switch n := n.(type) {
	case *number:
		text(itoa(n.value))
	case *pool:
		dice(n)
	case *negation:
		text("-")
		write(n.of, text, dice)
	case *binary:
		write(n.left, text, dice)
		text(map[rune]string{'+': " + ", '-': " - ", '*': " × ", '/': " ÷ "}[n.sign])
		write(n.right, text, dice)
	case *group:
		if n.bracketed {
			text("(")
			defer text(")")
		}
		if write(n.of, text, dice); n.label != "" {
			text(" [" + n.label + "]")
		}
	}
}

func (p *pool) String() string {
	text := itoa(p.count) + "d" + itoa(p.sides)
	if p.fudge {
		text = itoa(p.count) + "dF"
	}
	for _, c := range p.always {
		text += "r" + c.String()
	}
	for _, c := range p.once {
		text += "ro" + c.String()
	}
	if text += strings.Repeat("!", int(p.explosion)); p.trigger != nil {
		text += p.trigger.String()
	}
	if p.floor != nil {
		text += "min" + itoa(*p.floor)
	}
	if p.ceiling != nil {
		text += "max" + itoa(*p.ceiling)
	}
	for _, k := range p.picks {
		action, end := k.words()
		text += action[:1] + end[:1] + itoa(k.count)
	}
	if p.success != nil {
		text += "cs" + string(p.success.op) + itoa(p.success.value)
	}
	return text
}

func (c condition) String() string {
	if c.op == "=" && c.value >= 0 {
		return itoa(c.value)
	}
	return string(c.op) + itoa(c.value)
}

// Plain reports whether the question only adds up ordinary dice and numbers, and so needs no words.
func (q *Question) Plain() bool {
	plain := true
	check := func(n node) {
		switch n := n.(type) {
		case *pool:
			plain = plain && !n.fudge && n.clauses() == nil
		case *binary:
			plain = plain && (n.sign == '+' || n.sign == '-')
		case *negation:
			plain = false
		}
	}
	walk(q.left, check)
	walk(q.right, check)
	return plain
}

// Words says how the question was read.
func (q *Question) Words() string {
	if q.right == nil {
		return words(q.left)
	}
	verbs := map[operator]string{
		"<": "is less than", "<=": "is at most", "=": "is exactly", "!=": "is not", ">=": "is at least", ">": "is more than", versus: "against",
	}
	return words(q.left) + " " + verbs[q.op] + " " + words(q.right)
}

func words(n node) string {
	switch n := n.(type) {
	case *number:
		return itoa(n.value)
	case *negation:
		return "minus " + words(n.of)
	case *group:
		if n.bracketed {
			return "(" + words(n.of) + ")"
		}
		return words(n.of)
	case *binary:
		operand := func(inner node) string {
			if b, ok := inner.(*binary); ok && strings.ContainsRune("+-", n.sign) && strings.ContainsRune("*/", b.sign) {
				return "(" + words(inner) + ")"
			}
			return words(inner)
		}
		forms := map[rune]string{'+': "%s plus %s", '-': "%s minus %s", '*': "%s times %s", '/': "%s divided by %s (rounded down)"}
		return fmt.Sprintf(forms[n.sign], operand(n.left), operand(n.right))
	default:
		return n.(*pool).words()
	}
}

func (p *pool) words() string {
	kind := itoa(p.sides) + "-sided"
	if p.fudge {
		kind = "Fudge"
	}
	var text string
	switch counts := []string{"two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"}; {
	case p.count == 1:
		text = "one " + kind + " die"
	case p.count-2 < len(counts):
		text = counts[p.count-2] + " " + kind + " dice"
	case p.fudge:
		text = itoa(p.count) + " Fudge dice"
	default:
		text = itoa(p.count) + " dice with " + itoa(p.sides) + " sides"
	}
	if clauses := p.clauses(); clauses != nil {
		text += " (" + strings.Join(clauses, "; ") + ")"
	}
	return text
}

func (p *pool) clauses() (clauses []string) {
	for _, c := range p.always {
		clauses = append(clauses, "always rerolling "+c.words())
	}
	for _, c := range p.once {
		clauses = append(clauses, "rerolling "+c.words()+" once")
	}
	switch p.explosion {
	case extraDie:
		clauses = append(clauses, "rolling an extra die on "+p.explodesOn().words())
	case sameDie:
		clauses = append(clauses, "rolling again and adding to the same die on "+p.explodesOn().words())
	case noExplosion:
	}
	if p.floor != nil {
		clauses = append(clauses, "each at least "+itoa(*p.floor))
	}
	if p.ceiling != nil {
		clauses = append(clauses, "each at most "+itoa(*p.ceiling))
	}
	for _, k := range p.picks {
		action, end := k.words()
		clauses = append(clauses, strings.TrimSuffix(action+" the "+end+" "+itoa(k.count), " 1"))
	}
	if p.success != nil {
		clauses = append(clauses, "counting those that show "+p.success.words())
	}
	return clauses
}

func (k pick) words() (action, end string) {
	action, end = "dropping", "lowest"
	if k.keep {
		action = "keeping"
	}
	if k.highest {
		end = "highest"
	}
	return action, end
}

func (c condition) words() string {
	forms := map[operator]string{
		"<": "less than %d", "<=": "%d or less", "=": "%d", "!=": "anything but %d", ">=": "%d or more", ">": "more than %d", versus: "more than %d",
	}
	return fmt.Sprintf(forms[c.op], c.value)
}

func itoa[N int | int64](n N) string { return strconv.FormatInt(int64(n), 10) }
