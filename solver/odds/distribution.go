package odds

import (
	"iter"
	"math/big"
	"slices"

	"referee/solver/odds/distribution"
	"referee/solver/odds/notation"
)

// A Distribution is the totals of one side of a question.
type Distribution struct {
	// Name is the side's notation.
	Name string
	// Mean is exact if ExactMean, and otherwise within [ErrorBound].
	Mean      *big.Rat
	ExactMean bool
	// Min and Max are whole numbers, or infinite where dice explode.
	Min, Max float64

	dist distribution.Dist
}

func (c *Calculation) distribution(n notation.Node, d distribution.Dist) *Distribution {
	s := distribution.Span{Lo: float64(d.Lo()), Hi: float64(d.Hi())}
	if slices.ContainsFunc(endlessDice(n), func(d *notation.Dice) bool { return !c.cutoffs.harmless[d] }) {
		s = notation.Span(n)
	}
	return &Distribution{Name: notation.Text(n), Mean: d.Mean, ExactMean: c.cutoffs.meanIsExact(n), Min: s.Lo, Max: s.Hi, dist: d}
}

// Chances yields each total with its chance, in rising order. An endless tail
// is cut off where under one roll in ten million is left.
func (d *Distribution) Chances() iter.Seq2[int64, float64] {
	return func(yield func(int64, float64) bool) {
		var last *big.Int
		var chance float64
		for i, weight := range d.dist.Weights {
			if weight != last {
				last, chance = weight, distribution.Ratio(weight, d.dist.All)
			}
			if !yield(d.dist.Totals[i], chance) {
				return
			}
		}
	}
}

// A Peak is the likeliest totals: how many there are, the first and the last, and the chance of each.
type Peak struct {
	Count       int
	First, Last int64
	Chance      *big.Rat
}

// Likeliest returns the likeliest totals.
func (d *Distribution) Likeliest() Peak {
	var peak Peak
	most := new(big.Int)
	for i, weight := range d.dist.Weights {
		switch total := d.dist.Totals[i]; weight.Cmp(most) {
		case 1:
			most, peak = weight, Peak{Count: 1, First: total, Last: total}
		case 0:
			peak.Count, peak.Last = peak.Count+1, total
		}
	}
	peak.Chance = new(big.Rat).SetFrac(most, d.dist.All)
	return peak
}

// Middle returns the narrowest range that leaves at most 5% of rolls below it and 5% above.
func (d *Distribution) Middle() (lo, hi int64) {
	tail := new(big.Int).Quo(d.dist.All, big.NewInt(20))
	end := func(weights iter.Seq2[int, *big.Int]) int64 {
		var sum big.Int
		for i, weight := range weights {
			sum.Add(&sum, weight)
			if sum.Cmp(tail) > 0 {
				return d.dist.Totals[i]
			}
		}
		return 0 // the weights add up to more than a twentieth of themselves
	}
	return end(slices.All(d.dist.Weights)), end(slices.Backward(d.dist.Weights))
}
