package season

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"referee/solver/league"
)

// A model is a league as an organiser would keep it on paper, where every pair meets legs times or, with 0, any number.
type model struct {
	teams       []string
	results     []paperResult
	adjustments map[string]int
	legs, win   int
}

type paperResult struct {
	home, away string
	goals      [2]int
}

func (r paperResult) String() string {
	return fmt.Sprintf("%s %d-%d %s", r.home, r.goals[0], r.goals[1], r.away)
}

func (r paperResult) reversed() paperResult {
	return paperResult{r.away, r.home, [2]int{r.goals[1], r.goals[0]}}
}

// met lists the indexes of the results between a result's two teams.
func (m *model) met(r paperResult) (all []int) {
	for i, other := range m.results {
		if other.home == r.home && other.away == r.away || other.home == r.away && other.away == r.home {
			all = append(all, i)
		}
	}
	return all
}

func (m *model) latest(among []int, fits func(paperResult) bool) int {
	for _, i := range slices.Backward(among) {
		if fits(m.results[i]) {
			return i
		}
	}
	return -1
}

// changeResult makes a random change to the results, if it is allowed, and returns its line.
func (m *model) changeResult(random *rand.Rand) (line string, allowed bool) {
	pair := random.Perm(len(m.teams))
	r := paperResult{m.teams[pair[0]], m.teams[pair[1]], [2]int{random.IntN(2), random.IntN(2)}}
	met := m.met(r)
	last, thisWay := m.latest(met, func(paperResult) bool { return true }), m.latest(met, func(other paperResult) bool { return other.home == r.home })
	switch random.IntN(6) {
	case 0:
		if allowed = last >= 0 && (thisWay == last || thisWay < 0); allowed && thisWay == last {
			m.results[last] = r
		} else if allowed {
			m.results[last] = r.reversed()
		}
		return "fix " + r.String(), allowed
	case 1:
		named := m.latest(met, func(other paperResult) bool { return other == r })
		if named < 0 {
			named = m.latest(met, func(other paperResult) bool { return other == r.reversed() })
		}
		line, last = "remove "+r.String(), named
	case 2:
		line = "remove " + r.home + " v " + r.away
	default:
		if allowed = m.legs == 0 || len(met) < m.legs; allowed {
			m.results = append(m.results, r)
		}
		return r.String(), allowed
	}
	if last >= 0 {
		m.results = slices.Delete(m.results, last, last+1)
	}
	return line, last >= 0
}

// organise is as changeResult, for teams and settings.
func (m *model) organise(random *rand.Rand) (line string, allowed bool) {
	team := random.IntN(len(m.teams))
	name, other := m.teams[team], []string{"Ana", "Ben", "Cho", "Dev", "Eve", "Fay"}[random.IntN(6)]
	isNew := !slices.Contains(m.teams, other)
	switch random.IntN(6) {
	case 0:
		if isNew {
			m.teams = append(m.teams, other)
		}
		return "add " + other, true
	case 1:
		if isNew {
			m.rename(team, other)
		}
		return "rename " + name + " to " + other, isNew || other == name
	case 2:
		if allowed = len(m.teams) > 2; allowed {
			m.teams = slices.Delete(m.teams, team, team+1)
			m.results = slices.DeleteFunc(m.results, func(r paperResult) bool { return r.home == name || r.away == name })
			delete(m.adjustments, name)
		}
		return "withdraw " + name, allowed
	case 3:
		m.adjustments[name]--
		return name + " -1", true
	case 4:
		m.win = 5 - m.win
		return fmt.Sprintf("system: %d-1-0", m.win), true
	}
	legs := random.IntN(4)
	if allowed = legs == 0 || !slices.ContainsFunc(m.results, func(r paperResult) bool { return len(m.met(r)) > legs }); allowed {
		m.legs = legs
	}
	return "legs: " + []string{"none", "1", "2", "3"}[legs], allowed
}

func (m *model) rename(team int, to string) {
	from := m.teams[team]
	m.teams[team], m.adjustments[to] = to, m.adjustments[from]
	delete(m.adjustments, from)
	for i, r := range m.results {
		m.results[i].home, m.results[i].away = strings.ReplaceAll(r.home, from, to), strings.ReplaceAll(r.away, from, to)
	}
}

func (m *model) String() string {
	var points []int
	for _, team := range m.teams {
		sum := m.adjustments[team]
		for _, r := range m.results {
			if r.away == team {
				r = r.reversed()
			}
			if r.home == team {
				sum += []int{0, 1, m.win}[1+r.goals[0]-r.goals[1]]
			}
		}
		points = append(points, sum)
	}
	return fmt.Sprint(m.teams, points, m.results, max(m.legs*len(m.teams)*(len(m.teams)-1)/2-len(m.results), 0))
}

func asOnPaper(s *Season) string {
	var results []string
	for _, r := range s.Results {
		results = append(results, s.Describe(r))
	}
	schedule, _ := s.Schedule()
	return fmt.Sprint(s.Names(), s.Table(nil).Points, results, schedule.Count())
}

// Each change starts from the file that the one before it left, as in Discord.
func TestRandomChangesAgainstAModel(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 40 {
		m, file := &model{teams: []string{"Ana", "Ben", "Cho"}, adjustments: map[string]int{}, win: 3}, "Teams: Ana, Ben, Cho"
		for range 60 {
			change := m.changeResult
			if random.IntN(4) == 0 {
				change = m.organise
			}
			line, allowed := change(random)
			s := mustRead(t, file, Settings{})
			_, err := s.Change(t.Context(), line, true)
			if (err == nil) != allowed || allowed && asOnPaper(s) != m.String() {
				t.Fatalf("%q on\n%s\ngave %v and %s, want %v and %s", line, file, err, asOnPaper(s), allowed, m)
			}
			if allowed {
				file = s.text()
			}
		}
	}
}

// roundOf gives each match to come its round, by its two teams and which of their last matches it is.
func roundOf(t *testing.T, s *Season) map[[3]int]int {
	t.Helper()
	schedule, _ := s.Schedule()
	rounds := map[[3]int]int{}
	for round, fixtures := range slices.Backward(s.Rounds(schedule)) {
		busy := map[int]bool{}
		for _, f := range fixtures {
			if busy[f.Home] || busy[f.Away] {
				t.Fatalf("somebody plays twice in %v", fixtures)
			}
			busy[f.Home], busy[f.Away] = true, true
			match := [3]int{min(f.Home, f.Away), max(f.Home, f.Away), 0}
			for rounds[match] != 0 {
				match[2]++
			}
			rounds[match] = round + 1
		}
	}
	if len(rounds) != len(schedule.ToCome) {
		t.Fatalf("the rounds hold %d of %d matches", len(rounds), len(schedule.ToCome))
	}
	return rounds
}

func TestAResultMovesNoOtherMatchToAnotherRound(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for teams := 2; teams < 10; teams++ {
		s := &Season{Teams: make([]Team, teams), Settings: Settings{System: league.ThreeForAWin, Legs: 1 + teams%3}}
		for drawn := roundOf(t, s); len(s.Results) < len(drawn); {
			schedule, _ := s.Schedule()
			s.Results = append(s.Results, Result{Match: league.Match{Fixture: schedule.ToCome[random.IntN(len(schedule.ToCome))]}})
			for match, round := range roundOf(t, s) {
				if drawn[match] != round {
					t.Fatalf("of %d teams, %v moved from round %d to %d", teams, match, drawn[match], round)
				}
			}
		}
	}
}

func TestLegsShareHomeMatchesEvenly(t *testing.T) {
	for teams := 2; teams < 12; teams++ {
		for legs := 1; legs <= MaxLegs; legs++ {
			schedule, _ := (&Season{Teams: make([]Team, teams), Settings: Settings{Legs: legs}}).Schedule()
			homeLessAway := make([]int, teams)
			for _, f := range schedule.ToCome {
				homeLessAway[f.Home]++
				homeLessAway[f.Away]--
			}
			if slices.Max(homeLessAway) > 1 || slices.Min(homeLessAway) < -1 {
				t.Errorf("%d teams with %d legs: %v", teams, legs, homeLessAway)
			}
		}
	}
}
