// Package leagues is the /league command.
package leagues

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"referee/bot/leagues/entry"
	"referee/bot/leagues/season"
	"referee/bot/slash"
	"referee/solver/league"
)

// fileDeadline is both how long a file waits for its turn and how long it has to arrive.
const fileDeadline = 5 * time.Second

type command struct {
	*slash.Command
	controls
	shared *slash.Budget

	file, team, system, tiebreak, group, suppose, editors, assume slash.String
	top, legs, bottom                                             slash.Int
}

// Command declares /league.
func Command(shared *slash.Budget) *slash.Command {
	c := command{shared: shared, Command: &slash.Command{
		Name:     "league",
		Question: "Can we still win the league, or go down?",
		Summary:  "Who can still win the league, go through or go down, and what a team needs",
		About:    "Paste a table, results or a list of names, and see what a team needs. Pin the reply, and it keeps the league.",
		Changes:  changesIn,
		Examples: []string{"", "team:Germany top:2", "team:Japan bottom:1", "legs:2", "suppose:Spain beat Japan"},
		Guide: []slash.Field{{Name: "Lines to paste", Lines: []slash.Line{
			{slash.Code("Ants 80: Bees, Cats"), slash.Plain(": a team's points, and whom it has left to play. A line for each team in a race is enough.")},
			{slash.Code("Ants 2-1 Bees"), slash.Plain(": a result")},
			{slash.Code("Ants v Bees"), slash.Plain(": a match to come")},
			{slash.Code("Ants 31"), slash.Plain(": points so far")},
		}}},
	}}
	c.file = c.File("file", "The season; leave it out to paste it into a form", slash.Optional)
	c.team = c.Text("team", "The team to give a verdict on, with what it needs", slash.Optional, entry.LongestName)
	c.top = c.Int("top", "How many places win or go through", slash.Default("1"), 1, league.MaxTeams)
	c.legs = c.Int("legs", "How often every pair meets; adds the matches not listed", slash.Optional, 1, season.MaxLegs)
	c.system = c.Choice("system", "Points for a win, a draw and a loss", slash.Default(league.Systems()[0].Name()), systemChoices()...)
	c.bottom = c.Int("bottom", "How many go down, in place of top", slash.Optional, 1, league.MaxTeams-1)
	c.tiebreak = c.Choice("tiebreak", "What comes first when teams are level on points", slash.Optional,
		slash.Choice{Value: "goal-difference", Label: "Goal difference"},
		slash.Choice{Value: "head-to-head", Label: "Head-to-head"})
	c.group = c.Text("group", "Which group, division or season, if the file has several", slash.Optional, entry.LongestName)
	c.suppose = c.Text("suppose", "Results to suppose, such as: Ants beat Bees; Cats 1-1 Dogs", slash.Optional, longestSuppose)
	c.editors = c.Choice("editors", "Who may add results to the reply", slash.Default(season.OnlyMe),
		slash.Choice{Value: season.OnlyMe, Label: "Me, and members who can manage messages"},
		slash.Choice{Value: season.Anyone, Label: "Anyone"})
	c.assume = c.Text(entry.AssumeOption, "Answers to questions about the paste: skip, distinct, outsiders, counted, new or checked", slash.Optional, longestAssume)
	c.controls = newControls(c.Command)
	c.Handle = func(ctx context.Context, req *slash.Request) (slash.Reply, error) {
		reply, err := c.handle(ctx, req)
		return reply, explain(err, c.file)
	}
	return c.Command
}

const longestSuppose, longestAssume = 2000, 100

func systemChoices() (choices []slash.Choice) {
	for _, system := range league.Systems() {
		draws := "no draws"
		if draw, _ := system.Points(league.Draw); system.HasDraws() {
			draws = fmt.Sprint(draw, " for a draw")
		}
		choices = append(choices, slash.Choice{Value: system.Name(), Label: fmt.Sprint(system.Win(), " for a win, ", draws)})
	}
	return choices
}

func (c command) handle(ctx context.Context, req *slash.Request) (slash.Reply, error) {
	if err := c.settings(req).CheckAlone(); err != nil {
		return slash.Reply{}, err
	}
	switch {
	case c.file.Given(req) && c.EffectOf(req) == slash.NoEffect:
		return c.answerPaste(ctx, req, false)
	case req.Press != nil:
		return c.press(ctx, req)
	}
	_, err := entry.ParseAssumed(c.assume.Get(req))
	return slash.Reply{Form: c.pasteForm(req)}, err
}

// settings are those that the request gives. The rest may come from a season.txt.
func (c command) settings(req *slash.Request) season.Settings {
	s := season.Settings{Legs: c.legs.Get(req), Bottom: c.bottom.Get(req), Tiebreak: season.TiebreakNamed(c.tiebreak.Get(req)), Team: c.team.Get(req)}
	if c.top.Given(req) {
		s.Top = c.top.Get(req)
	}
	if c.editors.Given(req) {
		s.Editors = c.editors.Get(req)
	}
	if c.system.Given(req) {
		s.System = season.SystemNamed(c.system.Get(req))
	}
	return s
}

// An opener opens one file.
type opener func(context.Context) (io.ReadCloser, error)

// withFile downloads in a wide lane, which only waits, and uses the content in the quick one, which takes the processor and the memory.
func (c command) withFile(ctx context.Context, req *slash.Request, open opener, use func(context.Context, []byte) error) error {
	return c.shared.Files.Do(ctx, req.Member.ID, fileDeadline, fileDeadline, func(downloading context.Context) error {
		file, err := open(downloading)
		if err != nil {
			return err
		}
		defer file.Close()
		content, err := io.ReadAll(io.LimitReader(file, season.MaxBytes+1))
		if err != nil {
			return err
		}
		return c.inQuickLane(ctx, req, func(ctx context.Context) error { return use(ctx, content) })
	})
}

// inQuickLane runs work on a season that needs no search.
func (c command) inQuickLane(ctx context.Context, req *slash.Request, work func(context.Context) error) error {
	return c.shared.Quick.Do(ctx, req.Member.ID, fileDeadline, fileDeadline, work)
}

// explain makes a refusal of a fault in the season. text is the option that gave the text at fault, if no setting is.
func explain(err error, text slash.String) error {
	if fault, ok := errors.AsType[*entry.Error](err); ok {
		return refusalOf(fault, text)
	}
	return err
}

func refusalOf(fault *entry.Error, text slash.String) *slash.Refusal {
	return &slash.Refusal{Option: cmp.Or(fault.Setting, text.Name), Cause: fault.Cause, Details: fault.Lines}
}
