package odds

import (
	"slices"
	"strings"
)

// Parse reads dice notation. Its error is an [*Error]. It never drops any of
// the text: what it cannot read in exactly one way, it refuses.
func Parse(text string) (*Question, error) {
	runes := []rune(strings.TrimSpace(text))
	if len(runes) > MaxLength {
		return nil, errorAt(nil, 0, "It has %d characters, and the limit is %d.", len(runes), MaxLength)
	}
	q, err := parse(runes)
	if err != nil {
		return nil, err.withReadings().withWorkingFixes()
	}
	return q, nil
}

type parser struct {
	text   []rune
	tokens []token
	// depth counts the open brackets, and compared is set past the question's comparison.
	depth    int
	compared bool
	// all is every token, where tokens is those still to read.
	all   []token
	notes []Note
}

func (p *parser) peek() token { return p.ahead(0) }

func (p *parser) ahead(n int) token { return p.tokens[min(n, len(p.tokens)-1)] }

func (p *parser) next() token {
	t := p.peek()
	if t.kind != endToken {
		p.tokens = p.tokens[1:]
	}
	return t
}

func (t token) is(texts ...string) bool {
	return t.kind == otherToken && slices.Contains(texts, t.text)
}

func (p *parser) errorAt(t token, format string, args ...any) *Error {
	return errorAt(p.text, t.at, format, args...)
}

// question = sum [ (compare | "vs") sum ] [ "#" label ]
func parse(text []rune) (*Question, *Error) {
	tokens, err := scan(text)
	if err != nil {
		return nil, err
	}
	p, q := &parser{text: text, tokens: tokens, all: tokens}, &Question{text: text, Label: tokens[len(tokens)-1].text}
	if q.left, err = p.sum(); err != nil {
		return nil, err
	}
	p.noteOpening()
	q.op = p.compare()
	if q.op == "" && p.peek().is("vs") {
		q.op = operator(p.next().text)
	}
	p.compared = q.op != ""
	if p.compared {
		if q.right, err = p.sum(); err != nil {
			return nil, err
		}
	}
	if p.peek().kind != endToken {
		return nil, p.unexpected()
	}
	if poolsIn(q.left, q.right) == nil && hasDice(q.Label) {
		return nil, p.errorAt(p.peek(), "All that follows # is a label, so no dice would be rolled.")
	}
	q.notes = p.notes
	return q, q.check()
}

// atNotEqual reports whether "!=" comes next. The scanner leaves "!" alone, as it may be an explosion.
func (p *parser) atNotEqual() bool {
	equals := p.ahead(1)
	return p.peek().is("!") && equals.kind == compareToken && equals.text == "=" && equals.touching
}

// compare = "<" | "<=" | "=" | "==" | "!=" | ">=" | ">"
func (p *parser) compare() operator {
	switch {
	case p.peek().kind == compareToken:
		return operator(p.next().text)
	case p.atNotEqual():
		p.tokens = p.tokens[2:]
		return "!="
	}
	return ""
}

// unexpected explains what follows a complete sum.
func (p *parser) unexpected() *Error {
	t := p.peek()
	typed := string(p.text[t.at:t.end])
	switch compares := t.kind == compareToken || t.is("vs") || p.atNotEqual(); {
	case compares && p.depth > 0:
		return p.errorAt(t, "A comparison can't go inside brackets.")
	case compares:
		return p.errorAt(t, "A question can have only one comparison.")
	case t.is(")"):
		return p.mendBracket(p.errorAt(t, "This ) was never opened."), t.at, t.end, "")
	case t.is("("):
		return p.errorAt(t, "A sign is missing before this bracket.").suggest(t.at, t.at, "*")
	case t.is("d"), t.kind == numberToken && p.ahead(1).is("d"):
		err := p.errorAt(t, "A sign is missing before these dice.")
		if hasDice(string(p.text[:t.at])) {
			err.suggest(t.at, t.at, "+ ")
		}
		return err
	case t.kind == numberToken:
		return p.errorAt(t, "A sign is missing before this number, such as + or >=.")
	case t.kind == labelToken:
		return p.errorAt(t, "A [label] goes straight after a number, dice or brackets, and only one.")
	case t.is("+", "-", "*", "/", "adv", "dis"):
		return p.errorAt(t, "adv or dis goes once, at the end of the sum, as in 1d20+5 adv.")
	}
	return p.errorAt(t, "“%s” doesn't belong here. A modifier goes straight after its dice, as in 4d6kh3+2.", typed)
}

// sum = product { ("+" | "-") product } [ "adv" | "dis" ]
func (p *parser) sum() (node, *Error) {
	n, err := p.chain(p.product, "+", "-")
	if err == nil && p.peek().is("adv", "dis") {
		err = p.advantage(n, p.next())
	}
	return n, err
}

// product = unary { ("*" | "/") unary }
func (p *parser) product() (node, *Error) { return p.chain(p.unary, "*", "/") }

func (p *parser) chain(operand func() (node, *Error), signs ...string) (node, *Error) {
	n, err := operand()
	for err == nil && p.peek().is(signs...) {
		sign := p.next()
		b := &binary{sign: rune(sign.text[0]), at: sign.at, left: n}
		b.right, err = operand()
		n = b
	}
	return n, err
}

// unary = ("+" | "-") unary | ( number | dice | "(" sum ")" ) [ "[" label "]" ]
func (p *parser) unary() (n node, err *Error) {
	switch t := p.peek(); {
	case t.is("+"):
		p.next()
		return p.unary()
	case t.is("-"):
		p.next()
		n, err = p.unary()
		return &negation{n}, err
	case t.is("d"), t.kind == numberToken && p.ahead(1).is("d"):
		n, err = p.dice()
	case t.kind == numberToken:
		n = &number{p.next().value}
		if t.value > maxTotal {
			err = p.errorAt(t, "This number is past the limit of ±10^15.")
		}
	case t.is("("):
		n, err = p.brackets()
	case t.kind == endToken:
		err = p.errorAt(t, "A number or dice should come here.")
	default:
		err = p.errorAt(t, "A number or dice should come here, not “%s”.", string(p.text[t.at:t.end]))
	}
	if err == nil && p.peek().kind == labelToken {
		n = &group{of: n, label: p.next().text}
	}
	return n, err
}

func (p *parser) brackets() (node, *Error) {
	open := p.next()
	p.depth++
	n, err := p.sum()
	switch t := p.peek(); {
	case err != nil:
		return nil, err
	case t.kind == endToken:
		return nil, p.mendBracket(p.errorAt(open, "This ( is never closed."), t.at, t.at, ")")
	case !t.is(")"):
		return nil, p.mendBracket(p.unexpected(), t.at, t.at, ") ")
	}
	p.next()
	p.depth--
	return &group{of: n, bracketed: true}, nil
}

// advantage rolls the sum's only d20 twice, and keeps the higher or the lower.
func (p *parser) advantage(sum node, word token) *Error {
	d20s := slices.DeleteFunc(poolsIn(sum), func(d *pool) bool { return d.sides != 20 })
	if len(d20s) != 1 || d20s[0].count != 1 || d20s[0].picks != nil {
		return p.errorAt(word, "%s needs exactly one d20 in the sum before it, as in 1d20+5 %[1]s >= 15.", word.text)
	}
	d := d20s[0]
	if d.explosion == extraDie {
		if d.floor != nil || d.ceiling != nil || d.success != nil {
			return p.errorAt(word, "With %s, this d20 must explode with !!.", word.text).suggest(d.bangAt, d.bangAt, "!")
		}
		d.explosion = sameDie // each of the two rolls keeps its own explosions
	}
	d.count, d.picks = 2, []pick{{keep: true, highest: word.text == "adv", count: 1}}
	return nil
}
