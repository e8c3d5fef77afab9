package odds

import (
	"context"

	"referee/solver/odds/cost"
	"referee/solver/odds/distribution"
	"referee/solver/odds/notation"
)

// A group is so many dice of one kind.
type group struct {
	dieStep
	count int
}

// planTally chooses how to turn dice into one total. Dealing them out face by face can do anything, but is the slowest.
func planTally(t *notation.Tally, groups []group) step {
	dice := 0
	for _, g := range groups {
		dice += g.count
	}
	kept, alike := t.Kept(dice), len(groups) == 1
	switch keepsAll := kept.Size() == dice; {
	case t.Pattern != notation.NoPattern:
		return planPattern(t.Pattern, groups, kept, alike && keepsAll).withOwnMean()
	case keepsAll:
		s := planSum(groups[0].scored(t))
		for _, g := range groups[1:] {
			s = planPairs('+', s, planSum(g.scored(t)))
		}
		return s
	case t.Success != nil:
		return planKeptCount(t, groups, kept).withOwnMean()
	case alike && (kept.Lo == 0 || kept.Hi == dice):
		return planKeep(groups[0], kept).withOwnMean()
	}
	return planDealtSum(groups, kept).withOwnMean()
}

func (g group) scored(t *notation.Tally) group {
	if t.Success == nil {
		return g
	}
	return group{g.reduced(t.Scored, int(t.ScoreSpan().Width()), t.ScoreSpan()), g.count}
}

// planSum deals the dice out only if their faces are so far apart that most totals cannot come up.
func planSum(g group) step {
	s := g.sumBy(cost.Sum(g.Die, g.count), distribution.Sum)
	if g.count == 1 || g.Consecutive() {
		return s
	}
	all := distribution.Ranks{Hi: g.count}
	deal := func(ctx context.Context, die distribution.Die, n int) (distribution.Dist, error) {
		return distribution.DealSum(ctx, distribution.Pool{Groups: []distribution.Group{{Die: die, Count: n}}, Kept: all}, ownValue)
	}
	return better(s, g.sumBy(cost.DealSum(shapeOf([]group{g}, all), g.Span), deal))
}

// sumBy adds up the dice with one algorithm or another. The mean comes from the die's, which allows for any cutoff.
func (g group) sumBy(e cost.Estimate, add func(context.Context, distribution.Die, int) (distribution.Dist, error)) step {
	return step{e, func(ctx context.Context) (distribution.Dist, error) {
		die, mean, err := g.run(ctx)
		if err != nil {
			return distribution.Dist{}, err
		}
		sum, err := add(ctx, die, g.count)
		sum.Mean = scaled(mean, g.count)
		return sum, err
	}}
}

// planKeep is for like dice that are kept at one end. The lowest are the highest of their negations.
func planKeep(g group, kept distribution.Ranks) step {
	highest := kept.Lo > 0
	s := step{cost.KeepHighest(g.Die, g.count, kept.Size(), highest), func(ctx context.Context) (distribution.Dist, error) {
		die, _, err := g.run(ctx)
		if err != nil {
			return distribution.Dist{}, err
		}
		if highest {
			return distribution.KeepHighest(ctx, die, g.count, kept.Size())
		}
		mirrored, err := distribution.KeepHighest(ctx, die.Negated(), g.count, kept.Size())
		if err != nil {
			return distribution.Dist{}, err
		}
		return mirrored.Negated(), nil
	}}
	if g.Consecutive() {
		return s
	}
	return better(s, planDealtSum([]group{g}, kept))
}

func planPattern(pattern notation.Pattern, groups []group, kept distribution.Ranks, allAlike bool) step {
	shape, g := shapeOf(groups, kept), groups[0]
	switch fair := allAlike && g.Even; {
	case pattern == notation.Match && fair:
		return step{cost.FairMatch(g.Faces, g.count), func(ctx context.Context) (distribution.Dist, error) {
			return distribution.FairMatch(ctx, g.known.Faces(), g.count)
		}}
	case pattern == notation.Match:
		return planDeal(groups, kept, cost.DealMatch(shape), distribution.DealMatch)
	case fair && g.Consecutive():
		return step{cost.FairRun(g.Faces, g.count), func(ctx context.Context) (distribution.Dist, error) {
			return distribution.FairRun(ctx, g.known.Faces(), g.count)
		}}
	}
	return planDeal(groups, kept, cost.DealRun(shape), distribution.DealRun)
}

// planKeptCount deals out bands of faces that score alike, in place of each face.
func planKeptCount(t *notation.Tally, groups []group, kept distribution.Ranks) step {
	bands := len(t.Edges()) + 1
	banded := make([]group, len(groups))
	for i, g := range groups {
		banded[i] = group{g.reduced(t.Banded, bands, distribution.Span{Hi: float64(bands - 1)}), g.count}
	}
	return planDeal(banded, kept, cost.DealSum(shapeOf(banded, kept), t.ScoreSpan()), summing(t.Score))
}

func planDealtSum(groups []group, kept distribution.Ranks) step {
	shape := shapeOf(groups, kept)
	return planDeal(groups, kept, cost.DealSum(shape, shape.Span()), summing(ownValue))
}

func ownValue(face int64) int64 { return face }

// A dealer is one of the Deal functions of package distribution.
type dealer func(context.Context, distribution.Pool) (distribution.Dist, error)

func summing(score func(face int64) int64) dealer {
	return func(ctx context.Context, p distribution.Pool) (distribution.Dist, error) {
		return distribution.DealSum(ctx, p, score)
	}
}

func shapeOf(groups []group, kept distribution.Ranks) cost.Pool {
	shape := cost.Pool{Kept: kept}
	for _, g := range groups {
		shape.Groups = append(shape.Groups, cost.Group{Die: g.Die, Count: g.count})
	}
	return shape
}

func planDeal(groups []group, kept distribution.Ranks, e cost.Estimate, deal dealer) step {
	return step{e, func(ctx context.Context) (distribution.Dist, error) {
		pool := distribution.Pool{Kept: kept}
		for _, g := range groups {
			die, _, err := g.run(ctx)
			if err != nil {
				return distribution.Dist{}, err
			}
			pool.Groups = append(pool.Groups, distribution.Group{Die: die, Count: g.count})
		}
		return deal(ctx, pool)
	}}
}
