package leagues

import (
	"fmt"
	"slices"
	"strings"

	"referee/bot/internal/slash"
	"referee/bot/internal/words"
	"referee/solver/league"
)

// morePoints is such as "13 more points (76)".
func (a *answer) morePoints(total int) string {
	return fmt.Sprintf("%s (%s)", words.Count(total-a.table.Points[a.team], "more point"), words.Number(total))
}

func (a *answer) makeItCertain(total int) string {
	verb := " make"
	if total == a.table.Points[a.team]+1 {
		verb = " makes"
	}
	return a.morePoints(total) + verb + " it certain, whatever happens elsewhere."
}

// pointsLines are for a team whose verdict is still open.
func (a *answer) pointsLines() []slash.Line {
	if a.over() {
		return nil
	}
	enough, least, points := a.needs.Enough, a.needs.Least, a.table.Points[a.team]
	var sentences []string
	switch {
	case enough.Exists:
		sentences = append(sentences, a.makeItCertain(enough.Points))
	case !enough.Proved:
	case a.left(a.team) == 0:
		sentences = append(sentences, "They have no match left, so it is out of their hands.")
	case a.left(a.team) == 1:
		sentences = append(sentences, "On points alone, even a win is not enough by itself.")
	default:
		sentences = append(sentences, "On points alone, even winning every match is not enough by itself.")
	}
	switch {
	case !least.Exists || a.left(a.team) == 0:
	case least.Points == points:
		sentences = append(sentences, fmt.Sprintf("It can be done with no more points than they have (%s).", words.Number(points)))
	case least.Proved && least == enough:
		sentences = append(sentences, "Fewer will not do.")
	case least.Proved && least.Points == a.most(a.team) && a.left(a.team) == 1:
		sentences = append(sentences, "They must win.")
	case least.Proved && least.Points == a.most(a.team):
		sentences = append(sentences, "They must win them all.")
	default:
		sentences = append(sentences, fmt.Sprintf("It can be done with as few as %s (%s).", words.Number(least.Points-points), words.Number(least.Points)))
	}
	if !enough.Proved || !least.Proved {
		sentences = append(sentences, "The search for points ran out of time, so these are bounds: fewer may do.")
	}
	return []slash.Line{{slash.Plain(strings.Join(sentences, " "))}}
}

// pointsByTotals is for a table with no fixtures: a total is enough if too few rivals can reach it.
func (a *answer) pointsByTotals() []slash.Line {
	if a.verdicts[a.team] != possible {
		return a.settledLines()
	}
	var rivals []int
	for rival := range a.Teams {
		if rival != a.team {
			rivals = append(rivals, a.most(rival))
		}
	}
	slices.Sort(rivals)
	text := fmt.Sprintf("They have %s left, and can reach %s.", words.Count(a.left(a.team), "match"), words.Count(a.most(a.team), "point"))
	if enough := rivals[len(rivals)-a.top] + 1; enough <= a.most(a.team) {
		if a.System == league.ThreeForAWin && enough == a.most(a.team)-1 {
			enough++ // no results give one point fewer than all wins
		}
		text += " " + a.makeItCertain(enough)
	}
	return []slash.Line{{slash.Plain(text)}}
}

// settledLines say why a team is sure or out.
func (a *answer) settledLines() []slash.Line {
	v, points := a.verdicts[a.team], a.table.Points[a.team]
	byTiebreak := onPoints(a.outlooks[a.team], a.top) != v
	var text string
	switch {
	case a.over() && byTiebreak:
		text = "They finish level on points with " + a.list(a.levelRivals(a.table.Points)) + ", and the tie-break decides it."
	case a.over():
		return nil
	case byTiebreak && v == sure:
		text = "At worst they finish level on points, and then no score can take the tie-break from them."
	case byTiebreak:
		text = "At best they finish level on points, and then no score can give them the tie-break."
	case v == sure:
		text = "The " + words.Count(points, "point") + " that they have will do, whatever happens."
	default:
		text = "They can reach " + words.Count(a.most(a.team), "point") + " at most, and that falls short whatever happens elsewhere."
	}
	return []slash.Line{{slash.Plain(text)}}
}

// levelRivals are those with as many of these points as the team asked about.
func (a *answer) levelRivals(points []int) (level []int) {
	for rival, p := range points {
		if rival != a.team && p == points[a.team] {
			level = append(level, rival)
		}
	}
	return level
}

// list names up to three teams, and counts more.
func (a *answer) list(teams []int) string {
	if len(teams) > 3 {
		return words.Count(len(teams), "team")
	}
	var names []string
	for _, team := range teams {
		names = append(names, a.names[team])
	}
	return words.Series(names, "and")
}
