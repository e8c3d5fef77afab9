package commands

import (
	"context"
	"errors"
	"time"

	"referee/bot/internal/budget"
	"referee/bot/internal/season"
	"referee/bot/internal/slash"
	"referee/solver/league"
)

const (
	// fileDeadline is both how long a file waits for its turn and how long it has to arrive.
	fileDeadline   = 5 * time.Second
	searchDeadline = 10 * time.Second
)

var leagueSystems = map[string]league.System{"3-1-0": league.ThreeForAWin, "2-1-0": league.TwoForAWin, "1-0": league.NoDraws}

func leagueCommand(shared *budget.Budget) *slash.Command {
	c := &slash.Command{
		Name:     "league",
		Question: "Can we still win the league, or go down?",
		Summary:  "Who can still win the league, go through or go down",
		About: "Proves the best and the worst place in which each team can still finish on points, allowing for rivals who must play each other. " +
			"Attach the season as a file (text, CSV or openfootball JSON), or leave the file out and a form opens to paste into. " +
			"Write a line each: Ants 2-1 Bees for a result, Ants v Bees for a match to come, Ants 31 for points so far.",
		Examples: []string{"", "team:Germany top:2", "legs:1 system:2-1-0"},
	}
	file := c.File("file", "The season; leave it out to paste it into a form", slash.Optional)
	team := c.Text("team", "The team to give a verdict on, with results that prove it", slash.Optional, 200)
	top := c.Int("top", "How many places count", slash.Default("1"), 1, league.MaxTeams)
	legs := c.Int("legs", "How often every pair meets; adds the matches not listed", slash.Optional, 1, 4)
	system := c.Choice("system", "Points for a win, a draw and a loss", slash.Default(threeForAWin.Value),
		threeForAWin, twoForAWin, slash.Choice{Value: "1-0", Label: "1 for a win, no draws"})
	c.Handle = func(ctx context.Context, req *slash.Request) (reply slash.Reply, err error) {
		if !file.Given(req) {
			return slash.Reply{Form: &slash.Form{
				Title: "Paste the season", Label: "Results, matches to come or points",
				Placeholder: "Ants 2-1 Bees\nBees v Cats\nCats 31", Option: file.Option, Values: req.Values,
			}}, nil
		}
		r := race{team: -1, top: top.Get(req)}
		r.Season, err = readSeason(ctx, shared, req, file.Get(req), leagueSystems[system.Get(req)])
		if err == nil && legs.Given(req) {
			err = r.AddLegs(legs.Get(req))
		}
		if err == nil && team.Given(req) {
			r.team, err = r.Find(team.Get(req))
		}
		if err == nil && r.top > len(r.Names) {
			err = slash.Refuse(top.Name, "The season has only %d teams.", len(r.Names))
		}
		if err == nil {
			r.outlooks, err = searchSeason(ctx, shared, r.Season.Season, r.team)
		}
		if errors.Is(err, budget.ErrBusy) {
			return reply, errBusy()
		} else if err != nil {
			return reply, err
		}
		return r.reply(), nil
	}
	return c
}

func readSeason(ctx context.Context, shared *budget.Budget, req *slash.Request, file string, system league.System) (s *season.Season, err error) {
	err = shared.Files.Do(ctx, fileDeadline, fileDeadline, func(ctx context.Context) error {
		content, err := req.Open(ctx, file)
		if err != nil {
			return err
		}
		defer content.Close()
		s, err = season.Read(content, system)
		return err
	})
	return s, err
}

// searchSeason tries the quick lane first, where nearly every table is proved.
func searchSeason(ctx context.Context, shared *budget.Budget, s league.Season, team int) (outlooks []league.Outlook, err error) {
	ctx, cancel := context.WithTimeout(ctx, searchDeadline)
	defer cancel()
	var search *league.Search
	proved := false
	err = shared.Quick.Do(ctx, searchDeadline, budget.QuickTime, func(ctx context.Context) (err error) {
		if search, err = league.NewSearch(s, team); err == nil {
			proved = search.Run(ctx)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	if !proved {
		// With no turn in time, the bounds so far are the answer.
		_ = shared.Heavy.Do(ctx, searchDeadline, searchDeadline, func(ctx context.Context) error {
			search.Run(ctx)
			return nil
		})
	}
	return search.Outlooks(), nil
}
