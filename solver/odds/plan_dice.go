package odds

import (
	"context"
	"math/big"
	"slices"

	"referee/solver/odds/cost"
	"referee/solver/odds/distribution"
	"referee/solver/odds/notation"
)

// A dieStep is a way to work out one die, or one member of a pool.
type dieStep struct {
	cost.Die
	// known is the die itself, if it took no work.
	known distribution.Die
	// run also returns the mean, which the die does not show if it was cut off.
	run func(context.Context) (distribution.Die, *big.Rat, error)
}

func knownDie(d distribution.Die) dieStep {
	return dieStep{cost.DieOf(d), d, func(context.Context) (distribution.Die, *big.Rat, error) { return d, d.Mean(), nil }}
}

// reduced maps the die to at most so many faces, in a span.
func (s dieStep) reduced(f func(distribution.Die) distribution.Die, faces int, span distribution.Span) dieStep {
	if s.known != nil {
		return knownDie(f(s.known))
	}
	return dieStep{Die: s.Reduced(faces, span), run: func(ctx context.Context) (distribution.Die, *big.Rat, error) {
		d, _, err := s.run(ctx)
		if err != nil {
			return nil, nil, err
		}
		d = f(d)
		return d, d.Mean(), nil
	}}
}

func (c cutoffs) planDice(d *notation.Dice) step {
	if d.Again == nil {
		return planTally(&d.Tally, []group{{knownDie(d.Clamped(d.Final)), d.Count}})
	}
	if d.Compounds() {
		return planTally(&d.Tally, []group{{c.compoundDie(d), d.Count}})
	}
	each := distribution.NewExploding(d.Worth(d.Final), d.Worth(d.Again))
	if each.Again == nil {
		return planSum(group{knownDie(each.Final), d.Count})
	}
	return planExploding(each, d.Count, c.at[d])
}

func planExploding(each distribution.Exploding, n int, cutoff float64) step {
	return step{cost.ExplodingSum(each, n, cutoff), func(ctx context.Context) (distribution.Dist, error) {
		d, err := each.Sum(ctx, n, int64(cutoff))
		d.Mean = scaled(each.Mean(), n)
		return d, err
	}}
}

// compoundDie is one "!!" die with all its explosions, after min and max.
func (c cutoffs) compoundDie(d *notation.Dice) dieStep {
	each := distribution.NewExploding(d.Final, d.Again)
	if each.Again == nil {
		return knownDie(d.Clamped(each.Final))
	}
	// A max or a count cannot tell apart the values from some point up.
	cutoff := c.at[d]
	switch {
	case d.Ceiling != nil:
		cutoff = float64(*d.Ceiling)
	case d.Success != nil:
		cutoff = float64(slices.Max(append(d.Edges(), each.Final.Lo())))
	case d.Floor != nil:
		cutoff = max(cutoff, float64(*d.Floor))
	}
	s := planExploding(each, 1, max(cutoff, float64(each.Final.Lo()+1)))
	shape := s.ExplodedDie(each)
	shape.Span = d.ClampedSpan(s.Span)
	return dieStep{Die: shape, run: func(ctx context.Context) (distribution.Die, *big.Rat, error) {
		totals, err := s.run(ctx)
		if err != nil {
			return nil, nil, err
		}
		raw := totals.Die()
		die := d.Clamped(raw)
		mean := die.Mean()
		if d.Endless() {
			mean.Add(mean, meanOf('-', totals.Mean, raw.Mean())) // what was cut off
		}
		return die, mean, nil
	}}
}

// planPool takes members that are written alike as one group of dice.
func (c cutoffs) planPool(p *notation.Pool) step {
	var groups []group
	var texts []string
	for _, member := range p.Members {
		text := notation.Text(member)
		if i := slices.Index(texts, text); i >= 0 {
			groups[i].count += p.Repeats
			continue
		}
		texts = append(texts, text)
		groups = append(groups, group{c.memberDie(member), p.Repeats})
	}
	return planTally(&p.Tally, groups)
}

func (c cutoffs) memberDie(member notation.Node) dieStep {
	if d, ok := notation.Ungrouped(member).(*notation.Dice); ok && d.Count == 1 && d.Again == nil && d.Pattern == notation.NoPattern {
		return knownDie(d.Worth(d.Final))
	}
	s := c.plan(member)
	return dieStep{Die: s.Die(), run: func(ctx context.Context) (distribution.Die, *big.Rat, error) {
		d, err := s.run(ctx)
		return d.Die(), d.Mean, err
	}}
}
