package season

import (
	"context"
	"fmt"
	"slices"

	"referee/bot/leagues/entry"
	"referee/bot/leagues/form"
	"referee/bot/words"
	"referee/solver/league"
)

// Suppose settles matches to come with results that may not happen, and returns those
// in words. After an error, which may be an [*entry.Error], the season is not to be used.
func (s *Season) Suppose(ctx context.Context, text string) (supposed []string, err error) {
	lines, err := form.Suppositions(ctx, unwrapped(text), s.Names())
	if err != nil {
		return nil, err
	}
	if lines == nil {
		return nil, errNoResult
	}
	schedule, _ := s.Schedule() // the season has been checked
	for _, l := range lines {
		if l.Action != form.Enter || !l.Played {
			return nil, l.Where.Refuse("%s is not a result to suppose. Write one as Ants 2-1 Bees, Ants beat Bees or Ants drew with Bees.", words.Quote(l.Text))
		}
		pair, err := s.pair(l.Entry)
		switch {
		case err != nil:
			return nil, err
		case schedule.OpenEnded:
			return nil, l.Where.Refuse("%s have no match to come, since the season lists none. List them, or give legs.", s.both(pair))
		case !s.hasMatchToCome(pair):
			return nil, l.Where.Refuse("%s have no match to come.", s.both(pair))
		}
		result, err := s.settle(pair, l.Entry)
		if err != nil {
			return nil, err
		}
		result.Supposed = true
		supposed = append(supposed, s.Describe(*result))
	}
	return supposed, nil
}

var errNoResult = entry.Refuse("", "There is no result in it. Write one as Ants 2-1 Bees, or Ants beat Bees.")

// Change does what an Add results form says, and returns that in words. Only an
// organiser may rename, withdraw or change a setting. It fails as [Season.Suppose] does.
func (s *Season) Change(ctx context.Context, text string, byOrganiser bool) (done []string, err error) {
	lines, err := form.Changes(ctx, unwrapped(text), s.Names())
	if err != nil {
		return nil, err
	}
	if !slices.ContainsFunc(lines, func(l form.Line) bool { return l.Action == form.Set || !l.IsSkipped() }) {
		return nil, errNoResult
	}
	couldCount := s.countsPoints()
	// A later line may mend what an earlier one broke, so only a fault that lasts is refused.
	var fault error
	for _, l := range lines {
		did, err := s.apply(l, byOrganiser)
		if err != nil {
			return nil, err
		}
		done = append(done, did...)
		if err := s.check(); err == nil {
			fault = nil
		} else if fault == nil {
			fault = l.Where.Refuse("%s does not fit the season. %v", words.Quote(l.Text), err)
		}
	}
	if fault == nil && !couldCount && s.countsPoints() && !s.fits(s.System) {
		fault = entry.Refuse("", "%s Bonus and overtime points are not modelled.", s.misfit())
	}
	return done, fault
}

// countsPoints reports whether the season has any match whose points its system must give.
func (s *Season) countsPoints() bool {
	schedule, _ := s.Schedule() // with a fault there is nothing to come
	return len(s.Results)+schedule.Count() > 0
}

func (s *Season) apply(l form.Line, byOrganiser bool) ([]string, error) {
	switch {
	case l.Action == form.Rename, l.Action == form.Withdraw, l.Action == form.Set:
		if !byOrganiser {
			return nil, l.Where.Refuse("only the member who posted the league, or one who can manage messages, can rename, withdraw or change a setting.")
		}
		return s.organise(l)
	case l.IsSkipped():
		return []string{"Skipped " + words.Quote(l.Text)}, nil
	case l.Kind == entry.Team, l.Kind == entry.Outsider:
		return s.join(l.Entry)
	case l.Kind == entry.Adjustment:
		return []string{fmt.Sprintf("Points for %s: %+d", l.Home, *l.Row.Points)}, s.adjust(s.named(l.Home), l.Entry)
	}
	pair, err := s.pair(l.Entry)
	switch {
	case err != nil:
		return nil, err
	case l.Action == form.Fix:
		return s.fix(pair, l.Entry)
	case l.Action == form.Remove:
		return s.remove(pair, l.Entry)
	case l.Action == form.Cancel:
		return s.cancel(pair, l.Entry)
	case !l.Played:
		return s.list(pair, l.Entry)
	}
	return s.enter(pair, l.Entry)
}

func (s *Season) join(e entry.Entry) ([]string, error) {
	if slices.ContainsFunc(s.Teams, func(t Team) bool { return entry.Key(t.Name) == entry.Key(e.Home) }) {
		return []string{"Already in the league: " + e.Home}, nil
	}
	done := "New team: "
	if e.Kind == entry.Outsider {
		done = "New outsider: "
	}
	return []string{done + e.Home}, s.addTeam(Team{Name: e.Home, Outsider: e.Kind == entry.Outsider}, e.Where)
}

// named returns the index of the team with exactly this name.
func (s *Season) named(name string) int { return slices.Index(s.Names(), name) }

func (s *Season) pair(e entry.Entry) (league.Fixture, error) {
	f := league.Fixture{Home: s.named(e.Home), Away: s.named(e.Away)}
	if e.Overtime && s.System.HasDraws() {
		return f, e.Where.Refuse("%s %s", words.Quote(e.Text), entry.OvertimeCause)
	}
	return f, s.checkPair(f, e.Where)
}

// list adds a match to come. One that is only put off is there already.
func (s *Season) list(pair league.Fixture, e entry.Entry) ([]string, error) {
	if e.Postponed && s.hasMatchToCome(pair) {
		return []string{"Still to come: " + s.versus(pair)}, nil
	}
	return []string{"To come: " + s.versus(pair)}, s.addMatch(pair, e)
}

func (s *Season) enter(pair league.Fixture, e entry.Entry) ([]string, error) {
	met := s.meetings(pair)
	if s.IsWhole() && !s.hasMatchToCome(pair) {
		advice := " To add a match, list it first: " + s.FixtureLine(pair)
		if s.Legs > 0 {
			advice = " Every pair has " + words.Count(s.Legs, "match") + ", which legs sets."
		}
		if met != nil {
			advice = " To correct their latest result, put fix in front." + advice
		}
		return nil, e.Where.Refuse("%s have no match to come.%s", s.both(pair), advice)
	}
	result, err := s.settle(pair, e)
	if err != nil {
		return nil, err
	}
	result.Added = true
	done := []string{s.Describe(*result)}
	if met != nil && sameOutcome(s.outcomeFor(pair, met[len(met)-1]), e.Outcome) {
		done = append(done, "Their last match ended the same way. If it is the same match, enter: remove "+s.ResultLine(*result))
	}
	return done, nil
}

// settle gives a result to the pair's next match. The caller has checked that they have one to come.
func (s *Season) settle(pair league.Fixture, e entry.Entry) (*Result, error) {
	if i := s.nextListed(pair); i >= 0 {
		if s.Fixtures[i] != pair {
			pair, e.Outcome = s.Fixtures[i], e.Reversed()
		}
		s.Fixtures = slices.Delete(s.Fixtures, i, i+1)
	}
	if err := s.addMatch(pair, e); err != nil {
		return nil, err
	}
	return &s.Results[len(s.Results)-1], nil
}

// hasMatchToCome reports whether a pair has a listed match, or legs leave room for one.
func (s *Season) hasMatchToCome(pair league.Fixture) bool {
	switch {
	case s.nextListed(pair) >= 0:
		return true
	case len(s.meetings(pair)) >= s.Legs:
		return false
	case !s.HasTable():
		return true
	}
	schedule, _ := s.Schedule() // a fault in it is reported once the changes are made
	listed := s.listedByTeam()
	return schedule.Left != nil && schedule.Left[pair.Home] > listed[pair.Home] && schedule.Left[pair.Away] > listed[pair.Away]
}

func (s *Season) both(pair league.Fixture) string {
	return s.quote(pair.Home) + " and " + s.quote(pair.Away)
}

func (s *Season) versus(f league.Fixture) string {
	return s.Teams[f.Home].Name + " v " + s.Teams[f.Away].Name
}
