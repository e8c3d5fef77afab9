// Package cost predicts the time and the memory that package distribution
// will take, so that too much can be refused before any work is done. Each
// function has the name of the algorithm whose steps it counts.
//
// # How the constants were fitted
//
// The four prices of arithmetic follow math/big's own growth: linear for a sum,
// a product of the lengths for a multiplication or a division, and quadratic for
// a GCD. Their constants, and the overheads in each function, were then adjusted
// until BenchmarkEstimates in package odds showed no question taking over 1.5
// times its estimate, of time (past 0.1 s) or of heap, on one core of a server.
// That benchmark grows a question to the limit for each function here. Run it
// after changing an algorithm or a constant, and then record the new estimates
// with "go test -update" in this package.
package cost

import (
	"math"

	"referee/solver/odds/distribution"
)

// An Estimate is of a distribution that is still to be worked out.
type Estimate struct {
	distribution.Span
	// Points is how many totals it has at most, and Bits how long its weights are.
	Points, Bits float64
	Nanos        float64
	// Held is the bytes of the result, and Peak the most in use on the way to it.
	Held, Peak float64
}

// These are nanoseconds on weights of so many bits.
func addNanos(bits float64) float64     { return 14 + bits/64*0.7 }
func mulNanos(a, b float64) float64     { return 26 + (a/64+1)*(b/64+1)*0.95 + addNanos(a+b) }
func divNanos(bits, by float64) float64 { return 40 + (bits/64+1)*(4+by/64*1.5) }
func gcdNanos(bits float64) float64     { return 1000 + bits*10 + bits*bits/900 }

// expNanos is for a power that comes to so many bits.
func expNanos(bits float64) float64 { return 100 + 70*math.Log2(bits+2) + mulNanos(bits, bits)/2 }

// missNanos is the wait for a weight anywhere among so many bytes, which grows as they outgrow the processor's cache.
func missNanos(bytes float64) float64 { return 250 * min(bytes/(16<<20), 1) }

const (
	mapNanos   = 110 // to find a total in a map
	mapBytes   = 64  // a map's share of each total
	pointBytes = 16  // a distribution's share of each total
)

// withGarbage is how many times its live bytes the heap grows to when an algorithm leaves much for the collector.
const withGarbage = 2.1

// weightBytes allows for the room that math/big adds to a short number when it allocates one.
func weightBytes(bits float64) float64 { return max(80, 48+bits/8) }

// denseBytes is the size of a dense polynomial with its distribution.
func denseBytes(length, bits float64) float64 { return length * (weightBytes(bits) + pointBytes) }

// Number is a distribution with one total.
func Number(value int64) Estimate { return Estimate{Span: distribution.Point(value), Points: 1} }

// plus adds some work on the result, and the memory that it needs beside that.
func (e Estimate) plus(nanos, bytes float64) Estimate {
	e.Nanos += nanos
	e.Peak = max(e.Peak, e.Held+bytes)
	return e
}

// WithOwnMean is for [distribution.Dist.WithOwnMean].
func (e Estimate) WithOwnMean() Estimate {
	return e.plus(e.Points*mulNanos(e.Bits, 0)+gcdNanos(e.Bits), 0)
}

// Negated is for [distribution.Dist.Negated].
func (e Estimate) Negated() Estimate {
	e.Span = e.Span.Negated()
	return e.plus(e.Points*10, 0)
}

// Compare is for working out both sides of a question, comparing them, and reading through each for its summary and its chart.
// The right side may be zero.
func Compare(a, b Estimate) (nanos, bytes float64) {
	compare := min(a.Points, b.Points)*2*mulNanos(a.Bits, b.Bits) + 4*gcdNanos(a.Bits+b.Bits)
	read := a.Points*(40+2*addNanos(a.Bits)) + b.Points*(40+2*addNanos(b.Bits))
	return a.Nanos + b.Nanos + compare + read, max(a.Peak, a.Held+b.Peak)
}

// Risk is for a battle in which each army that is lost multiplies the weights by perArmy.
func Risk(attackers, defenders int, perArmy float64) Estimate {
	armies, positions := float64(attackers+defenders), float64(attackers*defenders)
	e := Estimate{Span: distribution.Span{Lo: -float64(defenders), Hi: float64(attackers)}, Points: armies, Bits: armies * math.Log2(perArmy)}
	e.Nanos = positions*(250+3*mulNanos(e.Bits/2, 0)) + armies*2*expNanos(e.Bits)
	e.Held = denseBytes(armies, e.Bits)
	e.Peak = e.Held + positions*weightBytes(e.Bits)
	return e
}
