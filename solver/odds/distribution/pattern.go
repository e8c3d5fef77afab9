package distribution

import (
	"context"
	"math/big"
)

// FairMatch is the distribution of the most dice that show one face, among n fair dice with so many sides.
func FairMatch(ctx context.Context, sides int64, n int) (Dist, error) {
	all := exp(big.NewInt(sides), n)
	out, choose := Dist{All: all}, binomials(n, n)
	fewer := new(big.Int) // the rolls with no face k times or more
	for k := 1; k <= n/2; k++ {
		atMost, err := noFaceMoreThan(ctx, k, sides, n)
		if err != nil {
			return Dist{}, err
		}
		out.add(int64(k), new(big.Int).Sub(atMost, fewer))
		fewer = atMost
	}
	// Only one face can be on over half of the dice: choose it and them, and the rest are anything else.
	for k := n/2 + 1; k <= n; k++ {
		ways := exp(big.NewInt(sides-1), n-k)
		ways.Mul(ways, &choose[k])
		out.add(int64(k), ways.Mul(ways, big.NewInt(sides)))
	}
	return out, nil
}

// noFaceMoreThan counts the rolls of n dice that show no face more than k times.
//
// With a[m] that count for m dice, the exponential generating function f of a
// is P^sides, where P is e^x cut off after x^k. So f′·P = sides·P′·f, and term by term
// a[m+1] is the sum for i from 1 to k of (sides·C(m, i−1) − C(m, i))·a[m+1−i].
func noFaceMoreThan(ctx context.Context, k int, sides int64, n int) (*big.Int, error) {
	a, choose := make([]big.Int, n+1), make([]big.Int, k+1)
	a[0].SetInt64(1)
	choose[0].SetInt64(1)
	var add adder
	var factor big.Int
	s := big.NewInt(sides)
	for m := range n {
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		// Going down lets choose move on to row m+1 of Pascal's triangle in place.
		for i := min(k, m+1); i >= 1; i-- {
			factor.Mul(s, &choose[i-1])
			factor.Sub(&factor, &choose[i])
			if factor.Sign() != 0 {
				add.add(&a[m+1], &a[m+1-i], &factor)
			}
			choose[i].Add(&choose[i], &choose[i-1])
		}
	}
	return &a[n], nil
}

// FairRun is the distribution of the longest run of consecutive faces, among n fair dice numbered 1 to sides.
//
// A run depends only on which faces show. So for each j it counts the sets of j
// faces by their longest run, times the rolls that show just a given j faces.
func FairRun(ctx context.Context, sides int64, n int) (Dist, error) {
	most := int(min(int64(n), sides))
	rolls, err := surjections(ctx, n, most)
	if err != nil {
		return Dist{}, err
	}
	all := exp(big.NewInt(sides), n)
	weights := newDense(int64(most), all.BitLen())
	var add adder
	var exactly big.Int
	for j := 1; j <= most; j++ {
		sets, shorter := newFaceSets(int(sides), j), new(big.Int)
		for length := 1; length <= j; length++ {
			if ctx.Err() != nil {
				return Dist{}, ctx.Err()
			}
			atMost := sets.noRunLongerThan(length)
			add.add(&weights[length-1], exactly.Sub(atMost, shorter), &rolls[j])
			shorter = atMost
		}
	}
	return weights.dist(1, all), nil
}

// surjections counts, for each j up to most, the rolls of n dice that show each
// of j given faces and no other. The last die's face is either new or not.
func surjections(ctx context.Context, n, most int) ([]big.Int, error) {
	rolls := make([]big.Int, most+1)
	rolls[0].SetInt64(1)
	var either, faces big.Int
	for dice := 1; dice <= n; dice++ {
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		for j := min(dice, most); j >= 1; j-- {
			either.Add(&rolls[j], &rolls[j-1])
			rolls[j].Mul(&either, faces.SetInt64(int64(j)))
		}
		rolls[0].SetInt64(0)
	}
	return rolls, nil
}

// faceSets counts sets of j faces. The faces that are left out make gaps, one
// more than there are of them, and a set is a way to share j faces among the gaps.
type faceSets struct {
	// chooseGaps[i] is the ways to choose i gaps, and share[m] the ways to share m faces among them all.
	chooseGaps, share []big.Int
}

func newFaceSets(sides, j int) faceSets {
	gaps := sides - j + 1
	share := make([]big.Int, j+1)
	share[0].SetInt64(1)
	for m := 1; m <= j; m++ {
		share[m].Mul(&share[m-1], big.NewInt(int64(gaps+m-1)))
		share[m].Quo(&share[m], big.NewInt(int64(m)))
	}
	return faceSets{binomials(gaps, min(j/2, gaps)), share}
}

// noRunLongerThan is by inclusion and exclusion of the gaps that hold more.
func (s faceSets) noRunLongerThan(length int) *big.Int {
	var sum, ways big.Int
	for i, left := 0, len(s.share)-1; i < len(s.chooseGaps) && left >= 0; i, left = i+1, left-length-1 {
		ways.Mul(&s.chooseGaps[i], &s.share[left])
		if i%2 == 1 {
			ways.Neg(&ways)
		}
		sum.Add(&sum, &ways)
	}
	return &sum
}
