package cost

import (
	"math"

	"referee/solver/odds/distribution"
)

// raiseNanos is for Miller's recurrence, which takes each factor from so many before it.
func raiseNanos(length, lags, bits, factorBits float64) float64 {
	return length * (lags*(mulNanos(bits, factorBits)+addNanos(factorBits)) + divNanos(bits, factorBits) + weightBytes(bits)/2)
}

// Sum is for [distribution.Sum].
func Sum(d Die, n int) Estimate {
	e := d.totalOf(n, n)
	if n == 1 {
		e.Points, e.Held = d.Faces, d.bytes+d.Faces*pointBytes
		e.Nanos, e.Peak = e.Nanos+d.Faces*10, e.Held
		return e
	}
	if d.Even && d.Consecutive() { // the two halves of the sum share their weights
		e.Held = denseBytes(e.Points, e.Bits/2)
		e.Peak = d.bytes + e.Held
	}
	lags := min(2*d.ranges+1, e.Points)
	if !d.Consecutive() {
		lags = min(3*d.ranges+1, e.Points)
	}
	return e.plus(raiseNanos(e.Points, lags, e.Bits, d.bits)+lags*1500, d.bytes+lags*4*weightBytes(d.bits))
}

// ExplodingSum is for [distribution.Exploding.Sum].
func ExplodingSum(x distribution.Exploding, n int, cutoff float64) Estimate {
	e := Estimate{Span: distribution.Span{Lo: float64(n) * float64(x.Final.Lo()), Hi: cutoff}}
	e.Points = e.Width()
	e.Bits = (float64(n) + e.Points/float64(x.Again.Lo())) * distribution.Log2(x.Weight())
	lags := float64(x.Final.Steps()*(x.Again.Steps()+2) - 1)
	e.Nanos = raiseNanos(e.Points, lags, e.Bits, 0) + mulNanos(e.Bits, e.Bits)
	e.Held = denseBytes(e.Points, e.Bits)
	e.Peak = e.Held
	return e
}

// KeepHighest is for [distribution.KeepHighest] on the die or, unless highest, on its negation.
func KeepHighest(d Die, n, k int, highest bool) Estimate {
	e := d.totalOf(n, k)
	if k == 1 {
		e.Points, e.Held = d.Faces, denseBytes(d.Faces, e.Bits)
		e.Nanos, e.Peak = e.Nanos+d.Faces*(expNanos(e.Bits)+2*addNanos(e.Bits)), d.bytes+withGarbage*e.Held
		return e
	}
	kept, uneven := float64(k), d.unevenDown
	if highest {
		uneven = d.unevenUp
	}
	ways := d.Faces * (100 + 2*expNanos(e.Bits) + kept*(2*mulNanos(e.Bits, d.bits)+mulNanos(e.Bits, float64(n))+divNanos(e.Bits, 0)))
	terms, sums, reach := (d.Faces-uneven)*kept*kept/2, (kept-1)*e.Points, 25+missNanos(e.Held)/5
	flat := terms*(mulNanos(e.Bits, kept/3)+reach) + sums*(addNanos(e.Bits)+reach)
	e.Nanos += ways + flat + e.Held
	e.Peak += d.Faces*(kept*weightBytes(e.Bits)+120) + e.Points*kept/2
	if uneven > 0 {
		// Each such threshold multiplies k times by the part of the die above it, which is shorter as it goes up.
		totals := uneven * kept * (kept - 1) / 2 * d.Width() * (1 - uneven/d.Faces/2)
		e.Nanos += totals*((d.ranges*2/3+1)*mulNanos(e.Bits*0.8, d.bits)*0.8+2*addNanos(e.Bits)) + uneven*d.ranges*400
		e.Peak += e.Held
	}
	e.Peak *= (1 + withGarbage) / 2
	return e
}

// pattern is the result of looking for a match or a run among so many dice.
func pattern(dice int, bits float64) Estimate {
	e := Estimate{Span: distribution.Span{Lo: 1, Hi: float64(dice)}, Points: float64(dice), Bits: bits}
	e.Held = denseBytes(e.Points, bits)
	e.Peak = 5 * e.Held
	return e
}

// FairMatch is for [distribution.FairMatch].
func FairMatch(sides float64, n int) Estimate {
	dice := float64(n)
	e := pattern(n, dice*math.Log2(sides))
	// For each k up to n/2 there are k terms for each of about n−k dice.
	terms := dice * dice * dice * 5 / 48
	e.Nanos = terms*(mulNanos(e.Bits/2, dice/2)+mulNanos(dice/2, 0)+addNanos(dice)) + dice*dice*150
	return e
}

// FairRun is for [distribution.FairRun].
func FairRun(sides float64, n int) Estimate {
	dice, most := float64(n), min(float64(n), sides)
	e := pattern(n, dice*math.Log2(sides))
	setBits := min(sides, most*math.Log2(math.E*sides/most))
	surjections := dice * most * mulNanos(dice*math.Log2(most)/2, 0)
	sets := most * most / 2 * (300 + 2*divNanos(setBits/2, 0) + math.Log(most)*mulNanos(setBits/4, setBits/2))
	e.Nanos = surjections + sets + most*most/2*mulNanos(setBits/2, dice*math.Log2(most))
	return e
}
