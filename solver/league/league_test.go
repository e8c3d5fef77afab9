package league

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"testing"
)

func solve(t testing.TB, s Season) []Outlook {
	t.Helper()
	search, err := NewSearch(s, -1)
	if err != nil {
		t.Fatal(err)
	}
	if !search.Run(t.Context()) {
		t.Fatal(search.Err())
	}
	return search.Outlooks()
}

// places is where a team stands if ties go its way, and if they go against it.
func places(points []int, team int) (lucky, unlucky int) {
	lucky = 1
	for _, p := range points {
		if p > points[team] {
			lucky++
		}
		if p >= points[team] {
			unlucky++
		}
	}
	return lucky, unlucky
}

// endings calls visit with the points after each way that the season can go.
func endings(s Season, visit func(points []int)) {
	if len(s.Fixtures) == 0 {
		visit(s.Points)
		return
	}
	f, win := s.Fixtures[0], int(s.System)
	for _, gain := range [][2]int{{win, 0}, {0, win}, {1, 1}}[:min(win+1, 3)] {
		s.Points[f.Home], s.Points[f.Away] = s.Points[f.Home]+gain[0], s.Points[f.Away]+gain[1]
		endings(Season{s.System, s.Points, s.Fixtures[1:]}, visit)
		s.Points[f.Home], s.Points[f.Away] = s.Points[f.Home]-gain[0], s.Points[f.Away]-gain[1]
	}
}

func small(random *rand.Rand, system System) Season {
	n := 2 + random.IntN(6)
	s := Season{System: system}
	for range n {
		s.Points = append(s.Points, random.IntN(3*int(system))-2)
	}
	for range random.IntN(10) {
		home := random.IntN(n)
		s.Fixtures = append(s.Fixtures, Fixture{home, (home + 1 + random.IntN(n-1)) % n})
	}
	return s
}

// replayed returns the places that an outlook's four examples lead to.
func replayed(s Season, o Outlook, team int) (got [4]int) {
	got[0], _ = places(s.Play(o.Best.Results), team)
	_, got[1] = places(s.Play(o.Worst.Results), team)
	_, got[2] = places(s.Play(o.BestOutright.Results), team)
	got[3], _ = places(s.Play(o.WorstOutright.Results), team)
	return got
}

func TestAgainstEnumeration(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for n := range 600 {
		s := small(random, System(1+n%3))
		want := slices.Repeat([][4]int{{MaxTeams, 0, MaxTeams, 0}}, len(s.Points))
		endings(s, func(points []int) {
			for team, w := range want {
				lucky, unlucky := places(points, team)
				want[team] = [4]int{min(w[0], lucky), max(w[1], unlucky), min(w[2], unlucky), max(w[3], lucky)}
			}
		})
		for team, o := range solve(t, s) {
			got := [4]int{o.Best.Place, o.Worst.Place, o.BestOutright.Place, o.WorstOutright.Place}
			limits := [4]int{o.Best.Limit, o.Worst.Limit, o.BestOutright.Limit, o.WorstOutright.Limit}
			if got != want[team] || limits != got || replayed(s, o, team) != got || s.System == NoDraws && slices.Contains(o.Best.Results, Draw) {
				t.Fatalf("%+v, team %d: got %+v, want %v", s, team, o, want[team])
			}
		}
	}
}

type known struct {
	Name                string
	Points, Best, Worst []int
	Remaining           [][2]int
}

func knownSeasons(t testing.TB) (all []known) {
	content, err := os.ReadFile("testdata/seasons.json")
	if err == nil {
		err = json.Unmarshal(content, &all)
	}
	if err != nil || len(all) == 0 {
		t.Fatalf("no seasons: %v", err)
	}
	return all
}

func (k known) season() Season {
	s := Season{System: ThreeForAWin, Points: k.Points}
	for _, f := range k.Remaining {
		s.Fixtures = append(s.Fixtures, Fixture{f[0], f[1]})
	}
	return s
}

func TestKnownSeasons(t *testing.T) {
	for _, k := range knownSeasons(t) {
		for team, o := range solve(t, k.season()) {
			got := replayed(k.season(), o, team)
			if !o.Best.Proved() || !o.Worst.Proved() || got[0] != o.Best.Place || got[1] != o.Worst.Place ||
				k.Best[team] != 0 && got[0] != k.Best[team] || k.Worst[team] != 0 && got[1] != k.Worst[team] {
				t.Errorf("%s, team %d: got %v, want %d and %d", k.Name, team, got[:2], k.Best[team], k.Worst[team])
			}
		}
	}
}

func TestAStoppedSearchGivesTrueBoundsAndCanGoOn(t *testing.T) {
	s := simulated(rand.New(rand.NewPCG(5, 6)), 20, 32, 6)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	search, err := NewSearch(s, 3)
	if err != nil || search.Run(ctx) {
		t.Fatalf("a stopped search proved everything (%v)", err)
	}
	early := search.Outlooks()
	if !search.Run(t.Context()) {
		t.Fatal("it did not go on")
	}
	for team, o := range search.Outlooks() {
		e := early[team]
		if e.Best.Limit > o.Best.Place || e.Best.Place < o.Best.Place || e.Worst.Limit < o.Worst.Place || e.Worst.Place > o.Worst.Place ||
			replayed(s, e, team)[0] != e.Best.Place {
			t.Errorf("team %d: bounds %+v, truth %+v", team, e, o)
		}
	}
}

func TestAReplayThatContradictsTheSearchIsAnError(t *testing.T) {
	search, err := NewSearch(Season{ThreeForAWin, []int{0, 0, 0}, []Fixture{{0, 1}, {1, 2}}}, -1)
	if err != nil {
		t.Fatal(err)
	}
	search.ends[0][0].withTies.limit = 0 // as a bound that prunes too much would leave it
	if search.Run(t.Context()) || !errors.Is(search.Err(), errReplay) {
		t.Errorf("got %v", search.Err())
	}
}

func TestBadSeasonsAreRefused(t *testing.T) {
	for _, s := range []Season{
		{System: ThreeForAWin},
		{Points: []int{0, 0}},
		{ThreeForAWin, make([]int, MaxTeams+1), nil},
		{ThreeForAWin, []int{0, 0}, []Fixture{{1, 1}}},
		{ThreeForAWin, []int{0, 0}, []Fixture{{0, 2}}},
	} {
		if _, err := NewSearch(s, 0); err == nil {
			t.Errorf("%+v was taken", s)
		}
	}
}

func BenchmarkKnownSeasons(b *testing.B) {
	for _, k := range knownSeasons(b) {
		if len(k.Points) == 20 {
			b.Run(k.Name, func(b *testing.B) {
				for b.Loop() {
					solve(b, k.season())
				}
			})
		}
	}
}

func BenchmarkGeneratedSeasons(b *testing.B) {
	for _, c := range []struct{ teams, played, left int }{{20, 34, 4}, {20, 26, 12}, {40, 66, 12}, {40, 0, 100}} {
		b.Run(fmt.Sprintf("%d teams, %d rounds left", c.teams, c.left), func(b *testing.B) {
			random := rand.New(rand.NewPCG(1, 2))
			for b.Loop() {
				solve(b, simulated(random, c.teams, c.played, c.left))
			}
		})
	}
}

// BenchmarkLastRound has 40 close teams, whose matches share no team.
func BenchmarkLastRound(b *testing.B) {
	for _, system := range []System{ThreeForAWin, TwoForAWin} {
		for _, spread := range []int{2, 4} {
			s := Season{System: system, Fixtures: rounds(rand.New(rand.NewPCG(1, 2)), MaxTeams, 1)}
			for team := range MaxTeams {
				s.Points = append(s.Points, 40+team%spread)
			}
			b.Run(fmt.Sprintf("%d for a win, %d totals", system, spread), func(b *testing.B) {
				for b.Loop() {
					solve(b, s)
				}
			})
		}
	}
}
