package notation

import "strings"

// atTargets reports whether a list or a range comes next. One number alone is an ordinary sum.
func (p *parser) atTargets() bool {
	_, length := p.signed(0)
	return length > 0 && p.ahead(length).is(",", "or", "to")
}

// targets = range { ("or" | ",") range }
func (p *parser) targets() (*Targets, *Error) {
	targets := &Targets{At: p.peek().at}
	for {
		r, err := p.targetRange()
		if err != nil {
			return nil, err
		}
		targets.Ranges = append(targets.Ranges, r)
		if !p.peek().is(",", "or") {
			return targets, nil
		}
		if p.next().is(",") && p.peek().is("or") {
			p.next() // as in "2, 3, or 12"
		}
	}
}

// range = integer [ (".." | "to") integer ]
func (p *parser) targetRange() (Range, *Error) {
	start := p.peek()
	lo, err := p.target()
	if err != nil || !p.peek().is("to") {
		return Range{lo, lo}, err
	}
	p.next()
	hi, err := p.target()
	if err == nil && hi < lo {
		err = p.errorAt(start, "A range goes from the lower total to the higher.").Suggest(start.at, p.last().end, itoa(hi)+".."+itoa(lo))
	}
	return Range{lo, hi}, err
}

func (p *parser) target() (int64, *Error) {
	value, err := p.integer("A list or a range of totals has only numbers, as in 2d6 = 6 or 8.")
	if t := p.last(); err == nil && t.commasEnd > 0 {
		typed := string(p.text[t.at:t.commasEnd])
		err = p.errorAt(t, "%s could be one number or several. Say which you mean.", typed)
		err = err.Suggest(t.at, t.commasEnd, strings.ReplaceAll(typed, ",", ""))
		err = err.Suggest(t.at, t.commasEnd, strings.ReplaceAll(typed, ",", " or "))
	}
	return value, err
}

// integer = [ "-" ] number
func (p *parser) integer(complaint string) (int64, *Error) {
	start := p.peek()
	value, length := p.signed(0)
	if length == 0 || p.ahead(length).is("d") {
		return 0, p.errorAt(start, "%s", complaint)
	}
	p.tokens = p.tokens[length:]
	return value, p.checkSize(start, value)
}

// signed looks so far ahead for an integer, and returns how many tokens it takes, if any.
func (p *parser) signed(ahead int) (value int64, length int) {
	switch t := p.ahead(ahead); {
	case t.kind == numberToken:
		return t.value, 1
	case t.is("-") && p.ahead(ahead+1).kind == numberToken:
		return -p.ahead(ahead + 1).value, 2
	}
	return 0, 0
}

// targetsOrSum returns the rest, if that is such as "7-9" or "6/8". With the smaller first, it is seldom meant as arithmetic.
func (p *parser) targetsOrSum() (rest []token) {
	for i, t := range p.tokens[:len(p.tokens)-1] {
		if isUnary := t.is("+") && (i == 0 || p.tokens[i-1].kind != numberToken); !isUnary {
			rest = append(rest, t)
		}
	}
	if len(rest) != 3 || !rest[1].is("-", "/") {
		return nil
	}
	if lo, hi := rest[0], rest[2]; lo.kind != numberToken || hi.kind != numberToken || lo.value >= hi.value {
		return nil
	}
	return rest
}

func (p *parser) refuseTargetsOrSum() *Error {
	start, rest := p.peek().at, p.targetsOrSum()
	lo, sign, hi := rest[0], rest[1], rest[2]
	meaning, between := "a range or a subtraction", ".."
	if sign.is("/") {
		meaning, between = "two totals or a division", " or "
	}
	typed := string(p.text[start:hi.end])
	err := p.errorAt(sign, "%s could be %s. Say which you mean.", typed, meaning)
	return err.Suggest(start, hi.end, p.typed(lo)+between+p.typed(hi)).Suggest(start, hi.end, "("+typed+")")
}
