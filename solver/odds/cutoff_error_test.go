package odds

import (
	"math"
	"math/big"
	"testing"

	"referee/solver/odds/distribution"
	"referee/solver/odds/notation"
)

func treeOf(t *testing.T, text string) *notation.Tree {
	t.Helper()
	q, err := Parse(t.Context(), text)
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	return &q.tree
}

// Each question multiplies the error of a cutoff many times over. Its answer is set against one with far higher cutoffs.
func TestMagnifiedErrorsStayWithinTheBound(t *testing.T) {
	for _, text := range []string{
		"1d2!/1 vs 1d2!",
		"(1d2!/1) * 1000000000 vs 1d2!",
		"1000000000 * -(1d2!/1) vs -1d2!",
		"1 + (1d2!/1) * 1000000000 vs 1d2!",
		"(1d2!/1) * 1000000000 / 1 vs 1d2!",
		"max(1d2!, 1d3!) * 1000000000 vs 1d2!",
		"3d2!!kh2 * 1000000000 vs 1d2!",
		"1d2! vs (1d2!/1) * 1000000000",
	} {
		tree := treeOf(t, text)
		finer, refusal := planWith(tree, cutoffs{at: thinTails(tree, 1e-40)})
		if refusal != nil {
			t.Fatalf("%s: %s", text, refusal.Cause)
		}
		want, err := finer.Run(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		got := solve(t, text)
		for name, pair := range map[string][2]*big.Rat{
			"chance": {got.Win, want.Win}, "left mean": {got.Left.Mean, want.Left.Mean}, "right mean": {got.Right.Mean, want.Right.Mean},
		} {
			if got.Exact || !within(pair[0], pair[1], ErrorBound) {
				t.Errorf("%s: the %s is %s, want %s", text, name, pair[0].FloatString(16), pair[1].FloatString(16))
			}
		}
	}
}

// The bound has slack that no answer can show, so each rule of it is also checked on a case worked out on paper.
// 1d2! is thrown twice on average, and each throw counts as at most 2 + 2, so its size is 8.
func TestTheErrorIsSharedAmongEverythingThatMagnifiesIt(t *testing.T) {
	for text, shares := range map[string]float64{
		"1d2!":                 1,
		"1d2! + 1d2! - 1d2!":   3,
		"1d2! vs 1d2! + 1d6":   3,
		"-1d2! * 50":           50,
		"1d2! * 1d2!":          8 + 8,
		"100 / 1d2!":           2 * 100,
		"(1d2! + 2) * 1d2!":    8 + (8 + 2),
		"4 of (1d2! * 3) kh2":  3 * 4 * (4 + 1),
		"1d2! * 9 vs 1d2! * 7": 9,
	} {
		if got := ErrorBound / 2 / fineEpsilon(treeOf(t, text)); math.Abs(got-shares) > 1e-9 {
			t.Errorf("%s: %v shares, want %v", text, got, shares)
		}
	}
}

func TestACutoffShiftsTheMeanOfAllItsDiceByAtMostEpsilon(t *testing.T) {
	const epsilon = 1e-9
	for _, text := range []string{"1d2!", "1d6!", "(20d10!>=8)", "1000d2!!kh900", "1000d6!!kh900"} {
		for d, cutoff := range thinTails(treeOf(t, text), epsilon) {
			together, copies := d.Count, 1
			if d.Compounds() {
				together, copies = 1, d.Count
			}
			die := distribution.NewExploding(d.Final, d.Again)
			cut, err := die.Sum(t.Context(), together, int64(cutoff))
			if err != nil || !within(scaled(cut.WithOwnMean().Mean, copies), scaled(die.Mean(), d.Count), epsilon) {
				t.Errorf("%s: a cutoff of %v shifts the mean too far (%v)", text, cutoff, err)
			}
		}
	}
}
