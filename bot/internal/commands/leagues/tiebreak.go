package leagues

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"referee/bot/internal/season"
	"referee/bot/internal/slash"
	"referee/bot/internal/words"
	"referee/solver/league"
)

func supposedWithoutScore(r season.Result) bool { return r.Supposed && r.Goals == nil }

// tieStanding says how the team stands with each of up to two rivals, as far as that is known.
func (a *answer) tieStanding(rivals []int) string {
	if len(rivals) > 2 {
		return ""
	}
	// Results that are supposed without a score leave the goals as they stood.
	scored := *a.Season
	scored.Results = slices.DeleteFunc(slices.Clone(a.Results), supposedWithoutScore)
	rows := scored.Standings()
	var sentences []string
	for _, rival := range rivals {
		var difference *int
		if own, theirs := rows[a.team].GoalDifference, rows[rival].GoalDifference; own != nil && theirs != nil {
			difference = new(*own - *theirs)
		}
		if sentence := a.standingWith(rival, difference, len(rivals) > 1); sentence != "" {
			sentences = append(sentences, sentence+".")
		}
	}
	return strings.Join(sentences, " ")
}

// standingWith is such as "Spain lead by 8 on goal difference, but Japan lead on head-to-head".
func (a *answer) standingWith(rival int, difference *int, nameBoth bool) string {
	lead := func(by int) string {
		ahead, behind := a.names[a.team], a.names[rival]
		if by < 0 {
			ahead, behind = behind, ahead
		}
		if nameBoth {
			return ahead + " lead " + behind
		}
		return ahead + " lead"
	}
	mutual := a.headToHead(rival)
	if a.Tiebreak == league.GoalDifference || nameBoth { // among three, no one pair's matches decide
		mutual = 0
	}
	var goals string
	switch {
	case difference == nil && mutual == 0:
		return ""
	case difference == nil:
		return lead(mutual) + " on head-to-head"
	case *difference == 0:
		goals = a.names[a.team] + " and " + a.names[rival] + " are level on goal difference"
	default:
		goals = fmt.Sprintf("%s by %s on goal difference", lead(*difference), words.Number(max(*difference, -*difference)))
	}
	switch {
	case mutual == 0:
		return goals
	case cmp.Compare(mutual, 0) == cmp.Compare(*difference, 0):
		return goals + ", and on head-to-head"
	}
	return goals + ", but " + lead(mutual) + " on head-to-head"
}

// headToHead is above 0 if the team has had the better of its matches with a rival, and 0 if neither has or it is not known.
func (a *answer) headToHead(rival int) int {
	if a.table.Earlier != nil {
		return 0
	}
	points, goals, goalsKnown := 0, 0, true
	for _, m := range a.table.Played {
		sign := map[league.Fixture]int{{Home: a.team, Away: rival}: 1, {Home: rival, Away: a.team}: -1}[m.Fixture]
		home, away := a.System.Points(m.Result)
		points += sign * (home - away)
		if m.Goals != nil {
			goals += sign * (m.Goals[0] - m.Goals[1])
		} else if sign != 0 {
			goalsKnown = false
		}
	}
	if !goalsKnown {
		goals = 0
	}
	return cmp.Or(points, goals)
}

// tiebreakLines say what each kind of tie-break gives where they differ, and otherwise why a finished season is still open.
func (a *answer) tiebreakLines() []slash.Line {
	if a.byTiebreak == nil && !a.over() {
		return nil
	}
	var lines []slash.Line
	if a.over() {
		rivals := a.routes[0].Rivals
		lines = append(lines, slash.Line{slash.Plain(strings.TrimSpace("They finish level on points with " + a.list(rivals) + ". " + a.tieStanding(rivals)))})
	}
	if a.byTiebreak == nil && slices.ContainsFunc(a.Results, supposedWithoutScore) {
		return append(lines, slash.Linef("That is before the results supposed. Give their scores to settle it."))
	}
	if a.byTiebreak == nil {
		return append(lines, slash.Linef("The scores given do not settle it. Cards, away goals and play-offs are not counted here."))
	}
	gives := map[verdict]string{sure: "they " + a.goal(), possible: "it is still open", out: "they miss out"}
	if a.Bottom > 0 {
		gives[out] = "they go down"
	}
	return append(lines, slash.Line{
		slash.Plain("If goal difference comes first, " + gives[a.byTiebreak[league.GoalDifference]] + ". "),
		slash.Plain("If head-to-head does, " + gives[a.byTiebreak[league.HeadToHead]] + ". Say which with "), slash.Code("tiebreak"), slash.Plain("."),
	})
}
