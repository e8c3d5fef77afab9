package leagues

import (
	"context"
	"fmt"

	"referee/bot/leagues/prospects"
	"referee/bot/words"
	"referee/solver/league"
)

type result struct {
	Teams     []teamResult `json:"teams"`
	Outsiders []string     `json:"outsiders"`
	ToCome    int          `json:"to_come"`
	OpenEnded bool         `json:"open_ended"`
	Whole     bool         `json:"whole"`
	Skipped   []string     `json:"skipped"`
	Warnings  []string     `json:"warnings"`
	*needsResult
}

type teamResult struct {
	Name         string `json:"name"`
	Points       int    `json:"points"`
	Best         *int   `json:"best"`
	Worst        *int   `json:"worst"`
	Proved       bool   `json:"proved"`
	Place        int    `json:"place"`
	Played       *int   `json:"played"`
	Won          *int   `json:"won"`
	Drawn        *int   `json:"drawn"`
	Lost         *int   `json:"lost"`
	GoalsFor     *int   `json:"goals_for"`
	GoalsAgainst *int   `json:"goals_against"`
}

// A needsResult is there only when a team is asked about.
type needsResult struct {
	Verdict      *prospects.Verdict `json:"verdict"`
	Enough       *int               `json:"enough"`
	Least        *int               `json:"least"`
	PointsProved bool               `json:"points_proved"`
	Routes       []routeResult      `json:"routes"`
	BestResults  []matchResult      `json:"best_results"`
	WorstResults []matchResult      `json:"worst_results"`
}

type routeResult struct {
	Outcome string             `json:"outcome"`
	Results []*conditionResult `json:"results"`
}

type conditionResult struct {
	Home  string   `json:"home"`
	Away  string   `json:"away"`
	AnyOf []string `json:"any_of"`
}

type matchResult struct {
	Home   string `json:"home"`
	Away   string `json:"away"`
	Result string `json:"result"`
}

var (
	resultNames  = []string{league.Home: "home", league.Draw: "draw", league.Away: "away"}
	outcomeNames = []string{league.In: "in", league.Tied: "tiebreak"}
)

func resultOf(ctx context.Context, q inquiry, p *prospects.Prospects) result {
	r := result{
		Outsiders: []string{}, ToCome: p.Schedule.Count(), OpenEnded: p.Schedule.OpenEnded, Whole: q.IsWhole(),
		Skipped: []string{}, Warnings: append([]string{}, q.report.Notes...),
	}
	for _, t := range q.Teams {
		if t.Outsider {
			r.Outsiders = append(r.Outsiders, t.Name)
		}
	}
	for _, line := range q.report.Skipped {
		r.Skipped = append(r.Skipped, words.Printable(line))
	}
	for _, team := range p.Order {
		row := p.Rows[team]
		t := teamResult{
			Name: q.Teams[team].Name, Points: *row.Points, Place: p.Places[team],
			Played: row.Played, Won: row.Won, Drawn: row.Drawn, Lost: row.Lost, GoalsFor: row.GoalsFor, GoalsAgainst: row.GoalsAgainst,
		}
		if p.Outlooks != nil {
			o := p.Outlooks[team]
			t.Best, t.Worst, t.Proved = &o.Best.Place, &o.Worst.Place, p.Searched() && o.Best.Proved() && o.Worst.Proved()
		}
		r.Teams = append(r.Teams, t)
	}
	if p.Team != prospects.NoTeam {
		r.needsResult = needsOf(ctx, q.Names(), p)
	}
	return r
}

func needsOf(ctx context.Context, names []string, p *prospects.Prospects) *needsResult {
	r := &needsResult{BestResults: []matchResult{}, WorstResults: []matchResult{}}
	if v := p.Verdicts[p.Team]; v != prospects.Unknown {
		r.Verdict = &v
	}
	if !p.Searched() {
		return r
	}
	if p.Needs.Enough.Exists {
		r.Enough = &p.Needs.Enough.Points
	}
	if p.Needs.Least.Exists {
		r.Least = &p.Needs.Least.Points
	}
	r.PointsProved = p.Needs.Enough.Proved && p.Needs.Least.Proved
	r.Routes = routeResults(names, p.Table.Fixtures, p.AllRoutes(ctx))
	best, worst := p.Extremes()
	for i, f := range p.Table.Fixtures {
		r.BestResults = append(r.BestResults, matchResult{names[f.Home], names[f.Away], resultNames[best[i]]})
		r.WorstResults = append(r.WorstResults, matchResult{names[f.Home], names[f.Away], resultNames[worst[i]]})
	}
	return r
}

func routeResults(names []string, fixtures []league.Fixture, routes []league.Route) []routeResult {
	if routes == nil {
		return nil
	}
	// Thousands of routes share a few dozen conditions.
	all, conditions := make([]routeResult, len(routes)), map[string]*conditionResult{}
	for i, route := range routes {
		all[i] = routeResult{outcomeNames[route.Fate], make([]*conditionResult, len(route.Conditions))}
		for j, c := range route.Conditions {
			key := fmt.Sprint(c)
			if conditions[key] == nil {
				conditions[key] = &conditionResult{Home: names[fixtures[c.Fixture].Home], Away: names[fixtures[c.Fixture].Away]}
				for _, result := range c.AnyOf {
					conditions[key].AnyOf = append(conditions[key].AnyOf, resultNames[result])
				}
			}
			all[i].Results[j] = conditions[key]
		}
	}
	return all
}
