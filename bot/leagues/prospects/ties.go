package prospects

import (
	"cmp"
	"slices"

	"referee/solver/league"
)

// CanBe reports, of a team whose verdict is [Possible], whether some results put it in, or out, with no
// tie-break left open. Where too many matches matter, even one that no score can change counts as open.
func (p *Prospects) CanBe(outcome league.Fate) bool {
	switch o := p.Outlooks[p.Team]; {
	case p.search.race != nil:
		return p.search.race.Can(outcome)
	case outcome == league.In:
		return o.BestOutright.Limit <= p.Top
	default:
		return o.WorstOutright.Limit > p.Top
	}
}

// A Tie is how the team would stand against a rival with as many points, if each win that has no score yet were by one goal.
type Tie struct {
	// GoalLead is the team's goal difference less the rival's, or nil if that is not known.
	GoalLead *int
	// HeadToHead is 1 if the team would have the better of their matches, on points and then on goals, and -1 if the rival would.
	HeadToHead int
	// AssumesMargins is set if either of the two has such a win or defeat.
	AssumesMargins bool
}

// A lead is the team's figures less a rival's.
type lead struct {
	points, goals               int
	meetingPoints, meetingGoals int
	assumesMargins              bool
}

// TieAfter says how a tie stands after results that meet the conditions. It leaves out whatever differs between such results.
func (p *Prospects) TieAfter(conditions []league.Condition, rival int) Tie {
	now, goalsKnown, meetingGoalsKnown := p.leadOver(rival)
	leads := map[lead]bool{now: true}
	for i, f := range p.Table.Fixtures {
		results := p.Table.System.Results()
		if at := slices.IndexFunc(conditions, func(c league.Condition) bool { return c.Fixture == i }); at >= 0 {
			results = conditions[at].AnyOf
		}
		next := map[lead]bool{}
		for l := range leads {
			for _, result := range results {
				next[p.after(l, league.Match{Fixture: f, Result: result, Supposed: true}, rival)] = true
			}
		}
		leads = next
	}
	var tie Tie
	goals, meetings := map[int]bool{}, map[int]bool{}
	for l := range leads {
		if !meetingGoalsKnown {
			l.meetingGoals = 0
		}
		if l.points == 0 {
			tie = Tie{&l.goals, cmp.Compare(cmp.Or(l.meetingPoints, l.meetingGoals), 0), tie.AssumesMargins || l.assumesMargins}
			goals[l.goals], meetings[tie.HeadToHead] = true, true
		}
	}
	if !goalsKnown || len(goals) > 1 {
		tie.GoalLead = nil
	}
	// A table does not say how its teams' own matches went.
	if p.Table.Earlier != nil || len(meetings) > 1 {
		tie.HeadToHead = 0
	}
	return tie
}

// leadOver is the lead as it stands, and says whether all the goals in it are known.
func (p *Prospects) leadOver(rival int) (l lead, goalsKnown, meetingGoalsKnown bool) {
	goalsKnown, meetingGoalsKnown = true, true
	for _, m := range p.Table.Played {
		l = p.after(l, m, rival)
		if m.Goals == nil && !m.Supposed {
			goalsKnown = goalsKnown && !m.Has(p.Team) && !m.Has(rival)
			meetingGoalsKnown = meetingGoalsKnown && !m.SamePair(league.Fixture{Home: p.Team, Away: rival})
		}
	}
	l.points = p.Table.Points[p.Team] - p.Table.Points[rival]
	if p.Table.Earlier == nil {
		return l, goalsKnown, meetingGoalsKnown
	}
	own, theirs := p.Table.Earlier[p.Team].GoalDifference, p.Table.Earlier[rival].GoalDifference
	if own == nil || theirs == nil {
		return l, false, false
	}
	l.goals += *own - *theirs
	return l, goalsKnown, false
}

// after adds a match to a lead. A win with no score is by one goal.
func (p *Prospects) after(l lead, m league.Match, rival int) lead {
	sign := func(team int) int {
		switch team {
		case p.Team:
			return 1
		case rival:
			return -1
		}
		return 0
	}
	home, away := sign(m.Home), sign(m.Away)
	margin := int(league.Draw - m.Result)
	if m.Goals != nil {
		margin = m.Goals[0] - m.Goals[1]
	}
	homePoints, awayPoints := p.Table.System.Points(m.Result)
	points, goals := home*homePoints+away*awayPoints, (home-away)*margin
	l.points, l.goals = l.points+points, l.goals+goals
	if home != 0 && away != 0 {
		l.meetingPoints, l.meetingGoals = l.meetingPoints+points, l.meetingGoals+goals
	}
	l.assumesMargins = l.assumesMargins || m.Supposed && m.Goals == nil && goals != 0
	return l
}

// LacksSupposedScores reports whether a result was supposed with no score.
func (p *Prospects) LacksSupposedScores() bool {
	return slices.ContainsFunc(p.Table.Played, func(m league.Match) bool { return m.Supposed && m.Goals == nil })
}

// Scoreless lists the results, by index, whose lack of a score leaves a tie open: one in the table, or one that a route leads to.
func (p *Prospects) Scoreless() (results []int) {
	var tied []int
	for i := 1; i < len(p.Order); i++ {
		if pair := p.Order[i-1 : i+1]; p.Places[pair[0]] == p.Places[pair[1]] {
			tied = append(tied, pair...)
		}
	}
	for _, route := range p.Routes {
		if route.Fate == league.Tied {
			tied = append(append(tied, p.Team), route.Rivals...)
		}
	}
	// Where the table lacks a team's goals, one more score tells nothing.
	tied = slices.DeleteFunc(tied, func(team int) bool { return p.Table.Earlier != nil && p.Table.Earlier[team].GoalDifference == nil })
	for i, m := range p.Table.Played {
		if m.Goals == nil && !m.Supposed && slices.ContainsFunc(tied, m.Has) {
			results = append(results, i)
		}
	}
	return results
}
