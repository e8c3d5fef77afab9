package distribution

import (
	"cmp"
	"context"
	"maps"
	"math/big"
	"math/bits"
	"slices"
)

// A sparse polynomial has its terms in rising powers.
type sparse []term

type term struct {
	power  int64
	factor *big.Int
}

// collected sorts the terms and adds up those of one power.
func (s sparse) collected() (out sparse) {
	slices.SortFunc(s, func(a, b term) int { return cmp.Compare(a.power, b.power) })
	for _, t := range s {
		if last := len(out) - 1; last >= 0 && out[last].power == t.power {
			out[last].factor = new(big.Int).Add(out[last].factor, t.factor)
		} else {
			out = append(out, t)
		}
	}
	return slices.DeleteFunc(out, func(t term) bool { return t.factor.Sign() == 0 })
}

var oneMinusX = sparse{{0, one}, {1, big.NewInt(-1)}}

// A dense polynomial has the factor of each power at that index.
type dense []big.Int

// newDense makes room for factors of so many bits in one allocation.
func newDense(length int64, size int) dense {
	words := size/bits.UintSize + 2
	p, slab := make(dense, length), make([]big.Word, int(length)*words)
	for i := range p {
		p[i].SetBits(slab[i*words : i*words : (i+1)*words])
	}
	return p
}

// An adder adds products without allocating.
type adder struct{ product big.Int }

// add sets sum to sum + x·factor.
func (a *adder) add(sum, x, factor *big.Int) {
	switch {
	case x.Sign() == 0:
	case factor.CmpAbs(one) != 0:
		sum.Add(sum, a.product.Mul(x, factor))
	case factor.Sign() > 0:
		sum.Add(sum, x)
	default:
		sum.Sub(sum, x)
	}
}

// accumulate divides by 1−x.
func (f dense) accumulate() {
	for i := 1; i < len(f); i++ {
		f[i].Add(&f[i], &f[i-1])
	}
}

// addDie multiplies f by the polynomial of a die, given as its steps. f must have room for the result.
func (f dense) addDie(ctx context.Context, steps sparse) error {
	var a adder
	var sum big.Int
	for i := len(f) - 1; i >= 0; i-- {
		if i%256 == 0 && ctx.Err() != nil {
			return ctx.Err()
		}
		sum.SetInt64(0)
		for _, t := range steps {
			if t.power > int64(i) {
				break
			}
			a.add(&sum, &f[int64(i)-t.power], t.factor)
		}
		f[i].Set(&sum)
	}
	f.accumulate()
	return nil
}

// raise fills f with the series of (P/R)^n, scaled so that it starts with the f[0] given (J. C. P. Miller's recurrence).
//
// Differentiating gives f′·PR = n·f·(P′R − PR′). With a term p·x^i of P and r·x^j
// of R, that says for every k that the sum of p·r·(n(i−j) + i + j − k)·f[k−i−j]
// over all such pairs is 0: each factor follows from a few before it.
func (f dense) raise(ctx context.Context, p, r sparse, n int) error {
	lags := newLags(p, r, n)
	var a adder
	var sum, divisor, rest big.Int
	for k := int64(1); k < int64(len(f)); k++ {
		if k%16 == 0 && ctx.Err() != nil {
			return ctx.Err()
		}
		sum.SetInt64(0)
		for _, lag := range lags[1:] {
			if lag.by > k {
				break
			}
			a.add(&sum, &f[k-lag.by], &lag.factor)
			lag.factor.Sub(&lag.factor, &lag.slope)
		}
		divisor.Add(&divisor, &lags[0].slope)
		f[k].QuoRem(&sum, &divisor, &rest)
	}
	return nil
}

// A lag is the part that f[k−by] plays in f[k]. Its factor is that for k = by, and falls by slope at each step.
type lag struct {
	by            int64
	factor, slope big.Int
}

func newLags(p, r sparse, n int) []*lag {
	byPower := map[int64]*lag{}
	for _, a := range p {
		for _, b := range r {
			by := a.power + b.power
			if byPower[by] == nil {
				byPower[by] = &lag{by: by}
			}
			l, pr := byPower[by], new(big.Int).Mul(a.factor, b.factor)
			l.slope.Add(&l.slope, pr)
			l.factor.Add(&l.factor, pr.Mul(pr, big.NewInt(int64(n)*(a.power-b.power))))
		}
	}
	return slices.SortedFunc(maps.Values(byPower), func(a, b *lag) int { return cmp.Compare(a.by, b.by) })
}

func exp(base *big.Int, n int) *big.Int { return new(big.Int).Exp(base, big.NewInt(int64(n)), nil) }

// binomials returns row n of Pascal's triangle, up to the entry for last.
func binomials(n, last int) []big.Int {
	row := make([]big.Int, last+1)
	row[0].SetInt64(1)
	for i := 1; i <= last; i++ {
		row[i].Quo(row[i].Mul(&row[i-1], big.NewInt(int64(n-i+1))), big.NewInt(int64(i)))
	}
	return row
}
