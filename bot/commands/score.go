package commands

import (
	"context"
	"fmt"
	"strings"

	"referee/bot/slash"
	"referee/bot/words"
	"referee/solver"
)

type scoreResult struct {
	Possible bool            `json:"possible"`
	Example  []examplePlayed `json:"example"`
	WaysA    int64           `json:"ways_a"`
	WaysB    int64           `json:"ways_b"`
}

type examplePlayed struct {
	Name  string `json:"name"`
	A     int    `json:"a"`
	B     int    `json:"b"`
	Count int    `json:"count"`
}

func scoreCommand() *slash.Command {
	c := &slash.Command{
		Name:     "score",
		Question: "Can a game end on that score?",
		Summary:  "Whether a game can end on this score, and how",
		About: "Works out from the rules whether a final score can happen, including the conversions on which both sides score. " +
			"Shows one ordinary way to it, and lists or counts the ways for each side.",
		Examples: []string{"score_a:6 score_b:1", "score_a:7 score_b:1", "score_a:23 score_b:4 rules:rugby-union"},
	}
	a := c.Int("score_a", "One side's final score", slash.Required, 0, solver.MaxFinal)
	b := c.Int("score_b", "The other side's final score", slash.Required, 0, solver.MaxFinal)
	rules := rulesOption(c, "nfl")
	c.Handle = func(_ context.Context, req *slash.Request) (slash.Reply, error) {
		return scoreReply(solver.RulesNamed(rules.Get(req)), a.Get(req), b.Get(req)), nil
	}
	return c
}

func scoreReply(rules *solver.Rules, a, b int) slash.Reply {
	final := solver.Score(rules, a, b)
	result := scoreResult{final.Possible, []examplePlayed{}, final.WaysA, final.WaysB}
	for _, play := range final.ByA {
		result.Example = append(result.Example, examplePlayed{play.Name, play.Points, play.Conceded, play.Count})
	}
	for _, play := range final.ByB {
		result.Example = append(result.Example, examplePlayed{play.Name, play.Conceded, play.Points, play.Count})
	}
	game := " " + rules.Where
	reply := slash.Reply{Title: scoreline(a, b) + " can happen" + game, Tone: slash.Yes, Footer: rulesFooter(rules), Result: result}
	switch {
	case !final.Possible:
		reply.Title, reply.Tone = scoreline(a, b)+" can't happen"+game, slash.No
		reply.Body = whyNoFinal(rules, a, b, final)
	case a == 0 && b == 0:
		reply.Body = []slash.Line{slash.Linef("Nobody scores, and the game ends in a scoreless tie.")}
	default:
		if final.WaysA == 0 || final.WaysB == 0 {
			reply.Title += ", but only if the defence scores on a conversion"
		}
		reply.Fields = []slash.Field{sideField(rules, "A", a, final.ByA, final.WaysA), sideField(rules, "B", b, final.ByB, final.WaysB)}
	}
	return reply
}

// maxWaysListed is the most ways to a side's points that are written out.
const maxWaysListed = 8

func sideField(rules *solver.Rules, side string, points int, plays []solver.Tally, ways int64) slash.Field {
	field := slash.Field{Name: fmt.Sprintf("Team %s: %s", side, words.Count(points, "point"))}
	alone := 0 // the points from plays on which only this side scores
	for _, play := range plays {
		worth := fmt.Sprint(play.Points * play.Count)
		if play.Conceded > 0 {
			worth += fmt.Sprintf(", and %d to the other side", play.Conceded*play.Count)
		} else {
			alone += play.Points * play.Count
		}
		field.Lines = append(field.Lines, slash.Linef("%s × %s (%s)", words.Number(play.Count), play.String(), worth))
	}
	switch {
	case points == 0:
		field.Lines = append(field.Lines, slash.Linef("Shut out."))
	case ways == 0:
		field.Lines = append(field.Lines, slash.Linef("The only way to %d is to score on the other side's conversion.", points))
	case ways == 1 && alone == points:
		field.Lines = append(field.Lines, slash.Linef("That is the only way."))
	case ways > maxWaysListed:
		field.Lines = append(field.Lines, slash.Linef("A team can score %d in %s.", points, words.Count(ways, "way")))
	default:
		field.Lines = append(field.Lines, slash.Linef("A team can score %d in %s:", points, words.Count(ways, "way")))
		for way := range rules.Ways(points) {
			field.Lines = append(field.Lines, slash.Line{slash.Plain(strings.Join(pointsOf(way), " + "))})
		}
	}
	return field
}

func whyNoFinal(rules *solver.Rules, a, b int, final solver.Final) []slash.Line {
	stuck, other := a, b
	if final.WaysA > 0 {
		stuck, other = b, a
	}
	unmade := words.Count(stuck, "point")
	if final.WaysA == 0 && final.WaysB == 0 && a != b {
		unmade += ", or " + words.Number(other)
	}
	lines := []slash.Line{slash.Linef("No mix of %s makes %s.", playPoints(rules, "and"), unmade)}
	for _, play := range rules.SharedPlays() {
		if play.Conceded != stuck {
			continue
		}
		why := fmt.Sprintf("which needs at least %d", play.Points)
		if other > play.Points {
			why = fmt.Sprintf("which then has %d and can't add just %d", play.Points, other-play.Points)
		}
		lines = append(lines, slash.Linef("The defence can score %d on a conversion, but only after a touchdown by the other side, %s.", stuck, why))
	}
	var nearest []string
	for _, near := range final.Nearest {
		nearest = append(nearest, scoreline(near[0], near[1]))
	}
	return append(lines, slash.Line{slash.Plain("The nearest that can: "), slash.Bold(words.Series(nearest, "or"))})
}
