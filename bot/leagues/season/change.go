package season

import (
	"cmp"
	"context"
	"errors"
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
		return nil, s.explainUnknown(err)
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
			return nil, l.Where.Refuse("%s have no match to come.%s", s.both(pair), s.runIns(pair.Home, pair.Away))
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

// Change does what an Add results form says. Only an organiser may rename,
// withdraw or change a setting. It fails as [Season.Suppose] does.
func (s *Season) Change(ctx context.Context, text string, byOrganiser bool) (Done, error) {
	lines, err := form.Changes(ctx, unwrapped(text), s.Names())
	if err != nil {
		return Done{}, s.explainUnknown(err)
	}
	if !slices.ContainsFunc(lines, func(l form.Line) bool { return l.Action == form.Set || !l.IsSkipped() }) {
		return Done{}, errNoResult
	}
	c, couldCount := change{Season: s}, s.countsPoints()
	// A later line may mend what an earlier one broke, so only a fault that lasts is refused.
	var fault error
	for _, l := range lines {
		if err := c.apply(l, byOrganiser); err != nil {
			return Done{}, err
		}
		if err := s.check(); err == nil {
			fault = nil
		} else if fault == nil {
			fault = l.Where.Refuse("%s does not fit the season. %v", words.Quote(l.Text), err)
		}
	}
	if fault == nil && !couldCount && s.countsPoints() && !s.fits(s.System) {
		fault = entry.Refuse("", "%s Bonus and overtime points are not modelled.", s.misfit())
	}
	return c.done, fault
}

// countsPoints reports whether the season has any match whose points its system must give.
func (s *Season) countsPoints() bool {
	schedule, _ := s.Schedule() // with a fault there is nothing to come
	return len(s.Results)+schedule.Count() > 0
}

func (s *change) apply(l form.Line, byOrganiser bool) error {
	switch {
	case l.Action == form.Rename, l.Action == form.Withdraw, l.Action == form.Set:
		if !byOrganiser {
			return l.Where.Refuse("only the member who posted the league, or one who can manage messages, can rename, withdraw or change a setting.")
		}
		return s.organise(l)
	case l.IsSkipped():
		s.did("Skipped " + words.Quote(l.Text))
		return nil
	case l.Kind == entry.Team, l.Kind == entry.Outsider:
		return s.join(l.Entry)
	case l.Kind == entry.Adjustment:
		s.did(fmt.Sprintf("Points for %s: %+d", l.Home, *l.Row.Points))
		return s.adjust(s.named(l.Home), l.Entry)
	}
	pair, err := s.pair(l.Entry)
	switch {
	case err != nil:
		return err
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

func (s *change) join(e entry.Entry) error {
	if slices.ContainsFunc(s.Teams, func(t Team) bool { return entry.Key(t.Name) == entry.Key(e.Home) }) {
		s.did("Already in the league: " + e.Home)
		return nil
	}
	done := "New team: "
	if e.Kind == entry.Outsider {
		done = "New outsider: "
	}
	s.did(done + e.Home)
	return s.addTeam(Team{Name: e.Home, Outsider: e.Kind == entry.Outsider}, e.Where)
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
func (s *change) list(pair league.Fixture, e entry.Entry) error {
	if e.Postponed && s.hasMatchToCome(pair) {
		s.did("Still to come: " + s.versus(pair))
		return nil
	}
	s.did("To come: " + s.versus(pair))
	return s.addMatch(pair, e)
}

func (s *change) enter(pair league.Fixture, e entry.Entry) error {
	met := s.meetings(pair)
	if (s.IsWhole() || s.HasOutsiders()) && !s.hasMatchToCome(pair) {
		advice := " To add a match, list it first: " + s.typed().Fixture(pair)
		if s.Legs > 0 {
			advice = " Every pair has " + words.Count(s.Legs, "match") + ", which legs sets."
		}
		if met != nil {
			advice = " To correct their latest result, put fix in front." + advice
		}
		return e.Where.Refuse("%s have no match to come.%s%s", s.both(pair), s.runIns(pair.Home, pair.Away), advice)
	}
	result, err := s.settle(pair, e)
	if err != nil {
		return err
	}
	result.Added = true
	s.did(s.Describe(*result))
	if met != nil && sameOutcome(s.outcomeFor(pair, met[len(met)-1]), e.Outcome) {
		s.advise("Their last match ended the same way. If it is the same match, enter: remove " + s.typed().Result(*result))
	}
	return nil
}

// runIns says whom these teams have left in a race, where a result that fits no match has most likely the wrong opponent.
func (s *Season) runIns(teams ...int) (text string) {
	const maxNamed = 10
	for _, team := range teams {
		if team < 0 || !s.HasOutsiders() || s.Teams[team].Outsider {
			continue
		}
		opponents := s.Opponents(team, s.Names())
		text += " Left to play for " + s.quote(team) + ": " + cmp.Or(words.QuoteSome(opponents, maxNamed, "and"), "nobody") + "."
	}
	return text
}

// explainUnknown does not advise add in a race, where it would rank an opponent on no points.
func (s *Season) explainUnknown(err error) error {
	unknown, ok := errors.AsType[*form.UnknownNameError](err)
	if !ok || !s.HasOutsiders() {
		return err
	}
	return unknown.Where.Refuse("there is no %s in this league.%s To add a match with a new opponent, first enter “Outsiders: %s”, and then list it as in Ants v Bees.",
		words.Quote(unknown.Name), s.runIns(s.named(unknown.Opponent)), words.Shorten(unknown.Name, 40))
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
