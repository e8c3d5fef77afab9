package odds

import (
	"context"
	"time"
)

// check refuses what could not be rolled, or would be past a limit.
func (q *Question) check() (err *Error) {
	dice := 0
	visit := func(n node) {
		if err != nil {
			return
		}
		switch n := n.(type) {
		case *pool:
			if dice += n.count; dice > maxDice {
				err = errorAt(q.text, n.at, "That makes %d dice in all, and the limit is 1,000.", dice)
			} else {
				err = q.checkPool(n)
			}
		case *binary:
			err = q.checkArithmetic(n)
		}
	}
	walk(q.left, visit)
	walk(q.right, visit)
	return err
}

const pastLimit = "The total could pass the limit of ±10^15."

func (q *Question) checkPool(p *pool) *Error {
	switch p.weigh(); {
	case p.stop == nil && p.burst == nil:
		return errorAt(q.text, p.at, "Every face would be rerolled, so the roll would never end.")
	case p.stop == nil:
		return errorAt(q.text, p.bangAt, "Every face would explode, so the roll would never end.")
	case p.calmSpan().size() > maxTotal:
		return errorAt(q.text, p.at, pastLimit)
	}
	return nil
}

func (q *Question) checkArithmetic(b *binary) *Error {
	if divisor := spanOf(b.right, (*pool).span); b.sign == '/' && divisor.lo <= 0 && divisor.hi >= 0 {
		// Zero may fall in a gap, as it does between the totals of 2*1d2-3.
		isZero := &Question{text: q.text, left: b.right, op: "=", right: &number{0}}
		var odds Odds
		if calculation, err := isZero.Plan(); err == nil && calculation.Time <= 2*time.Millisecond {
			odds, _ = calculation.Run(context.Background()) // only a context can fail it
		}
		switch {
		case odds.Chance != nil && odds.Chance.Sign() > 0:
			return errorAt(q.text, b.at, "What this divides by can be zero.")
		case !odds.Exact:
			return errorAt(q.text, b.at, "What this divides by may be zero. Keep it above zero, or below.")
		}
	}
	if spanOf(b, (*pool).calmSpan).size() > maxTotal {
		return errorAt(q.text, b.at, pastLimit)
	}
	return nil
}
