package notation

import "cmp"

// The limits of the notation.
const (
	MaxLength  = 200
	MaxTotal   = 1e15
	maxDice    = 1000
	maxRepeats = 1000
	maxSides   = 1_000_000
	maxArmies  = 100
)

// check refuses what could not be rolled, or would be past a limit. It weighs the dice on its way.
func (q *Question) check() (err *Error) {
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
	return err
}

func (q *Question) checkCount(d *Dice, dice int) *Error {
	if dice > maxDice {
		return q.ErrorAt(d.At, "That makes %d dice in all, and the limit is 1,000.", dice)
	}
	return nil
}

func (q *Question) checkEnds(d *Dice) *Error {
	d.weigh()
	switch {
	case d.Final == nil && d.Again == nil:
		return q.ErrorAt(d.At, "Every face would be rerolled, so the roll would never end.")
	case d.Final == nil:
		return q.ErrorAt(d.ExplosionAt, "Every face would explode, so the roll would never end.")
	}
	return nil
}

func (q *Question) checkTotal(n Node, at int) *Error {
	if UnexplodedSpan(n).Size() > MaxTotal {
		return q.ErrorAt(at, "The total could pass the limit of ±10^15.")
	}
	return nil
}
