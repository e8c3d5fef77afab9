package distribution

import (
	"context"
	"slices"
)

// Sum is the distribution of n dice added up.
func Sum(ctx context.Context, d Die, n int) (Dist, error) {
	if n == 1 {
		return d.Dist(), nil
	}
	all := exp(d.Weight(), n)
	width, mirrored := int64(n)*(d.Hi()-d.Lo()), d.Symmetric()
	if mirrored {
		width /= 2
	}
	f := newDense(width+1, all.BitLen())
	f[0].Set(exp(d[0].Weight, n))
	if err := f.raise(ctx, d.steps(d.Lo()), oneMinusX, n); err != nil {
		return Dist{}, err
	}
	sum := f.dist(int64(n)*d.Lo(), all)
	for i, total := range slices.Backward(sum.Totals) {
		if image := int64(n)*(d.Lo()+d.Hi()) - total; mirrored && image > total {
			sum.add(image, sum.Weights[i])
		}
	}
	return sum, nil
}

// Symmetric reports whether the die is the same from either end, as a sum of such dice then is.
func (d Die) Symmetric() bool {
	for i, r := range d {
		if image := d[len(d)-1-i]; r.Lo-d.Lo() != d.Hi()-image.Hi || r.Weight.Cmp(image.Weight) != 0 {
			return false
		}
	}
	return true
}

// PlusDice adds n dice to d, one at a time.
func (d Dist) PlusDice(ctx context.Context, each Die, n int) (Dist, error) {
	all := exp(each.Weight(), n)
	all.Mul(all, d.All)
	width, growth := d.Hi()-d.Lo()+1, each.Hi()-each.Lo()
	p := newDense(width+int64(n)*growth, all.BitLen())
	for i, total := range d.Totals {
		p[total-d.Lo()].Set(d.Weights[i])
	}
	steps := each.steps(each.Lo())
	for range n {
		width += growth
		if err := p[:width].addDie(ctx, steps); err != nil {
			return Dist{}, err
		}
	}
	return p.dist(d.Lo()+int64(n)*each.Lo(), all), nil
}
