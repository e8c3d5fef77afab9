package commands

import (
	"referee/bot/slash"
	"referee/bot/words"
	"referee/solver"
)

// maxRecords is how many records are listed in full. Of more, the first and the last are shown.
const maxRecords = 24

// A teamPoints is one team's points against any opponents, with the records that give them.
type teamPoints struct {
	solver.TeamRecords
	system          solver.System
	points, matches int64
}

func (t teamPoints) result() aloneResult {
	if t.Count == 0 {
		return aloneResult{}
	}
	return aloneResult{true, new(t.At(0).Drawn), new(t.At(t.Count - 1).Drawn)}
}

func (t teamPoints) reply() slash.Reply {
	alone := t.result()
	result := drawsResult{Possible: alone.Possible, MinDraws: alone.MinDraws, MaxDraws: alone.MaxDraws}
	reply := slash.Reply{Title: words.UpperFirst(t.verdict()), Tone: slash.No, Body: t.working(), Footer: systemFooter(t.system)}
	if alone.Possible {
		reply.Tone, result.AWins = slash.Yes, new(t.At(0).Won)
	}
	reply.Body = slash.Paragraphs(reply.Body, t.otherQuestions())
	reply.Result = result
	return reply
}

// otherQuestions are those that a fan may have meant: at least so many points, or so many matches.
func (t teamPoints) otherQuestions() (lines []slash.Line) {
	win := int64(t.system)
	wins := t.points/win + 1
	if t.Count > 0 && t.points%win != 0 && (t.matches == solver.AnyMatches || wins <= t.matches) {
		lines = append(lines, slash.Linef("For at least %s, %s would make %s.", words.Number(t.points), words.Count(wins, "win"), words.Number(wins*win)))
	}
	if t.matches == solver.AnyMatches {
		lines = append(lines, slash.Line{slash.Plain("Add "), slash.Code("matches"), slash.Plain(" to narrow it down.")})
	}
	return lines
}

// underHeading shows one of two teams as if it had played others too.
func (t teamPoints) underHeading(team string) []slash.Line {
	heading := slash.Line{slash.Bold(team + " against anyone: " + t.draws())}
	return append([]slash.Line{heading}, t.working()...)
}

func (t teamPoints) draws() string {
	switch t.Count {
	case 0:
		return "no results"
	case 1:
		return exactDraws(t.At(0).Drawn)
	}
	return words.Number(t.At(0).Drawn) + " to " + words.Count(t.At(t.Count-1).Drawn, "draw")
}

func (t teamPoints) verdict() string {
	question := words.Count(t.points, "point")
	if t.matches != solver.AnyMatches {
		question += " from " + words.Count(t.matches, "match")
	}
	if t.Count == 0 {
		return "no results give " + question
	}
	return t.draws() + " for " + question
}

func (t teamPoints) working() (lines []slash.Line) {
	if t.Count == 0 {
		return []slash.Line{t.whyNot()}
	}
	if t.Count > maxRecords {
		between := slash.Linef("… %s more, each with 1 win fewer and %d draws more …", words.Number(t.Count-2), t.system)
		return []slash.Line{t.record(0), between, t.record(t.Count - 1)}
	}
	for n := range t.Count {
		lines = append(lines, t.record(n))
	}
	return lines
}

func (t teamPoints) record(n int64) slash.Line {
	r := t.At(n)
	line := slash.Line{slash.Plain("Won " + words.Number(r.Won) + ", "), slash.Bold("drawn " + words.Number(r.Drawn))}
	if t.matches != solver.AnyMatches {
		line = append(line, slash.Plain(", lost "+words.Number(r.Lost)))
	}
	return line
}

// whyNot says why no record gives the points: they are too many or, under 3-1-0, one fewer than the most.
func (t teamPoints) whyNot() slash.Line {
	most := int64(t.system) * t.matches
	if t.points > most {
		return slash.Linef("Winning every match gives only %s.", words.Count(most, "point"))
	}
	return slash.Linef("Winning every match gives %s, and one draw brings that down to %s.", words.Number(most), words.Number(most-2))
}
