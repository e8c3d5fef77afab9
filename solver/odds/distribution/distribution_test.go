package distribution

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"math/rand/v2"
	"testing"

	"referee/solver/solvertest"
)

// Package odds tests all of this against enumeration. Here the fast algorithms
// are tested against dealing, at sizes that enumeration cannot reach.

func wantSame(t *testing.T, what string, a Dist, errA error, b Dist, errB error) {
	t.Helper()
	if err := errors.Join(errA, errB); err != nil || fmt.Sprint(a.Totals, a.Weights, a.All) != fmt.Sprint(b.Totals, b.Weights, b.All) {
		t.Errorf("%s differs from dealing (%v)", what, err)
	}
}

func itself(face int64) int64 { return face }

func TestSumsAgreeWithDealing(t *testing.T) {
	random, ctx := rand.New(rand.NewPCG(1, 2)), t.Context()
	for range 60 {
		faces := make([]int64, 1+random.IntN(12))
		for i := range faces {
			faces[i] = random.Int64N(10) - 2
		}
		die, n := WithFaces(faces), 1+random.IntN(25)
		k := 1 + random.IntN(n)
		fast, errFast := KeepHighest(ctx, die, n, k)
		dealt, err := DealSum(ctx, Pool{[]Group{{die, n}}, Ranks{n - k, n}}, itself)
		wantSame(t, fmt.Sprint("keeping ", k, " of ", n, faces), fast, errFast, dealt, err)

		fast, errFast = Sum(ctx, die, n+k)
		dealt, err = DealSum(ctx, Pool{[]Group{{die, n}, {die, k}}, Ranks{0, n + k}}, itself)
		wantSame(t, fmt.Sprint("adding ", n+k, faces), fast, errFast, dealt, err)
	}
}

func TestPatternsAgreeWithDealing(t *testing.T) {
	random, ctx := rand.New(rand.NewPCG(3, 4)), t.Context()
	for range 60 {
		sides, n := 1+random.Int64N(25), 1+random.IntN(25)
		pool := Pool{[]Group{{Fair(1, sides), n}}, Ranks{0, n}}
		fast, errFast := FairMatch(ctx, sides, n)
		dealt, err := DealMatch(ctx, pool)
		wantSame(t, fmt.Sprint(n, "d", sides, "match"), fast, errFast, dealt, err)

		fast, errFast = FairRun(ctx, sides, n)
		dealt, err = DealRun(ctx, pool)
		wantSame(t, fmt.Sprint(n, "d", sides, "run"), fast, errFast, dealt, err)
	}
}

// Each case is one loop that can run long. It must still be looking at its
// context the twentieth time round, and must stop as soon as that ends.
func TestEveryAlgorithmStopsWithItsContext(t *testing.T) {
	wide, uneven := Fair(1, 10_000).Dist(), Die{{1, 50, one}, {51, 100, big.NewInt(2)}}
	keeping := func(ctx context.Context, add func(highest, context.Context, dense, []threshold) error) error {
		thresholds := make([]threshold, 50)
		for i := range thresholds {
			thresholds[i] = threshold{value: 1, ways: newDense(3, 64)}
		}
		return add(highest{die: uneven, n: 4, k: 3, size: 64}, ctx, newDense(300, 64), thresholds)
	}
	only := func(_ Dist, err error) error { return err }
	for name, run := range map[string]func(context.Context) error{
		"Sum":      func(ctx context.Context) error { return only(Sum(ctx, Fair(1, 100), 20)) },
		"PlusDice": func(ctx context.Context) error { return only(wide.PlusDice(ctx, Fair(1, 6), 1)) },
		"Exploding.Sum": func(ctx context.Context) error {
			return only(Exploding{Fair(1, 5), Fair(6, 6)}.Sum(ctx, 1, 1000))
		},
		"PairsDense": func(ctx context.Context) error {
			return only(PairsDense(ctx, '+', Fair(0, 0).Dist(), wide, Span{1, 10_000}))
		},
		"PairsSparse": func(ctx context.Context) error { return only(PairsSparse(ctx, '*', Fair(9, 9).Dist(), wide)) },
		"Compare": func(ctx context.Context) error {
			_, _, _, err := Compare(ctx, wide, wide)
			return err
		},
		"highestOne": func(ctx context.Context) error { return only(KeepHighest(ctx, uneven, 4, 1)) },
		"thresholds": func(ctx context.Context) error {
			_, _, err := highest{die: uneven, n: 4, k: 3, choose: binomials(4, 2), size: 64}.thresholds(ctx)
			return err
		},
		"addFlat":   func(ctx context.Context) error { return keeping(ctx, highest.addFlat) },
		"addUneven": func(ctx context.Context) error { return keeping(ctx, highest.addUneven) },
		"FairMatch": func(ctx context.Context) error { return only(FairMatch(ctx, 6, 30)) },
		"FairRun":   func(ctx context.Context) error { return only(FairRun(ctx, 10, 10)) },
		"surjections": func(ctx context.Context) error {
			_, err := surjections(ctx, 50, 6)
			return err
		},
		"deal": func(ctx context.Context) error {
			return only(DealRun(ctx, Pool{[]Group{{Fair(1, 3), 50}}, Ranks{0, 50}}))
		},
	} {
		ctx := &solvertest.Countdown{Context: t.Context(), Left: 20}
		if err := run(ctx); !errors.Is(err, context.Canceled) || ctx.Left < -2 {
			t.Errorf("%s: got %v, after looking %d more times", name, err, -ctx.Left)
		}
	}
}
