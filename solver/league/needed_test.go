package league

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestNeededResultsAreEnoughAndNoneIsSpare(t *testing.T) {
	random, spared := rand.New(rand.NewPCG(7, 8)), 0
	for i := range 300 {
		s, results := small(random, Systems()[i%len(Systems())]), []Result{}
		for range s.Fixtures {
			results = append(results, s.System.Results()[random.IntN(len(s.System.Results()))])
		}
		highest, lowest := places(s.Play(results), 0)
		for _, rises := range []bool{true, false} {
			areEnough := func(played []int) bool {
				holds := true
				endings(s.after(played, results), func(points []int) {
					lucky, unlucky := places(points, 0)
					holds = holds && (rises && unlucky <= lowest || !rises && lucky >= highest)
				})
				return holds
			}
			needed, err := s.NeededToFall(t.Context(), 0, results)
			if rises {
				needed, err = s.NeededToRise(t.Context(), 0, results)
			}
			if err != nil || !areEnough(needed) {
				t.Fatalf("%+v after %v: got %v and %v", s, results, needed, err)
			}
			for j := range needed {
				if highest == lowest && areEnough(slices.Delete(slices.Clone(needed), j, j+1)) {
					t.Fatalf("%+v after %v: %d is spare in %v", s, results, needed[j], needed)
				}
			}
			spared += len(results) - len(needed)
		}
	}
	if spared < 500 {
		t.Errorf("only %d results were spared", spared)
	}
}
