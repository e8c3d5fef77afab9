package season

import (
	"context"
	"fmt"
	"slices"

	"referee/bot/internal/season/names"
	"referee/bot/internal/season/syntax"
	"referee/bot/internal/words"
	"referee/solver/league"
)

// Suppose settles matches to come with results that may not happen, and returns
// those in words. After an error, which may be an [*Error], the season is not to be used.
func (s *Season) Suppose(ctx context.Context, text string) ([]string, error) {
	return s.change(ctx, text, (*changer).suppose)
}

// Change adds results, matches to come, adjustments and teams, and corrects or
// removes results. It returns what it did in words, and fails as [Season.Suppose] does.
func (s *Season) Change(ctx context.Context, text string) ([]string, error) {
	return s.change(ctx, text, (*changer).apply)
}

// SetLegs says how often every pair meets, or with 0 that it is not known.
func (s *Season) SetLegs(legs int) error {
	changed := *s
	changed.Legs = legs
	if err := changed.check(); err != nil {
		return err
	}
	s.Legs = legs
	return nil
}

// A changer changes a season an entry at a time.
type changer struct {
	*Season
	index names.Index
}

func (s *Season) change(ctx context.Context, text string, apply func(*changer, syntax.Entry) (string, error)) (done []string, err error) {
	document, err := syntax.ReadChanges(ctx, text, s.Names())
	if err == nil {
		err = s.checkHeadings(ctx, document.Entries)
	}
	if err != nil {
		return nil, asError(err)
	}
	c := &changer{s, names.NewIndex(s.Names())}
	for _, e := range document.Entries {
		did, err := apply(c, e)
		if err != nil {
			return nil, asError(err)
		}
		done = append(done, did)
	}
	if !slices.ContainsFunc(document.Entries, func(e syntax.Entry) bool { return e.Kind > syntax.Remark }) {
		return nil, refuse("", "There is no result in it. Write one as Ants 2-1 Bees, or Ants beat Bees.")
	}
	if err := s.check(); err != nil {
		return nil, refuse("", "%s", err)
	}
	return done, nil
}

func (c *changer) suppose(e syntax.Entry) (string, error) {
	if e.Kind != syntax.Match || !e.Played || e.Edit != syntax.Add || e.LeftOut != syntax.Counts {
		return "", e.Where.Refuse("%s is not a result to suppose. Write one as Ants 2-1 Bees, Ants beat Bees or Ants drew with Bees.", words.Quote(e.Text))
	}
	pair, err := c.pair(e)
	if err != nil {
		return "", err
	}
	if schedule, _ := c.Schedule(); schedule.OpenEnded {
		return "", e.Where.Refuse("%s have no match to come, since the season lists none. List them, or give legs.", c.both(pair))
	}
	result, err := c.settle(pair, e, "")
	if err != nil {
		return "", err
	}
	result.Supposed = true
	return c.describe(*result), nil
}

func (c *changer) apply(e syntax.Entry) (string, error) {
	switch {
	case e.Kind <= syntax.Remark:
		return "Skipped " + words.Quote(e.Text), nil
	case e.Kind == syntax.Team:
		return c.join(e)
	case e.Kind == syntax.Adjustment && e.Edit == syntax.Add:
		team, err := c.team(e.Home, e.Where)
		if err != nil {
			return "", err
		}
		return fmt.Sprintf("Points for %s: %+d", c.Teams[team].Name, *e.Row.Points), c.adjust(team, e)
	case e.Kind != syntax.Match:
		return "", e.Where.Refuse("%s is not a result. To change a team's points, write the change with its sign: Ants +3, or Ants -3.", words.Quote(e.Text))
	case e.LeftOut != syntax.Counts:
		return "", e.Where.Refuse("%s is a bye, a play-off, or a match that is cancelled or not yet decided, so it does not count in the league.", words.Quote(e.Text))
	}
	pair, err := c.pair(e)
	switch {
	case err != nil:
		return "", err
	case e.Edit == syntax.Fix:
		return c.fix(pair, e)
	case e.Edit == syntax.Remove:
		return c.remove(pair, e)
	case !e.Played:
		return "To come: " + c.versus(pair), c.addMatch(pair, e)
	}
	result, err := c.settle(pair, e, " To correct their latest result, put fix in front: fix "+words.Shorten(e.Text, 100))
	if err != nil {
		return "", err
	}
	result.Added = true
	return c.describe(*result), nil
}

func (c *changer) join(e syntax.Entry) (string, error) {
	if slices.ContainsFunc(c.Teams, func(t Team) bool { return names.Key(t.Name) == names.Key(e.Home) }) {
		return "Already in the league: " + e.Home, nil
	}
	err := c.addTeam(e.Home, e.Where)
	c.index = names.NewIndex(c.Names())
	return "New team: " + e.Home, err
}

// team takes a name or whole words of it, but no less: "Sam" may be a new player, and not "Samantha".
func (c *changer) team(typed string, where syntax.Where) (int, error) {
	team, cause := c.only(c.index, typed, c.index.FindWords(typed))
	if cause != "" {
		return 0, where.Refuse("%s", cause)
	}
	return team, nil
}

func (c *changer) pair(e syntax.Entry) (f league.Fixture, err error) {
	if f.Home, err = c.team(e.Home, e.Where); err != nil {
		return f, err
	}
	if f.Away, err = c.team(e.Away, e.Where); err != nil {
		return f, err
	}
	return f, c.checkPair(f, e.Where)
}

// settle gives the pair's next match its result. advice follows the refusal if they have none.
func (c *changer) settle(pair league.Fixture, e syntax.Entry, advice string) (*Result, error) {
	if i := c.nextListed(pair); i >= 0 {
		if c.Fixtures[i] != pair {
			pair, e.Outcome = c.Fixtures[i], e.Reversed()
		}
		c.Fixtures = slices.Delete(c.Fixtures, i, i+1)
	} else if !c.hasUnlistedMatch(pair) {
		return nil, e.Where.Refuse("%s have no match to come.%s", c.both(pair), advice)
	}
	if err := c.addMatch(pair, e); err != nil {
		return nil, err
	}
	return &c.Results[len(c.Results)-1], nil
}

// hasUnlistedMatch reports whether a pair with no listed match may still meet.
func (c *changer) hasUnlistedMatch(pair league.Fixture) bool {
	met := 0
	for _, r := range c.Results {
		if samePair(r.Fixture, pair) {
			met++
		}
	}
	switch {
	case c.Legs == 0:
		return !c.Listed
	case !c.hasTable():
		return met < c.Legs
	}
	schedule, _ := c.Schedule() // a fault in it is reported once the changes are made
	listed := c.listedByTeam()
	return met < c.Legs && schedule.Left != nil && schedule.Left[pair.Home] > listed[pair.Home] && schedule.Left[pair.Away] > listed[pair.Away]
}

func (c *changer) latest(pair league.Fixture) int {
	for i, r := range slices.Backward(c.Results) {
		if samePair(r.Fixture, pair) {
			return i
		}
	}
	return -1
}

func (c *changer) fix(pair league.Fixture, e syntax.Entry) (string, error) {
	i := c.latest(pair)
	switch {
	case !e.Played:
		return "", e.Where.Refuse("fix needs the right result, as in fix Ants 1-1 Bees.")
	case i < 0:
		return "", e.Where.Refuse("%s have no result to fix. Leave fix out to add one.", c.both(pair))
	}
	if err := c.checkDraw(e); err != nil {
		return "", err
	}
	r, was := &c.Results[i], c.describe(c.Results[i])
	if r.Fixture != pair {
		e.Outcome = e.Reversed()
	}
	r.Result, r.Goals = e.Result, e.Goals
	return "Corrected: " + c.describe(*r) + " (was " + was + ")", nil
}

// remove takes back the pair's latest result or, if they have none, their next listed match.
func (c *changer) remove(pair league.Fixture, e syntax.Entry) (string, error) {
	if i := c.latest(pair); i >= 0 {
		r := c.Results[i]
		c.Results = slices.Delete(c.Results, i, i+1)
		if c.Listed {
			c.Fixtures = slices.Insert(c.Fixtures, 0, r.Fixture)
		}
		return "Removed: " + c.describe(r), nil
	}
	i := c.nextListed(pair)
	if i < 0 {
		return "", e.Where.Refuse("%s have no result to remove.", c.both(pair))
	}
	c.Fixtures = slices.Delete(c.Fixtures, i, i+1)
	return "No longer to come: " + c.versus(pair), nil
}

func (c *changer) both(pair league.Fixture) string {
	return c.quote(pair.Home) + " and " + c.quote(pair.Away)
}

func (c *changer) versus(f league.Fixture) string {
	return c.Teams[f.Home].Name + " v " + c.Teams[f.Away].Name
}

func (c *changer) describe(r Result) string {
	if r.Goals == nil && r.Result == league.Away {
		return c.Teams[r.Away].Name + " beat " + c.Teams[r.Home].Name
	}
	return resultLine(c.Teams[r.Home].Name, c.Teams[r.Away].Name, r)
}
