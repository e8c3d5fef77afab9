package odds

import (
	"context"
	"fmt"
	"math/big"
	"slices"
	"time"

	"referee/solver/odds/cost"
	"referee/solver/odds/distribution"
	"referee/solver/odds/notation"
)

// The most that a question may take. The program's own memory counts, so the limit is one that a host can see.
const (
	maxTime       = 2 * time.Second
	memoryLimit   = 64 << 20
	programMemory = 18 << 20
	maxMemory     = memoryLimit - programMemory
)

// A Calculation is a question's odds, planned but not yet worked out.
type Calculation struct {
	// Time and Memory, in bytes, are estimates.
	Time   time.Duration
	Memory int64

	tree        *notation.Tree
	left, right step
	cutoffs     cutoffs
}

// Plan estimates the question's odds, and refuses what would take over about 2 s or 64 MiB. Where exploding
// dice have exact odds that would take more, it plans them within [ErrorBound]. Its error is an [*Error], or that of ctx.
func (q *Question) Plan(ctx context.Context) (*Calculation, error) {
	c, fault := q.plan(ctx)
	if fault != nil {
		fault.Fixes = slices.DeleteFunc(fault.Fixes, func(fix string) bool { return !works(ctx, fix) })
	}
	switch {
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case fault != nil:
		return nil, fault
	}
	return c, nil
}

func (q *Question) plan(ctx context.Context) (*Calculation, *notation.Error) {
	if err := checkCalculable(&q.tree); err != nil {
		return nil, err
	}
	if exact, exists := exactCutoffs(ctx, &q.tree); exists {
		c, err := planWith(&q.tree, exact)
		if err == nil || len(exact.at) == 0 {
			return c, err
		}
	}
	return planWith(&q.tree, closeCutoffs(&q.tree))
}

func checkCalculable(tree *notation.Tree) *notation.Error {
	for _, d := range notation.DiceIn(tree.Left, tree.Right) {
		switch at := d.ExplosionAt; {
		case d.Again == nil:
		case d.Pattern != notation.NoPattern && (d.Explosion == notation.ExtraDie || d.Ceiling == nil):
			return tree.ErrorAt(d.PatternAt, "The odds of a %s can't be worked out for dice that explode without limit, though they can be rolled.", d.Pattern)
		case d.Explosion == notation.ExtraDie && d.Picks != nil:
			return tree.ErrorAt(at, "The odds of keeping or dropping among the extra dice of ! can't be worked out exactly. "+
				"With !!, each explosion adds to its own die, and they can.").Suggest(at, at, "!")
		case d.Compounds() && d.Again.Lo() < 0, !d.Compounds() && d.Worth(d.Again).Lo() < 0:
			return tree.ErrorAt(at, "The odds of dice that explode on a negative face, or on one that takes away, can't be worked out, though they can be rolled.")
		}
	}
	return nil
}

func planWith(tree *notation.Tree, cutoffs cutoffs) (*Calculation, *notation.Error) {
	c := &Calculation{tree: tree, left: cutoffs.plan(tree.Left), cutoffs: cutoffs}
	if tree.Right != nil {
		c.right = cutoffs.plan(tree.Right)
	}
	nanos, bytes := cost.Compare(c.left.Estimate, c.right.Estimate)
	// An estimate that overflows may not be a number.
	if fits := 0 <= nanos && nanos <= float64(maxTime) && bytes <= maxMemory; !fits {
		return nil, &notation.Error{Cause: fmt.Sprintf("That is too big to work out exactly: the limit is about %v and %d MiB. "+
			"Use fewer dice, fewer sides or smaller numbers.", maxTime, memoryLimit>>20)}
	}
	c.Time, c.Memory = time.Duration(nanos), int64(bytes)
	return c, nil
}

// Odds is the answer to a question.
type Odds struct {
	// Right is nil for a [Total], and so are the chances. For a list of totals it is the first of them.
	Left, Right *Distribution
	// Win, Tie and Lose are the chances that the left side is higher, level and lower.
	Win, Tie, Lose *big.Rat
	// Chance is that of passing a [Test] or winning a [Contest].
	Chance *big.Rat
	// Exact is false when the chances, or a [Total]'s mean, are only within [ErrorBound].
	Exact bool
	// Goal is set when dice are compared with a fixed number, or a list of them.
	Goal *Goal
}

// A Goal is the totals with which a roll passes or wins.
type Goal struct {
	Roll *Distribution
	// Words is such as "15 or more".
	Words string
	Meets func(total int64) bool
}

// Run works out the odds. It fails only if ctx ends.
func (c *Calculation) Run(ctx context.Context) (Odds, error) {
	left, err := c.left.run(ctx)
	if err != nil {
		return Odds{}, err
	}
	o := Odds{Left: c.distribution(c.tree.Left, left), Exact: c.cutoffs.exact}
	if c.tree.Right == nil {
		return o, nil
	}
	right, err := c.right.run(ctx)
	if err != nil {
		return Odds{}, err
	}
	o.Right = c.distribution(c.tree.Right, right)
	o.Win, o.Tie, o.Lose, err = distribution.Compare(ctx, left, right)
	if err != nil {
		return Odds{}, err
	}
	if targets, ok := c.tree.Right.(*notation.Targets); ok {
		o.Chance, o.Goal = left.Chance(targets.Matches), &Goal{o.Left, targets.String(), targets.Matches}
		return o, nil
	}
	o.Chance = new(big.Rat)
	for lead, chance := range map[int64]*big.Rat{-1: o.Lose, 0: o.Tie, 1: o.Win} {
		if c.tree.Op.Holds(lead, 0) {
			o.Chance.Add(o.Chance, chance)
		}
	}
	switch {
	case notation.Fixed(c.tree.Right):
		o.Goal = goalOf(o.Left, c.tree.Op, right.Lo())
	case notation.Fixed(c.tree.Left):
		o.Goal = goalOf(o.Right, c.tree.Op.Mirrored(), left.Lo())
	}
	return o, nil
}

func goalOf(roll *Distribution, op notation.Operator, total int64) *Goal {
	condition := notation.Condition{Op: op, Value: total}
	return &Goal{roll, condition.Words(), condition.Matches}
}
