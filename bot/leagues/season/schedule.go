package season

import (
	"slices"

	"referee/bot/leagues/entry"
	"referee/bot/words"
	"referee/solver/league"
)

// A Schedule is what is known of the matches to come.
type Schedule struct {
	// ToCome are those whose teams are known.
	ToCome []league.Fixture
	// Left counts each team's. It is nil unless ToCome lacks some, so that it is not known who plays whom.
	Left []int
	// OpenEnded means that none is listed, and nothing says that there are none.
	OpenEnded bool
}

// Count is how many matches are known to be left.
func (s Schedule) Count() int {
	if s.Left == nil {
		return len(s.ToCome)
	}
	sum := 0
	for _, left := range s.Left {
		sum += left
	}
	return sum / 2
}

// Schedule returns the matches to come. It fails if Legs does not fit the season.
func (s *Season) Schedule() (Schedule, error) {
	teams := len(s.Teams)
	switch {
	case s.Legs == 0:
		hasSupposed := slices.ContainsFunc(s.Results, func(r Result) bool { return r.Supposed })
		return Schedule{ToCome: s.Fixtures, OpenEnded: !s.Listed && len(s.Fixtures) == 0 && !hasSupposed}, nil
	case s.Legs*teams*(teams-1)/2 > maxMatches:
		return Schedule{}, entry.Refuse("legs", "That makes %s, and the limit is 2,000.", words.Count(s.Legs*teams*(teams-1)/2, "match"))
	case s.HasTable():
		return s.scheduleOfTable()
	}
	return s.scheduleOfResults()
}

// HasTable reports whether the season started from points so far, and not from results alone.
func (s *Season) HasTable() bool {
	return slices.ContainsFunc(s.Teams, func(t Team) bool { return t.Row != nil })
}

// hosted counts, for each pair, the first team's home matches with the second.
type hosted [league.MaxTeams][league.MaxTeams]int

func (h *hosted) meetings(a, b int) int { return h[a][b] + h[b][a] }

func (s *Season) hosted() (played, listed *hosted) {
	played, listed = &hosted{}, &hosted{}
	for _, r := range s.Results {
		played[r.Home][r.Away]++
	}
	for _, f := range s.Fixtures {
		listed[f.Home][f.Away]++
	}
	return played, listed
}

// scheduleOfResults adds the matches that every pair needs to meet Legs times.
func (s *Season) scheduleOfResults() (Schedule, error) {
	toCome := slices.Clone(s.Fixtures)
	played, listed := s.hosted()
	for a := range s.Teams {
		for b := a + 1; b < len(s.Teams); b++ {
			met := played.meetings(a, b) + listed.meetings(a, b)
			if met > s.Legs {
				return Schedule{}, entry.Refuse("legs", "%s and %s are listed to meet %d times, which is more than %s.",
					s.quote(a), s.quote(b), met, words.Count(s.Legs, "leg"))
			}
			for range s.Legs - met {
				// Where the two have hosted equally often, going by the gap between them gives every team half its matches at home.
				f, lead := league.Fixture{Home: a, Away: b}, played[a][b]+listed[a][b]-played[b][a]-listed[b][a]
				if lead > 0 || lead == 0 && (b-a)%2 == 0 {
					f = league.Fixture{Home: b, Away: a}
				}
				listed[f.Home][f.Away]++
				toCome = append(toCome, f)
			}
		}
	}
	return Schedule{ToCome: toCome}, nil
}

// scheduleOfTable knows from the played column how many matches each team has left, but not against whom.
func (s *Season) scheduleOfTable() (Schedule, error) {
	all, listed := s.Legs*(len(s.Teams)-1), s.listedByTeam()
	left := make([]int, len(s.Teams))
	for team, row := range s.Standings() {
		name := s.quote(team)
		if row.Played == nil {
			return Schedule{}, entry.Refuse("legs", "To tell which matches are left, legs needs the results so far or a table with a played column, "+
				"and %s has only points. List the matches to come instead. (A bonus is written with its sign: Ants +3.)", name)
		}
		left[team] = all - *row.Played
		if left[team] < listed[team] {
			return Schedule{}, entry.Refuse("legs", "With %s each team has %s, but %s has %d.",
				words.Count(s.Legs, "leg"), words.Count(all, "match"), name, *row.Played+listed[team])
		}
	}
	if slices.Equal(left, listed) {
		left = nil
	}
	return Schedule{ToCome: s.Fixtures, Left: left}, nil
}

func (s *Season) listedByTeam() []int {
	listed := make([]int, len(s.Teams))
	for _, f := range s.Fixtures {
		listed[f.Home]++
		listed[f.Away]++
	}
	return listed
}

// settleListed lets results settle the listed matches that would be more than Legs allows, the same way round if it can.
func (s *Season) settleListed() {
	if s.Legs == 0 {
		return
	}
	played, listed := s.hosted()
	for _, r := range s.Results {
		if played.meetings(r.Home, r.Away)+listed.meetings(r.Home, r.Away) <= s.Legs {
			continue
		}
		i := slices.Index(s.Fixtures, r.Fixture)
		if i < 0 {
			i = s.nextListed(r.Fixture)
		}
		if i >= 0 {
			listed[s.Fixtures[i].Home][s.Fixtures[i].Away]--
			s.Fixtures = slices.Delete(s.Fixtures, i, i+1)
		}
	}
}

// nextListed returns the index of a pair's next listed match, or -1.
func (s *Season) nextListed(pair league.Fixture) int {
	return slices.IndexFunc(s.Fixtures, pair.SamePair)
}

// Rounds draws the matches that Legs adds into rounds, in which nobody plays twice. A round that has been played is empty.
//
// This is the circle method. With an odd number of places, two teams meet in the round that is the
// sum of their indexes, and one team a round has no partner. If there is a last team to spare, it plays that one.
// A pair's matches to come are its last, so a result moves no other match.
func (s *Season) Rounds(schedule Schedule) [][]league.Fixture {
	places := len(s.Teams) - 1 + len(s.Teams)%2
	rounds := make([][]league.Fixture, s.Legs*places)
	var later hosted
	for _, f := range slices.Backward(schedule.ToCome[len(s.Fixtures):]) {
		a, b := min(f.Home, f.Away), max(f.Home, f.Away)
		later[a][b]++
		round := (a + b) % places
		if b == places {
			round = 2 * a % places
		}
		round += (s.Legs - later[a][b]) * places
		rounds[round] = slices.Insert(rounds[round], 0, f)
	}
	return rounds
}
