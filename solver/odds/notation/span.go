package notation

import (
	"math"
	"slices"

	"referee/solver/odds/distribution"
)

// Span holds every total that the node can come to. Where dice explode, an end may be infinite.
func Span(n Node) distribution.Span { return spanWith(n, (*Dice).span) }

// UnexplodedSpan is the node's span if no die explodes.
func UnexplodedSpan(n Node) distribution.Span { return spanWith(n, (*Dice).unexplodedSpan) }

// Endless reports whether the dice have no highest total.
func (d *Dice) Endless() bool { return math.IsInf(d.span().Hi, 1) }

func spanWith(n Node, ofDice func(*Dice) distribution.Span) distribution.Span {
	switch n := Ungrouped(n).(type) {
	case *Number:
		return distribution.Point(n.Value)
	case *Negation:
		return spanWith(n.Of, ofDice).Negated()
	case *Binary:
		return spanWith(n.Left, ofDice).With(n.Sign, spanWith(n.Right, ofDice))
	case *Battle:
		return distribution.Span{Lo: -float64(n.Defenders), Hi: float64(n.Attackers)}
	case *Targets:
		all := distribution.Point(n.Ranges[0].Lo)
		for _, r := range n.Ranges {
			all = all.Union(distribution.Point(r.Lo)).Union(distribution.Point(r.Hi))
		}
		return all
	case *Pool:
		return n.span(ofDice)
	default:
		return ofDice(n.(*Dice))
	}
}

// keptSpans returns the span of each kept rank. No rank falls when a member
// rises, so each is least when all the members are least, and likewise greatest.
func (p *Pool) keptSpans(ofDice func(*Dice) distribution.Span) (spans []distribution.Span) {
	var los, his []float64
	for _, member := range p.Members {
		s := spanWith(member, ofDice)
		los, his = append(los, s.Lo), append(his, s.Hi)
	}
	slices.Sort(los)
	slices.Sort(his)
	kept := p.Kept(p.Size())
	for rank := kept.Lo; rank < kept.Hi; rank++ {
		spans = append(spans, distribution.Span{Lo: los[rank/p.Repeats], Hi: his[rank/p.Repeats]})
	}
	return spans
}

// KeptSpan holds the value of any member that is kept.
func (p *Pool) KeptSpan() distribution.Span {
	spans := p.keptSpans((*Dice).span)
	return spans[0].Union(spans[len(spans)-1])
}

func (p *Pool) span(ofDice func(*Dice) distribution.Span) (sum distribution.Span) {
	switch kept := p.Kept(p.Size()).Size(); {
	case p.Pattern != NoPattern:
		return distribution.Span{Lo: 1, Hi: float64(kept)}
	case p.Success != nil:
		return p.ScoreSpan().Times(kept)
	}
	for _, s := range p.keptSpans(ofDice) {
		sum = sum.With('+', s)
	}
	return sum
}

func (d *Dice) unexplodedSpan() distribution.Span {
	kept := d.Kept(d.Count).Size()
	if d.Pattern != NoPattern {
		return distribution.Span{Lo: 1, Hi: float64(kept)}
	}
	return d.Worth(slices.Concat(d.Final, d.Again).Tidied()).Span().Times(kept)
}

func (d *Dice) span() distribution.Span {
	kept := d.Kept(d.Count).Size()
	// Unless a number of them is kept, "!" brings any number of dice.
	anyNumber := d.Explosion == ExtraDie && !slices.ContainsFunc(d.Picks, func(k Pick) bool { return k.Keep })
	switch {
	case d.Again == nil, d.Pattern != NoPattern && !anyNumber:
		return d.unexplodedSpan()
	case d.Pattern != NoPattern:
		return distribution.Span{Lo: 1, Hi: math.Inf(1)}
	case d.Compounds() && d.Success != nil:
		return d.ScoreSpan().Times(kept)
	case d.Compounds():
		return d.ClampedSpan(withExplosions(d.Final.Span(), d.Again)).Times(kept)
	case d.Picks == nil:
		return withExplosions(d.Worth(d.Final).Span(), d.Worth(d.Again)).Times(kept)
	case anyNumber:
		// Any die may be among those kept, whether it exploded or not.
		return withExplosions(d.Worth(d.Final).Span().Union(d.Worth(d.Again).Span()), d.Worth(d.Again)).Times(kept)
	}
	return d.unexplodedSpan()
}

// withExplosions widens a span by any number of throws of a die.
func withExplosions(s distribution.Span, again distribution.Die) distribution.Span {
	if again.Lo() < 0 {
		s.Lo = math.Inf(-1)
	}
	if again.Hi() > 0 {
		s.Hi = math.Inf(1)
	}
	return s
}

// ClampedSpan is the span of one die after min and max.
func (d *Dice) ClampedSpan(s distribution.Span) distribution.Span {
	if d.Floor != nil {
		s = distribution.Span{Lo: max(s.Lo, float64(*d.Floor)), Hi: max(s.Hi, float64(*d.Floor))}
	}
	if d.Ceiling != nil {
		s = distribution.Span{Lo: min(s.Lo, float64(*d.Ceiling)), Hi: min(s.Hi, float64(*d.Ceiling))}
	}
	return s
}
