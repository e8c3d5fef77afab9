package prospects

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"referee/bot/leagues/season"
	"referee/solver/league"
)

func result(f league.Fixture, home, away int) season.Result {
	outcome := [...]league.Result{league.Away, league.Draw, league.Home}[1+cmp.Compare(home, away)]
	return season.Result{Match: league.Match{Fixture: f, Result: outcome, Goals: &[2]int{home, away}}}
}

// group is a low-scoring double round robin, so that ties are common, with so many matches left.
func group(random *rand.Rand, left int) *season.Season {
	s := &season.Season{Listed: true, Settings: season.Settings{System: league.Systems()[random.IntN(2)], Top: 1 + random.IntN(2)}}
	for a, name := range []string{"Ants", "Bees", "Cats", "Dogs"} {
		s.Teams = append(s.Teams, season.Team{Name: name})
		for b := range a {
			s.Fixtures = append(s.Fixtures, league.Fixture{Home: a, Away: b}, league.Fixture{Home: b, Away: a})
		}
	}
	random.Shuffle(len(s.Fixtures), func(i, j int) { s.Fixtures[i], s.Fixtures[j] = s.Fixtures[j], s.Fixtures[i] })
	for _, f := range s.Fixtures[left:] {
		s.Results = append(s.Results, result(f, random.IntN(3), random.IntN(3)))
	}
	s.Fixtures, s.Team, s.Tiebreak = s.Fixtures[:left], s.Teams[random.IntN(4)].Name, league.Tiebreak(random.IntN(3))
	return s
}

// asTable gives the same season as a table with no results.
func asTable(s *season.Season) *season.Season {
	table := *s
	table.Teams, table.Results = slices.Clone(s.Teams), nil
	for team, row := range s.Standings() {
		table.Teams[team].Row = &row
	}
	return &table
}

func solved(t *testing.T, s *season.Season) *Prospects {
	t.Helper()
	p, err := New(s)
	if err != nil {
		t.Fatal(err)
	}
	if proved, err := p.Run(t.Context()); !proved || err != nil {
		t.Fatalf("proved: %v, %v", proved, err)
	}
	return p
}

// tally is a team's points, goal difference and goals in its matches with some opponents, or with all if none is given.
func tally(s *season.Season, team int, opponents ...int) []int {
	sum := make([]int, 3)
	for _, r := range s.Results {
		side := slices.Index([]int{r.Home, r.Away}, team)
		if side < 0 || opponents != nil && !slices.Contains(opponents, r.Home+r.Away-team) {
			continue
		}
		own, theirs := r.Goals[side], r.Goals[1-side]
		sum[0] += []int{0, 1, s.System.Win()}[1+cmp.Compare(own, theirs)]
		sum[1] += own - theirs
		sum[2] += own
	}
	return sum
}

// everyEnd visits the season with each of these scores in each match to come.
func everyEnd(s season.Season, scores [][2]int, visit func(*season.Season)) {
	if len(s.Fixtures) == 0 {
		visit(&s)
		return
	}
	for _, score := range scores {
		next := s
		next.Fixtures, next.Results = s.Fixtures[1:], append(slices.Clip(s.Results), result(s.Fixtures[0], score[0], score[1]))
		everyEnd(next, scores, visit)
	}
}

var (
	plainScores   = [][2]int{{1, 0}, {0, 0}, {0, 1}}
	extremeScores = append([][2]int{{50, 0}, {0, 50}, {99, 0}, {0, 99}, {500, 500}, {501, 500}, {500, 501}}, plainScores...)
)

// slowVerdict is decided only by ties of two teams. wide reports whether a wider tie can fall on the last place that counts.
func slowVerdict(s *season.Season, team int, kinds ...league.Tiebreak) (v Verdict, wide bool) {
	var in, out bool
	everyEnd(*s, extremeScores, func(end *season.Season) {
		places, own, level := s.Top, tally(end, team), []int{}
		for _, rival := range s.Ranked() {
			if theirs := tally(end, rival)[0]; theirs > own[0] {
				places--
			} else if theirs == own[0] && rival != team {
				level = append(level, rival)
			}
		}
		if places <= 0 || places > len(level) {
			in, out = in || places > 0, out || places <= 0
			return
		}
		wide = wide || len(level) > 1
		goals, meetings := slices.Compare(own, tally(end, level[0])), slices.Compare(tally(end, team, level[0]), tally(end, level[0], team))
		for _, kind := range kinds {
			lead := map[league.Tiebreak]int{league.GoalDifference: cmp.Or(goals, meetings), league.HeadToHead: cmp.Or(meetings, goals)}[kind]
			in, out = in || lead >= 0, out || lead <= 0
		}
	})
	return map[[2]bool]Verdict{{true, false}: Sure, {true, true}: Possible, {false, true}: Out}[[2]bool{in, out}], wide
}

func TestVerdictsAgainstEnumeration(t *testing.T) {
	random, byTies, differing := rand.New(rand.NewPCG(1, 2)), 0, 0
	for range 600 {
		s := group(random, random.IntN(3))
		p, kinds := solved(t, s), []league.Tiebreak{s.Tiebreak}
		if s.Tiebreak == league.EitherTiebreak {
			kinds = []league.Tiebreak{league.GoalDifference, league.HeadToHead}
		}
		for team, got := range p.Verdicts {
			want, wide := slowVerdict(s, team, kinds...)
			if wide {
				continue
			}
			first, _ := slowVerdict(s, team, kinds[0])
			last, _ := slowVerdict(s, team, kinds[len(kinds)-1])
			each := p.ByTiebreak[team]
			if got != want || (each != nil) != (first != last) || each != nil && (each[kinds[0]] != first || each[kinds[1]] != last) {
				t.Fatalf("%+v, team %d: got %s and %v, want %s, and %s or %s", p.Table, team, got, each, want, first, last)
			}
			if got != p.OnPoints(team) {
				byTies++
			}
			differing += len(each) / 2
		}
	}
	if byTies < 50 || differing < 10 {
		t.Errorf("only %d verdicts rested on ties, and %d on their kind", byTies, differing)
	}
}

func TestATablesGoalsBreakTiesAsItsResultsWould(t *testing.T) {
	random, byGoals := rand.New(rand.NewPCG(3, 4)), 0
	for range 1000 {
		s := group(random, 0)
		s.Tiebreak = league.GoalDifference
		p := solved(t, asTable(s))
		for team, got := range p.Places {
			want := 1
			for rival := range s.Teams {
				own, theirs := tally(s, team), tally(s, rival)
				if slices.Compare(theirs, own) > 0 {
					want++
				}
				if own[0] == theirs[0] && own[1] == theirs[1] && own[2] > theirs[2] {
					byGoals++
				}
			}
			if got != want {
				t.Fatalf("%+v: team %d is %d, want %d", p.Table, team, got, want)
			}
		}
	}
	if byGoals < 10 {
		t.Errorf("only %d ties went to goals", byGoals)
	}
}

// totals lists the points that a team can end on, by trying every result of its own matches.
func totals(p *Prospects, team int) []int {
	all := []int{p.Table.Points[team]}
	for range p.Schedule.Left[team] {
		for _, total := range all {
			all = append(all, total+1, total+p.Table.System.Win())
		}
	}
	return all
}

// With no fixtures, every team is taken to be free to make any of its totals.
func TestATableAloneAgainstEnumeration(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for range 1000 {
		s := asTable(group(random, 1+random.IntN(5)))
		s.Fixtures, s.Listed, s.Legs = nil, false, 2
		p := solved(t, s)
		var enough league.Need
		canBeIn, canBeOut := false, false
		for _, total := range totals(p, p.Team) {
			lucky, unlucky := 1, 1
			for rival := range s.Teams {
				if rival != p.Team && slices.Min(totals(p, rival)) > total {
					lucky++
				}
				if rival != p.Team && slices.Max(totals(p, rival)) >= total {
					unlucky++
				}
			}
			canBeIn, canBeOut = canBeIn || lucky <= s.Top, canBeOut || unlucky > s.Top
			if unlucky <= s.Top && (!enough.Exists || total < enough.Points) {
				enough = league.Need{Exists: true, Points: total}
			}
		}
		enough.Proved = true
		if v := p.Verdicts[p.Team]; (v != Out) != canBeIn || (v != Sure) != canBeOut || p.Needs.Enough != enough {
			t.Fatalf("%v with %v left, team %d, top %d: got %s and %+v, want %+v", p.Table.Points, p.Schedule.Left, p.Team, s.Top, v, p.Needs.Enough, enough)
		}
	}
}

func TestContendersAndExamplesAgainstEnumeration(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	for range 300 {
		s := group(random, 1+random.IntN(4))
		p, reach, highest := solved(t, s), make([]int, len(s.Teams)), math.MaxInt
		everyEnd(*s, plainScores, func(end *season.Season) {
			own, place := tally(end, p.Team)[0], 1
			for rival := range reach {
				theirs := tally(end, rival)[0]
				if own == p.Most(p.Team) {
					reach[rival] = max(reach[rival], theirs)
				}
				if theirs > own {
					place++
				}
			}
			highest = min(highest, place)
		})
		for rival, theirs := range reach {
			want := rival != p.Team && theirs >= reach[p.Team] && p.Table.Points[rival] <= reach[p.Team]
			if slices.Contains(p.Contenders(), Contender{rival, theirs}) != want {
				t.Fatalf("%+v, team %d: got %v, though %d can reach %d", p.Table.Season, p.Team, p.Contenders(), rival, theirs)
			}
		}
		if !slices.IsSortedFunc(p.Contenders(), func(a, b Contender) int { return b.Reach - a.Reach }) {
			t.Fatalf("%+v: the strongest is not first in %v", p.Table.Season, p.Contenders())
		}
		if p.Best != nil && p.Best.Place != highest {
			t.Fatalf("%+v, team %d: got %+v, want place %d", p.Table.Season, p.Team, p.Best, highest)
		}
	}
}

func TestHowATieStandsAfterEachRoute(t *testing.T) {
	random, told := rand.New(rand.NewPCG(9, 10)), 0
	for range 1000 {
		s := group(random, 1+random.IntN(3))
		p := solved(t, s)
		for _, route := range p.Routes {
			for _, rival := range route.Rivals {
				tie := p.TieAfter(route.Conditions, rival)
				everyEnd(*s, plainScores, func(end *season.Season) {
					own, theirs := tally(end, p.Team), tally(end, rival)
					if !meets(end.Results[len(s.Results):], route) || own[0] != theirs[0] {
						return
					}
					meetings := slices.Compare(tally(end, p.Team, rival), tally(end, rival, p.Team))
					if tie.GoalLead != nil && *tie.GoalLead != own[1]-theirs[1] || tie.HeadToHead != 0 && tie.HeadToHead != meetings {
						t.Fatalf("%+v: %d against %d after %+v is %+v, and these results give %v and %v", p.Table, p.Team, rival, route, tie, own, theirs)
					}
				})
				if tie.GoalLead != nil && tie.HeadToHead != 0 {
					told++
				}
			}
		}
	}
	if told < 50 {
		t.Errorf("only %d ties were told in full", told)
	}
}

func meets(results []season.Result, route league.Route) bool {
	return !slices.ContainsFunc(route.Conditions, func(c league.Condition) bool { return !slices.Contains(c.AnyOf, results[c.Fixture].Result) })
}

func TestOutsidersAgainstEnumeration(t *testing.T) {
	random, byTies := rand.New(rand.NewPCG(15, 16)), 0
	for range 600 {
		s := group(random, random.IntN(3))
		s.Teams[3].Outsider, s.Team, s.Tiebreak = true, s.Teams[random.IntN(3)].Name, league.Tiebreak(1+random.IntN(2))
		p := solved(t, s)
		best, worst := []int{4, 4, 4}, []int{1, 1, 1}
		everyEnd(*s, plainScores, func(end *season.Season) {
			for team := range 3 {
				above, level := 0, 0
				for rival := range 3 {
					above += max(cmp.Compare(tally(end, rival)[0], tally(end, team)[0]), 0)
					level += 1 - abs(cmp.Compare(tally(end, rival)[0], tally(end, team)[0]))
				}
				best[team], worst[team] = min(best[team], above+1), max(worst[team], above+level)
			}
		})
		for _, team := range p.Order {
			want, wide := slowVerdict(s, team, s.Tiebreak)
			o := p.Outlooks[team]
			if len(p.Order) != 3 || o.Best.Place != best[team] || o.Worst.Place != worst[team] || !wide && p.Verdicts[team] != want {
				t.Fatalf("%+v, team %d: got %s and %+v, want %s and %d to %d", p.Table, team, p.Verdicts[team], o, want, best[team], worst[team])
			}
			if p.Verdicts[team] != p.OnPoints(team) {
				byTies++
			}
		}
	}
	if byTies < 20 {
		t.Errorf("only %d verdicts rested on ties", byTies)
	}
}

func abs(n int) int { return max(n, -n) }

func TestPlacesCountThoseAboveThem(t *testing.T) {
	random := rand.New(rand.NewPCG(11, 12))
	for range 1000 {
		s := group(random, 6)
		s.Results[0].Goals = nil
		p := solved(t, s)
		for row, team := range p.Order {
			if place := p.Places[team]; place != row+1 && (row == 0 || place != p.Places[p.Order[row-1]]) {
				t.Fatalf("%+v: the places are %v in the order %v", p.Table, p.Places, p.Order)
			}
		}
	}
}

func TestRunningOutOfTimeIsNoError(t *testing.T) {
	random := rand.New(rand.NewPCG(13, 14))
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	for range 200 {
		s := group(random, 3)
		want := solved(t, s)
		p, _ := New(s)
		if proved, err := p.Run(ended); proved || err != nil {
			t.Fatalf("with no time: %v and %v", proved, err)
		}
		for team, v := range p.Verdicts {
			if v != Unknown && v != want.Verdicts[team] {
				t.Fatalf("%+v: team %d was called %s, and is %s", p.Table, team, v, want.Verdicts[team])
			}
		}
		if proved, _ := p.Run(t.Context()); !proved || !slices.Equal(p.Verdicts, want.Verdicts) || len(p.Routes) != len(want.Routes) {
			t.Fatalf("%+v: a second run gave %v, want %v", p.Table, p.Verdicts, want.Verdicts)
		}
	}
}
