package leagues

import (
	"context"
	"crypto/sha256"
	"io"
	"slices"
	"strconv"
	"strings"

	"referee/bot/leagues/prospects"
	"referee/bot/leagues/season"
	"referee/bot/leagues/stored"
	"referee/bot/slash"
	"referee/solver/league"
)

// isOrganiser reports whether the member may rename, withdraw and change settings.
func isOrganiser(req *slash.Request) bool { return req.Press.ByAsker || req.Member.Moderator }

func checkEditor(req *slash.Request, editors string) error {
	if isOrganiser(req) || editors == season.Anyone {
		return nil
	}
	return &slash.Refusal{
		Title: "Only this league's editors can change it",
		Cause: "They are the member who posted it, and members who can manage messages. Anyone can use the menu of teams, Matches and What if.",
	}
}

// changeForm shows the lines that this member may enter.
func (c command) changeForm(organiser bool) *slash.Form {
	examples := func(what string, lines ...string) slash.Line {
		line := slash.Line{slash.Plain(what + ":")}
		for _, example := range lines {
			line = append(line, slash.Plain(" "), slash.Code(example))
		}
		return line
	}
	help := []slash.Line{
		examples("Correct", "fix Ana 1-1 Ben", "remove Ana 2-1 Ben", "cancel Ana v Ben"),
		examples("A match to come, points, a team", "Ana v Ben", "Ana -2", "add Eve"),
	}
	if organiser {
		help = append(help, examples("Teams", "rename Ana to Anna", "withdraw Ben"),
			examples("Settings", "legs: 2", "legs: none", "tiebreak: head-to-head", "top: 2", "bottom: 1", "system: 2-1-0", "editors: anyone"))
	}
	return &slash.Form{Title: "Add results", Help: help, Boxes: []slash.Box{{
		Option: c.results.Option, Label: "Results and changes, one a line", Placeholder: "Ana 2-1 Ben\nCho beat Dev\nAna and Cho drew",
	}}}
}

// change changes the season and answers it again. before is the file that it was read from.
func (c command) change(ctx context.Context, req *slash.Request, q inquiry, before string) (slash.Reply, error) {
	if err := checkEditor(req, q.Editors); err != nil {
		return slash.Reply{}, err
	}
	if slices.Contains(q.Changes, req.Press.Change) {
		reply, err := c.answer(ctx, req, q, c.keep(req, q))
		reply.Replace = true
		return reply, err
	}
	q.Changes = append(slices.DeleteFunc(q.Changes, req.Press.IsOld), req.Press.Change)
	text := c.results.Get(req)
	if legs := c.meet.Get(req); legs == allListed {
		text = "schedule: listed"
	} else if legs > 0 {
		text = "legs: " + strconv.Itoa(legs)
	}
	var done season.Done
	err := c.inQuickLane(ctx, req, func(ctx context.Context) (err error) {
		done, err = q.Change(ctx, text, isOrganiser(req))
		return err
	})
	if err != nil {
		return slash.Reply{}, err
	}
	return c.answer(ctx, req, q, func(ctx context.Context, reply *slash.Reply, p *prospects.Prospects) error {
		err := c.keep(req, q)(ctx, reply, p)
		reply.Replace, reply.Receipt = true, receipt(req.Member, done.Lines, *reply)
		reply.Did = sha256.Sum256([]byte(strings.Join(done.Effects, "\n")))
		if titleShowsTie(p) {
			reply.Receipt.Body = append(reply.Receipt.Body, scorelessLines(q, p)...)
		}
		if done.Withdrew {
			reply.Receipt.Files = append(reply.Receipt.Files, slash.File{Name: "before.txt", Text: before})
			reply.Receipt.Footer = "To take this back, give before.txt to /league."
		}
		return err
	})
}

// maxInReceipt is a round of the largest league.
const maxInReceipt = league.MaxTeams / 2

// receipt carries the season as the change left it, from which a league can be brought back.
func receipt(member slash.Member, done []string, after slash.Reply) *slash.Reply {
	lines := firstLines(done, maxInReceipt, 1500)
	r := &slash.Reply{
		Lead:  slash.Line{slash.MemberMention(member.ID), slash.Plain(" entered:")},
		Title: "League updated", Tone: slash.Yes, Body: slash.Paragraphs(lines, []slash.Line{{slash.Bold(after.Title)}}),
		Files: slices.Clone(after.Files),
	}
	if lines[len(lines)-1][0].Text != done[len(done)-1] {
		r.Files = append(r.Files, slash.File{Name: "changes.txt", Text: strings.Join(done, "\n") + "\n"})
	}
	return r
}

// changesIn lists the ids in a message's season.txt.
func changesIn(ctx context.Context, press *slash.Press) ([]string, error) {
	file, err := press.Open(ctx, seasonFile)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return stored.Changes(io.LimitReader(file, season.MaxBytes))
}
