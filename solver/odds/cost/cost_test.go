package cost

import (
	"math/rand/v2"
	"slices"
	"testing"

	"referee/solver/odds/distribution"
)

func randomDie(r *rand.Rand) distribution.Die {
	if r.IntN(2) == 0 {
		return distribution.Fair(1, 2+r.Int64N(11))
	}
	faces := []int64{0, 1}
	for range r.IntN(5) {
		faces = append(faces, r.Int64N(20)-4)
	}
	return distribution.WithFaces(faces)
}

// Every later estimate is built on the shape of an earlier one, so a shape must never be too small.
func TestAnEstimateHasRoomForTheRealDistribution(t *testing.T) {
	r, ctx := rand.New(rand.NewPCG(1, 2)), t.Context()
	for range 200 {
		die, other, n, sides := randomDie(r), randomDie(r), 2+r.IntN(6), 2+r.Int64N(9)
		k := 1 + r.IntN(n-1)
		pool := distribution.Pool{Groups: []distribution.Group{{Die: die, Count: n}, {Die: other, Count: 1}}, Kept: distribution.Ranks{Lo: 1, Hi: 1 + k}}
		shape := Pool{Groups: []Group{{DieOf(die), n}, {DieOf(other), 1}}, Kept: pool.Kept}
		exploding, cutoff := distribution.NewExploding(distribution.Fair(1, sides-1), distribution.Fair(sides, sides)), int64(n)*sides
		a, b := Sum(DieOf(die), 1), Sum(DieOf(other), 1)

		check := func(name string, e Estimate) func(distribution.Dist, error) {
			return func(d distribution.Dist, err error) {
				if err != nil {
					t.Fatalf("%s: %v", name, err)
				}
				points, bits := float64(len(d.Totals)), distribution.Log2(d.All)
				if !e.Holds(d.Lo()) || !e.Holds(d.Hi()) || e.Points < points || e.Bits < bits-1e-6 || e.Peak < e.Held {
					t.Fatalf("%s of %d dice: %+v for %v totals from %d to %d, of %v bits", name, n, e, points, d.Lo(), d.Hi(), bits)
				}
			}
		}
		check("Sum", Sum(DieOf(die), n))(distribution.Sum(ctx, die, n))
		check("KeepHighest", KeepHighest(DieOf(die), n, k, true))(distribution.KeepHighest(ctx, die, n, k))
		check("ExplodingSum", ExplodingSum(exploding, n, float64(cutoff)))(exploding.Sum(ctx, n, cutoff))
		check("FairMatch", FairMatch(float64(sides), n))(distribution.FairMatch(ctx, sides, n))
		check("FairRun", FairRun(float64(sides), n))(distribution.FairRun(ctx, sides, n))
		check("DealSum", DealSum(shape, shape.Span()))(distribution.DealSum(ctx, pool, func(face int64) int64 { return face }))
		check("DealMatch", DealMatch(shape))(distribution.DealMatch(ctx, pool))
		check("DealRun", DealRun(shape))(distribution.DealRun(ctx, pool))
		check("PairsDense", PairsDense('-', a, b))(distribution.PairsDense(ctx, '-', die.Dist(), other.Dist(), a.With('-', b.Span)))
		check("PairsSparse", PairsSparse('*', a, b))(distribution.PairsSparse(ctx, '*', die.Dist(), other.Dist()))
		check("PlusDice", PlusDice(a, other, n))(die.Dist().PlusDice(ctx, other, n))
	}
}

func TestPositionsAreTheWaysToTakeDiceFromGroups(t *testing.T) {
	// From groups of 2 and 1: none; one of either; two of the first, or one of each; all three.
	p := Pool{Groups: []Group{{Count: 2}, {Count: 1}}}
	if got, want := p.positions(5), []float64{1, 2, 2, 1, 0}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
