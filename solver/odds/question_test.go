package odds

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"referee/solver/odds/notation"
	"referee/solver/solvertest"
)

func TestADivisorThatCanBeZeroIsRefused(t *testing.T) {
	for typed, cause := range map[string]string{
		"1d6/0":                 "can be zero",
		"1d6/(1d3-2)":           "can be zero",
		"1d6/(1d6!-40)":         "can be zero",
		"1d6/(900d1000-500000)": "may be zero",
	} {
		_, err := Parse(t.Context(), typed)
		if fault, ok := errors.AsType[*Error](err); !ok || fault.At != len("1d6") || !strings.Contains(fault.Cause, cause) {
			t.Errorf("%s: got %#v", typed, err)
		}
	}
}

func TestOnlyFixesThatWorkAreOffered(t *testing.T) {
	for typed, want := range map[string][]string{"1d6/2 => 1": {"1d6/2 >= 1"}, "1d6/0 => 1": nil} {
		_, err := Parse(t.Context(), typed)
		if fault, ok := errors.AsType[*Error](err); !ok || !slices.Equal(fault.Fixes, want) {
			t.Errorf("%s: got %#v", typed, err)
		}
	}
}

func nested(opening, dice, closing string, depth int) string {
	return strings.Repeat(opening, depth) + dice + strings.Repeat(closing, depth)
}

func TestPoolsNestSixDeep(t *testing.T) {
	for _, brackets := range [][2]string{{"{", "}"}, {"max(1,", ")"}, {"1 of (", ")"}} {
		six := nested(brackets[0], "d6!", brackets[1], 6)
		if _, err := Parse(t.Context(), six+"+"+six); err != nil {
			t.Errorf("%s: %v", six, err)
		}
		if _, err := Parse(t.Context(), "{"+six+"}"); err == nil || !strings.Contains(err.Error(), "pools 6 deep") {
			t.Errorf("{%s}: %v", six, err)
		}
	}
}

func TestReadingAndPlanningObeyTheirContext(t *testing.T) {
	q, _ := Parse(t.Context(), "d6! > 9")
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	_, parsing := Parse(ended, "1d6/(2*1d2-3)")
	_, planning := q.Plan(ended)
	if !errors.Is(parsing, context.Canceled) || !errors.Is(planning, context.Canceled) {
		t.Errorf("got %v and %v", parsing, planning)
	}
}

// costlyTexts nest and repeat, each to make work for one part of reading, planning or rolling.
var costlyTexts = []string{
	nested("{", "d6!", "}", 45) + ">9", nested("{", strings.Repeat("d6!,", 44)+"d6!", "}", 6) + ">9", nested("{d6!,d8!,", "d4!", "}kh1", 6) + ">9",
	nested("(", "d6!", ")", 95) + ">9", nested("1/(", "d6!", "+1)", 32) + ">9", nested("-(", "d6!", ")", 63) + ">9",
	strings.Repeat("d6!+", 48) + "d6!>9", "1" + strings.Repeat("/(2*d2-3)", 21), "1" + strings.Repeat("/(2*9d99-901)", 8) + strings.Repeat(" a", 45),
	"1000of(" + nested("{", "d6!", "}", 5) + ")>9", "999of({1" + strings.Repeat(",1", 90) + "})", "(1d190000!>1)", "(1d190000!>1kh1)", "670d100ro<5",
}

// readingBytes bounds what any text allocates before its cost is known.
const readingBytes = 16 << 20

// FuzzQuestion checks that reading and planning allocate little, that whatever is read can be rolled, and that it rolls what its odds allow.
func FuzzQuestion(f *testing.F) {
	for _, typed := range []string{
		"4d6kh3 >= 15", "1d10x10−1÷2", "d20+5adv vs d20 dis", "4d6!!>4dl1", "2d6 = 2, 3 or 10..12", "d{-1,0,100}!min-1", "6of(4d6d1)t15",
		"max(d8,d6+1)-min(d4,2)", "5d6match", "4dFrun", "5d10t6f<=2>=3", "1d6ro<=2rr1", "risk 12 vs 9", "1d6/(1d3-2)", "4d6 drop lowest",
	} {
		f.Add(typed)
	}
	for _, typed := range costlyTexts {
		f.Add(typed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		var q *Question
		var c *Calculation
		var notes []Note
		var err, planErr error
		if bytes := solvertest.Allocated(func() {
			if q, err = Parse(t.Context(), typed); err == nil {
				notes = q.Notes(t.Context())
				c, planErr = q.Plan(t.Context())
			}
		}); bytes > readingBytes {
			t.Fatalf("reading %q allocated %d MiB", typed, bytes>>20)
		}
		if err != nil {
			if _, ok := errors.AsType[*Error](err); !ok {
				t.Fatalf("got %#v", err)
			}
			return
		}
		for _, note := range notes {
			if _, err := Parse(t.Context(), note.Dice); err != nil {
				t.Fatalf("a note offers %q: %v", note.Dice, err)
			}
		}
		if q.Throws() > 2e5 {
			return
		}
		var roll Roll
		bytes := solvertest.Allocated(func() { roll, err = q.Roll(t.Context(), rand.New(rand.NewPCG(1, 1))) })
		if bytes > 1<<20+int64(q.Throws())*ThrowBytes {
			t.Fatalf("%v allocated %d KiB for about %.0f throws", q, bytes>>10, q.Throws())
		}
		total := float64(roll.Left.Total)
		if s := notation.Span(q.tree.Left); err == nil && (total < s.Lo || total > s.Hi) {
			t.Fatalf("%v rolled %v, outside %v", q, total, s)
		}
		if err != nil || planErr != nil || c.Time > 5*time.Millisecond {
			return
		}
		o, err := c.Run(t.Context())
		sum := 0.0
		for _, chance := range o.Left.Chances() {
			sum += chance
		}
		if err != nil || sum < 1-1e-9 || sum > 1+1e-9 || total < o.Left.Min || total > o.Left.Max {
			t.Fatalf("%v: the chances add up to %v, and it rolled %v (%v)", q, sum, total, err)
		}
	})
}

// BenchmarkReading is the work that is done before a text's cost is known.
func BenchmarkReading(b *testing.B) {
	for _, text := range costlyTexts {
		b.Run(fmt.Sprintf("%.20s", strings.ReplaceAll(text, "/", "÷")), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if q, err := Parse(b.Context(), text); err == nil {
					q.Notes(b.Context())
					_, _ = q.Plan(b.Context()) // a refusal takes as long
				}
			}
		})
	}
}
