package odds

import (
	"errors"
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"strings"
	"testing"
)

func plan(t testing.TB, text string) *Calculation {
	t.Helper()
	q, err := Parse(t.Context(), text)
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	c, err := q.Plan(t.Context())
	if err != nil || c.Time <= 0 {
		t.Fatalf("%s: planned %+v, %v", text, c, err)
	}
	return c
}

func solve(t testing.TB, text string) Odds {
	t.Helper()
	o, err := plan(t, text).Run(t.Context())
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	return o
}

func within(a, b *big.Rat, bound float64) bool {
	gap, _ := new(big.Rat).Sub(a, b).Float64()
	return a.Cmp(b) == 0 || math.Abs(gap) < bound
}

func TestOddsAgainstEnumeration(t *testing.T) {
	g := generator{Rand: rand.New(rand.NewPCG(1, 2))}
	for n := range 2500 {
		depth := 2
		g.explosions = 0
		if n%5 == 0 {
			g.explosions, depth = 1, 1
		}
		left, right, op := g.expression(g.IntN(depth+1)), g.expression(g.IntN(2)), g.comparison()
		text := left.text + " " + op + " " + right.text
		want := left.with(right, text, func(a, b int64) int64 { return asNumber(slowComparisons[op](a, b)) })
		if _, err := Parse(t.Context(), text); len(text) > MaxLength || err != nil && strings.Contains(err.Error(), "may be zero") {
			continue
		}
		got := solve(t, text)
		bound := func(exact, exploded bool) float64 {
			if !exact {
				return ErrorBound
			} else if exploded {
				return 1e-16
			}
			return 0
		}
		if !within(got.Chance, want.mean(), bound(got.Exact, want.exploded)) || !got.Exact && !want.exploded {
			t.Fatalf("%s: chance %s (exact: %v), want %s", text, got.Chance.FloatString(18), got.Exact, want.mean().FloatString(18))
		}
		if !within(got.Left.Mean, left.mean(), bound(got.Left.ExactMean, left.exploded)) {
			t.Fatalf("%s: mean %s, want %s", text, got.Left.Mean.FloatString(18), left.mean().FloatString(18))
		}
		for total := range left.weights {
			if float64(total) < got.Left.Min || float64(total) > got.Left.Max {
				t.Fatalf("%s: %d is outside %v to %v", left.text, total, got.Left.Min, got.Left.Max)
			}
		}
	}
}

func TestBothSidesExplodingStayWithinTheBound(t *testing.T) {
	g := generator{Rand: rand.New(rand.NewPCG(3, 4))}
	for range 25 {
		g.explosions = 2
		left, right := g.dice(), g.dice()
		want := left.with(right, "", func(a, b int64) int64 { return asNumber(a > b) }).mean()
		if got := solve(t, left.text+" vs "+right.text); !within(got.Win, want, ErrorBound) {
			t.Errorf("%s vs %s: got %s, want %s", left.text, right.text, got.Win.FloatString(18), want.FloatString(18))
		}
	}
}

// Pools too big to enumerate are checked by taking two routes to one answer.
func TestBigPoolsAgreeAcrossAlgorithms(t *testing.T) {
	for _, pair := range [][2]string{
		{"60d20", "30d20 + 30d20"},
		{"40d8ro<3", "(20d8ro<3)*1 + (20d8ro<3)*1"},
		{"30d10kh12", "30d10dl9dl9"},
		{"25d6 - 25d6", "50d6 - 175"},
		{"12d6!", "5d6! + 7d6!!"},
		{"20d12kl7", "91 - 20d12kh7"},
		{"25d8kh9", "25 of (1d8+0) kh9"},
		{"12d{0,100000,300000}", "12d{0,1,3} * 100000"},
		{"40d10cs>=6f1", "40d{-1,0,0,0,0,1,1,1,1,1}"},
	} {
		if a, b := solve(t, pair[0]+" >= 15"), solve(t, pair[1]+" >= 15"); a.Chance.Cmp(b.Chance) != 0 || a.Left.Mean.Cmp(b.Left.Mean) != 0 {
			t.Errorf("%s and %s differ", pair[0], pair[1])
		}
	}
}

func TestListsOfTotalsAgainstEnumeration(t *testing.T) {
	g := generator{Rand: rand.New(rand.NewPCG(9, 10))}
	for n := range 200 {
		g.explosions = n % 2
		left, a, b, c := g.dice(), g.Int64N(12)-2, g.Int64N(12)-2, 1+g.Int64N(3)
		text := fmt.Sprintf([]string{"%s = %d or %d..%d", "%s == %d, %d to %d"}[n/2%2], left.text, a, b, b+c)
		want := left.mapped("", func(total int64) int64 { return asNumber(total == a || b <= total && total <= b+c) }).mean()
		if got := solve(t, text); !got.Exact || !within(got.Chance, want, 1e-16) {
			t.Errorf("%s: got %s (exact: %v), want %s", text, got.Chance, got.Exact, want)
		}
	}
}

func TestKnownAnswers(t *testing.T) {
	for text, want := range map[string]string{
		"4d6kh3 >= 15":            "25/108",
		"2d6 vs 1d12":             "1/2",
		"1d6! >= 121":             "1/3656158440062976",
		"3d6! >= 15":              "131/432",
		"15 <= 3d6!":              "131/432",
		"1d6! > 1d8":              "35/96",
		"8d10!cs>=8 >= 3":         "633166293/1250000000",
		"2d6!!kh1 >= 8":           "335/1296",
		"10/1d6! = 0":             "1/18",
		"1d1000000 > 5":           "199999/200000",
		"6/(2*1d2-3) = -6":        "1/2",
		"2d6 = 6 or 8":            "5/18",
		"5d6match >= 5":           "1/1296",
		"5d6run >= 4":             "25/162",
		"{1d8!,1d6!}kh1 >= 8":     "71/288",
		"min(1d6!, 1d8!) >= 7":    "1/24",
		"2 of (1d6!) cs>=8 = 2":   "25/1296",
		"6 of (4d6kh3) cs18 >= 1": "606876045137999/6499837226778624",
		"risk 1 vs 1":             "5/12",
		"risk 3 vs 2":             "6610505/10077696",
	} {
		if got := solve(t, text); got.Chance.String() != want || !got.Exact {
			t.Errorf("%s: got %s (exact: %v), want %s", text, got.Chance, got.Exact, want)
		}
	}
}

func TestWhatIsExact(t *testing.T) {
	for text, want := range map[string]bool{
		"3d6!": true, "2d6!*1d4 + 1d8!": true, "2d6!!min3": true, "1d6! + 1d8! vs 2d10": true,
		"3d6!/2": false, "4d6!!kh3": false, "1d6! vs 1d8!": false, "1d6! - 1d6! > 0": false,
		"{1d6!, 1d8!}": true, "3 of (1d6!) cs>=8": true, "min(1d6!, 1d8)": true, "max(1d6!, 1d8)": false, "{1d6!, 1d6!}match = 2": false,
		// The manual gives these two as the edge of the limit on memory.
		"1d6! >= 25000": true, "1d6! >= 60000": false,
	} {
		if got := solve(t, text).Exact; got != want {
			t.Errorf("%s: exact is %v", text, got)
		}
	}
}

func TestSummary(t *testing.T) {
	for text, want := range map[string]string{
		"3d6":   "21/2, 3 to 18, 2 from 10 to 11 at 1/8, middle 6 to 15",
		"1d20":  "21/2, 1 to 20, 20 from 1 to 20 at 1/20, middle 2 to 19",
		"-1d6!": "-21/5, -Inf to -1, 5 from -5 to -1 at 1/6, middle -11 to -1",
	} {
		d := solve(t, text).Left
		peak := d.Likeliest()
		lo, hi := d.Middle()
		got := fmt.Sprintf("%v, %v to %v, %d from %d to %d at %v, middle %d to %d", d.Mean, d.Min, d.Max, peak.Count, peak.First, peak.Last, peak.Chance, lo, hi)
		if got != want {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	}
}

func TestPlanRefuses(t *testing.T) {
	for text, want := range map[string]string{
		"1000d1000":                "too big",
		"1000d1000kh500":           "too big",
		"1d1000000*1d1000000":      "too big",
		"(100d100)*(100d100)":      "too big",
		"1000d100ro2r1!!kh900":     "too big",
		"1d6!!max1000000000000000": "too big",
		"1d1000000!>1 >= 5":        "too big",
		"4d6!kh3":                  "[4d6!!kh3]",
		"5d6!match":                "can be rolled",
		"1000d1000match":           "too big",
		"1000d100000run":           "too big",
		"1000 of (1d1000) dl1dh1":  "too big",
		"(4dF!<0)":                 "negative face",
	} {
		q, err := Parse(t.Context(), text)
		if err == nil {
			_, err = q.Plan(t.Context())
		}
		if fault, ok := errors.AsType[*Error](err); !ok || !strings.Contains(fmt.Sprint(fault.Cause, fault.Fixes), want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
}
