package commands

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"referee/bot/slash"
	"referee/bot/words"
	"referee/solver"
)

// maxSpeltOut is the most scores that are written one by one. More are grouped by kind.
const maxSpeltOut = 4

// A comeback is the solver's answer with the question that it answers.
type comeback struct {
	solver.Comeback
	rules            *solver.Rules
	them, us, margin int
}

func newComeback(rules *solver.Rules, them, us, margin int) comeback {
	return comeback{solver.Football(rules, them, us, margin), rules, them, us, margin}
}

// pointsNeeded is 0 or less once the margin is reached.
func (c comeback) pointsNeeded() int { return c.Deficit + c.margin }

func (c comeback) ahead() bool { return c.Deficit < 0 }

func (c comeback) wayToLead() []solver.Tally { return solver.WayToLead(c.rules, c.them, c.us) }

func (c comeback) reply() slash.Reply {
	// tie is how the side that is behind draws level.
	tie := newComeback(c.rules, max(c.them, c.us), min(c.them, c.us), 0)
	reply := slash.Reply{Title: c.verdict(tie), Tone: slash.Maybe, Footer: rulesFooter(c.rules), Result: c.result(tie)}
	if c.Possible || c.ahead() {
		reply.Tone = slash.Yes
	}
	opening := []slash.Line{{slash.Bold(c.situation(tie))}}
	switch {
	case !c.ahead():
		reply.Body = slash.Paragraphs(append(opening, c.plays()...), slices.Concat(c.ourOtherAims(tie), c.inTheNFL(tie)))
	case c.pointsNeeded() > 0:
		reply.Body = slash.Paragraphs(append(opening, c.plays()...), slices.Concat(tie.theirAims(), c.inTheNFL(tie)))
	default:
		reply.Body = slices.Concat(opening, tie.theirWays(), c.inTheNFL(tie))
	}
	return reply
}

func (c comeback) result(tie comeback) footballResult {
	result := footballResult{
		Possible: c.Possible, Deficit: c.Deficit, MinScores: orNull(c.Scores, c.Possible),
		Plays: []playResult{}, ToTie: orNull(c.ToTie, c.CanTie), ToLead: c.ToLead,
	}
	for _, play := range c.Plays {
		result.Plays = append(result.Plays, playResult{play.Name, play.Points, play.Count})
	}
	if c.ahead() {
		result.TheirToTie, result.TheirToLead = orNull(tie.ToTie, tie.CanTie), new(tie.ToLead)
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

func (c comeback) verdict(tie comeback) string {
	switch {
	case c.ahead() && c.pointsNeeded() <= 0:
		return "Already ahead: they need " + tie.fewestToTieAndLead()
	case c.ahead() && !c.Possible:
		return "No way to " + c.goal("exactly ") + ", but already ahead"
	case !c.Possible:
		return "No way to " + c.goal("exactly ") + ", but " + scoresToLead(c.ToLead)
	case c.Scores == 0:
		return "No score is needed to tie, and 1 takes the lead"
	case c.leadsSooner():
		return words.Count(c.Scores, "score") + " to " + c.goal("exactly ") + ", or " + words.Number(c.ToLead) + " to lead"
	}
	return words.Count(c.Scores, "score") + " to " + c.goal("")
}

// leadsSooner reports whether a lead of any size takes fewer scores than the margin.
func (c comeback) leadsSooner() bool { return !c.ahead() && c.ToLead < c.Scores }

// tiesInTime reports whether a tie takes no more scores than a lead. If it takes more, no side would play for it.
func (c comeback) tiesInTime() bool { return c.CanTie && c.ToTie <= c.ToLead }

func (c comeback) fewestToTieAndLead() string {
	lead := words.Count(c.ToLead, "score")
	switch {
	case !c.tiesInTime():
		return lead + " to lead"
	case c.ToTie == c.ToLead:
		return lead + " to tie or lead"
	}
	return words.Count(c.ToTie, "score") + " to tie, " + words.Number(c.ToLead) + " to lead"
}

func (c comeback) situation(tie comeback) string {
	if c.Deficit == 0 {
		return "Tied at " + scoreline(c.us, c.them)
	}
	standing := "Down "
	if c.ahead() {
		standing = "Up "
	}
	unit := "score"
	if c.rules.Gridiron {
		unit = "possession"
	}
	game := words.Count(tie.Possessions, unit) + " apart"
	if numbers := []string{"one", "two", "three", "four", "five", "six"}; tie.Possessions <= len(numbers) {
		game = fmt.Sprintf("a %s-%s game", numbers[tie.Possessions-1], unit)
	}
	return standing + words.Number(tie.Deficit) + ": " + game
}

// plays shows the way to the margin or, where there is none, to the nearest thing.
func (c comeback) plays() []slash.Line {
	switch {
	case c.Possible && c.Scores > 0:
		return c.runningScore(c.Plays, c.Scores)
	case !c.ahead():
		return c.runningScore(c.wayToLead(), c.ToLead)
	}
	near := newComeback(c.rules, c.them, c.us, solver.NearestMargin(c.rules, c.them, c.us, c.margin))
	why := slash.Linef("The nearest is to %s:", near.goal(""))
	return append([]slash.Line{c.cannotMake(c), why}, c.runningScore(near.Plays, near.Scores)...)
}

// runningScore gives each score a line while they are few, and otherwise each kind of play.
func (c comeback) runningScore(plays []solver.Tally, scores int) (lines []slash.Line) {
	us := int64(c.us)
	add := func(play solver.Play, count int) {
		us += int64(count) * int64(play.Points)
		lines = append(lines, slash.Line{
			slash.Plain(words.UpperFirst(times(count, play.String())) + " → "),
			slash.Bold(scoreline(us, int64(c.them))),
		})
	}
	for _, play := range plays {
		if scores > maxSpeltOut {
			add(play.Play, play.Count)
			continue
		}
		for range play.Count {
			add(play.Play, 1)
		}
	}
	return lines
}

func isSafety(play solver.Tally) bool { return play.Name == "safety" }

// ourOtherAims gives the lead and the tie where the title and the plays have not, or only by a safety, and says what cannot be made.
func (c comeback) ourOtherAims(tie comeback) (lines []slash.Line) {
	switch {
	case c.leadsSooner():
		lines = append(lines, aimLine("To lead", sum(c.wayToLead())))
	case c.Possible && c.margin == 0 && c.Deficit > 0, c.Possible && slices.ContainsFunc(c.Plays, isSafety):
		lines = append(lines, aimLine("To lead", countedSum(c.ToLead, c.wayToLead())))
	}
	var unmade []comeback
	if !c.Possible {
		unmade = append(unmade, c)
	}
	switch {
	case c.margin == 0 || c.Deficit == 0:
	case tie.Possible:
		lines = append(lines, aimLine("To tie", countedSum(tie.Scores, tie.Plays)))
	default:
		unmade = append(unmade, tie)
	}
	if unmade != nil {
		lines = append(lines, c.cannotMake(unmade...))
	}
	return lines
}

// cannotMake says why one aim is out of reach, or both the margin and the tie.
func (c comeback) cannotMake(aims ...comeback) slash.Line {
	aim, needed := "A tie", words.Count(aims[0].pointsNeeded(), "point")
	if aims[0].margin > 0 {
		aim = "Winning by " + words.Number(aims[0].margin)
	}
	scores := playPoints(c.rules, "and")
	if len(aims) == 1 {
		return slash.Linef("%s takes exactly %s. Scores of %s can't make that.", aim, needed, scores)
	}
	return slash.Linef("%s takes exactly %s, and a tie %s. Scores of %s make neither.", aim, needed, words.Number(aims[1].pointsNeeded()), scores)
}

// theirWays shows the plays that the side behind needs, when the title has already said how many.
func (c comeback) theirWays() []slash.Line {
	lead := aimLine("For them to lead", sum(c.wayToLead()))
	switch {
	case c.tiesInTime():
		return []slash.Line{aimLine("For them to tie", sum(c.Plays)), lead}
	case c.CanTie:
		return []slash.Line{lead, aimLine("For them to tie", countedSum(c.Scores, c.Plays))}
	}
	return []slash.Line{lead, c.cannotMake(c)}
}

// theirAims says what the side behind needs, when the title is about the side ahead.
func (c comeback) theirAims() []slash.Line {
	return []slash.Line{slash.Linef("As it stands, they need %s.", c.fewestToTieAndLead())}
}

func aimLine(aim, way string) slash.Line { return slash.Line{slash.Plain(aim + ": " + way)} }

// inTheNFL adds the NFL's answers where they differ from the classic ones. It
// only adds plays, and none larger, so it is never slower and leads no sooner.
func (c comeback) inTheNFL(tie comeback) []slash.Line {
	if c.rules.Name != classicRules {
		return nil
	}
	var clauses []string
	counted := 0
	add := func(classic comeback, do, does string) {
		nfl := solver.Football(solver.RulesNamed("nfl"), classic.them, classic.us, classic.margin)
		switch {
		case nfl.Possible == classic.Possible && nfl.Scores == classic.Scores:
			return
		case nfl.Scores == 1:
			clauses = append(clauses, "a "+sum(nfl.Plays)+" "+does)
		case nfl.Scores == counted:
			clauses[0] += " or " + do + " (" + sum(nfl.Plays) + ")"
		default:
			clauses = append(clauses, words.Count(nfl.Scores, "score")+" "+do+" ("+sum(nfl.Plays)+")")
		}
		counted = nfl.Scores
	}
	if c.margin > 0 {
		add(c, c.goal(""), "wins by "+words.Number(c.margin))
	}
	if c.ahead() {
		add(tie, "tie it for them", "ties it for them")
	} else {
		add(tie, "tie", "ties it")
	}
	if clauses == nil {
		return nil
	}
	return []slash.Line{{slash.Plain("In the NFL, " + strings.Join(clauses, ", and ") + ".")}}
}

func scoresToLead(scores int) string {
	if scores == 1 {
		return "1 score takes the lead"
	}
	return words.Count(scores, "score") + " take the lead"
}

// countedSum is such as "3 scores (8 + 8 + 3)", or the name of one play.
func countedSum(scores int, plays []solver.Tally) string {
	if scores == 1 {
		return sum(plays)
	}
	return words.Count(scores, "score") + " (" + sum(plays) + ")"
}

// sum is "8 + 8 + 3", or for many scores "5 × 8 + 3". It names a play that stands
// alone, and any safety, which a fan would not know by its points.
func sum(plays []solver.Tally) string {
	scores := 0
	for _, play := range plays {
		scores += play.Count
	}
	var terms []string
	for _, play := range plays {
		term := strconv.Itoa(play.Points)
		if scores == 1 || isSafety(play) {
			term = play.String()
		}
		if scores > maxSpeltOut {
			terms = append(terms, times(play.Count, term))
		} else {
			terms = append(terms, slices.Repeat([]string{term}, play.Count)...)
		}
	}
	return strings.Join(terms, " + ")
}
