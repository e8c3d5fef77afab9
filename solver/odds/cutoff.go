package odds

import (
	"context"
	"math"
	"slices"

	"referee/solver/odds/distribution"
	"referee/solver/odds/notation"
)

// ErrorBound is more than any figure can be out by when [Odds.Exact] is false.
const ErrorBound = 1e-13

// chartEpsilon is for when no reported figure needs the tail: it only has to be too thin to see.
const chartEpsilon = 1e-7

// Exploding dice have no highest total, so they are cut off: all their totals
// from some cutoff up count as that one. (Where [notation.Dice.Compounds], each
// die is cut off instead.) The answer stays exact if it is the same for every
// total from the cutoff up, whatever the other dice do. If not, the cutoff goes
// so high that the error is under ErrorBound.
type cutoffs struct {
	at byDice
	// harmless dice are cut off so high that no total of their side changes.
	harmless map[*notation.Dice]bool
	exact    bool
}

type byDice map[*notation.Dice]float64

func endlessDice(nodes ...notation.Node) []*notation.Dice {
	return slices.DeleteFunc(notation.DiceIn(nodes...), func(d *notation.Dice) bool { return !d.Endless() })
}

// closeCutoffs keep chances and means within ErrorBound.
func closeCutoffs(tree *notation.Tree) cutoffs {
	return cutoffs{at: thinTails(tree, fineEpsilon(tree))}
}

// exactCutoffs leave the chances exact, or a [Total]'s mean, if any do.
func exactCutoffs(ctx context.Context, tree *notation.Tree) (c cutoffs, exists bool) {
	sameTotal := byDice{}
	sameTotal.find(ctx, tree.Left, isPoint)
	sameTotal.find(ctx, tree.Right, isPoint)
	needed := sameTotal
	if tree.Right != nil {
		needed = byDice{}
		needed.find(ctx, tree.Left, sameAgainst(notation.Span(tree.Right)))
		needed.find(ctx, tree.Right, sameAgainst(notation.Span(tree.Left)))
	}
	c = cutoffs{harmless: map[*notation.Dice]bool{}, exact: true}
	for d, cutoff := range sameTotal {
		c.harmless[d] = needed[d] >= cutoff
	}
	if tree.Right == nil && !c.meanIsExact(tree.Left) || tree.Right != nil && len(needed) < len(endlessDice(tree.Left, tree.Right)) {
		return cutoffs{}, false
	}

	epsilon := chartEpsilon
	if !c.meanIsExact(tree.Left) || !c.meanIsExact(tree.Right) {
		epsilon = fineEpsilon(tree)
	}
	c.at = thinTails(tree, epsilon)
	for d, cutoff := range needed {
		c.at[d] = max(c.at[d], cutoff)
	}
	return c, true
}

// meanIsExact reports whether the cutoffs leave a node's mean alone. The mean
// of exploding dice is known, and it passes through sums and products since the
// dice are independent. Anything else takes its mean from the totals at hand.
func (c cutoffs) meanIsExact(n notation.Node) bool {
	exact := true
	notation.Walk(n, func(n notation.Node, _ int) {
		linear := true
		switch n := n.(type) {
		case *notation.Binary:
			linear = n.Sign != '/'
		case *notation.Dice:
			linear = n.Picks == nil
		case *notation.Pool:
			linear = n.AddsAll()
		}
		if !linear && slices.ContainsFunc(endlessDice(n), func(d *notation.Dice) bool { return !c.harmless[d] }) {
			exact = false
		}
	})
	return exact
}

// A sameness reports whether the answer is the same for all totals of some node that lie in a span.
type sameness func(distribution.Span) bool

func isPoint(s distribution.Span) bool { return s.Lo == s.Hi }

// sameAgainst is the sameness of one side of a comparison, whose other side lies in this span.
func sameAgainst(other distribution.Span) sameness {
	return func(s distribution.Span) bool { return isPoint(s) || s.Lo > other.Hi || s.Hi < other.Lo }
}

// find adds the least cutoff that leaves the answer alone, for each of the node's endless dice that has one.
// Each holds whatever the other dice do, so they also hold together.
func (found byDice) find(ctx context.Context, n notation.Node, same sameness) {
	if len(endlessDice(n)) == 0 || ctx.Err() != nil {
		return
	}
	switch n := notation.Ungrouped(n).(type) {
	case *notation.Negation:
		found.find(ctx, n.Of, func(s distribution.Span) bool { return same(s.Negated()) })
	case *notation.Binary:
		left, right := notation.Span(n.Left), notation.Span(n.Right)
		found.find(ctx, n.Left, func(s distribution.Span) bool { return same(s.With(n.Sign, right)) })
		found.find(ctx, n.Right, func(s distribution.Span) bool { return same(left.With(n.Sign, s)) })
	case *notation.Pool:
		for _, member := range n.Members {
			found.find(ctx, member, sameInPool(n, same))
		}
	case *notation.Dice:
		found.bisect(n, same)
	}
}

// sameInPool turns a pool's sameness into a member's. If that changes but stays above some value, then either
// the kept values do not change, or both before and after one of them is above that value.
func sameInPool(p *notation.Pool, same sameness) sameness {
	kept := p.KeptSpan()
	others := kept.Times(p.Kept(p.Size()).Size() - 1)
	return func(s distribution.Span) bool {
		switch {
		case isPoint(s), s.Lo > kept.Hi, s.Hi < kept.Lo:
			return true
		case p.Pattern != notation.NoPattern:
			return false
		case p.Success != nil:
			edges := p.Edges()
			return len(edges) == 0 || s.Hi < float64(edges[0]) || s.Lo >= float64(edges[len(edges)-1])
		}
		return same(others.With('+', distribution.Span{Lo: s.Lo, Hi: kept.Hi})) || same(others.With('+', distribution.Span{Lo: kept.Lo, Hi: s.Hi}))
	}
}

func (found byDice) bisect(d *notation.Dice, same sameness) {
	sameFrom := func(total float64) bool { return same(distribution.Span{Lo: total, Hi: math.Inf(1)}) }
	least := notation.Span(d).Lo
	lo, hi := least, 2*notation.MaxTotal
	if !sameFrom(hi) {
		return
	}
	for lo < hi {
		if mid := math.Floor((lo + hi) / 2); sameFrom(mid) {
			hi = mid
		} else {
			lo = mid + 1
		}
	}
	if kept := float64(d.Kept(d.Count).Size()); d.Compounds() {
		hi -= least / kept * (kept - 1) // the other kept dice bring at least this
	}
	found[d] = hi
}
