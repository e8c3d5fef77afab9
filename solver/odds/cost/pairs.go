package cost

import "referee/solver/odds/distribution"

// pairs is what the ways to do arithmetic on two sides share: both are worked out, and held.
func pairs(sign rune, a, b Estimate) Estimate {
	e := Estimate{Span: a.With(sign, b.Span), Bits: a.Bits + b.Bits}
	e.Points = min(a.Points*b.Points, e.Width())
	e.Nanos = a.Nanos + b.Nanos + gcdNanos(e.Bits)
	e.Held = a.Held + b.Held
	e.Peak = max(a.Peak, a.Held+b.Peak)
	return e
}

// Mapped is for arithmetic in which one side is a fixed number. Only totals that fall together need new weights.
func Mapped(sign rune, a, b Estimate) Estimate {
	e, totals := pairs(sign, a, b), a.Points*b.Points
	if e.Points == totals {
		return e.plus(totals*15, 0)
	}
	fresh := e.Points * weightBytes(e.Bits)
	e = e.plus(totals*(15+addNanos(e.Bits)), fresh)
	e.Held += fresh
	return e
}

// PairsDense is for [distribution.PairsDense].
func PairsDense(sign rune, a, b Estimate) Estimate {
	e := pairs(sign, a, b)
	fresh := denseBytes(e.Width(), e.Bits)
	e = e.plus(a.Points*b.Points*mulNanos(a.Bits, b.Bits)+fresh, fresh)
	e.Held = fresh
	return e
}

// PairsSparse is for [distribution.PairsSparse].
func PairsSparse(sign rune, a, b Estimate) Estimate {
	e := pairs(sign, a, b)
	fresh := denseBytes(e.Points, e.Bits) + e.Points*mapBytes
	e = e.plus(a.Points*b.Points*(mulNanos(a.Bits, b.Bits)+mapNanos)+e.Points*900, fresh)
	e.Held = fresh
	return e
}

// PlusDice is for [distribution.Dist.PlusDice].
func PlusDice(a Estimate, each distribution.Die, n int) Estimate {
	span := a.With('+', each.Span().Times(n))
	bits := a.Bits + float64(n)*distribution.Log2(each.Weight())
	perTotal := float64(each.Steps()+2) * addNanos((a.Bits+bits)/2)
	if len(each) > 1 {
		perTotal *= 2 // the steps are multiplied, not just added
	}
	fresh := denseBytes(span.Width(), bits)
	e := a.plus(float64(n)*(a.Width()+span.Width())/2*perTotal+fresh+gcdNanos(bits), fresh)
	e.Span, e.Points, e.Bits, e.Held = span, span.Width(), bits, fresh
	return e
}
