package commands

import (
	"context"
	"fmt"
	"strconv"

	"referee/bot/internal/slash"
	"referee/solver"
)

type footballResult struct {
	Possible  bool         `json:"possible"`
	Deficit   int          `json:"deficit"`
	MinScores *int         `json:"min_scores"`
	Plays     []playResult `json:"plays"`
	ToTie     *int         `json:"to_tie"`
	ToLead    int          `json:"to_lead"`
}

type playResult struct {
	Name   string `json:"name"`
	Points int    `json:"points"`
	Count  int    `json:"count"`
}

func footballCommand() *slash.Command {
	c := &slash.Command{
		Name:     "football",
		Question: "Can we still come back?",
		Summary:  "The fewest scores to come back and win by exactly one",
		About: "Finds the fewest scores with which you end exactly the margin ahead while they score no more, " +
			"and the fewest that tie and that lead. A touchdown with its conversion is one score.",
		Examples: []string{"them:37 us:28", "them:40 us:28 rules:nfl", "them:24 us:10 margin:0"},
	}
	them := c.Int("them", "Their score", slash.Required, 0, solver.MaxPoints)
	us := c.Int("us", "Our score", slash.Required, 0, solver.MaxPoints)
	margin := c.Int("margin", "How far ahead to finish, or 0 for a tie", slash.Default("1"), 0, solver.MaxPoints)
	rules := rulesOption(c, "classic")
	c.Handle = func(_ context.Context, req *slash.Request) (slash.Reply, error) {
		reply := newChase(solver.RulesNamed(rules.Get(req)), them.Get(req), us.Get(req), margin.Get(req)).reply()
		reply.Menu = &slash.Menu{Option: rules.Option, Current: rules.Get(req), Values: req.Values}
		if req.Press != nil {
			reply.Replace, reply.Private = req.Press.ByAsker, !req.Press.ByAsker
		}
		return reply, nil
	}
	return c
}

// few is the most scores that are spelt out one by one.
const few = 4

// A chase is a comeback with the question that it answers.
type chase struct {
	solver.Comeback
	rules            *solver.Rules
	them, us, margin int
}

func newChase(rules *solver.Rules, them, us, margin int) chase {
	return chase{solver.Football(rules, them, us, margin), rules, them, us, margin}
}

func (c chase) reply() slash.Reply {
	reply := slash.Reply{Title: c.verdict(), Tone: slash.Yes, Body: []slash.Line{c.situation()}, Footer: rulesFooter(c.rules)}
	switch {
	case c.Possible:
		reply.Body = append(reply.Body, c.runningScore()...)
	case c.Deficit+c.margin < 0:
		reply.Tone = slash.Maybe
		reply.Body = append(reply.Body, slash.Linef("Scoring only widens the lead. The nearest is to score no more and win by %s.", slash.Number(-c.Deficit)))
	default:
		reply.Tone = slash.Maybe
		near := newChase(c.rules, c.them, c.us, solver.NearestMargin(c.rules, c.them, c.us, c.margin))
		reply.Body = append(reply.Body, slash.Linef("That takes exactly %s, which no mix of %s makes. The nearest is to %s:",
			slash.Count(c.Deficit+c.margin, "point"), playPoints(c.rules, "and"), near.goal("")))
		reply.Body = append(reply.Body, near.runningScore()...)
	}
	if c.Deficit >= 0 {
		reply.Fields = append(reply.Fields, c.outlook())
	}
	if c.rules.Name == "classic" {
		if nfl := newChase(solver.RulesNamed("nfl"), c.them, c.us, c.margin); nfl.Possible != c.Possible || nfl.Scores != c.Scores {
			reply.Fields = append(reply.Fields, slash.Field{Name: "In the NFL: " + nfl.verdict(), Lines: nfl.runningScore()})
		}
	}
	result := footballResult{c.Possible, c.Deficit, orNull(c.Scores, c.Possible), []playResult{}, orNull(c.ToTie, c.CanTie), c.ToLead}
	for _, play := range c.Plays {
		result.Plays = append(result.Plays, playResult{play.Name, play.Points, play.Count})
	}
	reply.Result = result
	return reply
}

// goal is "win by 3" or "tie", with the adverb ("" or "exactly ") in its place.
func (c chase) goal(adverb string) string {
	if c.margin == 0 {
		return "tie"
	}
	return "win by " + adverb + slash.Number(c.margin)
}

func (c chase) verdict() string {
	switch {
	case c.Possible && c.Scores == 0 && c.margin == 0:
		return "0 scores to tie: already level"
	case c.Possible && c.Scores == 0:
		return "0 scores to " + c.goal("") + ": already there"
	case c.Possible:
		return slash.Count(c.Scores, "score") + " to " + c.goal("")
	case c.Deficit < 0:
		return "No way to " + c.goal("exactly ") + ", but already ahead by " + slash.Number(-c.Deficit)
	case c.ToLead == 1:
		return "No way to " + c.goal("exactly ") + ", but 1 score takes the lead"
	}
	return "No way to " + c.goal("exactly ") + ", but " + slash.Count(c.ToLead, "score") + " take the lead"
}

func (c chase) situation() slash.Line {
	standing := "Tied"
	if c.Deficit > 0 {
		standing = "Down " + slash.Number(c.Deficit)
	} else if c.Deficit < 0 {
		standing = "Up " + slash.Number(-c.Deficit)
	}
	text := standing + " at " + scoreline(c.us, c.them)
	if c.Scores > 0 {
		text += ", with " + slash.Count(c.Deficit+c.margin, "point") + " to find:"
	} else {
		text += "."
	}
	return slash.Line{slash.Plain(text)}
}

// runningScore gives each score a line while they are few, and otherwise each kind of play.
func (c chase) runningScore() []slash.Line {
	var lines []slash.Line
	us := int64(c.us)
	add := func(play solver.Play, count int) {
		us += int64(count) * int64(play.Points)
		lines = append(lines, slash.Line{
			slash.Plain(times(count, play.Name) + " (" + strconv.Itoa(play.Points) + ") → "),
			slash.Bold(scoreline(us, int64(c.them))),
		})
	}
	for _, play := range c.Plays {
		if c.Scores > few {
			add(play.Play, play.Count)
			continue
		}
		for range play.Count {
			add(play.Play, 1)
		}
	}
	return lines
}

func (c chase) outlook() slash.Field {
	lead := slash.Line{slash.Plain("To lead by anything: " + slash.Count(c.ToLead, "score") + c.wayToLead())}
	if c.Deficit == 0 {
		return slash.Field{Name: "A tied game", Lines: []slash.Line{lead}}
	}
	tie := "To tie: no way"
	if c.CanTie {
		tie = "To tie: " + slash.Count(c.ToTie, "score")
		if level := solver.Football(c.rules, c.them, c.us, 0); c.margin != 0 && c.ToTie <= few {
			tie += " (" + sum(level.Plays) + ")"
		}
	}
	unit := "score"
	if c.rules.Gridiron {
		unit = "possession"
	}
	name := slash.Number(c.Possessions) + " " + unit + "s behind"
	if words := []string{"A one", "A two", "A three", "A four", "A five", "A six"}; c.Possessions <= len(words) {
		name = fmt.Sprintf("%s-%s game", words[c.Possessions-1], unit)
	}
	return slash.Field{Name: name, Lines: []slash.Line{{slash.Plain(tie)}, lead}}
}

// wayToLead names the least that takes the lead so soon, without counting on a safety or a single point.
func (c chase) wayToLead() string {
	for margin := 1; c.ToLead <= few; margin++ {
		way := solver.Football(c.rules, c.them, c.us, margin)
		if way.Scores == c.ToLead && way.Plays[len(way.Plays)-1].Points > 2 {
			return " (" + sum(way.Plays) + ")"
		}
	}
	return ""
}
