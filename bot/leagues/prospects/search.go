package prospects

import (
	"cmp"
	"context"
	"time"

	"referee/solver/league"
)

// MaxRoutes is how many routes are worth reading.
const MaxRoutes = 8

// A search keeps what has been done, so that a second run goes on from the first.
type search struct {
	places *league.Search
	// needs is nil if no team is asked about.
	needs *league.NeedsSearch
	// withTies has the verdicts that take tie-breaks into account.
	withTies map[tieQuestion]Verdict
	// race is that of the team asked about, or nil if it is too wide for a few routes.
	race        *league.Race
	triedRoutes bool
}

type tieQuestion struct {
	team     int
	tiebreak league.Tiebreak
}

func newSearch(p *Prospects) (s *search, err error) {
	s = &search{withTies: map[tieQuestion]Verdict{}}
	if s.places, err = league.NewSearch(p.Table.Season, p.Team); err != nil || p.Team == NoTeam {
		return s, err
	}
	s.needs, err = league.NewNeedsSearch(p.Table.Season, p.Team, p.Top)
	return s, err
}

// Run works until all is proved or ctx ends, and reports which. It may be called again.
// What it had no time for is [Unknown], or a bound, or left out.
//
// It searches on points first, for up to three quarters of its time. Then it tries the
// tie-breaks of each team whose verdict may rest on them, and last finds the team's routes and examples.
func (p *Prospects) Run(ctx context.Context) (proved bool, err error) {
	if !p.Searched() {
		return true, nil
	}
	onPoints, cancel := withShare(ctx, 0.75)
	defer cancel()
	if proved, err = p.searchOnPoints(onPoints); err != nil {
		return false, err
	}
	p.ByTiebreak = map[int]map[league.Tiebreak]Verdict{}
	if p.Team != NoTeam {
		p.judge(ctx, p.Team)
	}
	for _, team := range p.Order {
		p.judge(ctx, team)
	}
	if p.Team != NoTeam && p.Verdicts[p.Team] == Possible && !p.search.triedRoutes {
		p.findRoutes(ctx)
	}
	if p.Team != NoTeam && p.Verdicts[p.Team] == Possible && p.Best == nil {
		p.findExamples(ctx)
	}
	return proved && ctx.Err() == nil, nil
}

// withShare gives a context a share of the time that ctx has left.
func withShare(ctx context.Context, share float64) (context.Context, context.CancelFunc) {
	deadline, ok := ctx.Deadline()
	if !ok {
		return context.WithCancel(ctx)
	}
	return context.WithTimeout(ctx, time.Duration(share*float64(time.Until(deadline))))
}

// searchOnPoints gives the team's needs the first half of the time, and whatever the places leave of the rest.
func (p *Prospects) searchOnPoints(ctx context.Context) (proved bool, err error) {
	places, needs := p.search.places, p.search.needs
	if needs == nil {
		proved = places.Run(ctx)
		p.Outlooks = places.Outlooks()
		return proved, places.Err()
	}
	half, cancel := withShare(ctx, 0.5)
	defer cancel()
	needs.Run(half)
	proved = places.Run(ctx) && needs.Run(ctx)
	p.Outlooks, p.Needs = places.Outlooks(), needs.Needs()
	return proved, cmp.Or(places.Err(), needs.Err())
}

// judge sets a team's verdict. Tie-breaks cannot change it if the team can be both in and out with no tie.
func (p *Prospects) judge(ctx context.Context, team int) {
	o := p.Outlooks[team]
	p.Verdicts[team] = p.OnPoints(team)
	if p.Verdicts[team] != Possible || o.BestOutright.Place <= p.Top && o.WorstOutright.Place > p.Top {
		return
	}
	p.Verdicts[team] = p.withTies(ctx, team, p.Table.Tiebreak)
	if p.Verdicts[team] != Possible || p.Table.Tiebreak != league.EitherTiebreak {
		return
	}
	byGoals, byMeetings := p.withTies(ctx, team, league.GoalDifference), p.withTies(ctx, team, league.HeadToHead)
	if byGoals != byMeetings && byGoals != Unknown && byMeetings != Unknown {
		p.ByTiebreak[team] = map[league.Tiebreak]Verdict{league.GoalDifference: byGoals, league.HeadToHead: byMeetings}
	}
}

func (p *Prospects) withTies(ctx context.Context, team int, tiebreak league.Tiebreak) Verdict {
	question, table := tieQuestion{team, tiebreak}, p.Table
	if known, ok := p.search.withTies[question]; ok {
		return known
	}
	table.Tiebreak = tiebreak
	outcome, err := table.Certain(ctx, team, p.Top)
	if err != nil {
		return Unknown
	}
	p.search.withTies[question] = [...]Verdict{league.In: Sure, league.Tied: Possible, league.Out: Out}[outcome]
	return p.search.withTies[question]
}

// findRoutes passes over errors, as withTies does: the season is valid, so they mean only that time ran out.
func (p *Prospects) findRoutes(ctx context.Context) {
	race, err := p.Table.Race(ctx, p.Team, p.Top, MaxRoutes)
	if race != nil && err == nil {
		p.search.race = race
		if routes, err := race.Routes(ctx); err == nil && len(routes) <= MaxRoutes {
			p.Routes = routes
		}
	}
	p.search.triedRoutes = ctx.Err() == nil
}

// maxTies keeps a list of all the routes, and its JSON, within 64 MiB. A first round of ten matches has 19,683.
const maxTies = 20_000

// AllRoutes returns the team's routes, or nil if too many matches or ties matter, or time runs out.
func (p *Prospects) AllRoutes(ctx context.Context) []league.Route {
	switch {
	case p.Verdicts[p.Team] == Sure:
		return []league.Route{{Fate: league.In}}
	case p.Verdicts[p.Team] == Out:
		return []league.Route{}
	case p.Routes != nil:
		return p.Routes
	}
	race, err := p.Table.Race(ctx, p.Team, p.Top, maxTies)
	if race == nil || err != nil {
		return nil
	}
	routes, err := race.Routes(ctx)
	if err != nil {
		return nil
	}
	return routes
}
