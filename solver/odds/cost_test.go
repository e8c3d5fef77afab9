package odds

import (
	"fmt"
	"runtime"
	"runtime/metrics"
	"sort"
	"strconv"
	"strings"
	"testing"
	"time"
)

// growing has questions for each estimate of package cost. Each grows with its N.
var growing = []string{
	"Nd100", "1000dN", "2dN", "1dN", "Nd100ro<5", "1000d{0,1,N}", "20dNr3r7ro5", "Nd{0,1000000,3000001,7000003}",
	"3dNkl1", "1000dNkh1", "3dNkh2", "25dNdl1", "Nd100kh100", "500d100khN", "1000dNkh900", "Nd50ro<5kl30", "10dN!!kh5", "Nd20!!kh6", "Nd{1,1000,5000,70000}kh20",
	"Nd100!", "Nd10!>=5 + 1", "1dN!", "1d6! >= N + 0*1d2", "1d6!!maxN",
	"Nd10dl1dh1", "40dNdl5dh5", "9dNdl1dh1", "3dNdl1dh1", "Nd6dl20dh20", "Nd10kh200cs=7", "Nd10dl1dh1cs>=6f1",
	"Nd6 + 500d8", "Nd100 - 100d99", "1d1000 * 1dN", "Nd100 * 20d10", "100dN / 10d10", "Nd6! + 100d8!", "Nd100 > 400d99", "2dN / 3", "1dN * 1000 + 1d100 * 3",
	"Nd365match", "400dNmatch", "Nd6match", "Nd1000000match", "Nd1000000run", "1000dNrun", "Nd100ro1match", "Nd6ro1match", "Nd20ro1run", "10dNro1run", "Nd10dl3match",
	"N of (4d6kh3)", "N of (1d20*1d20)", "N of (3d6) kh10", "5 of (2dN) kh3", "N of (3d6) dl1dh1", "N of (2d6) match", "N of (3d6) run", "10 of (10dN) cs>=100",
	"max(1dN, 2dN, 3dN)", "{1dN, 1dN+1, 1dN+2, 1dN+3}kh2", "{1d4, 1d6, 1d8, 1d10, 1d12, 1d20, 2d4, 2d6, 2d8, 1dN}dl1",
	"{1dN, 1dN, 1dN, 1dN+1, 1dN+1, 1dN+1, 1dN+2, 1dN+2, 1dN+2}match", "{1dN, 1dN, 1dN, 1dN+1, 1dN+1, 1dN+1, 1dN+2, 1dN+2, 1dN+2}run",
	"{d4,d5,d6,d7,d8,d9,d10,d11,d12,d13,d14,d15,d16,d17,d18,d19,d20,dN}kh3", "{d4,d5,d6,d7,d8,d9,d10,d11,d12,d13,d14,d15,d16,d17,d18,d19,d20,dN}kh3cs>3",
	"risk N vs N",
}

// largest returns the question with about the greatest N that is worked out exactly, or that is worked out at all.
func largest(t testing.TB, template string) string {
	t.Helper()
	with := func(n int) string { return strings.ReplaceAll(template, "N", strconv.Itoa(n)) }
	planned := func(n int) *Calculation {
		q, err := Parse(t.Context(), with(n))
		if err != nil {
			return nil
		}
		c, _ := q.Plan(t.Context())
		return c
	}
	for least := 2; least < 2000; least *= 2 {
		if first := planned(least); first != nil {
			more := sort.Search(2_000_000, func(i int) bool {
				c := planned(least + 1 + i)
				return c == nil || c.cutoffs.exact != first.cutoffs.exact
			})
			return with(least + more)
		}
	}
	t.Fatalf("%s is always refused", template)
	return ""
}

// BenchmarkEstimates runs the largest question of each kind, and reports how many times its estimates it took.
func BenchmarkEstimates(b *testing.B) {
	for _, template := range growing {
		text := largest(b, template)
		b.Run(fmt.Sprintf("%.40s", strings.NewReplacer(" ", "", "/", "÷").Replace(text)), func(b *testing.B) {
			c, bytes := plan(b, text), 0.0
			for b.Loop() {
				bytes = max(bytes, peakHeap(func() { solve(b, text).Left.Likeliest() }))
			}
			b.ReportMetric(float64(b.Elapsed())/float64(b.N)/float64(c.Time), "time/estimate")
			// The collector lets any program have 4 MiB.
			b.ReportMetric(bytes/max(float64(c.Memory), 4<<20), "heap/estimate")
			b.ReportMetric(bytes/(1<<20), "MiB")
		})
	}
}

// peakHeap is the most that the heap grows while work runs, garbage included.
func peakHeap(work func()) float64 {
	heap := func() float64 {
		sample := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
		metrics.Read(sample)
		return float64(sample[0].Value.Uint64())
	}
	runtime.GC()
	before, peak, done := heap(), 0.0, make(chan struct{})
	go func() {
		work()
		close(done)
	}()
	for {
		select {
		case <-done:
			return max(peak, heap()) - before
		case <-time.After(time.Millisecond):
			peak = max(peak, heap())
		}
	}
}

// BenchmarkEverydayQuestions is from the text to the odds.
func BenchmarkEverydayQuestions(b *testing.B) {
	for _, text := range []string{
		"4d6kh3>=15", "1000d6", "100d100", "100d20kh50", "6of(4d6kh3)cs18>=1", "72of(2d6)cs8<=1", "5d6run>=4", "23d365match>=2", "30d20match>=5", "20d20run>=6",
		"{1d8!,1d6!}kh1>=8", "{1d12,1d12,1d10,1d10,1d8,1d8,1d6,1d6,1d4,1d4}kh4>=32", "risk12vs9", "risk40vs45", "risk100vs100",
	} {
		b.Run(text, func(b *testing.B) {
			for b.Loop() {
				solve(b, text)
			}
		})
	}
}
