// Package season reads a league's season from the text that people paste and the files they save.
package season

import (
	"fmt"
	"io"
	"strings"

	"referee/bot/internal/words"

	"referee/bot/internal/slash"
	"referee/solver/league"
)

// The limits of a season.
const (
	mostBytes   = 1 << 20
	mostMatches = 2000
	mostLines   = 10_000
	longestName = 200
)

// A Season is what was read.
type Season struct {
	league.Season
	// Names has each team's first spelling.
	Names []string
	// Results counts the matches played, and Skipped the headings passed over.
	Results, Skipped int
	// Warnings say what may not be as the writer meant it.
	Warnings []string

	index      map[string]int
	looseNames []string
	// hosted[a][b] counts a's home matches with b, played or not.
	hosted [league.MaxTeams][league.MaxTeams]int
	// mentions counts a team's entries, and tabled marks those given points so far.
	mentions []int
	tabled   map[int]bool
	// hasTable is set once those points are not all 0, so that they stand for results unseen.
	hasTable bool
}

// An entry is one fact of a season, in any format.
type entry struct {
	kind entryKind
	// where is such as "line 3".
	where      string
	home, away string
	result     league.Result
	points     int
	// text is a heading's own.
	text string
}

type entryKind int

const (
	heading entryKind = iota
	fixture
	played
	standing   // points so far
	adjustment // points with a sign
)

func refuse(where, format string, args ...any) error {
	return slash.Refuse("file", "At %s, %s", where, fmt.Sprintf(format, args...))
}

func line(n int) string { return fmt.Sprint("line ", n) }

// Read recognises the format by its content. Its error is a [*slash.Refusal].
func Read(r io.Reader, system league.System) (*Season, error) {
	content, err := io.ReadAll(io.LimitReader(r, mostBytes+1))
	if err != nil {
		return nil, slash.Refuse("file", "It broke off, or took too long, before its end could be read. Try it again.")
	}
	if len(content) > mostBytes {
		return nil, slash.Refuse("file", "It is over the limit of 1 MB.")
	}
	text, err := decode(content)
	if err != nil {
		return nil, err
	}
	s := &Season{Season: league.Season{System: system}, index: map[string]int{}, tabled: map[int]bool{}}
	var entries []entry
	if isJSON(text) {
		entries, s.Warnings, err = readJSON(text)
	} else if t, ok := findTable(text); ok {
		entries, s.Warnings, err = t.read()
	} else {
		entries, err = readLines(text)
	}
	if err != nil {
		return nil, err
	}
	return s, s.build(entries)
}

func (s *Season) build(entries []entry) error {
	for _, e := range entries {
		if err := s.add(e); err != nil {
			return err
		}
	}
	for _, e := range entries {
		if e.kind == heading && s.isAboutTeams(e.text) {
			return refuse(e.where, "%s is not a result, a match to come or points. %s", words.Quote(e.text), lineForms)
		}
	}
	if len(s.Names) < 2 {
		return slash.Refuse("file", "It has no league of two or more teams. %s A table needs headers such as Home, Score, Away.", lineForms)
	}
	s.warn()
	return nil
}

const lineForms = "Write a line as Ants 2-1 Bees, Ants v Bees or Ants 31."

func (s *Season) add(e entry) error {
	if e.kind == heading {
		s.Skipped++
		return nil
	}
	home, err := s.team(e.home, e.where)
	if err != nil {
		return err
	}
	if e.kind == standing || e.kind == adjustment {
		if e.kind == standing && s.tabled[home] {
			s.Warnings = append(s.Warnings, words.Quote(s.Names[home])+" has points on more than one line, and they were added up.")
		}
		s.Points[home] += e.points
		if e.kind == standing {
			s.tabled[home], s.hasTable = true, s.hasTable || e.points > 0
		}
		return nil
	}
	away, err := s.team(e.away, e.where)
	switch {
	case err != nil:
		return err
	case home == away:
		return refuse(e.where, "%s can't play itself.", words.Quote(e.home))
	case s.Results+len(s.Fixtures) == mostMatches:
		return refuse(e.where, "the season passes the limit of 2,000 matches.")
	case e.kind == fixture:
		s.Fixtures = append(s.Fixtures, league.Fixture{Home: home, Away: away})
	case e.result == league.Draw && s.System == league.NoDraws:
		return refuse(e.where, "the match is drawn, but the 1-0 system has no draws.")
	default:
		a, b := s.System.Points(e.result)
		s.Points[home], s.Points[away], s.Results = s.Points[home]+a, s.Points[away]+b, s.Results+1
	}
	s.hosted[home][away]++
	return nil
}

func (s *Season) team(name, where string) (int, error) {
	name = strings.Join(strings.Fields(name), " ")
	team, known := s.index[key(name)]
	switch {
	case known:
	case len([]rune(name)) > longestName:
		return 0, refuse(where, "a name passes the limit of %d characters.", longestName)
	case len(s.Names) == league.MaxTeams:
		return 0, refuse(where, "%s passes the limit of %d teams. Is a name spelt in more than one way?", words.Quote(name), league.MaxTeams)
	default:
		team, s.index[key(name)] = len(s.Names), len(s.Names)
		s.Names, s.looseNames = append(s.Names, name), append(s.looseNames, loose(name))
		s.Points, s.mentions = append(s.Points, 0), append(s.mentions, 0)
	}
	s.mentions[team]++
	return team, nil
}

// AddLegs adds the matches that every pair needs to meet so many times.
func (s *Season) AddLegs(legs int) error {
	if s.hasTable {
		return slash.Refuse("legs", "To tell which matches are left, legs needs the results so far, not a table of points. "+
			"List the matches to come instead. (A bonus is written with its sign: Ants +3.)")
	}
	if n := len(s.Names); legs*n*(n-1)/2 > mostMatches {
		return slash.Refuse("legs", "That makes %s, and the limit is 2,000.", words.Count(legs*n*(n-1)/2, "match"))
	}
	for a := range s.Names {
		for b := a + 1; b < len(s.Names); b++ {
			if met := s.meetings(a, b); met > legs {
				return slash.Refuse("legs", "%s and %s are listed to meet %d times, which is more than %s.",
					words.Quote(s.Names[a]), words.Quote(s.Names[b]), met, words.Count(legs, "leg"))
			}
			for s.meetings(a, b) < legs {
				f := league.Fixture{Home: a, Away: b}
				if s.hosted[a][b] > s.hosted[b][a] {
					f = league.Fixture{Home: b, Away: a}
				}
				s.Fixtures = append(s.Fixtures, f)
				s.hosted[f.Home][f.Away]++
			}
		}
	}
	return nil
}

func (s *Season) meetings(a, b int) int { return s.hosted[a][b] + s.hosted[b][a] }

func resultOf(home, away int) league.Result {
	switch {
	case home > away:
		return league.Home
	case home < away:
		return league.Away
	}
	return league.Draw
}
