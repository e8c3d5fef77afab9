package leagues

import (
	"fmt"
	"slices"
	"strings"

	"referee/bot/leagues/prospects"
	"referee/bot/slash"
	"referee/bot/words"
	"referee/solver/league"
)

// What stands above the table is kept to pointsRoom characters, or routesRoom where it is routes.
const (
	pointsRoom = 490
	routesRoom = 1500
)

func replyTo(q inquiry, p *prospects.Prospects, inDiscord bool) slash.Reply {
	w := newWording(q, p)
	table, showsRange := tableLines(p, w)
	reply := slash.Reply{Footer: footer(p.Table, w, showsRange)}
	reply.Title, reply.Tone = titleOf(q, p, w)
	supposed, tiebreaks := supposedLines(q), tiebreakLines(p, w, inDiscord)
	working := workingLines(p, w, pointsRoom-length(supposed)-length(tiebreaks))
	reply.Body = slash.Paragraphs(supposed, working, tiebreaks, table, scorelessLines(q, p), requestLines(q, p, inDiscord), readLines(q, p))
	return reply
}

// workingLines say what the team needs, in routes or in points.
func workingLines(p *prospects.Prospects, w wording, room int) []slash.Line {
	if p.Team == prospects.NoTeam || p.Schedule.OpenEnded {
		return nil
	}
	switch v := p.Verdicts[p.Team]; {
	case v == prospects.Sure, v == prospects.Out:
		return settledLines(p, w)
	case w.over:
		return finalTieLines(p, w)
	}
	if routes := plainLines(routeSentences(p, w)); routes != nil && length(routes) <= routesRoom {
		return routes
	}
	return pointsLines(p, w, room)
}

func plainLines(texts []string) (lines []slash.Line) {
	for _, text := range texts {
		lines = append(lines, slash.Line{slash.Plain(text)})
	}
	return lines
}

func length(lines []slash.Line) (bytes int) {
	for _, span := range slices.Concat(lines...) {
		bytes += len(span.Text)
	}
	return bytes + len(lines)
}

// firstLines shows at most so many texts in about so many characters, and counts the rest.
func firstLines(texts []string, most, room int) []slash.Line {
	for i, text := range texts {
		room -= len(text)
		if i == most || room < 0 && i > 0 {
			return append(plainLines(texts[:i]), slash.Linef("And %s more.", words.Number(len(texts)-i)))
		}
	}
	return plainLines(texts)
}

func supposedLines(q inquiry) []slash.Line {
	if q.supposed == nil {
		return nil
	}
	return []slash.Line{{slash.Bold("Supposing: "), slash.Plain(words.Shorten(strings.Join(q.supposed, "; "), 400))}}
}

// requestLines ask for what the input lacks.
func requestLines(q inquiry, p *prospects.Prospects, inDiscord bool) []slash.Line {
	switch {
	case p.Schedule.Left != nil:
		return []slash.Line{slash.Linef("A table does not say who still plays whom, so some of these places may be out of reach. " +
			"Add the fixtures (Ants v Bees, one a line) for a proved answer.")}
	case q.IsWhole():
		return nil
	case !p.Schedule.OpenEnded && (inDiscord || q.LegsThatFit() == nil): // the title says how far it looks
		return nil
	case !p.Schedule.OpenEnded:
		return []slash.Line{{slash.Plain("For the whole season, say how often every pair meets, as in "), slash.Code(fmt.Sprint("legs:", q.LegsThatFit()[0])), slash.Plain(".")}}
	case q.LegsThatFit() == nil:
		return []slash.Line{slash.Linef("Nothing says which matches are left. Add them (Ants v Bees, one a line) to see who can still finish where.")}
	case inDiscord:
		return []slash.Line{slash.Linef("Nothing says how many matches are left. Pick the season's length in the menu, or add the matches to come.")}
	}
	return []slash.Line{{
		slash.Plain("Nothing says how many matches are left. If every pair meets once, give "), slash.Code("legs:1"),
		slash.Plain("; if twice, "), slash.Code("legs:2"), slash.Plain(". Or add the matches to come."),
	}}
}

// readLines say what was read, so that a member can check it against what they meant.
func readLines(q inquiry, p *prospects.Prospects) []slash.Line {
	read := []string{words.Count(len(p.Order), "team")}
	if outsiders := len(q.Teams) - len(p.Order); outsiders > 0 {
		read = append(read, words.Count(outsiders, "outsider"))
	}
	read = append(read, words.Count(len(q.Results)-len(q.supposed), "result"))
	if !p.Schedule.OpenEnded {
		read = append(read, words.Count(p.Schedule.Count()+len(q.supposed), "match")+" to come")
	}
	text := "Read " + words.Series(read, "and")
	if q.report.Part != "" {
		text += " in " + words.Quote(q.report.Part)
	}
	sentences := append([]string{text + "."}, q.report.Notes...)
	if q.report.Skipped != nil {
		sentences = append(sentences, "Skipped "+words.QuoteSome(q.report.Skipped, 3, "and")+".")
	}
	return []slash.Line{{slash.Plain(strings.Join(sentences, " "))}}
}

func footer(t league.Table, w wording, showsRange bool) string {
	order := "Level teams are in order of goal difference."
	if t.Tiebreak == league.HeadToHead {
		order = "Level teams are in head-to-head order."
	}
	text := pointsForAWin(t.System) + " " + order
	if showsRange {
		text += " Range is the best and worst " + w.end + " on points, with ties going either way."
	}
	return text
}

func pointsForAWin(system league.System) string {
	return words.Count(system.Win(), "point") + " for a win."
}
