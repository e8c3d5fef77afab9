package solver

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// slowFewest adds one score at a time to everything reached so far. It maps
// each number of points up to most to the fewest scores that make it.
func slowFewest(rules *Rules, most int) map[int]int {
	fewest := map[int]int{0: 0}
	for reached := []int{0}; len(reached) > 0; reached = reached[1:] {
		for _, play := range rules.Plays() {
			next := reached[0] + play.Points
			if _, seen := fewest[next]; !seen && next <= most {
				fewest[next] = fewest[reached[0]] + 1
				reached = append(reached, next)
			}
		}
	}
	return fewest
}

func replay(tallies []Tally) (scores, points, conceded int) {
	for _, t := range tallies {
		scores, points, conceded = scores+t.Count, points+t.Count*t.Points, conceded+t.Count*t.Conceded
	}
	return scores, points, conceded
}

func TestFootballAgainstBruteForce(t *testing.T) {
	for _, rules := range AllRules() {
		fewest := slowFewest(rules, 400)
		for deficit := -20; deficit <= 300; deficit++ {
			for margin := range 12 {
				want := Comeback{Deficit: deficit, ToLead: 400, Possessions: 400}
				want.Scores, want.Possible = fewest[deficit+margin]
				want.ToTie, want.CanTie = fewest[deficit]
				nearest := 1000
				for points, scores := range fewest {
					if points > deficit {
						want.ToLead = min(want.ToLead, scores)
					}
					if points >= deficit {
						want.Possessions = min(want.Possessions, scores)
					}
					if points >= deficit+margin {
						nearest = min(nearest, points-deficit)
					}
				}
				got := Football(rules, 20+deficit, 20, margin)
				scores, points, _ := replay(got.Plays)
				got.Plays = nil
				if !cmp.Equal(got, want) || got.Possible && (scores != want.Scores || points != deficit+margin) {
					t.Fatalf("%s, down %d, by %d: got %+v making %d in %d, want %+v", rules.Name, deficit, margin, got, points, scores, want)
				}
				if got := NearestMargin(rules, 20+deficit, 20, margin); got != nearest {
					t.Fatalf("%s, down %d, by %d: nearest margin %d, want %d", rules.Name, deficit, margin, got, nearest)
				}
			}
		}
	}
}

// Past the square of the largest play, each further play of that size adds exactly one score.
func TestFootballHugeScoresReplay(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, rules := range AllRules() {
		square := rules.largest() * rules.largest()
		fewest := slowFewest(rules, 2*square)
		for range 500 {
			base, more := square+random.IntN(square), random.IntN(MaxPoints/rules.largest()-2*square)
			them := base + more*rules.largest()
			got := Football(rules, them, 0, 0)
			scores, points, _ := replay(got.Plays)
			want, possible := fewest[base]
			if got.Possible != possible || possible && (points != them || scores != got.Scores || scores != want+more) {
				t.Fatalf("%s: %+v makes %d in %d scores", rules.Name, got, points, scores)
			}
		}
	}
}

func TestFootballPrefersOrdinaryPlays(t *testing.T) {
	for _, c := range []struct {
		rules  string
		points int
		want   string
	}{
		{"classic", 35, "5×7 "}, // not 4×8 and 3
		{"nfl", 9, "1×6 1×3 "},  // not 7 and a safety
		{"nfl", 10, "1×7 1×3 "},
		{"nfl", 14, "2×7 "},
		{"nfl", 17, "2×7 1×3 "},
		{"nfl", 18, "1×8 1×7 1×3 "},
		{"cfl", 9, "1×6 1×3 "},
		{"ufl", 16, "1×9 1×7 "},
		{"rugby-union", 10, "1×7 1×3 "},
		{"rugby-league", 8, "1×6 1×2 "},
	} {
		got := ""
		for _, play := range Football(RulesNamed(c.rules), c.points, 0, 0).Plays {
			got += fmt.Sprintf("%d×%d ", play.Count, play.Points)
		}
		if got != c.want {
			t.Errorf("%s, %d points: got %q, want %q", c.rules, c.points, got, c.want)
		}
	}
}

func BenchmarkFootball(b *testing.B) {
	for _, them := range []int{10, MaxPoints} {
		b.Run(fmt.Sprint(them), func(b *testing.B) {
			rules := RulesNamed("classic")
			for b.Loop() {
				Football(rules, them, 0, 1)
			}
		})
	}
}

func TestWayToLead(t *testing.T) {
	for _, rules := range AllRules() {
		for deficit := range 200 {
			points, scores := 0, 0
			for _, play := range WayToLead(rules, deficit, 0) {
				points, scores = points+play.Count*play.Points, scores+play.Count
			}
			if points <= deficit || (scores-1)*rules.largest() > deficit {
				t.Errorf("%s, down %d: %d points in %d scores", rules.Name, deficit, points, scores)
			}
		}
	}
	for deficit, want := range map[int]Play{1: fieldGoal, 3: extraPoint, 7: twoPoints} {
		if got := WayToLead(RulesNamed("nfl"), deficit, 0); got[0].Play != want {
			t.Errorf("down %d in the NFL: got %v, want %v", deficit, got, want)
		}
	}
}
