package solver

import (
	"fmt"
	"slices"
	"testing"
)

// slowFinals plays every game that stays within most points a side.
func slowFinals(rules *Rules, most int) map[[2]int]bool {
	finals := map[[2]int]bool{}
	var play func(a, b int)
	play = func(a, b int) {
		if a > most || b > most || finals[[2]int{a, b}] {
			return
		}
		finals[[2]int{a, b}] = true
		for _, p := range slices.Concat(rules.plays, rules.shared) {
			play(a+p.Points, b+p.Conceded)
			play(a+p.Conceded, b+p.Points)
		}
	}
	play(0, 0)
	return finals
}

func slowWays(plays []Play, points int) int64 {
	switch {
	case points == 0:
		return 1
	case points < 0 || len(plays) == 0:
		return 0
	}
	return slowWays(plays, points-plays[0].Points) + slowWays(plays[1:], points)
}

func TestScoreAgainstBruteForce(t *testing.T) {
	for _, rules := range AllRules() {
		finals := slowFinals(rules, 50)
		for a := range 30 {
			for b := range 30 {
				got := Score(rules, a, b)
				if got.Possible != finals[[2]int{a, b}] || got.WaysA != slowWays(rules.plays, a) || got.WaysB != slowWays(rules.plays, b) {
					t.Fatalf("%s %d–%d: got %+v", rules.Name, a, b, got)
				}
				_, byA, toB := replay(got.ByA)
				_, byB, toA := replay(got.ByB)
				if got.Possible && (byA+toA != a || byB+toB != b) {
					t.Fatalf("%s %d–%d: the plays of %+v make another score", rules.Name, a, b, got)
				}
				if !got.Possible {
					checkNearest(t, finals, a, b, got.Nearest)
				}
			}
		}
	}
}

func checkNearest(t *testing.T, finals map[[2]int]bool, a, b int, nearest [][2]int) {
	t.Helper()
	distance := func(f [2]int) int { return abs(f[0]-a) + abs(f[1]-b) }
	for final := range finals {
		if d := distance(final) - distance(nearest[0]); d < 0 || (d == 0) != slices.Contains(nearest, final) {
			t.Fatalf("%d–%d: the nearest are %v, yet %v can happen", a, b, nearest, final)
		}
	}
}

func TestImpossibleNFLFinals(t *testing.T) {
	var got [][2]int
	for a := range 40 {
		for b := range a + 1 {
			if !Score(RulesNamed("nfl"), a, b).Possible {
				got = append(got, [2]int{a, b})
			}
		}
	}
	if want := [][2]int{{1, 0}, {1, 1}, {2, 1}, {3, 1}, {4, 1}, {5, 1}, {7, 1}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func BenchmarkScore(b *testing.B) {
	for b.Loop() {
		Score(RulesNamed("nfl"), MaxFinal, MaxFinal)
	}
}

func TestWaysAreEachListedOnce(t *testing.T) {
	for _, rules := range AllRules() {
		for points := range 30 {
			listed := map[string]bool{}
			for way := range rules.Ways(points) {
				total := 0
				for _, play := range way {
					total += play.Points
				}
				if total != points || !slices.IsSortedFunc(way, func(a, b Play) int { return b.Points - a.Points }) {
					t.Fatalf("%s, %d points: %v", rules.Name, points, way)
				}
				listed[fmt.Sprint(way)] = true
			}
			if want := slowWays(rules.plays, points); int64(len(listed)) != want {
				t.Errorf("%s, %d points: %d ways, want %d", rules.Name, points, len(listed), want)
			}
		}
	}
}

func TestEveryRuleSetIsComplete(t *testing.T) {
	for _, rules := range AllRules() {
		if rules.Title == "" || rules.Where == "" || !slices.IsSortedFunc(rules.plays, func(a, b Play) int { return a.Points - b.Points }) {
			t.Errorf("%s needs a Title, a Where, and its plays with the fewest points first", rules.Name)
		}
	}
}
