// Package season is a league's season: its teams, its matches with their goals,
// and its settings. It reads one, answers for its table and its matches to
// come, changes it, and writes it out as a season.txt.
package season

import (
	"cmp"
	"errors"
	"fmt"

	"referee/bot/internal/season/syntax"
	"referee/solver/league"
)

// The limits of a season.
const (
	// MostBytes is the size of its file.
	MostBytes   = 1 << 20
	mostMatches = 2000
	mostPoints  = 999_999
	// MostLegs is how often a pair can be said to meet.
	MostLegs = 4
)

// A Season is all that is known of a league.
type Season struct {
	Settings
	Teams []Team
	// Results are in the order in which they were given.
	Results []Result
	// Fixtures are the matches to come that were listed. [Season.Schedule] adds those that Legs implies.
	Fixtures []league.Fixture
	// Listed means that matches to come were listed, so that the season is over once they are played.
	Listed bool
}

// A Team is known by the first spelling of its name.
type Team struct {
	Name string
	// Row is what a table gave the team, before any Results. Its Points are never nil.
	Row *Row
	// Adjustment is the sum of its deductions and bonuses.
	Adjustment int
}

// A Row is a team's line of a table. Nil is unknown.
type Row = syntax.Row

// A Result is a match that has been played, or is supposed to be.
type Result struct {
	league.Match
	// Added marks one that was added to the season after it was read.
	Added bool
}

// Settings say how a season is played and what is asked of it. The zero value of each is "not given".
type Settings struct {
	System   league.System
	Legs     int
	Tiebreak league.Tiebreak
	// At most one of Top and Bottom is set.
	Top, Bottom int
	// Team is the name of the team asked about.
	Team string
	// Editors is "me" or "anyone".
	Editors string
}

// The values of settings, as they are typed.
var (
	Systems   = map[string]league.System{"3-1-0": league.ThreeForAWin, "2-1-0": league.TwoForAWin, "1-0": league.NoDraws}
	Tiebreaks = map[string]league.Tiebreak{"goal-difference": league.GoalDifference, "head-to-head": league.HeadToHead}
)

// Who may add results.
const (
	OnlyMe = "me"
	Anyone = "anyone"
)

// CheckAlone refuses, with an [*Error], settings that fit no season.
func (s Settings) CheckAlone() error {
	if s.Top > 0 && s.Bottom > 0 {
		return refuse("bottom", "Give top or bottom, not both: each answers a question of its own.")
	}
	return nil
}

// or fills in from other the settings that s does not give.
func (s Settings) or(other Settings) Settings {
	if s.Top == 0 && s.Bottom == 0 {
		s.Top, s.Bottom = other.Top, other.Bottom
	}
	s.System, s.Legs, s.Tiebreak = cmp.Or(s.System, other.System), cmp.Or(s.Legs, other.Legs), cmp.Or(s.Tiebreak, other.Tiebreak)
	s.Team, s.Editors = cmp.Or(s.Team, other.Team), cmp.Or(s.Editors, other.Editors)
	return s
}

// Places is how many places win, go through or stay up.
func (s *Season) Places() int {
	if s.Bottom > 0 {
		return len(s.Teams) - s.Bottom
	}
	return max(s.Top, 1)
}

// Names lists the teams' names.
func (s *Season) Names() []string {
	names := make([]string, len(s.Teams))
	for team, t := range s.Teams {
		names[team] = t.Name
	}
	return names
}

// An Error is why something that a member gave is refused, in words for them.
type Error struct {
	// Setting names the setting at fault, or is "" if the text is.
	Setting string
	Cause   string
}

func (e *Error) Error() string { return e.Cause }

func refuse(setting, format string, args ...any) error {
	return &Error{setting, fmt.Sprintf(format, args...)}
}

// asError makes an [*Error] of a refusal of the text.
func asError(err error) error {
	if cause, ok := errors.AsType[syntax.Error](err); ok {
		return &Error{Cause: string(cause)}
	}
	return err
}
