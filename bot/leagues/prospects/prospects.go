// Package prospects says what can still become of each team of a season, and
// what one of them needs. Whatever decides a verdict is here or in package league,
// where it is tested against enumeration. Putting it into words is for others.
package prospects

import (
	"cmp"
	"slices"

	"referee/bot/leagues/season"
	"referee/solver/league"
)

// A Verdict is what is proved of a team and the places that count.
type Verdict string

// The verdicts.
const (
	Unknown  Verdict = ""
	Sure     Verdict = "sure"
	Possible Verdict = "possible"
	Out      Verdict = "out"
)

// NoTeam is the value of [Prospects.Team] when no team is asked about.
const NoTeam = -1

// Prospects are all that is worked out about a season. Slices go by a team's index.
type Prospects struct {
	Schedule season.Schedule
	Table    league.Table
	Rows     []season.Row
	Places   []int
	// Order lists the teams by place. It has no outsider.
	Order []int
	// Team is the one asked about, and Top is how many places count.
	Team, Top int

	// Outlooks is nil if the season is open-ended. Unless it is known who plays whom, it holds only limits.
	Outlooks []league.Outlook
	Verdicts []Verdict
	// ByTiebreak has the verdict under each kind, for the teams whose verdict differs between them.
	ByTiebreak map[int]map[league.Tiebreak]Verdict

	// Needs and Routes are those of Team. Routes is nil unless its verdict is [Possible] and there are at most [MaxRoutes].
	Needs  league.Needs
	Routes []league.Route
	// Best and Worst are nil unless its verdict is [Possible], few matches are left, and both are proved.
	Best, Worst *Example

	season *season.Season
	search *search
}

// New works out all that needs no search. [Prospects.Run] does the rest.
func New(s *season.Season) (*Prospects, error) {
	schedule, err := s.Schedule()
	if err != nil {
		return nil, err
	}
	p := &Prospects{
		season: s, Schedule: schedule, Table: s.Table(schedule.ToCome), Rows: s.Standings(),
		Team: slices.Index(s.Names(), s.Team), Top: s.Places(), Verdicts: make([]Verdict, len(s.Teams)),
	}
	p.rank()
	switch {
	case p.Searched():
		p.search, err = newSearch(p)
	case !schedule.OpenEnded:
		p.compareTotals()
	}
	return p, err
}

func (p *Prospects) rank() {
	p.Places = p.Table.SharedPlaces()
	p.Order = p.season.Ranked()
	highest := p.Table.Places()
	slices.SortStableFunc(p.Order, func(a, b int) int { return cmp.Compare(highest[a], highest[b]) })
}

// Searched reports whether it is known who plays whom, so that the verdicts come from a search.
func (p *Prospects) Searched() bool { return !p.Schedule.OpenEnded && p.Schedule.Left == nil }

// Over reports whether every match has been played or supposed.
func (p *Prospects) Over() bool { return p.Searched() && len(p.Schedule.ToCome) == 0 }

// With lists the teams that have a verdict, by place.
func (p *Prospects) With(v Verdict) []int {
	return slices.DeleteFunc(slices.Clone(p.Order), func(team int) bool { return p.Verdicts[team] != v })
}

// OnPoints is a team's verdict with every tie left open.
func (p *Prospects) OnPoints(team int) Verdict {
	switch o := p.Outlooks[team]; {
	case o.Worst.Limit <= p.Top:
		return Sure
	case o.Best.Limit > p.Top:
		return Out
	case o.Best.Place <= p.Top && o.Worst.Place > p.Top:
		return Possible
	}
	return Unknown
}

// LevelWith lists the teams that have as many of these points as the team asked about.
func (p *Prospects) LevelWith(points []int) []int {
	return slices.DeleteFunc(slices.Clone(p.Order), func(rival int) bool { return rival == p.Team || points[rival] != points[p.Team] })
}
