package notation

// pool = ( "{" sums "}" | number "of" "(" sum ")" ) { modifier } | ("max" | "min") "(" sums ")"
func (p *parser) pool() (*Pool, *Error) {
	if p.pools == maxPoolDepth {
		return nil, p.errorAt(p.peek(), "This pool is inside %d others, and the limit is pools %[1]d deep.", maxPoolDepth)
	}
	p.pools++
	defer func() { p.pools-- }()
	pool := &Pool{At: p.peek().at, Repeats: 1}
	var err *Error
	switch t := p.peek(); {
	case t.is("max", "min"):
		return pool, p.extreme(pool)
	case t.is("{"):
		pool.Members, err = p.sums("}")
	default:
		err = p.repeated(pool)
	}
	if err != nil {
		return nil, err
	}
	err = p.modifiers(pickStage, func(modifier token) *Error { return p.tally(&pool.Tally, pool.Size(), modifier) })
	p.noteLoneMember(pool)
	return pool, err
}

func (p *parser) extreme(pool *Pool) (err *Error) {
	word := p.next()
	if !p.peek().is("(") {
		return p.errorAt(word, "%s needs its rolls in brackets, as in %[1]s(1d8, 1d6).", word.text)
	}
	pool.Form, pool.Picks = Lowest, []Pick{{Keep: true, Highest: word.is("max"), Count: 1}}
	if word.is("max") {
		pool.Form = Highest
	}
	pool.Members, err = p.sums(")")
	p.noteLoneMember(pool)
	return err
}

func (p *parser) repeated(pool *Pool) *Error {
	times := p.next()
	p.next()
	outer := max(p.repeats, 1)
	switch {
	case times.value < 1 || times.value > maxRepeats:
		return p.errorAt(times, "The number of repeats must be 1 to 1,000.")
	case outer*int(times.value) > maxRepeats:
		return p.errorAt(times, "That makes %d repeats in all, and the limit is 1,000.", outer*int(times.value))
	case !p.peek().is("("):
		return p.errorAt(p.peek(), "What is repeated goes in brackets, as in 6 of (4d6kh3).")
	}
	p.repeats = outer * int(times.value)
	member, err := p.brackets()
	p.repeats = outer
	if err != nil {
		return err
	}
	pool.Form, pool.Members, pool.Repeats = Repeated, []Node{member.Of}, int(times.value)
	return nil
}

// sums = sum { "," sum }, here with the brackets round them
func (p *parser) sums(closing string) (sums []Node, err *Error) {
	open := p.next()
	p.depth++
	for {
		sum, err := p.sum()
		if err != nil {
			return nil, err
		}
		sums = append(sums, sum)
		if !p.peek().is(",") {
			return sums, p.close(open, closing)
		}
		p.next()
	}
}
