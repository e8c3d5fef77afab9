package cost

import "referee/solver/odds/distribution"

// A Die is the shape of a die that may be still to work out, and what that will take.
type Die struct {
	distribution.Span
	// Even is set if all its faces are known to be equally likely.
	Even                bool
	Faces, ranges, bits float64
	// unevenUp and unevenDown count the faces with more than one range above them, and below.
	unevenUp, unevenDown float64
	nanos, bytes         float64
}

// DieOf measures a die that is at hand.
func DieOf(die distribution.Die) Die {
	d := Die{Span: die.Span(), Even: die.Even(), Faces: float64(die.Faces()), ranges: float64(len(die)), bits: distribution.Log2(die.Weight())}
	d.unevenUp = max(d.Faces-float64(die[len(die)-1].Faces())-1, 0)
	d.unevenDown = max(d.Faces-float64(die[0].Faces())-1, 0)
	return d
}

// Die is for [distribution.Dist.Die].
func (e Estimate) Die() Die { return e.dieOf(e.Points) }

// ExplodedDie is for [distribution.Dist.Die] on the totals of one exploding die, and then for min and max.
func (e Estimate) ExplodedDie(x distribution.Exploding) Die {
	ranges := e.Points
	if x.Again.Faces() == 1 {
		// Each explosion brings the final faces again, with a gap.
		ranges = min(ranges, (e.Points/float64(x.Again.Lo())+1)*float64(2*len(x.Final)))
	}
	return e.dieOf(ranges).remapped()
}

func (e Estimate) dieOf(ranges float64) Die {
	d := Die{Span: e.Span, Faces: e.Points, ranges: ranges, bits: e.Bits, unevenUp: e.Points, unevenDown: e.Points}
	d.nanos = e.Nanos + e.Points*addNanos(e.Bits) + ranges*mulNanos(e.Bits, 0)
	d.bytes = max(e.Peak, e.Held+ranges*3*24)
	return d
}

// remapped is for [distribution.Die.Mapped].
func (d Die) remapped() Die {
	d.nanos += d.ranges * (1500 + 10*mulNanos(d.bits, 0))
	d.bytes += d.ranges * 4 * weightBytes(d.bits)
	return d
}

// Reduced is the die mapped to at most so many faces, in a span.
func (d Die) Reduced(faces int, span distribution.Span) Die {
	d = d.remapped()
	d.Span, d.Faces, d.ranges = span, float64(faces), float64(faces)
	return d
}

// Consecutive reports whether no value between the lowest face and the highest is known to be missing.
func (d Die) Consecutive() bool { return d.Faces >= d.Width() }

// totalOf is what algorithms on n such dice share: a weight for each total that k of them can have.
func (d Die) totalOf(n, k int) Estimate {
	e := Estimate{Span: d.Times(k), Bits: float64(n) * d.bits}
	e.Points = e.Width()
	e.Nanos = d.nanos + mulNanos(e.Bits, e.Bits)
	e.Held = denseBytes(e.Points, e.Bits)
	e.Peak = d.bytes + e.Held
	return e
}
