package league

import (
	"context"
	"errors"
	"slices"

	"referee/solver/league/fit"
)

// NeededToRise takes a result for each fixture. It returns the fixtures whose results
// are enough, whatever the others bring, for the team to be no lower than all of them leave it.
func (s Season) NeededToRise(ctx context.Context, team int, results []Result) ([]int, error) {
	above, level := compare(s.Play(results), team)
	return s.needed(ctx, team, results, sink, func(worst int) bool { return worst <= 1+above+level.Size() })
}

// NeededToFall is as [Season.NeededToRise], for the team to be no higher.
func (s Season) NeededToFall(ctx context.Context, team int, results []Result) ([]int, error) {
	above, _ := compare(s.Play(results), team)
	return s.needed(ctx, team, results, lift, func(best int) bool { return best >= 1+above })
}

// needed opens one match after another, and leaves it open if the furthest that the team can then
// go the other way still holds. Opening a match only adds outcomes, so one that was needed when it
// was tried is needed at the end. The team's own matches are tried last, since they are the ones worth
// naming. If it ends level with others, their matches and its own all stay: the tie-break rests on them.
func (s Season) needed(ctx context.Context, team int, results []Result, otherWay aim, holds func(place int) bool) ([]int, error) {
	_, tied := compare(s.Play(results), team)
	if tied != 0 {
		tied |= fit.Only(team)
	}
	var needed, own, others []int
	for i, f := range s.Fixtures {
		needed = append(needed, i)
		switch {
		case tied.Has(f.Home), tied.Has(f.Away):
		case f.Has(team):
			own = append(own, i)
		default:
			others = append(others, i)
		}
	}
	solver := fit.NewSolver(ctx)
	for _, open := range slices.Concat(others, own) {
		fewer := slices.DeleteFunc(slices.Clone(needed), func(i int) bool { return i == open })
		search := newPlaceSearch(s.after(fewer, results), team, otherWay, 0)
		if err := search.advance(solver, lastOutrightSteps); err != nil {
			return nil, err
		}
		if !search.proved() {
			return nil, errors.New("not proved in time")
		}
		if holds(search.finish().Place) {
			needed = fewer
		}
	}
	return needed, nil
}

// after is the season once some of its fixtures have been played.
func (s Season) after(played []int, results []Result) Season {
	rest := Season{System: s.System, Points: slices.Clone(s.Points)}
	for i, f := range s.Fixtures {
		if !slices.Contains(played, i) {
			rest.Fixtures = append(rest.Fixtures, f)
			continue
		}
		home, away := s.System.Points(results[i])
		rest.Points[f.Home] += home
		rest.Points[f.Away] += away
	}
	return rest
}
