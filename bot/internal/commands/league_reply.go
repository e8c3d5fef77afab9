package commands

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"referee/bot/internal/words"

	"referee/bot/internal/season"
	"referee/bot/internal/slash"
	"referee/solver/league"
)

type leagueResult struct {
	Teams        []teamResult  `json:"teams"`
	BestResults  []matchResult `json:"best_results,omitzero"`
	WorstResults []matchResult `json:"worst_results,omitzero"`
}

type teamResult struct {
	Name   string `json:"name"`
	Points int    `json:"points"`
	Best   int    `json:"best"`
	Worst  int    `json:"worst"`
	Proved bool   `json:"proved"`
}

// A race is a searched season, with the team asked about (or -1) and how many places count.
type race struct {
	*season.Season
	outlooks  []league.Outlook
	team, top int
}

// A standing is what is proved of a team and the places that count.
type standing int

const (
	unsettled standing = iota // the search ran out of time
	sure
	alive
	out
)

func (r race) standing(team int) standing {
	switch o := r.outlooks[team]; {
	case o.Worst.Limit <= r.top:
		return sure
	case o.Best.Place <= r.top:
		return alive
	case o.Best.Limit > r.top:
		return out
	}
	return unsettled
}

// order lists the teams by points.
func (r race) order() []int {
	teams := make([]int, len(r.Names))
	for i := range teams {
		teams[i] = i
	}
	slices.SortStableFunc(teams, func(a, b int) int { return r.Points[b] - r.Points[a] })
	return teams
}

func (r race) name(team int) string { return words.Shorten(r.Names[team], 40) }

func (r race) places() string {
	if r.top == 1 {
		return "1st"
	}
	return "in the top " + strconv.Itoa(r.top)
}

func (r race) reply() slash.Reply {
	var result leagueResult
	for _, team := range r.order() {
		o := r.outlooks[team]
		result.Teams = append(result.Teams, teamResult{r.Names[team], r.Points[team], o.Best.Place, o.Worst.Place, o.Best.Proved() && o.Worst.Proved()})
	}
	reply := slash.Reply{Title: r.overall(), Body: append(r.table(), nil, r.receipt())}
	reply.Footer = "Places are on points alone. Best: ties go the team's way. Worst: they go against it."
	if r.Warnings != nil {
		reply.Fields = []slash.Field{r.warnings()}
	}
	if r.team >= 0 {
		o := r.outlooks[r.team]
		best, worst := r.example("Best", o.Best, o.BestOutright), r.example("Worst", o.Worst, o.WorstOutright)
		reply.Title, reply.Tone = r.verdict()
		r.addExamples(&reply, best, worst)
		result.BestResults, result.WorstResults = r.matchResults(best.results), r.matchResults(worst.results)
	}
	reply.Result = result
	return reply
}

func (r race) overall() string {
	teams := map[standing][]int{}
	for team := range r.Names {
		teams[r.standing(team)] = append(teams[r.standing(team)], team)
	}
	count := func(s standing) string {
		if teams[unsettled] != nil {
			return "at least " + strconv.Itoa(len(teams[s]))
		}
		return strconv.Itoa(len(teams[s]))
	}
	switch {
	case r.top == 1 && teams[sure] != nil:
		return r.name(teams[sure][0]) + " will finish 1st"
	case r.top == 1 && teams[unsettled] != nil:
		return "At least " + words.Count(len(teams[alive]), "team") + " can still finish 1st"
	case r.top == 1 && len(r.Fixtures) == 0:
		return words.Count(len(teams[alive]), "team") + " finish level at the top: a tie-break decides"
	case r.top == 1:
		return words.Count(len(teams[alive]), "team") + " can still finish 1st"
	}
	return fmt.Sprintf("Top %d: %s sure of it, %s still in the race, %s out", r.top, count(sure), count(alive), count(out))
}

func (r race) verdict() (string, slash.Tone) {
	name, o := r.name(r.team), r.outlooks[r.team]
	switch s := r.standing(r.team); {
	case s == sure:
		return name + " will finish " + r.places(), slash.Yes
	case s == out && o.Best.Proved():
		return name + " can no longer finish " + r.places() + ": " + ordinal(o.Best.Place) + " at best", slash.No
	case s == out:
		return name + " can no longer finish " + r.places(), slash.No
	case s == unsettled:
		return "Not proved in time whether " + name + " can finish " + r.places(), slash.Neutral
	case o.BestOutright.Limit > r.top:
		return name + " can still finish " + r.places() + ", but only on a tie-break", slash.Maybe
	case o.WorstOutright.Limit <= r.top && o.Worst.Place > r.top:
		return name + " will finish " + r.places() + ", unless a tie-break goes the wrong way", slash.Maybe
	}
	return name + " can still finish " + r.places(), slash.Maybe
}

func (r race) receipt() slash.Line {
	text := fmt.Sprintf("Read %s, %s and %s to come.",
		words.Count(len(r.Names), "team"), words.Count(r.Results, "result"), words.Count(len(r.Fixtures), "match"))
	if r.Skipped > 0 {
		text += " Skipped " + words.Count(r.Skipped, "heading") + "."
	}
	return slash.Line{slash.Plain(text)}
}

func (r race) warnings() slash.Field {
	const most = 3
	field := slash.Field{Name: "Warning: check the input"}
	for _, warning := range r.Warnings[:min(len(r.Warnings), most)] {
		field.Lines = append(field.Lines, slash.Line{slash.Plain(warning)})
	}
	if len(r.Warnings) > most {
		field.Lines = append(field.Lines, slash.Linef("And %d more like these.", len(r.Warnings)-most))
	}
	return field
}

func ordinal(n int) string {
	text := strconv.Itoa(n)
	if i := strings.IndexByte("123", text[len(text)-1]); i >= 0 && n/10 != 1 {
		return text + []string{"st", "nd", "rd"}[i]
	}
	return text + "th"
}
