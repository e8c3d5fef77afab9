package commands

import (
	"context"
	"strconv"

	"referee/bot/internal/slash"
	"referee/bot/internal/words"
	"referee/solver"
)

type drawsResult struct {
	Possible bool   `json:"possible"`
	MinDraws *int64 `json:"min_draws"`
	MaxDraws *int64 `json:"max_draws"`
	AWins    *int64 `json:"a_wins"`
	BWins    *int64 `json:"b_wins"`
	// Alone takes each of two teams as if it had played others too.
	Alone []aloneResult `json:"alone,omitzero"`
}

type aloneResult struct {
	Possible bool   `json:"possible"`
	MinDraws *int64 `json:"min_draws"`
	MaxDraws *int64 `json:"max_draws"`
}

var (
	threeForAWin = slash.Choice{Value: "3-1-0", Label: "3 for a win, 1 for a draw"}
	twoForAWin   = slash.Choice{Value: "2-1-0", Label: "2 for a win, 1 for a draw"}
)

func drawsCommand() *slash.Command {
	c := &slash.Command{
		Name:     "draws",
		Question: "How many draws make these points?",
		Summary:  "The fewest draws that explain one team's points, or two teams' against each other",
		About: "With one team's points, lists the won-drawn-lost records that give them. " +
			"With two teams that have played only each other, finds the fewest draws, the wins that go with them, and the most draws possible.",
		Examples: []string{"points_a:11 points_b:5", "points_a:71 matches:38", "points_a:11 points_b:5 matches:7", "points_a:7 points_b:3 system:2-1-0"},
	}
	a := c.Int("points_a", "Team A's points", slash.Required, 0, solver.MaxPoints)
	b := c.Int("points_b", "Team B's points, if the two have played only each other", slash.Optional, 0, solver.MaxPoints)
	matches := c.Int("matches", "How many matches were played, if you know", slash.Optional, 0, solver.MaxPoints)
	system := c.Choice("system", "Points for a win, a draw and a loss", slash.Default(threeForAWin.Value), threeForAWin, twoForAWin)
	c.Handle = func(_ context.Context, req *slash.Request) (slash.Reply, error) {
		d := pairPoints{solver.ThreeForAWin, int64(a.Get(req)), int64(b.Get(req)), solver.AnyMatches}
		if system.Get(req) == twoForAWin.Value {
			d.system = solver.TwoForAWin
		}
		if matches.Given(req) {
			d.matches = int64(matches.Get(req))
		}
		if !b.Given(req) {
			return d.team(d.a).reply(), nil
		}
		return d.reply(), nil
	}
	return c
}

// A pairPoints is the points of two teams that have played only each other.
type pairPoints struct {
	system        solver.System
	a, b, matches int64
}

func (d pairPoints) team(points int64) teamPoints {
	return teamPoints{solver.TeamDraws(d.system, points, d.matches), d.system, points, d.matches}
}

func (d pairPoints) reply() slash.Reply {
	r := solver.Draws(d.system, d.a, d.b, d.matches)
	a, b := d.team(d.a), d.team(d.b)
	reply := slash.Reply{Footer: systemFooter(d.system), Result: drawsResult{
		r.Possible, orNull(r.Fewest.Draws, r.Possible), orNull(r.Most.Draws, r.Possible),
		orNull(r.Fewest.WinsA, r.Possible), orNull(r.Fewest.WinsB, r.Possible), []aloneResult{a.result(), b.result()},
	}}
	question := pointsToPoints(d.a, d.b)
	if d.matches != solver.AnyMatches {
		question += " in " + words.Count(d.matches, "match")
	}
	question += ", between these two alone"
	if !r.Possible {
		reply.Title, reply.Tone = "No results give "+question, slash.No
		reply.Body = append(d.whyNot(), d.nearest()...)
		reply.Fields = []slash.Field{a.field("Team A"), b.field("Team B")}
		return reply
	}
	reply.Tone, reply.Body = slash.Yes, d.working(r.Fewest)
	switch {
	case r.Fewest == r.Most:
		reply.Title = "Exactly " + words.Count(r.Fewest.Draws, "draw") + " for " + question
		reply.Body = append(reply.Body, slash.Linef("No other results fit, so that is also the most draws possible."))
	case r.Fewest.Draws == 0:
		reply.Title = "0 draws needed for " + question
	default:
		reply.Title = "At least " + words.Count(r.Fewest.Draws, "draw") + " for " + question
	}
	if r.Fewest != r.Most {
		reply.Fields = []slash.Field{{Name: "At most " + words.Count(r.Most.Draws, "draw"), Lines: d.working(r.Most)}}
	}
	reply.Footer += ". If they played other teams too, ask about each without points_b."
	return reply
}

func systemFooter(system solver.System) string {
	return strconv.Itoa(int(system)) + " points for a win, 1 for a draw"
}

func pointsToPoints(a, b int64) string { return words.Count(a, "point") + " to " + words.Number(b) }

func (d pairPoints) working(r solver.Record) []slash.Line {
	team := func(name string, wins, points int64) slash.Line {
		return slash.Line{
			slash.Plain("Team " + name + ": " + words.Count(wins, "win") + " + " + words.Count(r.Draws, "draw") + " = "),
			slash.Bold(words.Count(points, "point")),
		}
	}
	a, b := r.Points(d.system)
	return []slash.Line{team("A", r.WinsA, a), team("B", r.WinsB, b), {slash.Plain("That is " + words.Count(r.Matches(), "match") + ".")}}
}

func (d pairPoints) whyNot() []slash.Line {
	open := solver.Draws(d.system, d.a, d.b, solver.AnyMatches)
	if !open.Possible {
		return []slash.Line{slash.Linef("A draw keeps the gap between them and a win moves it by %d, so it is always a multiple of %d. Here it is %s.",
			d.system, d.system, words.Number(max(d.a-d.b, d.b-d.a)))}
	}
	least, most := open.Fewest.Matches(), open.Most.Matches()
	takes := "exactly " + words.Count(most, "match")
	if least != most {
		takes = words.Number(least) + " to " + words.Count(most, "match")
	}
	handsOut := "2 points"
	if d.system == solver.ThreeForAWin {
		handsOut = "3 points, or 2 if drawn"
	}
	return []slash.Line{slash.Linef("A match hands out %s. These points take %s, not %s.", handsOut, takes, words.Number(d.matches))}
}

// nearest is left out when it is over a win away: such points come from a league, not from a slip.
func (d pairPoints) nearest() []slash.Line {
	a, b := solver.NearestRecord(d.system, d.a, d.b, d.matches).Points(d.system)
	if max(a-d.a, d.a-a, b-d.b, d.b-b) > int64(d.system) {
		return nil
	}
	return []slash.Line{slash.Linef("The nearest that they can reach is %s.", pointsToPoints(a, b))}
}
