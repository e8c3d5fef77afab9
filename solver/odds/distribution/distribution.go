// Package distribution is the mathematics of dice: exact distributions, in whole-number
// weights of any size. It knows nothing of notation.
//
// A die is a polynomial, with each face's weight as the factor of that power of
// x, so adding dice is multiplying polynomials (poly.go). Each way to turn
// several dice into one total has a file: adding them (sum.go), with explosions
// (exploding.go), keeping the highest (keep.go), and finding matches and runs
// among fair dice (pattern.go). Whatever those cannot do is dealt out face by
// face (deal.go). Arithmetic on two distributions is in pairs.go, and a battle of Risk in risk.go.
//
// Whatever takes a context fails only if that ends.
package distribution

import (
	"maps"
	"math"
	"math/big"
	"math/bits"
	"slices"
)

// A Dist is the totals that can come up, in rising order, each with its weight out of All.
// Its weights are never changed, and may be shared.
type Dist struct {
	Totals  []int64
	Weights []*big.Int
	All     *big.Int
	// Mean is set by whoever knows it. A roll that was cut off has a mean that its Totals do not show.
	Mean *big.Rat
}

// add puts in a total above all the others, unless it has no weight.
func (d *Dist) add(total int64, weight *big.Int) {
	if weight.Sign() != 0 {
		d.Totals = append(d.Totals, total)
		d.Weights = append(d.Weights, weight)
	}
}

// dist reads the polynomial's powers as totals from first up.
func (f dense) dist(first int64, all *big.Int) Dist {
	d := Dist{Totals: make([]int64, 0, len(f)), Weights: make([]*big.Int, 0, len(f)), All: all}
	for i := range f {
		d.add(first+int64(i), &f[i])
	}
	return d
}

// A weightMap holds weights by total, or by some other key, where a slice would be mostly empty.
type weightMap[K comparable] map[K]*big.Int

func (m weightMap[K]) at(key K) *big.Int {
	weight := m[key]
	if weight == nil {
		weight = new(big.Int)
		m[key] = weight
	}
	return weight
}

// FromWeights is the distribution with these weights by total.
func FromWeights(weights map[int64]*big.Int, all *big.Int) Dist {
	d := Dist{Totals: make([]int64, 0, len(weights)), Weights: make([]*big.Int, 0, len(weights)), All: all}
	for _, total := range slices.Sorted(maps.Keys(weights)) {
		d.add(total, weights[total])
	}
	return d
}

// Lo is the lowest total.
func (d Dist) Lo() int64 { return d.Totals[0] }

// Hi is the highest total.
func (d Dist) Hi() int64 { return d.Totals[len(d.Totals)-1] }

// Die has the totals as its faces.
func (d Dist) Die() (out Die) {
	for i, total := range d.Totals {
		if last := len(out) - 1; last >= 0 && out[last].Hi == total-1 && out[last].Weight.Cmp(d.Weights[i]) == 0 {
			out[last].Hi = total
		} else {
			out = append(out, Range{total, total, d.Weights[i]})
		}
	}
	return out
}

// WithOwnMean takes the mean from the totals at hand.
func (d Dist) WithOwnMean() Dist {
	var a adder
	var sum, total big.Int
	for i, weight := range d.Weights {
		a.add(&sum, weight, total.SetInt64(d.Totals[i]))
	}
	d.Mean = new(big.Rat).SetFrac(&sum, d.All)
	return d
}

// Chance is that of a total that matches.
func (d Dist) Chance(matches func(total int64) bool) *big.Rat {
	var sum big.Int
	for i, total := range d.Totals {
		if matches(total) {
			sum.Add(&sum, d.Weights[i])
		}
	}
	return new(big.Rat).SetFrac(&sum, d.All)
}

// Mapped applies a function that never falls, or never rises. It uses up d.
func (d Dist) Mapped(f func(int64) int64) Dist {
	if f(d.Lo()) > f(d.Hi()) {
		slices.Reverse(d.Totals)
		slices.Reverse(d.Weights)
	}
	out := Dist{Totals: d.Totals[:0], Weights: d.Weights[:0], All: d.All}
	shared := true // whether the last weight in out is still one of d's
	for i, total := range d.Totals {
		switch last, weight := len(out.Totals)-1, d.Weights[i]; {
		case last < 0 || out.Totals[last] != f(total):
			out.add(f(total), weight)
			shared = true
		case shared:
			out.Weights[last] = new(big.Int).Add(out.Weights[last], weight)
			shared = false
		default:
			out.Weights[last].Add(out.Weights[last], weight)
		}
	}
	return out
}

// Negated changes the sign of every total. It uses up d.
func (d Dist) Negated() Dist {
	out := d.Mapped(func(total int64) int64 { return -total })
	if d.Mean != nil {
		out.Mean = new(big.Rat).Neg(d.Mean)
	}
	return out
}

// Ratio is a/b as a float, for weights far past a float's range.
func Ratio(a, b *big.Int) float64 {
	x, i := leading(a)
	y, j := leading(b)
	return math.Ldexp(x/y, i-j)
}

// Log2 is the logarithm of a weight of any size.
func Log2(n *big.Int) float64 {
	mantissa, exponent := leading(n)
	return math.Log2(mantissa) + float64(exponent)
}

// leading returns n as about mantissa × 2^exponent.
func leading(n *big.Int) (mantissa float64, exponent int) {
	words := n.Bits()
	low := max(len(words)-3, 0)
	for i := len(words) - 1; i >= low; i-- {
		mantissa = mantissa*(1<<bits.UintSize) + float64(words[i])
	}
	return mantissa, low * bits.UintSize
}
