package leagues

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"referee/bot/leagues/season"
	"referee/bot/slash"
	"referee/bot/words"
	"referee/solver/league"
)

// A list of matches goes in a file if it has more lines than maxListed, or more bytes than listRoom.
const (
	maxListed = 60
	listRoom  = 1900
)

// A section is some matches under a heading, as Add results takes them.
type section struct {
	heading string
	matches []string
}

func (c command) listMatches(ctx context.Context, req *slash.Request, q inquiry) (reply slash.Reply, err error) {
	err = c.inQuickLane(ctx, req, func(context.Context) error {
		schedule, err := q.Schedule()
		if err == nil {
			reply = matchesReply(q.Season, schedule)
		}
		return err
	})
	return reply, err
}

// matchesReply shows the start of a long list, which is what is to be played next, and attaches all of it.
func matchesReply(s *season.Season, schedule season.Schedule) slash.Reply {
	reply := slash.Reply{Private: true, Title: words.Count(len(s.Results), "result")}
	if !schedule.OpenEnded {
		reply.Title = words.Count(schedule.Count(), "match") + " to come, and " + reply.Title
	}
	if schedule.Left != nil {
		reply.Footer = "A table does not say who still plays whom, so only the matches that were listed are here."
	}
	var file strings.Builder
	for _, part := range sections(s, schedule) {
		fmt.Fprintf(&file, "# %s\n%s\n\n", part.heading, strings.Join(part.matches, "\n"))
		reply.Body = slash.Paragraphs(reply.Body, append([]slash.Line{{slash.Bold(part.heading)}}, plainLines(part.matches)...))
	}
	if len(reply.Body) <= maxListed && length(reply.Body) <= listRoom {
		return reply
	}
	reply.Body = reply.Body[:min(len(reply.Body), maxListed/2)]
	for length(reply.Body) > listRoom || isHeadingOrBlank(reply.Body[len(reply.Body)-1]) {
		reply.Body = reply.Body[:len(reply.Body)-1]
	}
	reply.Body = append(reply.Body, nil, slash.Linef("All of them are in matches.txt."))
	reply.Files = []slash.File{{Name: "matches.txt", Text: strings.TrimSuffix(file.String(), "\n")}}
	return reply
}

func isHeadingOrBlank(line slash.Line) bool {
	return len(line) == 0 || line[0].Style == slash.BoldStyle
}

// sections has the listed matches to come, those that legs adds round by round, and the results. None is empty.
func sections(s *season.Season, schedule season.Schedule) []section {
	typed := s.Typed()
	toCome := func(heading string, fixtures []league.Fixture) section {
		part := section{heading: heading}
		for _, f := range fixtures {
			part.matches = append(part.matches, typed.Fixture(f))
		}
		return part
	}
	all := []section{toCome("To come", s.Fixtures)}
	for round, fixtures := range s.Rounds(schedule) {
		all = append(all, toCome(fmt.Sprint("Round ", round+1), fixtures))
	}
	results := section{heading: "Results"}
	for _, r := range s.Results {
		results.matches = append(results.matches, typed.Result(r))
	}
	return slices.DeleteFunc(append(all, results), func(part section) bool { return part.matches == nil })
}

// ownMatches has whom a team still has to play, in the order of the rounds, and its results, the latest first.
func ownMatches(s *season.Season, schedule season.Schedule, team int) (fields []slash.Field) {
	const room = 500
	var opponents, results []string
	names, meetings := shortNames(s.Names()), make([]int, len(s.Teams))
	var order []int
	for _, f := range slices.Concat(s.Fixtures, slices.Concat(s.Rounds(schedule)...)) {
		if f.Has(team) {
			opponent := f.Opponent(team)
			if meetings[opponent] == 0 {
				order = append(order, opponent)
			}
			meetings[opponent]++
		}
	}
	for _, opponent := range order {
		name := names[opponent]
		if meetings[opponent] > 1 {
			name += fmt.Sprintf(" (%d)", meetings[opponent])
		}
		opponents = append(opponents, name)
	}
	for _, r := range slices.Backward(s.Results) {
		if r.Has(team) {
			results = append(results, s.Describe(r))
		}
	}
	if opponents != nil {
		fields = append(fields, slash.Field{Name: "Still to play", Lines: []slash.Line{{slash.Plain(strings.Join(opponents, ", "))}}})
	}
	if results != nil {
		fields = append(fields, slash.Field{Name: "Results, the latest first", Lines: firstLines(results, league.MaxTeams/2, room)})
	}
	return fields
}
