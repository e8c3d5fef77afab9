package leagues

import (
	"referee/bot/internal/words"
	"referee/solver/league"
)

type result struct {
	Teams     []teamResult `json:"teams"`
	ToCome    int          `json:"to_come"`
	OpenEnded bool         `json:"open_ended"`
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
	Verdict      *verdict      `json:"verdict"`
	Enough       *int          `json:"enough"`
	Least        *int          `json:"least"`
	PointsProved bool          `json:"points_proved"`
	Routes       []routeResult `json:"routes"`
	BestResults  []matchResult `json:"best_results"`
	WorstResults []matchResult `json:"worst_results"`
}

type routeResult struct {
	Outcome string            `json:"outcome"`
	Results []conditionResult `json:"results"`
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

func (a *answer) result(warnings []string) result {
	r := result{
		ToCome: a.schedule.Count(), OpenEnded: a.schedule.OpenEnded,
		Skipped: append([]string{}, a.report.Skipped...), Warnings: append([]string{}, warnings...),
	}
	for i, line := range r.Skipped {
		r.Skipped[i] = words.Printable(line)
	}
	for _, team := range a.order() {
		row := a.rows[team]
		t := teamResult{
			Name: a.Teams[team].Name, Points: *row.Points, Place: a.places[team],
			Played: row.Played, Won: row.Won, Drawn: row.Drawn, Lost: row.Lost, GoalsFor: row.GoalsFor, GoalsAgainst: row.GoalsAgainst,
		}
		if a.outlooks != nil {
			o := a.outlooks[team]
			t.Best, t.Worst, t.Proved = &o.Best.Place, &o.Worst.Place, a.searched() && o.Best.Proved() && o.Worst.Proved()
		}
		r.Teams = append(r.Teams, t)
	}
	if a.team >= 0 {
		r.needsResult = a.needsResult()
	}
	return r
}

func (a *answer) needsResult() *needsResult {
	r := &needsResult{BestResults: []matchResult{}, WorstResults: []matchResult{}}
	if v := a.verdicts[a.team]; v != unknown {
		r.Verdict = &v
	}
	if !a.searched() {
		return r
	}
	if a.needs.Enough.Exists {
		r.Enough = &a.needs.Enough.Points
	}
	if a.needs.Least.Exists {
		r.Least = &a.needs.Least.Points
	}
	r.PointsProved = a.needs.Enough.Proved && a.needs.Least.Proved
	r.Routes = a.routeResults()
	best, worst := a.examples()
	r.BestResults, r.WorstResults = a.matchResults(best.results), a.matchResults(worst.results)
	return r
}

// routeResults needs no race once the verdict is settled, since then no match matters.
func (a *answer) routeResults() []routeResult {
	routes := a.routes
	switch v := a.verdicts[a.team]; {
	case v == sure:
		routes = []league.Route{{Outcome: league.In}}
	case v != out && a.race == nil:
		return nil
	}
	all := []routeResult{}
	for _, route := range routes {
		r := routeResult{outcomeNames[route.Outcome], []conditionResult{}}
		for _, c := range route.Conditions {
			f := a.table.Fixtures[c.Fixture]
			condition := conditionResult{Home: a.Teams[f.Home].Name, Away: a.Teams[f.Away].Name}
			for _, result := range c.AnyOf {
				condition.AnyOf = append(condition.AnyOf, resultNames[result])
			}
			r.Results = append(r.Results, condition)
		}
		all = append(all, r)
	}
	return all
}

func (a *answer) matchResults(results []league.Result) []matchResult {
	all := make([]matchResult, len(results))
	for i, f := range a.table.Fixtures {
		all[i] = matchResult{a.Teams[f.Home].Name, a.Teams[f.Away].Name, resultNames[results[i]]}
	}
	return all
}
