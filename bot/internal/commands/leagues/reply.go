package leagues

import (
	"slices"
	"strings"

	"referee/bot/internal/season"
	"referee/bot/internal/slash"
	"referee/bot/internal/words"
	"referee/solver/league"
)

func (a *answer) reply() slash.Reply {
	warnings := slices.Concat(a.report.Warnings, a.Warnings())
	reply := slash.Reply{Footer: a.footer(), Result: a.result(warnings)}
	reply.Title, reply.Tone = a.title()
	if len(warnings) > 0 {
		reply.Fields = []slash.Field{{Name: "Warning: check the input", Lines: firstLines(warnings, 3, 900)}}
	}
	var working []slash.Line
	if a.team >= 0 {
		working = a.working(&reply)
	}
	reply.Body = slash.Paragraphs(a.supposedLines(), working, a.tableLines(), a.requestLines(), a.readLines())
	return reply
}

// working says what the team needs, and adds to the reply any fields and files that go with it.
func (a *answer) working(reply *slash.Reply) []slash.Line {
	switch {
	case a.schedule.OpenEnded:
		return nil
	case !a.searched():
		return a.pointsByTotals()
	case a.race == nil:
		a.addExamples(reply)
	}
	if v := a.verdicts[a.team]; v == sure || v == out {
		return a.settledLines()
	}
	routes, file := a.routeLines()
	if file != "" {
		reply.Files = append(reply.Files, slash.File{Name: "routes.txt", Text: file})
	}
	return slash.Paragraphs(routes, a.tiebreakLines(), a.pointsLines())
}

// firstLines shows at most so many texts in about so many characters, and counts the rest.
func firstLines(texts []string, most, room int) (lines []slash.Line) {
	for i, text := range texts {
		room -= len(text)
		if i == most || room < 0 && i > 0 {
			return append(lines, slash.Linef("And %s more.", words.Number(len(texts)-i)))
		}
		lines = append(lines, slash.Line{slash.Plain(text)})
	}
	return lines
}

func (a *answer) supposedLines() []slash.Line {
	if a.supposed == nil {
		return nil
	}
	return []slash.Line{{slash.Bold("Supposing: "), slash.Plain(words.Shorten(strings.Join(a.supposed, "; "), 400))}}
}

// requestLines ask for what the input lacks.
func (a *answer) requestLines() []slash.Line {
	switch {
	case a.schedule.Left != nil:
		return []slash.Line{slash.Linef("A table does not say who still plays whom, so some of these places may be out of reach. " +
			"Add the fixtures (Ants v Bees, one a line) for a proved answer.")}
	case !a.schedule.OpenEnded:
		return nil
	case slices.ContainsFunc(a.rows, func(row season.Row) bool { return row.Played == nil }):
		return []slash.Line{slash.Linef("Nothing says which matches are left. Add them (Ants v Bees, one a line) to see who can still finish where.")}
	case a.member != "" && legsChoices(a) != nil: // the terminal has no menu
		return []slash.Line{slash.Linef("Nothing says how many matches are left. Pick how often every pair meets in the league's menu, or add the matches to come.")}
	}
	return []slash.Line{{
		slash.Plain("Nothing says how many matches are left. If every pair meets once, give "), slash.Code("legs:1"),
		slash.Plain("; if twice, "), slash.Code("legs:2"), slash.Plain(". Or add the matches to come."),
	}}
}

// readLines say what was read, so that a member can check it against what they meant.
func (a *answer) readLines() []slash.Line {
	read := []string{words.Count(len(a.Teams), "team"), words.Count(len(a.Results)-len(a.supposed), "result")}
	if !a.schedule.OpenEnded {
		read = append(read, words.Count(a.schedule.Count()+len(a.supposed), "match")+" to come")
	}
	text := "Read " + words.Series(read, "and")
	if a.report.Part != "" {
		text += " in " + words.Quote(a.report.Part)
	}
	sentences := append([]string{text + "."}, a.report.Notes...)
	if a.report.Skipped != nil {
		sentences = append(sentences, "Skipped "+words.QuoteSome(a.report.Skipped, 3, "and")+".")
	}
	return []slash.Line{{slash.Plain(strings.Join(sentences, " "))}}
}

func (a *answer) footer() string {
	order := "Level teams are in order of goal difference."
	if a.Tiebreak == league.HeadToHead {
		order = "Level teams are in head-to-head order."
	}
	points := map[league.System]string{league.ThreeForAWin: "3 points for a win. ", league.TwoForAWin: "2 points for a win. ", league.NoDraws: "1 point for a win. "}
	if !a.showsRange() {
		return points[a.System] + order
	}
	return points[a.System] + order + " Range is the best and worst finish on points, with ties going either way."
}
