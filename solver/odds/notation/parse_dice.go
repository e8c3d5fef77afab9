package notation

// dice = [ number ] "d" ( number | "%" | "f" | faces ) { modifier }
func (p *parser) dice() (*Dice, *Error) {
	d := &Dice{At: p.peek().at, Count: 1}
	if p.peek().kind == numberToken {
		count := p.next()
		if count.value < 1 || count.value > MaxDice {
			return nil, p.errorAt(count, "The number of dice must be 1 to 1,000.")
		}
		d.Count = int(count.value)
	}
	p.next()
	if err := p.sides(d); err != nil {
		return nil, err
	}
	err := p.modifiers(rerollStage, func(modifier token) *Error { return p.modifier(d, modifier) })
	p.noteTimesSign(d)
	return d, err
}

func (p *parser) sides(d *Dice) *Error {
	switch t := p.next(); {
	case t.is("%"):
		d.Sides = 100
	case t.is("f"):
		d.Sides, d.Fudge = 3, true
	case t.is("{"):
		return p.faces(d, t)
	case t.kind != numberToken:
		return p.errorAt(t, "The number of sides should come here, or %% or F, or the faces as in d{0,1,1,2}.")
	case t.value < 1 || t.value > maxSides:
		return p.errorAt(t, "The number of sides must be 1 to 1,000,000.")
	default:
		d.Sides = t.value
		p.noteDigitDice(d, t)
	}
	return nil
}

// faces = "{" integer { "," integer } "}"
func (p *parser) faces(d *Dice, open token) *Error {
	const complaint = "A die's faces are whole numbers with commas between them, as in d{0,1,1,2}."
	for {
		face, err := p.integer(complaint)
		if err != nil {
			return err
		}
		d.Faces = append(d.Faces, face)
		switch t := p.next(); {
		case t.is("}"):
			return nil
		case t.kind == endToken:
			return p.errorAt(open, "This { is never closed.").Suggest(t.at, t.at, "}")
		case !t.is(","):
			return p.errorAt(t, complaint)
		}
	}
}

func (p *parser) modifier(d *Dice, t token) *Error {
	switch {
	case t.is("!") && d.Explosion != NoExplosion, t.is("min") && d.Floor != nil, t.is("max") && d.Ceiling != nil:
		return p.errorAt(t, repeatedModifier)
	case t.is("!"):
		return p.explosion(d, t)
	case t.is("min", "max"):
		return p.clamp(d, t)
	case t.is("ro"):
		c, err := p.condition(t)
		d.Once = append(d.Once, c)
		return err
	case t.is("r"):
		c, err := p.condition(t)
		d.Always = append(d.Always, c)
		return err
	}
	p.noteKeepAbove(d, t)
	if err := p.tally(&d.Tally, d.Count, t); err != nil {
		return err
	}
	p.noteCritical(d, t)
	return nil
}

func (p *parser) clamp(d *Dice, modifier token) *Error {
	value, length := p.signed(0)
	if length == 0 || length > 1 && d.numbered() {
		return p.errorAt(p.peek(), "%s needs a number, as in %[1]s2.", modifier.text)
	}
	p.tokens = p.tokens[length:]
	if modifier.is("min") {
		d.Floor = &value
	} else {
		d.Ceiling = &value
	}
	if d.Floor != nil && d.Ceiling != nil && *d.Floor > *d.Ceiling {
		return p.errorAt(modifier, "The min is above the max.")
	}
	return nil
}

// explosion reads what follows "!". A comparison that touches it may be its
// trigger or the question's own, and is left unread in the second case.
func (p *parser) explosion(d *Dice, bang token) *Error {
	d.Explosion, d.ExplosionAt = ExtraDie, bang.at
	if t := p.peek(); t.is("!") && t.touching {
		d.Explosion, bang = SameDie, p.next()
	}
	t := p.peek()
	if t.touching && t.kind == numberToken {
		d.Trigger = &Condition{"=", p.next().value}
		if !d.Trigger.matchesAnyFace(d.die()) {
			return p.errorAt(t, "No face of these dice is %d.", t.value)
		}
	}
	if !t.touching || t.kind != compareToken || t.text == "!=" {
		return nil
	}

	value, length := p.signed(1)
	trigger, after := Condition{Operator(t.text), value}, 1+length
	withDice := length == 0 || p.ahead(after).is("d", "of")
	testsTotal := withDice || !trigger.matchesAnyFace(d.die())
	last := p.ahead(after).kind == endToken || p.ahead(after).kind == labelToken && p.ahead(after+1).kind == endToken
	switch {
	case testsTotal && !withDice && (p.compared || p.depth > 0):
		return p.errorAt(t, "No face of these dice is %s, so none would explode.", trigger.Words())
	case testsTotal && t.text != "=":
		return nil
	case !testsTotal && (p.compared || !last):
		d.Trigger, p.tokens = &trigger, p.tokens[after:]
		return nil
	}

	err, rest := p.errorAt(t, "This can be read in more than one way. Say which you mean."), p.ahead(1).at
	if t.text == "=" {
		err = err.Suggest(bang.at, rest, " != ")
	}
	err = err.Suggest(t.at, rest, " "+t.text+" ")
	if end := p.ahead(length).end; !testsTotal {
		err = err.Suggest(d.At, end, "("+string(p.text[d.At:end])+")")
	}
	return err
}
