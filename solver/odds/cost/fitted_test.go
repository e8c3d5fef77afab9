package cost_test

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"referee/solver/odds"
)

var update = flag.Bool("update", false, "rewrite testdata/fitted.tsv with today's estimates")

// The file has a question near the limit for each function, with the
// milliseconds and KiB that were estimated when the constants were last fitted.
// A test cannot time the work, so this holds the estimates to that fit.
func TestEstimatesAreThoseThatWereFitted(t *testing.T) {
	const path = "testdata/fitted.tsv"
	fitted, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	var today strings.Builder
	for line := range strings.Lines(string(fitted)) {
		text, _, _ := strings.Cut(strings.TrimSpace(line), "\t")
		q, err := odds.Parse(t.Context(), text)
		if err != nil {
			t.Fatalf("%s: %v", text, err)
		}
		c, err := q.Plan(t.Context())
		if err != nil {
			t.Fatalf("%s: %v", text, err)
		}
		fmt.Fprintf(&today, "%s\t%d\t%d\n", text, c.Time.Milliseconds(), c.Memory>>10)
	}
	if *update {
		if err := os.WriteFile(path, []byte(today.String()), 0o600); err != nil {
			t.Fatal(err)
		}
	} else if diff := cmp.Diff(string(fitted), today.String()); diff != "" {
		t.Errorf("Estimates changed. If BenchmarkEstimates in package odds still holds, run this test with -update.\n%s", diff)
	}
}
