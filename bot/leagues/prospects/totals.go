package prospects

import (
	"cmp"
	"slices"

	"referee/solver/league"
)

// Left counts a team's matches to come.
func (p *Prospects) Left(team int) (matches int) {
	if p.Schedule.Left != nil {
		return p.Schedule.Left[team]
	}
	for _, f := range p.Schedule.ToCome {
		if f.Has(team) {
			matches++
		}
	}
	return matches
}

// Most is a team's points if it wins every match that it has left.
func (p *Prospects) Most(team int) int {
	return p.Table.Points[team] + p.Table.System.Win()*p.Left(team)
}

// compareTotals gives verdicts for a table with no fixtures. A rival that is already past
// all that a team can reach ends above it, and one that cannot reach it ends below.
func (p *Prospects) compareTotals() {
	p.Outlooks = make([]league.Outlook, len(p.Rows))
	for team, points := range p.Table.Points {
		best, worst := 1, 1+p.canReach(team, points)
		for _, theirs := range p.Table.Points {
			if theirs > p.Most(team) {
				best++
			}
		}
		p.Outlooks[team] = league.Outlook{Best: league.Finish{Place: best, Limit: best}, Worst: league.Finish{Place: worst, Limit: worst}}
		p.Verdicts[team] = p.OnPoints(team)
	}
	if p.Team != NoTeam {
		p.Needs.Enough = p.enoughByTotals()
	}
}

// enoughByTotals is the lowest total that the team can make and too few rivals can reach.
func (p *Prospects) enoughByTotals() league.Need {
	enough, left := league.Need{Proved: true}, p.Left(p.Team)
	draw, _ := p.Table.System.Points(league.Draw)
	for wins := range left + 1 {
		for draws := range left - wins + 1 {
			total := p.Table.Points[p.Team] + wins*p.Table.System.Win() + draws*draw
			if (!enough.Exists || total < enough.Points) && p.canReach(p.Team, total) < p.Top {
				enough.Exists, enough.Points = true, total
			}
		}
	}
	return enough
}

// canReach counts a team's rivals that can reach a total.
func (p *Prospects) canReach(team, total int) (rivals int) {
	for rival := range p.Rows {
		if rival != team && p.Most(rival) >= total {
			rivals++
		}
	}
	return rivals
}

// A Contender is a rival, and the most points that it can reach.
type Contender struct{ Team, Reach int }

// Contenders are the rivals that may or may not match the team if it wins all its matches, the strongest first.
func (p *Prospects) Contenders() (all []Contender) {
	most := p.Most(p.Team)
	for _, rival := range p.Order {
		reach := p.Most(rival)
		for _, f := range p.Schedule.ToCome {
			if f.SamePair(league.Fixture{Home: p.Team, Away: rival}) {
				reach -= p.Table.System.Win()
			}
		}
		if rival != p.Team && p.Table.Points[rival] <= most && reach >= most {
			all = append(all, Contender{rival, reach})
		}
	}
	slices.SortStableFunc(all, func(a, b Contender) int { return cmp.Compare(b.Reach, a.Reach) })
	return all
}
