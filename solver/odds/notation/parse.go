package notation

import (
	"slices"
	"strings"
)

// Parse reads dice notation. It never drops any of the text: what it cannot
// read in exactly one way, it refuses. The error's fixes are yet to be checked,
// by [Error.WithFixes].
func Parse(text string) (*Tree, *Error) {
	runes := []rune(strings.TrimSpace(text))
	if len(runes) > MaxLength {
		return nil, errorAt(nil, 0, "It has %d characters, and the limit is %d.", len(runes), MaxLength)
	}
	return parse(runes)
}

type parser struct {
	text   []rune
	tokens []token
	// depth counts the open brackets, and compared is set past the question's comparison.
	depth    int
	compared bool
	// pools counts those that are open.
	pools int
	// repeats is how many times what is being read is rolled, or 0 outside any "of".
	repeats int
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

// last is the token that was just read.
func (p *parser) last() token { return p.all[len(p.all)-len(p.tokens)-1] }

func (t token) is(texts ...string) bool {
	return t.kind == otherToken && slices.Contains(texts, t.text)
}

func (p *parser) errorAt(t token, format string, args ...any) *Error {
	return errorAt(p.text, t.at, format, args...)
}

// question = ( battle | comparison ) [ "#" label ]
func parse(text []rune) (*Tree, *Error) {
	tokens, err := scan(text)
	if err != nil {
		return nil, err
	}
	p := &parser{text: text, tokens: tokens, all: tokens}
	q := &Tree{Text: text, Label: tokens[len(tokens)-1].text}
	if p.peek().is("risk") {
		err = p.battle(q)
	} else {
		err = p.comparison(q)
	}
	switch {
	case err != nil:
		return nil, err
	case p.peek().kind != endToken:
		return nil, p.unexpected()
	case Fixed(q.Left) && Fixed(q.Right) && hasDice(q.Label):
		return nil, p.errorAt(p.peek(), "All that follows # is a label, so no dice would be rolled.")
	}
	q.notes = p.notes
	return q, q.check()
}

// battle = "risk" number "vs" number
func (p *parser) battle(q *Tree) *Error {
	attackers, versus, defenders, end := p.ahead(1), p.ahead(2), p.ahead(3), p.ahead(4)
	if attackers.kind != numberToken || !versus.is("vs") || defenders.kind != numberToken || end.kind != endToken {
		return p.errorAt(p.peek(), "A battle is the attacking armies against the defending ones, as in risk 12 vs 9, and nothing more.")
	}
	for _, armies := range []token{attackers, defenders} {
		if armies.value < 1 || armies.value > maxArmies {
			return p.errorAt(armies, "Each side must have 1 to %d armies.", maxArmies)
		}
	}
	p.tokens = p.tokens[4:]
	q.Left, q.Op, q.Right = &Battle{int(attackers.value), int(defenders.value)}, ">", &Number{0}
	return nil
}

// comparison = sum [ (compare | "vs") sum | "=" targets ]
func (p *parser) comparison(q *Tree) (err *Error) {
	q.Left, err = p.sum()
	if err != nil {
		return err
	}
	p.noteOpening()
	q.Op = p.compare()
	if q.Op == "" && p.peek().is("vs") {
		q.Op = Operator(p.next().text)
	}
	p.compared = q.Op != ""
	switch {
	case q.Op == "=" && p.atTargets():
		q.Right, err = p.targets()
	case q.Op == "=" && p.targetsOrSum() != nil:
		err = p.refuseTargetsOrSum()
	case p.compared:
		q.Right, err = p.sum()
	}
	return err
}

// atNotEqual reports whether "!=" comes next. The scanner leaves "!" alone, as it may be an explosion.
func (p *parser) atNotEqual() bool {
	equals := p.ahead(1)
	return p.peek().is("!") && equals.kind == compareToken && equals.text == "=" && equals.touching
}

// compare = "<" | "<=" | "=" | "==" | "!=" | ">=" | ">"
func (p *parser) compare() Operator {
	switch {
	case p.peek().kind == compareToken:
		return Operator(p.next().text)
	case p.atNotEqual():
		p.tokens = p.tokens[2:]
		return "!="
	}
	return ""
}

// sum = product { ("+" | "-") product } [ "adv" | "dis" ]
func (p *parser) sum() (Node, *Error) {
	n, err := p.chain(p.product, "+", "-")
	if err == nil && p.peek().is("adv", "dis") {
		err = p.advantage(n, p.next())
	}
	return n, err
}

// product = unary { ("*" | "/") unary }
func (p *parser) product() (Node, *Error) { return p.chain(p.unary, "*", "/") }

func (p *parser) chain(operand func() (Node, *Error), signs ...string) (Node, *Error) {
	n, err := operand()
	for err == nil && p.peek().is(signs...) {
		sign := p.next()
		b := &Binary{Sign: rune(sign.text[0]), At: sign.at, Left: n}
		b.Right, err = operand()
		n = b
	}
	return n, err
}

// unary = ("+" | "-") unary | ( number | dice | pool | "(" sum ")" ) [ "[" label "]" ]
func (p *parser) unary() (n Node, err *Error) {
	switch t := p.peek(); {
	case t.is("+"):
		p.next()
		return p.unary()
	case t.is("-"):
		p.next()
		n, err = p.unary()
		return &Negation{n}, err
	case t.is("d"), t.kind == numberToken && p.ahead(1).is("d"):
		n, err = p.dice()
	case t.is("{", "max", "min"), t.kind == numberToken && p.ahead(1).is("of"):
		n, err = p.pool()
	case t.kind == numberToken:
		n = &Number{p.next().value}
		err = p.checkSize(t, t.value)
	case t.is("("):
		n, err = p.brackets()
	case t.kind == endToken:
		err = p.errorAt(t, "A number or dice should come here.")
	default:
		err = p.errorAt(t, "A number or dice should come here, not “%s”.", p.typed(t))
	}
	if err == nil && p.peek().kind == labelToken {
		n = &Group{Of: n, Label: p.next().text}
	}
	return n, err
}

func (p *parser) checkSize(at token, value int64) *Error {
	if max(value, -value) > MaxTotal {
		return p.errorAt(at, "This number is past the limit of ±10^15.")
	}
	return nil
}

func (p *parser) brackets() (*Group, *Error) {
	open := p.next()
	p.depth++
	n, err := p.sum()
	if err != nil {
		return nil, err
	}
	return &Group{Of: n, Bracketed: true}, p.close(open, ")")
}

// close reads the bracket that matches one that was opened.
func (p *parser) close(open token, bracket string) *Error {
	switch t := p.peek(); {
	case t.kind == endToken:
		return p.mendBracket(p.errorAt(open, "This %s is never closed.", open.text), t.at, t.at, bracket)
	case !t.is(bracket):
		return p.mendBracket(p.unexpected(), t.at, t.at, bracket+" ")
	}
	p.next()
	p.depth--
	return nil
}

// advantage rolls the sum's only d20 twice, and keeps the higher or the lower.
func (p *parser) advantage(sum Node, word token) *Error {
	d20s := slices.DeleteFunc(DiceIn(sum), func(d *Dice) bool { return d.Sides != 20 })
	if len(d20s) != 1 || d20s[0].Count != 1 || d20s[0].Picks != nil {
		return p.errorAt(word, "%s needs exactly one d20 in the sum before it, as in 1d20+5 %[1]s >= 15.", word.text)
	}
	d := d20s[0]
	if d.Explosion == ExtraDie {
		if d.Floor != nil || d.Ceiling != nil || !d.AddsAll() {
			return p.errorAt(word, "With %s, this d20 must explode with !!.", word.text).Suggest(d.ExplosionAt, d.ExplosionAt, "!")
		}
		d.Explosion = SameDie // each of the two rolls keeps its own explosions
	}
	d.Count, d.Picks = 2, []Pick{{Keep: true, Highest: word.text == "adv", Count: 1}}
	return nil
}
