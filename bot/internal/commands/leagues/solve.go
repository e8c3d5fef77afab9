package leagues

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"referee/bot/internal/budget"
	"referee/bot/internal/season"
	"referee/solver/league"
)

const searchDeadline = 10 * time.Second

// A question is a season as it was read, with any results supposed.
type question struct {
	*season.Season
	report   season.Report
	supposed []string
	// member is who asks.
	member string
}

// An answer is all that is worked out about a question.
type answer struct {
	question
	schedule season.Schedule
	table    league.Table
	rows     []season.Row
	places   []int
	// names are short ones, for sentences.
	names []string
	// team is the one asked about, or -1, and top is how many places count.
	team, top int

	// outlooks is nil if the season is open-ended. Unless it is known who plays whom, it holds only limits.
	outlooks []league.Outlook
	verdicts []verdict

	// These are of the team asked about. race is nil if too many matches matter.
	race   *league.Race
	routes []league.Route
	needs  league.Needs
	// byTiebreak is the verdict under each kind, if that was left open and the verdict rests on it.
	byTiebreak map[league.Tiebreak]verdict
}

// A verdict is what is proved of a team and the places that count.
type verdict string

const (
	unknown  verdict = ""
	sure     verdict = "sure"
	possible verdict = "possible"
	out      verdict = "out"
)

func solve(ctx context.Context, shared *budget.Budget, q question) (*answer, error) {
	schedule, err := q.Schedule()
	if err != nil {
		return nil, err
	}
	a := &answer{question: q, schedule: schedule, table: q.Table(schedule.ToCome), rows: q.Standings(), top: q.Places()}
	a.places, a.names = a.table.Places(), shortNames(q.Names())
	a.team = slices.Index(q.Names(), q.Team)
	a.verdicts = make([]verdict, len(q.Teams))
	switch {
	case schedule.OpenEnded:
		return a, nil
	case schedule.Left != nil:
		a.compareTotals()
		return a, nil
	}
	if err := a.search(ctx, shared); err != nil {
		return nil, err
	}
	return a, shared.Quick.Do(ctx, q.member, searchDeadline, searchDeadline, a.breakTies)
}

// searched reports whether it is known who plays whom, so that the verdicts come from a search.
func (a *answer) searched() bool { return !a.schedule.OpenEnded && a.schedule.Left == nil }

func (a *answer) over() bool { return a.searched() && len(a.schedule.ToCome) == 0 }

// most is a team's points if it wins every match that it has left.
func (a *answer) most(team int) int { return a.table.Points[team] + int(a.System)*a.left(team) }

func (a *answer) left(team int) (matches int) {
	if a.schedule.Left != nil {
		return a.schedule.Left[team]
	}
	for _, f := range a.schedule.ToCome {
		if f.Home == team || f.Away == team {
			matches++
		}
	}
	return matches
}

// compareTotals is for a table with no fixtures. A rival that is already past
// all that a team can reach ends above it, and one that cannot reach it ends below.
func (a *answer) compareTotals() {
	a.outlooks = make([]league.Outlook, len(a.Teams))
	for team, points := range a.table.Points {
		best, worst := 1, 0
		for rival, theirs := range a.table.Points {
			if theirs > a.most(team) {
				best++
			}
			if a.most(rival) >= points {
				worst++
			}
		}
		a.outlooks[team] = league.Outlook{Best: league.Finish{Place: best, Limit: best}, Worst: league.Finish{Place: worst, Limit: worst}}
		a.verdicts[team] = onPoints(a.outlooks[team], a.top)
	}
}

func onPoints(o league.Outlook, top int) verdict {
	switch {
	case o.Worst.Limit <= top:
		return sure
	case o.Best.Limit > top:
		return out
	case o.Best.Place <= top && o.Worst.Place > top:
		return possible
	}
	return unknown
}

// search tries the quick lane first, where nearly every table is proved.
func (a *answer) search(ctx context.Context, shared *budget.Budget) error {
	places, err := league.NewSearch(a.table.Season, a.team)
	if err != nil {
		return err
	}
	// With no team asked about, this is never run.
	needs, err := league.NewNeedsSearch(a.table.Season, max(a.team, 0), a.top)
	if err != nil {
		return err
	}
	proved := false
	run := func(ctx context.Context) error {
		deadline, _ := ctx.Deadline()
		half, cancel := context.WithTimeout(ctx, time.Until(deadline)/2)
		defer cancel()
		proved = a.team < 0 || needs.Run(half)
		proved = places.Run(ctx) && (proved || needs.Run(ctx))
		return cmp.Or(places.Err(), needs.Err())
	}
	limited, cancel := context.WithTimeout(ctx, searchDeadline)
	defer cancel()
	if err := shared.Quick.Do(limited, a.member, searchDeadline, shared.QuickTime, run); err != nil {
		return err
	}
	if !proved {
		// With no turn in time, the bounds so far are the answer.
		if err := shared.Heavy.Do(limited, a.member, searchDeadline, searchDeadline, run); err != nil && !errors.Is(err, budget.ErrBusy) {
			return err
		}
	}
	a.outlooks, a.needs = places.Outlooks(), needs.Needs()
	for team, o := range a.outlooks {
		a.verdicts[team] = onPoints(o, a.top)
	}
	return nil
}

// breakTies finds the routes of the team asked about, and settles each verdict that rests on tie-breaks which no score can change.
func (a *answer) breakTies(ctx context.Context) error {
	for team, o := range a.outlooks {
		eitherWayOnPoints := o.BestOutright.Place <= a.top && o.WorstOutright.Place > a.top
		if team != a.team && (a.verdicts[team] != possible || eitherWayOnPoints) {
			continue
		}
		race, err := a.table.Race(ctx, team, a.top)
		if err != nil {
			return err
		}
		if race != nil {
			a.verdicts[team] = verdictOf(race)
		}
		if team == a.team {
			a.race = race
		}
	}
	if a.race == nil {
		return nil
	}
	var err error
	if a.routes, err = a.race.Routes(ctx); err != nil {
		return err
	}
	return a.tryEachTiebreak(ctx)
}

func verdictOf(race *league.Race) verdict {
	switch {
	case !race.Can(league.Tied) && !race.Can(league.Out):
		return sure
	case !race.Can(league.Tied) && !race.Can(league.In):
		return out
	}
	return possible
}

func (a *answer) tryEachTiebreak(ctx context.Context) error {
	if a.Tiebreak != league.EitherTiebreak || a.verdicts[a.team] != possible || a.race.Can(league.In) && a.race.Can(league.Out) {
		return nil
	}
	each := map[league.Tiebreak]verdict{}
	for _, kind := range []league.Tiebreak{league.GoalDifference, league.HeadToHead} {
		table := a.table
		table.Tiebreak = kind
		race, err := table.Race(ctx, a.team, a.top)
		if err != nil {
			return err
		}
		each[kind] = verdictOf(race)
	}
	if each[league.GoalDifference] != each[league.HeadToHead] {
		a.byTiebreak = each
	}
	return nil
}

// order lists the teams by place.
func (a *answer) order() []int {
	teams := make([]int, len(a.Teams))
	for team := range teams {
		teams[team] = team
	}
	slices.SortStableFunc(teams, func(x, y int) int { return cmp.Compare(a.places[x], a.places[y]) })
	return teams
}
