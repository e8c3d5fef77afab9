package leagues

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"referee/bot/leagues/entry"
	"referee/bot/leagues/season"
	"referee/bot/slash"
	"referee/bot/words"
)

// No reader of free text is always right, and its mistakes are plain to whoever pasted the text. So they see what was read before any verdict.

const (
	// readingRoom leaves some of an embed's description for its markup.
	readingRoom = 3900
	// Past maxOpponents, a team's line has only their number.
	maxOpponents = 4
	maxAlike     = 5
	maxSkipped   = 5
)

func (c command) showReading(req *slash.Request, q inquiry, content []byte) slash.Reply {
	reply := readingReply(q)
	paste, canEdit := carry(content, nil)
	var t taps
	t.addButton("That's right", c.confirm, c.withAnswer(req.Values, entry.Checked.Answer("")))
	t.buttons[0].IsMain = true
	if canEdit {
		t.addButton("Edit", c.edit, req.Values)
	} else {
		reply.Footer += " If this is wrong, mend the file and send it again."
	}
	reply.Buttons, reply.Files, reply.Replace = t.buttons, t.files(paste), replacesPrivate(req)
	return reply
}

// readingReply shows as much of each name as fits, since a name that is too long is often what was misread.
func readingReply(q inquiry) slash.Reply {
	reply := slash.Reply{Title: "Is this right?", Tone: slash.Maybe, Private: true, Footer: pointsForAWin(q.System)}
	for _, fit := range []struct{ columns, opponents int }{{80, maxOpponents}, {32, maxOpponents}, {16, maxOpponents}, {16, 0}, {8, 0}} {
		names := fitNames(q.Names(), fit.columns)
		reply.Body = slash.Paragraphs(teamLines(q.Season, names, fit.opponents), summaryLines(q, names))
		if markedUpLength(reply.Body) <= readingRoom {
			break
		}
	}
	if q.report.Notes != nil {
		reply.Fields = append(reply.Fields, slash.Field{Name: "Notes", Lines: plainLines(q.report.Notes)})
	}
	if skipped := q.report.Skipped; skipped != nil {
		reply.Fields = append(reply.Fields, slash.Field{Name: "Skipped", Lines: plainLines([]string{words.QuoteSome(skipped, maxSkipped, "and")})})
	}
	return reply
}

// teamLines are in the order of the paste, and in the shortest form that can be pasted: "Ants 80: Bees, Cats".
func teamLines(s *season.Season, names []string, maxNamed int) (lines []slash.Line) {
	rows := s.Standings()
	for _, team := range s.Ranked() {
		opponents := s.Opponents(team, names)
		line := slash.Line{slash.Bold(fmt.Sprint(names[team], " ", *rows[team].Points))}
		switch {
		case len(opponents) > maxNamed:
			line = append(line, slash.Plain(": "+words.Count(len(opponents), "match")))
		case opponents != nil:
			line = append(line, slash.Plain(": "+strings.Join(opponents, ", ")))
		}
		lines = append(lines, line)
	}
	return lines
}

func summaryLines(q inquiry, names []string) []slash.Line {
	schedule, _ := q.Schedule() // the season has been checked
	countOrNone := func(n int, thing string) string {
		if n == 0 {
			return "no" + strings.TrimPrefix(words.Count(n, thing), "0")
		}
		return words.Count(n, thing)
	}
	counts := fmt.Sprintf("%s, %s and %s to come", words.Count(len(q.Ranked()), "team"), countOrNone(len(q.Results), "result"), countOrNone(schedule.Count(), "match"))
	if q.report.Part != "" {
		counts += ", in " + words.Quote(q.report.Part)
	}
	texts := []string{counts + "."}
	var outsiders []string
	for team, t := range q.Teams {
		if t.Outsider {
			outsiders = append(outsiders, names[team])
		}
	}
	if outsiders != nil {
		texts = append(texts, "Not ranked: "+words.Series(outsiders, "and")+".")
	}
	nameOf := func(full string) string { return names[slices.Index(q.Names(), full)] }
	for i, pair := range q.report.Alike {
		if i == maxAlike {
			return plainLines(append(texts, "And "+words.Count(len(q.report.Alike)-i, "more pair")+" likewise."))
		}
		texts = append(texts, "Taken as two teams: "+nameOf(pair[0])+" and "+nameOf(pair[1])+".")
	}
	return plainLines(texts)
}

// markedUpLength allows for every sign being escaped, and for the marks round a bold span.
func markedUpLength(lines []slash.Line) (units int) {
	for _, line := range lines {
		units += len("****\n")
		for _, span := range line {
			units += words.Units(span.Text)
			for _, r := range span.Text {
				if r != ',' && r < unicode.MaxASCII && (unicode.IsPunct(r) || unicode.IsSymbol(r)) {
					units++
				}
			}
		}
	}
	return units
}
