package commands

import (
	"fmt"
	"strings"

	"referee/bot/internal/words"

	"referee/bot/internal/slash"
	"referee/solver/league"
)

type matchResult struct {
	Home   string `json:"home"`
	Away   string `json:"away"`
	Result string `json:"result"`
}

// An example is results that take the team to its best or its worst place.
type example struct {
	heading string
	// level says with whom the team then ends on the same points, if anyone.
	level   string
	results []league.Result
}

// example prefers results that need no tie-break.
func (r race) example(which string, f, outright league.Finish) example {
	e := example{results: f.Results}
	if outright.Place == f.Place {
		e.results = outright.Results
	}
	if !f.Proved() {
		which += " found"
	}
	points := r.Play(e.results)
	e.heading = fmt.Sprintf("%s: %s, on %s", which, ordinal(f.Place), words.Count(points[r.team], "point"))
	var level []string
	for rival, p := range points {
		if rival != r.team && p == points[r.team] {
			level = append(level, r.name(rival))
		}
	}
	if len(level) > 3 {
		level = []string{words.Count(len(level), "team")}
	}
	if level != nil {
		e.level = "That ends level with " + words.Series(level, "and") + ", so a tie-break decides."
	}
	return e
}

// addExamples lists the results in the reply while they are few, and otherwise attaches them.
func (r race) addExamples(reply *slash.Reply, examples ...example) {
	const mostListed = 8
	var file []string
	for _, e := range examples {
		field, lines := slash.Field{Name: e.heading}, r.sentences(e.results)
		switch {
		case len(lines) == 0:
			lines = []string{"No matches are left."}
		case len(lines) > mostListed || len(strings.Join(lines, "")) > 350:
			file = append(file, e.heading+"\n"+strings.Join(lines, "\n")+"\n")
			lines = []string{"The results that lead there are in results.txt."}
		}
		if e.level != "" {
			lines = append(lines, e.level)
		}
		for _, line := range lines {
			field.Lines = append(field.Lines, slash.Line{slash.Plain(line)})
		}
		reply.Fields = append(reply.Fields, field)
	}
	if file != nil {
		reply.File = &slash.File{Name: "results.txt", Text: strings.Join(file, "\n")}
	}
}

func (r race) sentences(results []league.Result) (lines []string) {
	for i, f := range r.Fixtures {
		home, away := r.Names[f.Home], r.Names[f.Away]
		switch results[i] {
		case league.Home:
			lines = append(lines, home+" beat "+away)
		case league.Draw:
			lines = append(lines, home+" draw with "+away)
		case league.Away:
			lines = append(lines, away+" beat "+home)
		}
	}
	return lines
}

func (r race) matchResults(results []league.Result) []matchResult {
	words := map[league.Result]string{league.Home: "home", league.Draw: "draw", league.Away: "away"}
	all := make([]matchResult, len(results))
	for i, f := range r.Fixtures {
		all[i] = matchResult{r.Names[f.Home], r.Names[f.Away], words[results[i]]}
	}
	return all
}
