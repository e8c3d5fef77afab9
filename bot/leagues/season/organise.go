package season

import (
	"slices"
	"strings"

	"referee/bot/leagues/entry"
	"referee/bot/leagues/form"
	"referee/solver/league"
)

// organise makes a change that only an organiser may.
func (s *change) organise(l form.Line) error {
	switch {
	case l.Action == form.Rename:
		s.Teams[s.named(l.Home)].Name = l.NewName
		if s.Team == l.Home {
			s.Team = l.NewName
		}
		s.did("Renamed: " + l.Home + " is now " + l.NewName)
		return nil
	case s.HasTable() && (l.Action == form.Withdraw || l.Setting.Name == "system"):
		return l.Where.Refuse("this league started from a table, whose points can't be worked out again. Edit season.txt, and give it to /league.")
	case l.Action == form.Withdraw:
		return s.withdraw(s.named(l.Home), l.Where)
	}
	return s.changeSetting(l.Setting)
}

// withdraw takes a team out, with all its matches.
func (s *change) withdraw(team int, where entry.Where) error {
	if len(s.Ranked()) == 2 && !s.Teams[team].Outsider {
		return where.Refuse("a league needs two teams.")
	}
	s.did("Withdrawn: " + s.Teams[team].Name)
	s.done.Withdrew = true
	for _, r := range s.Results {
		if r.Has(team) {
			s.did("Removed: " + s.Describe(r))
		}
	}
	if s.Team == s.Teams[team].Name {
		s.Team = ""
	}
	s.Teams = slices.Delete(s.Teams, team, team+1)
	s.Results = slices.DeleteFunc(s.Results, func(r Result) bool { return r.Has(team) })
	s.Fixtures = slices.DeleteFunc(s.Fixtures, func(f league.Fixture) bool { return f.Has(team) })
	moveUp := func(f *league.Fixture) {
		for _, side := range []*int{&f.Home, &f.Away} {
			if *side > team {
				*side--
			}
		}
	}
	for i := range s.Results {
		moveUp(&s.Results[i].Fixture)
	}
	for i := range s.Fixtures {
		moveUp(&s.Fixtures[i])
	}
	return nil
}

func (s *change) changeSetting(setting entry.Setting) error {
	before, _ := s.Schedule() // with a fault there is nothing to come
	if setting.Name == "top" || setting.Name == "bottom" {
		s.Top, s.Bottom = 0, 0
	}
	if setting.Name == "schedule" && s.Legs > 0 {
		return setting.Where.Refuse("legs says how long this season is. %s", howToEndEarly)
	}
	if err := s.set(setting); err != nil {
		return err
	}
	if drawn := slices.IndexFunc(s.Results, func(r Result) bool { return r.Result == league.Draw }); drawn >= 0 && !s.System.HasDraws() {
		return setting.Where.Refuse("%s has no draws, and the league has %s.", s.System.Name(), s.quoteResults([]int{drawn}, ""))
	}
	if setting.Name == "schedule" {
		s.did("These are all the matches")
		return nil
	}
	s.did("Set " + setting.Name + ": " + strings.ToLower(setting.Value))
	switch {
	case setting.Name != "legs":
	case s.Legs > 0:
		s.settleListed()
	default:
		s.Listed, s.Fixtures = false, nil
		for _, f := range before.ToCome {
			s.did("No longer to come: " + s.versus(f))
		}
	}
	return nil
}

const howToEndEarly = "To end it early, enter legs: none, and then pick “These are all the matches” in the menu."

// LegsThatFit lists how often every pair could be said to meet.
func (s *Season) LegsThatFit() (all []int) {
	for legs := 1; legs <= MaxLegs; legs++ {
		trial := *s
		trial.Legs, trial.Fixtures = legs, slices.Clone(s.Fixtures)
		trial.settleListed()
		if trial.check() == nil && s.fits(s.System) {
			all = append(all, legs)
		}
	}
	return all
}
