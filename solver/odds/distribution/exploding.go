package distribution

import (
	"context"
	"math"
	"math/big"
)

// An Exploding die adds a face of Again and is thrown again, until it adds one of Final.
// The weights of both are out of their sum.
type Exploding struct{ Final, Again Die }

// NewExploding leaves out the explosions that add nothing, which change no chance.
// Again is nil if that leaves none. No face of again may be negative.
func NewExploding(final, again Die) Exploding {
	again = again.Split(1)
	if len(again) > 0 && again.Lo() == 0 {
		again = again[1:]
	}
	if len(again) == 0 {
		return Exploding{Final: final}
	}
	return Exploding{final, again}
}

// Weight is that of one throw.
func (e Exploding) Weight() *big.Int { return new(big.Int).Add(e.Final.Weight(), e.Again.Weight()) }

// Mean is the average total of one die, with all its explosions.
func (e Exploding) Mean() *big.Rat {
	return new(big.Rat).SetFrac(new(big.Int).Add(e.Final.moment(), e.Again.moment()), e.Final.Weight())
}

// Sum is the distribution of n such dice, with every total from cutoff up
// counted as cutoff. Only finitely many totals lie below it, and they are exact.
func (e Exploding) Sum(ctx context.Context, n int, cutoff int64) (Dist, error) {
	// One die's series is Final / (weight − Again).
	weight, first := e.Weight(), int64(n)*e.Final.Lo()
	denominator := Die{{0, 0, weight}}.steps(0)
	for _, t := range e.Again.steps(0) {
		denominator = append(denominator, term{t.power, new(big.Int).Neg(t.factor)})
	}
	maxExplosions := (cutoff - 1 - first) / e.Again.Lo()
	scale := exp(weight, int(maxExplosions))
	all := new(big.Int).Mul(scale, exp(weight, n))
	f := newDense(cutoff-first+1, all.BitLen())
	below, rest := f[:len(f)-1], &f[len(f)-1]
	f[0].Mul(scale, exp(e.Final[0].Weight, n))
	if err := below.raise(ctx, e.Final.steps(e.Final.Lo()), denominator.collected(), n); err != nil {
		return Dist{}, err
	}
	rest.Set(all)
	for i := range below {
		rest.Sub(rest, &below[i])
	}
	return f.dist(first, all), nil
}

// Cutoff returns a total that the sum of n dice passes by at most epsilon on
// average, and so also with a chance of at most epsilon.
//
// For any t > 0, y⁺ ≤ e^(ty)/(et). So the average is at most M(t)^n·e^(−t·cutoff)/(et),
// where M is one die's moment generating function (Chernoff's bound).
func (e Exploding) Cutoff(n int, epsilon float64) float64 {
	logWeight := Log2(e.Weight()) * math.Ln2
	// M is finite below the t at which the explosions alone outweigh the die.
	lo, hi := 0.0, logWeight+1
	for range 64 {
		if mid := (lo + hi) / 2; e.Again.logMoment(mid) < logWeight {
			lo = mid
		} else {
			hi = mid
		}
	}
	// Every t gives a true bound, so it is enough to try some and take the best.
	best := math.Inf(1)
	for share := 0.97; share > 1e-8; share *= 0.85 {
		t := lo * share
		logM := e.Final.logMoment(t) - logWeight - math.Log1p(-math.Exp(e.Again.logMoment(t)-logWeight))
		if cutoff := (float64(n)*logM - math.Log(epsilon*math.E*t)) / t; cutoff < best {
			best = cutoff
		}
	}
	return max(math.Ceil(best), float64(n)*float64(e.Final.Lo())) + 1
}

// logMoment is the logarithm of the sum of weight·e^(t·face).
func (d Die) logMoment(t float64) float64 {
	sum := 0.0
	for _, r := range d {
		series := math.Expm1(-t*float64(r.Faces())) / math.Expm1(-t)
		sum += Ratio(r.Weight, one) * math.Exp(t*float64(r.Hi-d.Hi())) * series
	}
	return t*float64(d.Hi()) + math.Log(sum)
}
