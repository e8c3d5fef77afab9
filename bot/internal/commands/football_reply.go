package commands

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"referee/bot/internal/slash"
	"referee/bot/internal/words"
	"referee/solver"
)

// few is the most scores that are spelt out one by one.
const few = 4

// A comeback is the solver's answer with the question that it answers.
type comeback struct {
	solver.Comeback
	rules            *solver.Rules
	them, us, margin int
}

func newComeback(rules *solver.Rules, them, us, margin int) comeback {
	return comeback{solver.Football(rules, them, us, margin), rules, them, us, margin}
}

// inTheNFL is the same question in the real game, or c itself if it is about a real game already.
func (c comeback) inTheNFL() comeback {
	if c.rules.Name != puzzleRules {
		return c
	}
	return newComeback(solver.RulesNamed("nfl"), c.them, c.us, c.margin)
}

func (c comeback) reply() slash.Reply {
	// behind is the way to draw level for whichever side is behind.
	behind := newComeback(c.rules, max(c.them, c.us), min(c.them, c.us), 0)
	reply := slash.Reply{Title: c.verdict(behind), Tone: slash.Maybe, Footer: rulesFooter(c.rules), Result: c.result(behind)}
	if c.Possible || c.Deficit < 0 {
		reply.Tone = slash.Yes
	}
	reply.Body = slash.Paragraphs(append([]slash.Line{c.situation(behind)}, c.working()...), c.tieAndLead(behind))
	if lines := c.nflDifferences(behind); lines != nil {
		reply.Fields = []slash.Field{{Name: "In the NFL, where 2 and 6 score too", Lines: lines}}
	}
	return reply
}

func (c comeback) result(behind comeback) footballResult {
	result := footballResult{
		Possible: c.Possible, Deficit: c.Deficit, MinScores: orNull(c.Scores, c.Possible),
		Plays: []playResult{}, ToTie: orNull(c.ToTie, c.CanTie), ToLead: c.ToLead,
	}
	for _, play := range c.Plays {
		result.Plays = append(result.Plays, playResult{play.Name, play.Points, play.Count})
	}
	if c.Deficit < 0 {
		result.TheirToTie, result.TheirToLead = orNull(behind.ToTie, behind.CanTie), new(behind.ToLead)
	}
	return result
}

// goal is "win by 3" or "tie", with the adverb ("" or "exactly ") in its place.
func (c comeback) goal(adverb string) string {
	if c.margin == 0 {
		return "tie"
	}
	return "win by " + adverb + words.Number(c.margin)
}

func (c comeback) verdict(behind comeback) string {
	scores := words.Count(c.Scores, "score")
	switch {
	case c.Deficit < 0 && c.Deficit+c.margin <= 0:
		return "Already ahead by " + words.Number(-c.Deficit) + ": " + behind.theirNeed()
	case c.Deficit < 0 && !c.Possible:
		return "No way to " + c.goal("exactly ") + ", but already ahead by " + words.Number(-c.Deficit)
	case !c.Possible && c.ToLead == 1:
		return "No way to " + c.goal("exactly ") + ", but 1 score takes the lead"
	case !c.Possible:
		return "No way to " + c.goal("exactly ") + ", but " + words.Count(c.ToLead, "score") + " take the lead"
	case c.Scores == 0:
		return "0 scores to tie: already level"
	case c.Deficit >= 0 && c.ToLead < c.Scores:
		return scores + " to " + c.goal("exactly ") + ", or " + words.Number(c.ToLead) + " to lead"
	}
	return scores + " to " + c.goal("")
}

// theirNeed is for the other side's comeback.
func (c comeback) theirNeed() string {
	lead := words.Count(c.ToLead, "score")
	switch {
	case !c.CanTie || c.ToTie > c.ToLead:
		return "they need " + lead + " to lead"
	case c.ToTie == c.ToLead:
		return "they need " + lead + " to tie or lead"
	}
	return "they need " + words.Count(c.ToTie, "score") + " to tie, " + words.Number(c.ToLead) + " to lead"
}

func (c comeback) situation(behind comeback) slash.Line {
	if c.Deficit == 0 {
		return slash.Line{slash.Bold("Tied at " + scoreline(c.us, c.them))}
	}
	standing := "Down "
	if c.Deficit < 0 {
		standing = "Up "
	}
	unit := "score"
	if c.rules.Gridiron {
		unit = "possession"
	}
	game := words.Count(behind.Possessions, unit) + " apart"
	if words := []string{"one", "two", "three", "four", "five", "six"}; behind.Possessions <= len(words) {
		game = fmt.Sprintf("a %s-%s game", words[behind.Possessions-1], unit)
	}
	return slash.Line{slash.Bold(standing + words.Number(behind.Deficit) + ": " + game)}
}

// working shows the way to the margin or, where there is none, the shortest way that leads.
func (c comeback) working() []slash.Line {
	points := c.Deficit + c.margin
	need := "To " + c.goal("exactly ") + " from " + scoreline(c.us, c.them) + " takes " + words.Count(points, "point")
	switch {
	case points < 0:
		return []slash.Line{slash.Linef("No way to %s from %s: scoring only widens the lead.", c.goal("exactly "), scoreline(c.us, c.them))}
	case points == 0:
		return []slash.Line{slash.Linef("%s, so 0 scores are needed.", need)}
	case c.Possible:
		return append([]slash.Line{slash.Linef("%s:", need)}, c.runningScore(c.Plays, c.Scores)...)
	}
	lines := []slash.Line{slash.Linef("%s, which no mix of %s makes.", need, playPoints(c.rules, "and"))}
	if c.Deficit < 0 {
		near := newComeback(c.rules, c.them, c.us, solver.NearestMargin(c.rules, c.them, c.us, c.margin))
		lines = append(lines, slash.Linef("The nearest is to %s:", near.goal("")))
		return append(lines, c.runningScore(near.Plays, near.Scores)...)
	}
	lines = append(lines, slash.Linef("The shortest way to lead:"))
	return append(lines, c.runningScore(solver.WayToLead(c.rules, c.them, c.us), c.ToLead)...)
}

// runningScore gives each score a line while they are few, and otherwise each kind of play.
func (c comeback) runningScore(plays []solver.Tally, scores int) (lines []slash.Line) {
	us := int64(c.us)
	add := func(play solver.Play, count int) {
		us += int64(count) * int64(play.Points)
		lines = append(lines, slash.Line{
			slash.Plain(times(count, play.String()) + " (" + strconv.Itoa(play.Points) + ") → "),
			slash.Bold(scoreline(us, int64(c.them))),
		})
	}
	for _, play := range plays {
		if scores > few {
			add(play.Play, play.Count)
			continue
		}
		for range play.Count {
			add(play.Play, 1)
		}
	}
	return lines
}

// tieAndLead gives the fewest scores to tie and to lead, for whichever side is behind.
func (c comeback) tieAndLead(behind comeback) []slash.Line {
	who := "To "
	if c.Deficit < 0 {
		who = "For them to "
	}
	lead := slash.Line{slash.Plain(who + "lead: " + inPoints(behind.ToLead, solver.WayToLead(c.rules, behind.them, behind.us)))}
	if c.Deficit == 0 {
		return []slash.Line{lead}
	}
	tie := "no way"
	switch {
	case behind.Possible:
		tie = inPoints(behind.Scores, behind.Plays)
	case behind.inTheNFL().Possible:
		tie = "no way in the puzzle, but the NFL has one"
	}
	return []slash.Line{{slash.Plain(who + "tie: " + tie)}, lead}
}

// nflDifferences lists the NFL's answers that are not the puzzle's. It only
// adds plays, and none larger, so it is never slower and leads no sooner.
func (c comeback) nflDifferences(behind comeback) (lines []slash.Line) {
	compare := func(what string, puzzle comeback) {
		if nfl := puzzle.inTheNFL(); nfl.Possible != puzzle.Possible || nfl.Scores != puzzle.Scores {
			lines = append(lines, slash.Line{slash.Plain(what + ": " + inWords(nfl.Scores, nfl.Plays))})
		}
	}
	if c.margin != 0 {
		compare("To "+c.goal("exactly "), c)
	}
	if c.Deficit < 0 {
		compare("For them to tie", behind)
	} else {
		compare("To tie", behind)
	}
	return lines
}

// inPoints is such as "3 scores (8 + 8 + 3)". One play is named, and many are only counted.
func inPoints(scores int, plays []solver.Tally) string {
	if scores == 1 {
		return inWords(scores, plays)
	}
	if scores > few {
		return words.Count(scores, "score")
	}
	var terms []string
	for _, play := range plays {
		terms = append(terms, slices.Repeat([]string{strconv.Itoa(play.Points)}, play.Count)...)
	}
	return words.Count(scores, "score") + " (" + strings.Join(terms, " + ") + ")"
}

// inWords is such as "2 scores (field goal, safety)".
func inWords(scores int, plays []solver.Tally) string {
	var names []string
	for _, play := range plays {
		names = append(names, times(play.Count, play.String()))
	}
	return words.Count(scores, "score") + " (" + strings.Join(names, ", ") + ")"
}
