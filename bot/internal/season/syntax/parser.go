package syntax

import "slices"

// A parser finds every reading of a statement. It holds only what it needs to find them again.
type parser struct {
	league *leagueTable
	// raw is the whole line, for a table's cells, and unnumbered is as in [line].
	raw, unnumbered string
}

func (p parser) reread(text string) []reading {
	tokens, _ := lex(text, make([]token, 0, 8))
	readings, _ := p.readings(statement{text, tokens})
	return readings
}

// readings also returns any label that stands with a match.
func (p parser) readings(s statement) (all []reading, label []token) {
	all, label = p.shapes(s)
	if p.unnumbered != "" {
		tokens, _ := lex(p.unnumbered, nil)
		others, _ := p.shapes(statement{p.unnumbered, tokens})
		for _, other := range others {
			other.fallback, other.shape = other.fallback || all != nil, otherShape
			all = append(slices.Clip(all), other)
		}
	}
	return all, label
}

func (p parser) shapes(s statement) (all []reading, label []token) {
	if len(s.tokens) < 2 {
		return nil, nil
	}
	if p.league != nil {
		if rows, isRow := p.league.readings(p.raw, s); isRow {
			return rows, nil
		}
	}
	// Words before a colon are a label if a whole match follows them.
	if at := slices.IndexFunc(s.tokens, func(t token) bool { return t.text == ":" }); at > 0 && at < len(s.tokens)-1 && !looksBroken(s.tokens[:at]) {
		rest := statement{s.line, s.tokens[at+1:]}
		all, _ = rest.matchReadings()
		if all != nil && !slices.ContainsFunc(s.tokens[:at], func(t token) bool { return t.kind == quoted }) {
			label = s.tokens[:at]
		} else {
			all = nil
		}
	}
	if all == nil {
		var b bare
		all, b = s.matchReadings()
		label = b.label
	}
	for i := range all {
		if !slices.ContainsFunc(s.tokens, func(t token) bool { return t.kind == quoted && placeholder(t.text) != Counts }) {
			all[i].leaveOutPlaceholders()
		}
	}
	if all == nil {
		label = nil
	}
	// A line with a separator is never points, whatever digits its names end in.
	if slices.ContainsFunc(all, func(r reading) bool { return r.shape != byNumbers }) {
		return all, label
	}
	points := s.pointsReadings()
	if p.league != nil {
		p.league.doubtShortRows(points)
	}
	return append(all, points...), label
}
