package leagues

import (
	"fmt"
	"strings"

	"referee/bot/internal/slash"
	"referee/bot/internal/words"
	"referee/solver/league"
)

// An example is results that take the team to its best or its worst place.
type example struct {
	heading string
	// level are the teams with which it then ends on the same points.
	level   []int
	results []league.Result
}

func (a *answer) examples() (best, worst example) {
	o := a.outlooks[a.team]
	return a.example("Best", o.Best, o.BestOutright), a.example("Worst", o.Worst, o.WorstOutright)
}

// example prefers results that need no tie-break.
func (a *answer) example(which string, f, outright league.Finish) example {
	e := example{results: f.Results}
	if outright.Place == f.Place {
		e.results = outright.Results
	}
	if !f.Proved() {
		which += " found"
	}
	points := a.table.Play(e.results)
	e.heading = fmt.Sprintf("%s: %s, on %s", which, words.Ordinal(f.Place), words.Count(points[a.team], "point"))
	e.level = a.levelRivals(points)
	return e
}

// addExamples is for when too many matches matter for routes, which is also too many to list in the reply.
func (a *answer) addExamples(reply *slash.Reply) {
	best, worst := a.examples()
	field := slash.Field{Name: "Best and worst finish"}
	var file []string
	for _, e := range []example{best, worst} {
		if e.level != nil {
			e.heading += ", level with " + a.list(e.level)
		}
		field.Lines = append(field.Lines, slash.Line{slash.Plain(e.heading + ".")})
		file = append(file, e.heading+"\n"+strings.Join(a.sentences(e.results), "\n")+"\n")
	}
	field.Lines = append(field.Lines, slash.Linef("Results that lead to each are in results.txt."))
	reply.Fields = append(reply.Fields, field)
	reply.Files = append(reply.Files, slash.File{Name: "results.txt", Text: strings.Join(file, "\n")})
}

func (a *answer) sentences(results []league.Result) (lines []string) {
	for i, f := range a.table.Fixtures {
		home, away := a.Teams[f.Home].Name, a.Teams[f.Away].Name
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
