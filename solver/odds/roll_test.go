package odds

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"referee/solver/solvertest"
)

func TestRollsFollowTheOdds(t *testing.T) {
	const rolls = 2000
	g := generator{Rand: rand.New(rand.NewPCG(5, 6))}
	for n := range 200 {
		g.explosions = n % 2
		text := g.expression(n % 3 / 2).text
		if n%3 == 1 {
			text = g.pool(0).text
		}
		if n%40 == 0 {
			text = fmt.Sprint("risk ", 1+g.IntN(12), " vs ", 1+g.IntN(12))
		}
		q, err := Parse(t.Context(), text)
		if err != nil {
			t.Fatalf("%s: %v", text, err)
		}
		seen := map[int64]int{}
		for range rolls {
			r, err := q.Roll(t.Context(), g.Rand)
			if err != nil {
				t.Fatal(err)
			}
			seen[r.Left.Total]++
		}
		// A fair roller strays this far from the running total once in a million tries (Dvoretzky–Kiefer–Wolfowitz).
		limit, gap := math.Sqrt(math.Log(2e6)/(2*rolls)), 0.0
		for total, chance := range solve(t, text).Left.Chances() {
			gap += float64(seen[total])/rolls - chance
			if math.Abs(gap) > limit {
				t.Fatalf("%s: up to %d the rolls are %.3f off the odds", text, total, gap)
			}
			delete(seen, total)
		}
		if len(seen) > 0 {
			t.Fatalf("%s rolled what cannot come up: %v", text, seen)
		}
	}
}

func TestExtraDiceTakePartInKeeping(t *testing.T) {
	q, _ := Parse(t.Context(), "3d4!kh2 >= 7")
	random, extra := rand.New(rand.NewPCG(7, 8)), 0
	for range 200 {
		r, err := q.Roll(t.Context(), random)
		dice := r.Left.Parts[0].Dice
		var fours, kept int
		var sum, leastKept, mostDropped int64 = 0, 4, 1
		for _, d := range dice {
			if d.Value == 4 {
				fours++
			}
			if d.Dropped {
				mostDropped = max(mostDropped, d.Value)
			} else {
				kept, sum, leastKept = kept+1, sum+d.Value, min(leastKept, d.Value)
			}
		}
		extra += fours
		if err != nil || len(dice) != 3+fours || kept != 2 || sum != r.Left.Total || leastKept < mostDropped || r.Pass != (sum >= 7) {
			t.Fatalf("got %+v, %v", r, err)
		}
	}
	if extra == 0 {
		t.Error("no die exploded")
	}
}

func TestTheDiceOfAPatternAreMarked(t *testing.T) {
	for text, want := range map[string]string{"{2, 5, 2, 3, 2}match": "[0 2 4]", "{5, 3, 9, 4, 4}run": "[0 1 3]", "{1, 3}run": "[]"} {
		q, _ := Parse(t.Context(), text)
		r, err := q.Roll(t.Context(), rand.New(rand.NewPCG(1, 1)))
		marked := []int{}
		for i, d := range r.Left.Parts[0].Dice {
			if d.Success {
				marked = append(marked, i)
			}
		}
		if err != nil || fmt.Sprint(marked) != want {
			t.Errorf("%s: marked %v, want %s (%v)", text, marked, want, err)
		}
	}
}

func TestExplosionsCannotOverflow(t *testing.T) {
	q, err := Parse(t.Context(), "(1d100!>1)*(1d100!>1)*(1d100!>1)*1000000000")
	if err == nil {
		_, err = q.Roll(t.Context(), rand.New(rand.NewPCG(1, 1)))
	}
	if err == nil || !strings.Contains(err.Error(), "explosions took") {
		t.Errorf("got %v", err)
	}
}

func TestDiceThatAreNotRecordedStillCount(t *testing.T) {
	for _, text := range []string{"9d6!>2", "9d6!>2kh4", "9d6!>2dl3dh2", "9d4!>1cs>2f1", "9d6!>2kl5cs<3", "9d20!>5match", "9d20!>5dl2run", "9d4!3min2"} {
		q, err := Parse(t.Context(), "("+text+")")
		if err != nil {
			t.Fatal(err)
		}
		for seed := range uint64(50) {
			roll := func(recorded int) (Part, int64) {
				side, _, err := roller{t.Context(), rand.New(rand.NewPCG(seed, 1)), recorded}.side(q.tree.Left)
				if err != nil {
					t.Fatal(err)
				}
				return side.Parts[1], side.Total
			}
			all, want := roll(math.MaxInt)
			few, got := roll(3)
			if got != want || len(few.Dice)+few.More != len(all.Dice) || !cmp.Equal(few.Dice, all.Dice[:3]) {
				t.Fatalf("%s: got %d from %+v, want %d from %+v", text, got, few, want, all)
			}
		}
	}
}

func TestALongStreakHoldsLittle(t *testing.T) {
	for _, text := range []string{"(1d190000!>1)", "(1d190000!!>1)", "1d190000r>1", "100 of (1d1900!>1)"} {
		q, _ := Parse(t.Context(), text)
		bytes := solvertest.Allocated(func() { _, _ = q.Roll(t.Context(), rand.New(rand.NewPCG(1, 1))) })
		if bytes > 1<<20 {
			t.Errorf("%s allocated %d bytes", text, bytes)
		}
	}
}
