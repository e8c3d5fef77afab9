package season

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"referee/bot/leagues/entry"
	"referee/bot/words"
	"referee/solver/league"
)

// Settings say how a season is played and what is asked of it. The zero value of each is "not given".
type Settings struct {
	System   league.System
	Legs     int
	Tiebreak league.Tiebreak
	// At most one of Top and Bottom is set.
	Top, Bottom int
	// Team is the name of the team asked about.
	Team string
	// Editors is OnlyMe or Anyone.
	Editors string
}

// Who may add results.
const (
	OnlyMe = "me"
	Anyone = "anyone"
)

var tiebreakNames = []string{league.EitherTiebreak: "", league.GoalDifference: "goal-difference", league.HeadToHead: "head-to-head"}

// TiebreakNamed returns [league.EitherTiebreak] for a name that is none's.
func TiebreakNamed(name string) league.Tiebreak {
	return league.Tiebreak(max(slices.Index(tiebreakNames, name), 0))
}

// SystemNamed returns 0 for a name that is none's.
func SystemNamed(name string) league.System {
	for _, system := range league.Systems() {
		if system.Name() == name {
			return system
		}
	}
	return 0
}

// CheckAlone refuses, with an [*entry.Error], settings that fit no season.
func (s Settings) CheckAlone() error {
	if s.Top > 0 && s.Bottom > 0 {
		return entry.Refuse("bottom", "Give top or bottom, not both: each answers a question of its own.")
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

// set takes a setting as it is written in a season.txt or a form.
func (s *Season) set(setting entry.Setting) error {
	value := strings.ReplaceAll(strings.ToLower(setting.Value), " ", "-")
	number, _ := strconv.Atoi(value)
	ok, takes := false, ""
	switch setting.Name {
	case "system":
		s.System = SystemNamed(value)
		ok, takes = s.System != 0, words.Series(systemNames(league.Systems()), "or")
	case "tiebreak":
		s.Tiebreak = TiebreakNamed(value)
		ok, takes = s.Tiebreak != league.EitherTiebreak, words.Series(tiebreakNames[1:], "or")
	case "legs":
		s.Legs, ok, takes = number, 1 <= number && number <= MaxLegs || value == NoLegs, "1 to 4, or "+NoLegs
	case "top":
		s.Top, ok, takes = number, number >= 1, "a number of places"
	case "bottom":
		s.Bottom, ok, takes = number, number >= 1, "a number of places"
	case "editors":
		s.Editors, ok, takes = value, value == OnlyMe || value == Anyone, "me or anyone"
	case "schedule":
		s.Listed, ok, takes = true, value == "listed", "listed"
	case "team":
		s.Team, ok, takes = setting.Value, value != "", "a name"
	}
	if !ok {
		return setting.Where.Refuse("%s is not a value for %s. It takes %s.", words.Quote(setting.Value), setting.Name, takes)
	}
	return nil
}

// NoLegs is the value of legs for an open-ended season.
const NoLegs = "none"

func systemNames(systems []league.System) (all []string) {
	for _, system := range systems {
		all = append(all, system.Name())
	}
	return all
}

// written are the settings for [Season.set] to take back.
func (s *Season) written() (all []entry.Setting) {
	write := func(name, value string, isSet bool) {
		if isSet {
			all = append(all, entry.Setting{Name: name, Value: value})
		}
	}
	write("system", s.System.Name(), true)
	write("legs", strconv.Itoa(s.Legs), s.Legs > 0)
	write("schedule", "listed", s.Listed)
	write("tiebreak", tiebreakNames[s.Tiebreak], s.Tiebreak != league.EitherTiebreak)
	write("top", strconv.Itoa(s.Top), s.Top > 0)
	write("bottom", strconv.Itoa(s.Bottom), s.Bottom > 0)
	write("team", s.Team, s.Team != "")
	write("editors", s.Editors, s.Editors != "")
	return all
}

// check refuses settings that do not fit the season.
func (s *Season) check() error {
	if err := s.CheckAlone(); err != nil {
		return err
	}
	switch teams := len(s.Ranked()); {
	case s.Legs > 0 && s.HasOutsiders():
		return entry.Refuse("legs", "Only a part of the league is ranked here, so legs can't tell which matches are left. List them instead.")
	case s.Top > teams:
		return entry.Refuse("top", "The season has only %d teams.", teams)
	case s.Bottom >= teams:
		return entry.Refuse("bottom", "The season has only %d teams, so they can't all be at the bottom.", teams)
	}
	_, err := s.Schedule()
	return err
}
