package prospects

import (
	"context"

	"referee/solver/league"
)

// With more matches to come than this, an example is seldom short enough to show, and takes a search for each.
const maxExampleMatches = 20

// An Example is results that lead to one end of the team's range.
type Example struct {
	// Results has one for each match to come. Needed lists the matches whose results the place needs.
	Results []league.Result
	Needed  []int
	Place   int
	// OnTiebreaks means that the place also takes a tie to go one way.
	OnTiebreaks bool
}

// Extremes are results for every match to come that lead to the team's best and its worst finish, with no tie if that can be done.
func (p *Prospects) Extremes() (best, worst []league.Result) {
	pick := func(withTies, outright league.Finish) []league.Result {
		if outright.Place == withTies.Place {
			return outright.Results
		}
		return withTies.Results
	}
	o := p.Outlooks[p.Team]
	return pick(o.Best, o.BestOutright), pick(o.Worst, o.WorstOutright)
}

func (p *Prospects) findExamples(ctx context.Context) {
	o := p.Outlooks[p.Team]
	if len(p.Table.Fixtures) > maxExampleMatches || !o.Best.Proved() || !o.Worst.Proved() {
		return
	}
	bestResults, worstResults := p.Extremes()
	best := p.example(ctx, bestResults, o.Best.Place, p.Table.NeededToRise)
	worst := p.example(ctx, worstResults, o.Worst.Place, p.Table.NeededToFall)
	if best != nil && worst != nil {
		p.Best, p.Worst = best, worst
	}
}

// example is nil if no scores would make its tie go the right way, or time runs out.
func (p *Prospects) example(ctx context.Context, results []league.Result, place int, needed func(context.Context, int, []league.Result) ([]int, error)) *Example {
	best, worst := p.Table.PlacesAfter(results, p.Team)
	matches, err := needed(ctx, p.Team, results)
	if err != nil || place < best || place > worst {
		return nil
	}
	return &Example{Results: results, Needed: matches, Place: place, OnTiebreaks: len(p.LevelWith(p.Table.Play(results))) > 0}
}
