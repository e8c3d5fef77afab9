package distribution

import (
	"context"
	"math/big"
)

// PairsDense does [Arithmetic] on every pair of totals, whose results must lie in the span.
// It keeps a weight for each number there.
func PairsDense(ctx context.Context, sign rune, a, b Dist, s Span) (Dist, error) {
	all, first := new(big.Int).Mul(a.All, b.All), int64(s.Lo)
	weights := newDense(int64(s.Width()), all.BitLen())
	if err := addPairs(ctx, sign, a, b, func(total int64) *big.Int { return &weights[total-first] }); err != nil {
		return Dist{}, err
	}
	return weights.dist(first, all), nil
}

// PairsSparse is [PairsDense] for results that lie far apart.
func PairsSparse(ctx context.Context, sign rune, a, b Dist) (Dist, error) {
	weights := weightMap[int64]{}
	if err := addPairs(ctx, sign, a, b, weights.at); err != nil {
		return Dist{}, err
	}
	return FromWeights(weights, new(big.Int).Mul(a.All, b.All)), nil
}

func addPairs(ctx context.Context, sign rune, a, b Dist, weightOf func(total int64) *big.Int) error {
	var add adder
	for i, x := range a.Totals {
		for j, y := range b.Totals {
			if j%256 == 0 && ctx.Err() != nil {
				return ctx.Err()
			}
			add.add(weightOf(Arithmetic(sign, x, y)), a.Weights[i], b.Weights[j])
		}
	}
	return nil
}

// Compare returns the chances that a comes up above, level with and below b.
func Compare(ctx context.Context, a, b Dist) (win, tie, lose *big.Rat, err error) {
	if len(a.Totals) > len(b.Totals) {
		lose, tie, win, err = Compare(ctx, b, a) // fewer multiplications
		return win, tie, lose, err
	}
	var add adder
	var below, wins, ties big.Int
	j := 0
	for i, total := range a.Totals {
		if i%256 == 0 && ctx.Err() != nil {
			return nil, nil, nil, ctx.Err()
		}
		for ; j < len(b.Totals) && b.Totals[j] < total; j++ {
			below.Add(&below, b.Weights[j])
		}
		add.add(&wins, &below, a.Weights[i])
		if j < len(b.Totals) && b.Totals[j] == total {
			add.add(&ties, b.Weights[j], a.Weights[i])
		}
	}
	all := new(big.Int).Mul(a.All, b.All)
	losses := new(big.Int).Sub(all, &wins)
	losses.Sub(losses, &ties)
	return new(big.Rat).SetFrac(&wins, all), new(big.Rat).SetFrac(&ties, all), new(big.Rat).SetFrac(losses, all), nil
}
