package leagues

import (
	"fmt"
	"strconv"

	"referee/bot/internal/slash"
	"referee/bot/internal/words"
	"referee/solver/league"
)

// goal is what the team wants to do: "finish 1st", "finish in the top 4" or "stay up".
func (a *answer) goal() string {
	switch {
	case a.Bottom > 0:
		return "stay up"
	case a.top == 1:
		return "finish 1st"
	}
	return "finish in the top " + strconv.Itoa(a.top)
}

// prize is the goal as a thing: "1st place", "the top 4" or "staying up".
func (a *answer) prize() string {
	switch {
	case a.Bottom > 0:
		return "staying up"
	case a.top == 1:
		return "1st place"
	}
	return "the top " + strconv.Itoa(a.top)
}

// title carries all that its verdict assumes.
func (a *answer) title() (title string, tone slash.Tone) {
	switch {
	case a.schedule.OpenEnded:
		return "As it stands: " + a.asItStands(), slash.Neutral
	case a.team >= 0:
		title = a.teamVerdict()
		tone = map[verdict]slash.Tone{sure: slash.Yes, possible: slash.Maybe, out: slash.No}[a.verdicts[a.team]]
	default:
		title = a.leagueVerdict()
	}
	if a.schedule.Left != nil {
		title += ", going by the table alone"
	} else if a.MayLackMatches() {
		title += ", if no matches are missing"
	}
	if a.supposed != nil {
		title = "What if: " + title
	}
	return title, tone
}

func (a *answer) asItStands() string {
	team := a.team
	if team < 0 {
		team = a.order()[0]
	}
	var level []string
	for other, place := range a.places {
		if place == a.places[team] {
			level = append(level, a.names[other])
		}
	}
	who, place := a.names[team], words.Ordinal(a.places[team])
	switch {
	case len(level) == 1:
	case a.team >= 0:
		place = "joint " + place
	case len(level) == 2:
		who, place = words.Series(level, "and"), "joint "+place
	default:
		who, place = words.Count(len(level), "team"), "joint "+place
	}
	return who + " " + place + ", on " + words.Count(a.table.Points[team], "point")
}

func (a *answer) teamVerdict() string {
	name, o := a.names[a.team], a.outlooks[a.team]
	will := " will "
	if a.over() {
		will = " "
	}
	switch v := a.verdicts[a.team]; {
	case v == sure:
		return name + will + a.goal()
	case v == out && a.Bottom > 0:
		return name + will + "go down"
	case v == out && a.over():
		return name + " miss out on " + a.prize()
	case v == out && a.searched() && o.Best.Proved() && o.Best.Place > a.top:
		return name + " can no longer " + a.goal() + ": " + words.Ordinal(o.Best.Place) + " at best"
	case v == out:
		return name + " can no longer " + a.goal()
	case v == unknown:
		return "Not proved in time whether " + name + " will " + a.goal()
	case !a.searched():
		return name + " are not ruled out of " + a.prize()
	}
	canBeIn, canBeOut := o.BestOutright.Limit <= a.top, o.WorstOutright.Limit > a.top
	if a.race != nil {
		canBeIn, canBeOut = a.race.Can(league.In), a.race.Can(league.Out)
	}
	switch {
	case !canBeIn && !canBeOut:
		return name + " need a tie-break to " + a.goal()
	case !canBeIn:
		return name + " can still " + a.goal() + ", but only on a tie-break"
	case !canBeOut:
		return name + " will " + a.goal() + ", unless a tie-break goes the wrong way"
	}
	return name + " can still " + a.goal()
}

func (a *answer) leagueVerdict() string {
	teams := map[verdict][]int{}
	for team, v := range a.verdicts {
		teams[v] = append(teams[v], team)
	}
	count := func(v verdict) string {
		if teams[unknown] != nil {
			return "at least " + strconv.Itoa(len(teams[v]))
		}
		return strconv.Itoa(len(teams[v]))
	}
	open := "still in the race"
	switch {
	case a.over():
		open = "left to a tie-break"
	case !a.searched():
		open = "not ruled out"
	case a.Bottom > 0:
		open = "still in danger"
	}
	switch {
	case a.Bottom > 0:
		return fmt.Sprintf("Bottom %d: %s sure to go down, %s %s, %s sure to stay up", a.Bottom, count(out), count(possible), open, count(sure))
	case a.top > 1:
		return fmt.Sprintf("Top %d: %s sure of it, %s %s, %s out", a.top, count(sure), count(possible), open, count(out))
	case teams[sure] != nil && a.over():
		return a.names[teams[sure][0]] + " finish 1st"
	case teams[sure] != nil:
		return a.names[teams[sure][0]] + " will finish 1st"
	case teams[unknown] != nil:
		return "At least " + words.Count(len(teams[possible]), "team") + " can still finish 1st"
	case a.over():
		return words.Count(len(teams[possible]), "team") + " finish level at the top: a tie-break decides"
	case !a.searched():
		return words.Count(len(teams[possible]), "team") + " are not ruled out of 1st place"
	}
	return words.Count(len(teams[possible]), "team") + " can still finish 1st"
}
