package notation

import (
	"cmp"
	"fmt"
	"math"

	"referee/solver/odds/distribution"
)

// The limits of the notation.
const (
	MaxLength  = 200
	MaxTotal   = 1e15
	MaxDice    = 1000
	maxRepeats = 1000
	maxSides   = 1_000_000
	maxArmies  = 100
	// maxPoolDepth bounds planning, whose work doubles with each pool round an exploding die.
	maxPoolDepth = 6
)

// check refuses what could not be rolled, or would be past a limit. It weighs the dice on its way.
func (q *Tree) check() (err *Error) {
	dice := 0
	visit := func(n Node, times int) {
		if err != nil {
			return
		}
		switch n := n.(type) {
		case *Dice:
			dice += n.Count * times
			err = cmp.Or(q.checkCount(n, dice), q.checkEnds(n))
			if err == nil {
				err = q.checkTotal(n, n.At)
			}
		case *Pool:
			err = q.checkTotal(n, n.At)
		case *Binary:
			err = q.checkTotal(n, n.At)
		}
	}
	q.Walk(visit)
	if err != nil {
		return err
	}
	return q.checkTargets()
}

// checkTargets refuses a list that can only mean faces, as in "2d6 = 6,6": it has one
// face for each die, and a repeat or an impossible total among them.
func (q *Tree) checkTargets() *Error {
	targets, ok := q.Right.(*Targets)
	if !ok {
		return nil
	}
	dice, faces := 0, distribution.Span{Lo: math.Inf(1), Hi: math.Inf(-1)}
	for _, d := range DiceIn(q.Left) {
		if d.Counts() {
			return nil
		}
		dice += d.Kept(d.Count).Size()
		faces = distribution.Span{Lo: min(faces.Lo, d.die().Span().Lo), Hi: max(faces.Hi, d.die().Span().Hi)}
	}
	if pool, isPool := Ungrouped(q.Left).(*Pool); isPool && !pool.AddsAll() || dice < 2 || dice != len(targets.Ranges) {
		return nil
	}
	totals, listed, odd := Span(q.Left), map[int64]bool{}, false
	for _, r := range targets.Ranges {
		if r.Lo != r.Hi || !faces.Holds(r.Lo) {
			return nil
		}
		odd = odd || listed[r.Lo] || !totals.Holds(r.Lo)
		listed[r.Lo] = true
	}
	if !odd {
		return nil
	}
	err := q.ErrorAt(targets.At, "A list is of totals, and this one looks like a face for each die. To count the dice that show a face, use cs.")
	if d, ok := q.Left.(*Dice); ok && len(listed) == 1 {
		err.Fixes = []string{fmt.Sprintf("%scs%s = %d", d, Condition{"=", targets.Ranges[0].Lo}, dice)}
	}
	return err
}

func (q *Tree) checkCount(d *Dice, dice int) *Error {
	if dice > MaxDice {
		return q.ErrorAt(d.At, "That makes %d dice in all, and the limit is 1,000.", dice)
	}
	return nil
}

func (q *Tree) checkEnds(d *Dice) *Error {
	d.weigh()
	switch {
	case d.Final == nil && d.Again == nil:
		return q.ErrorAt(d.At, "Every face would be rerolled, so the roll would never end.")
	case d.Final == nil:
		return q.ErrorAt(d.ExplosionAt, "Every face would explode, so the roll would never end.")
	}
	return nil
}

func (q *Tree) checkTotal(n Node, at int) *Error {
	if UnexplodedSpan(n).Size() > MaxTotal {
		return q.ErrorAt(at, "The total could pass the limit of ±10^15.")
	}
	return nil
}
