package odds

import (
	"referee/solver/odds/distribution"
	"referee/solver/odds/notation"
)

// thinTails cuts off each of the endless dice where that shifts their mean by at most epsilon.
func thinTails(tree *notation.Tree, epsilon float64) byDice {
	at := byDice{}
	for _, d := range endlessDice(tree.Left, tree.Right) {
		if d.Compounds() {
			at[d] = distribution.NewExploding(d.Final, d.Again).Cutoff(1, epsilon/float64(d.Count))
		} else {
			at[d] = distribution.NewExploding(d.Worth(d.Final), d.Worth(d.Again)).Cutoff(d.Count, epsilon)
		}
	}
	return at
}

// fineEpsilon keeps chances and means within ErrorBound. A chance is out by at
// most epsilon for each time that dice are rolled, and a mean by its sensitivity times that.
func fineEpsilon(tree *notation.Tree) float64 {
	var rolls, most float64
	for _, side := range []notation.Node{tree.Left, tree.Right} {
		if side == nil {
			continue
		}
		notation.Walk(side, func(n notation.Node, times int) {
			if _, ok := n.(*notation.Dice); ok {
				rolls += float64(times)
			}
		})
		factor, _ := sensitivity(side)
		most = max(most, factor)
	}
	return ErrorBound / 2 / max(most, rolls)
}

// sensitivity bounds how many times over a node passes on an error in its dice's means, and its own average size.
func sensitivity(n notation.Node) (factor, size float64) {
	switch n := notation.Ungrouped(n).(type) {
	case *notation.Negation:
		return sensitivity(n.Of)
	case *notation.Binary:
		factorA, a := sensitivity(n.Left)
		factorB, b := sensitivity(n.Right)
		switch n.Sign {
		case '*':
			return factorA*b + factorB*a, a * b
		case '/':
			return factorA + 2*a*factorB, a
		}
		return factorA + factorB, a + b
	case *notation.Pool:
		// A member that moves by one moves a sum by at most one, a count by two, and a run by the pool's size.
		for _, member := range n.Members {
			f, s := sensitivity(member)
			factor += f * float64(n.Repeats) * float64(n.Size()+1)
			size += (s + 1) * float64(n.Repeats)
		}
		return factor, size
	case *notation.Dice:
		if n.Endless() {
			face := max(n.Final.Span().Size(), n.Again.Span().Size())
			return 1, float64(n.Count) * n.Throws * (face + notation.UnexplodedSpan(n).Size())
		}
	}
	return 0, notation.Span(n).Size()
}
