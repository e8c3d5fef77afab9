package odds

import (
	"context"
	"math"
	"math/big"

	"referee/solver/odds/cost"
	"referee/solver/odds/distribution"
	"referee/solver/odds/notation"
)

// A step is a way to work out a distribution and its mean, with what that will take.
type step struct {
	cost.Estimate
	run func(context.Context) (distribution.Dist, error)
}

// then adds more work on the result. The estimate is of the whole.
func (s step) then(e cost.Estimate, f func(context.Context, distribution.Dist) (distribution.Dist, error)) step {
	return step{e, func(ctx context.Context) (distribution.Dist, error) {
		d, err := s.run(ctx)
		if err != nil {
			return distribution.Dist{}, err
		}
		return f(ctx, d)
	}}
}

func (s step) withOwnMean() step {
	return s.then(s.WithOwnMean(), func(_ context.Context, d distribution.Dist) (distribution.Dist, error) { return d.WithOwnMean(), nil })
}

// fixed reports whether nothing in the step is left to chance.
func (s step) fixed() bool { return s.Bits == 0 && s.Width() == 1 }

// better is the quicker of two steps to one result, unless only the other fits in memory.
func better(a, b step) step {
	aFits, bFits := a.Peak <= maxMemory, b.Peak <= maxMemory
	if bFits && (!aFits || b.Nanos < a.Nanos) {
		return b
	}
	return a
}

func (c cutoffs) plan(n notation.Node) (s step) {
	switch n := notation.Ungrouped(n).(type) {
	case *notation.Number:
		s = planNumber(n.Value)
	case *notation.Targets:
		s = planNumber(n.Ranges[0].Lo)
	case *notation.Negation:
		of := c.plan(n.Of)
		s = of.then(of.Negated(), func(_ context.Context, d distribution.Dist) (distribution.Dist, error) { return d.Negated(), nil })
	case *notation.Binary:
		s = c.planArithmetic(n)
	case *notation.Battle:
		s = planBattle(n)
	case *notation.Pool:
		s = c.planPool(n)
	case *notation.Dice:
		s = c.planDice(n)
	}
	// Past this, explosions could overflow an integer.
	if s.Size() > 4*notation.MaxTotal {
		s.Nanos = math.Inf(1)
	}
	return s
}

func planNumber(value int64) step {
	return step{cost.Number(value), func(context.Context) (distribution.Dist, error) {
		return distribution.Fair(value, value).Dist().WithOwnMean(), nil
	}}
}

func planBattle(b *notation.Battle) step {
	fight := func(ctx context.Context) (distribution.Dist, error) {
		return distribution.Risk(ctx, b.Attackers, b.Defenders)
	}
	return step{cost.Risk(b.Attackers, b.Defenders, distribution.RiskPerArmy), fight}.withOwnMean()
}

func (c cutoffs) planArithmetic(n *notation.Binary) step {
	left := c.plan(n.Left)
	s := planPairs(n.Sign, left, c.plan(n.Right))
	d, isDice := notation.Ungrouped(n.Right).(*notation.Dice)
	switch addsUp := isDice && d.Again == nil && d.Picks == nil && d.Pattern == notation.NoPattern; {
	case n.Sign == '/':
		return s.withOwnMean()
	case n.Sign == '+' && addsUp:
		return better(s, planPlusDice(left, d.Worth(d.Final), d.Count))
	case n.Sign == '-' && addsUp:
		return better(s, planPlusDice(left, d.Worth(d.Final).Negated(), d.Count))
	}
	return s
}

// planPairs takes every pair of totals, or with a fixed number just moves the other side's.
func planPairs(sign rune, a, b step) step {
	span := a.With(sign, b.Span)
	moves, dense := b.fixed() || a.fixed() && sign != '/', span.Width() <= 2*a.Points*b.Points
	estimate := cost.PairsSparse
	if moves {
		estimate = cost.Mapped
	} else if dense {
		estimate = cost.PairsDense
	}
	return a.then(estimate(sign, a.Estimate, b.Estimate), func(ctx context.Context, x distribution.Dist) (d distribution.Dist, err error) {
		y, err := b.run(ctx)
		switch {
		case err != nil:
			return d, err
		case b.fixed():
			d = x.Mapped(func(total int64) int64 { return distribution.Arithmetic(sign, total, y.Lo()) })
		case moves:
			d = y.Mapped(func(total int64) int64 { return distribution.Arithmetic(sign, x.Lo(), total) })
		case dense:
			d, err = distribution.PairsDense(ctx, sign, x, y, span)
		default:
			d, err = distribution.PairsSparse(ctx, sign, x, y)
		}
		d.Mean = meanOf(sign, x.Mean, y.Mean)
		return d, err
	})
}

// planPlusDice adds plain dice one at a time, which beats taking pairs when they have many sides.
func planPlusDice(a step, each distribution.Die, n int) step {
	return a.then(cost.PlusDice(a.Estimate, each, n), func(ctx context.Context, d distribution.Dist) (distribution.Dist, error) {
		sum, err := d.PlusDice(ctx, each, n)
		sum.Mean = meanOf('+', d.Mean, scaled(each.Mean(), n))
		return sum, err
	})
}

// meanOf is nil for a division, whose rounding needs the whole distribution.
func meanOf(sign rune, a, b *big.Rat) *big.Rat {
	switch sign {
	case '+':
		return new(big.Rat).Add(a, b)
	case '-':
		return new(big.Rat).Sub(a, b)
	case '*':
		return new(big.Rat).Mul(a, b)
	}
	return nil
}

func scaled(r *big.Rat, n int) *big.Rat { return new(big.Rat).Mul(r, big.NewRat(int64(n), 1)) }
