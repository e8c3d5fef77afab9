// Package season is a league's season: its teams, its matches with their goals,
// and its settings. It answers for the table and the matches to come, and makes changes.
//
// Four readers turn text into entries. Only package paste guesses. Package records reads tables of matches by their
// columns, package stored reads a season.txt exactly, and package form reads changes against the league's names.
package season

import (
	"slices"

	"referee/bot/leagues/entry"
	"referee/bot/words"
	"referee/solver/league"
)

// The limits of a season.
const (
	// MaxBytes is the size of its file.
	MaxBytes   = 1 << 20
	maxMatches = 2000
	maxPoints  = 999_999
	// MaxLegs is how often a pair can be said to meet.
	MaxLegs = 4
)

// A Season is all that is known of a league.
type Season struct {
	Settings
	Teams []Team
	// Results are in the order in which they were given.
	Results []Result
	// Fixtures are the matches to come that were listed. [Season.Schedule] adds those that Legs implies.
	Fixtures []league.Fixture
	// Listed means that someone has said that those are all, so that the season is over once they are played.
	Listed bool
	// Changes are the ids of the latest changes, by which a bot sees whether its own have stuck.
	Changes []string
}

// A Team is known by the first spelling of its name.
type Team struct {
	Name string
	// Row is what a table gave the team, before any Results. Its Points are never nil.
	Row *Row
	// Adjustment is the sum of its deductions and bonuses.
	Adjustment int
	// Outsider marks an opponent who gives and denies points, and is not ranked.
	Outsider bool
}

// A Row is a team's line of a table. Nil is unknown.
type Row = entry.Row

// A Result is a match that has been played, or is supposed to be.
type Result struct {
	league.Match
	// Added marks one that was added to the season after it was read.
	Added bool
}

// Places is how many places win, go through or stay up.
func (s *Season) Places() int {
	if s.Bottom > 0 {
		return len(s.Ranked()) - s.Bottom
	}
	return max(s.Top, 1)
}

// Ranked lists the teams that are no outsiders.
func (s *Season) Ranked() (teams []int) {
	for team, t := range s.Teams {
		if !t.Outsider {
			teams = append(teams, team)
		}
	}
	return teams
}

// HasOutsiders reports whether the season is only a part of a league.
func (s *Season) HasOutsiders() bool { return len(s.Ranked()) < len(s.Teams) }

// IsWhole reports whether someone has said how long the season is. A list of matches never shows it, since it may be only the next round.
func (s *Season) IsWhole() bool { return s.Legs > 0 || s.Listed }

// Find returns the team that a member means: by its name, by a part that no other has, or by a short form.
func (s *Season) Find(typed string) (int, error) {
	index := entry.NewIndex(s.Names())
	found := index.Find(typed)
	if ranked := slices.DeleteFunc(slices.Clone(found), func(team int) bool { return s.Teams[team].Outsider }); len(ranked) > 0 {
		found = ranked
	}
	switch {
	case len(found) == 0:
		return 0, entry.Refuse("team", "There is no %s in this season. Did you mean %s?", words.Quote(typed), s.quote(index.Nearest(typed)))
	case len(found) > 1:
		return 0, entry.Refuse("team", "The name %s could be %s.", words.Quote(typed), words.QuoteSome(index.Names(found), 4, "or"))
	case s.Teams[found[0]].Outsider:
		return 0, entry.Refuse("team", "%s is only an opponent here. To rank them too, give their points and their matches.", s.quote(found[0]))
	}
	return found[0], nil
}

func (s *Season) quote(team int) string { return words.Quote(s.Teams[team].Name) }

// Names lists the teams' names.
func (s *Season) Names() []string {
	names := make([]string, len(s.Teams))
	for team, t := range s.Teams {
		names[team] = t.Name
	}
	return names
}

// Weight is about the bytes that the season and a search of it hold. Each team has four examples, with a result for each match to come.
func (s *Season) Weight() int {
	schedule, _ := s.Schedule() // one that does not fit is not searched
	return 128*len(s.Results) + 64*len(s.Teams)*len(schedule.ToCome)
}

// Opponents are those of a team's listed matches to come. names has one for each team.
func (s *Season) Opponents(team int, names []string) (opponents []string) {
	for _, f := range s.Fixtures {
		if f.Has(team) {
			opponents = append(opponents, names[f.Opponent(team)])
		}
	}
	return opponents
}
