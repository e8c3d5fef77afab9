package distribution

import (
	"context"
	"math/big"
)

// KeepHighest is the distribution of the sum of the highest k of n dice.
//
// It splits on t, the value of the last kept die, and on j, how many dice beat
// it. The sum is then k·t plus what those j dice have over t, so the answer is
// the sum over t of x^(kt)·Σ ways(t, j)·U^j, where U is the part of the die above t.
func KeepHighest(ctx context.Context, d Die, n, k int) (Dist, error) {
	if k == 1 {
		return highestOne(ctx, d, n)
	}
	all := exp(d.Weight(), n)
	h := highest{die: d, n: n, k: k, choose: binomials(n, k-1), size: all.BitLen()}
	sum := newDense(int64(k)*(d.Hi()-d.Lo())+1, h.size+2*k)
	flat, uneven, err := h.thresholds(ctx)
	if err != nil {
		return Dist{}, err
	}
	if err := h.addFlat(ctx, sum, flat); err != nil {
		return Dist{}, err
	}
	if err := h.addUneven(ctx, sum, uneven); err != nil {
		return Dist{}, err
	}
	return sum.dist(int64(k)*d.Lo(), all), nil
}

// highestOne rests on this: the highest die is t when all are at most t, and not all are below it.
func highestOne(ctx context.Context, d Die, n int) (Dist, error) {
	out := d.Dist()
	out.All = exp(out.All, n)
	weights := newDense(d.Faces(), out.All.BitLen())
	upTo, allBelow := new(big.Int), new(big.Int)
	for i, weight := range out.Weights {
		if ctx.Err() != nil {
			return Dist{}, ctx.Err()
		}
		allUpTo := exp(upTo.Add(upTo, weight), n)
		out.Weights[i] = weights[i].Sub(allUpTo, allBelow)
		allBelow = allUpTo
	}
	return out, nil
}

type highest struct {
	die    Die
	n, k   int
	choose []big.Int
	// size is the bits in a weight.
	size int
}

// A threshold is a value that the last kept die can have.
type threshold struct {
	value int64
	// inRange is the index of its range in the die.
	inRange int
	ways    dense
}

// thresholds lists those for [highest.addFlat], and the rest.
func (h highest) thresholds(ctx context.Context) (flat, uneven []threshold, err error) {
	below, top := new(big.Int), len(h.die)-1
	flat = make([]threshold, 0, h.die[top].Faces()+1)
	for i, r := range h.die {
		for t := r.Lo; t <= r.Hi; t++ {
			if ctx.Err() != nil {
				return nil, nil, ctx.Err()
			}
			th := threshold{value: t, inRange: i, ways: h.ways(below, r.Weight)}
			if i == top || i == top-1 && t == r.Hi {
				flat = append(flat, th)
			} else {
				uneven = append(uneven, th)
			}
			below.Add(below, r.Weight)
		}
	}
	return flat, uneven, nil
}

// ways returns, for each j below k, the weight of choosing j dice to beat the
// threshold, with the rest on it or below it and at most n−k below.
func (h highest) ways(below, on *big.Int) dense {
	// With d = n−k, rest is that weight for m dice, and edge is what one more
	// die would wrongly add to it: d dice below already, and the new one too.
	d, upTo := h.n-h.k, new(big.Int).Add(below, on)
	ways, rest, edge := newDense(int64(h.k), h.size), exp(upTo, d), exp(below, d+1)
	var factor, spare big.Int
	for m := d + 1; m <= h.n; m++ {
		rest.Sub(spare.Mul(rest, upTo), edge)
		ways[h.n-m].Mul(rest, &h.choose[h.n-m])
		spare.Mul(edge, factor.Mul(on, factor.SetInt64(int64(m))))
		edge.Quo(&spare, factor.SetInt64(int64(m-d)))
	}
	return ways
}

// addFlat is for thresholds with only the die's top range above them, which on a
// plain die is all. There U^j is a shift of w^j·(1−x^m)^j/(1−x)^j, so Horner's rule
// in 1/(1−x) serves them together, in about sides·k² steps. sum must be empty.
func (h highest) addFlat(ctx context.Context, sum dense, thresholds []threshold) error {
	top := h.die[len(h.die)-1]
	var a adder
	for j := h.k - 1; j >= 0; j-- {
		row, scale := binomials(j, j), exp(top.Weight, j)
		for i := range row {
			row[i].Mul(&row[i], scale)
			if i%2 == 1 {
				row[i].Neg(&row[i])
			}
		}
		for _, t := range thresholds {
			if ctx.Err() != nil {
				return ctx.Err()
			}
			from := max(top.Lo, t.value+1)
			at, m := int64(h.k)*(t.value-h.die.Lo())+int64(j)*(from-t.value), top.Hi-from+1
			for i := 0; i <= j && at < int64(len(sum)); i, at = i+1, at+m {
				a.add(&sum[at], &t.ways[j], &row[i])
			}
		}
		if j > 0 {
			sum.accumulate()
		}
	}
	return nil
}

// addUneven takes each threshold alone, by Horner's rule in U.
func (h highest) addUneven(ctx context.Context, sum dense, thresholds []threshold) error {
	if thresholds == nil {
		return nil
	}
	part := newDense(int64(len(sum)), h.size)
	for _, t := range thresholds {
		above := h.die[t.inRange:].Split(t.value + 1)[1:]
		steps, width := above.steps(t.value), int64(1)
		part[0].Set(&t.ways[h.k-1])
		for j := h.k - 2; j >= 0; j-- {
			width += h.die.Hi() - t.value
			if err := part[:width].addDie(ctx, steps); err != nil {
				return err
			}
			part[0].Set(&t.ways[j])
		}
		into := sum[int64(h.k)*(t.value-h.die.Lo()):]
		for i := range width {
			into[i].Add(&into[i], &part[i])
			part[i].SetInt64(0)
		}
	}
	return nil
}
