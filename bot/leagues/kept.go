package leagues

import (
	"context"
	"hash/crc32"
	"math"
	"slices"
	"strconv"

	"referee/bot/leagues/prospects"
	"referee/bot/leagues/season"
	"referee/bot/slash"
	"referee/solver/league"
)

// A reply carries its season in this file, which its controls read back. The bot keeps nothing.
const seasonFile = "season.txt"

// controls are the options that only the controls under a reply set. Posted messages hold their names, which must not change.
type controls struct {
	// form is the one that a button opens, and results is what the form of that name sends. list is what a button lists.
	form, results, list slash.String
	// show is a team, from the menu on page. meet is the legs, or allListed.
	show, page, meet slash.Int
	// These are each the index of a tap on a private reply: an answer to a question, That's right, and Edit.
	reply, confirm, edit slash.Int
}

const (
	supposeForm, resultsForm = "suppose", "results"
	matchesList              = "matches"
	longestForm              = 4000
	allListed                = season.MaxLegs + 1
)

func newControls(c *slash.Command) controls {
	return controls{
		form:    c.Choice("form", "The form to open", slash.Hidden, slash.Choice{Value: supposeForm}, slash.Choice{Value: resultsForm}),
		list:    c.Choice("list", "What to list", slash.Hidden, slash.Choice{Value: matchesList}),
		results: c.Text("results", "Results to add", slash.Causing(slash.Changes), longestForm),
		page:    c.Int("page", "Which of the menus of teams", slash.Hidden, 0, 1),
		show:    c.Int("show", "The team to show", slash.Hidden, 0, math.MaxInt32),
		meet:    c.Int("meet", "How often every pair meets", slash.Causing(slash.Changes), 1, allListed),
		reply:   c.Int("reply", "The answer to a question", slash.Hidden, 0, slash.MaxChoices),
		confirm: c.Int("confirm", "The reading that is right", slash.Causing(slash.Posts), 0, slash.MaxChoices),
		edit:    c.Int("edit", "The paste to edit", slash.Causing(slash.OpensForm), 0, slash.MaxChoices),
	}
}

// keep gives the reply its season's file, and the controls that can work with it.
func (c command) keep(req *slash.Request, q inquiry) finisher {
	return func(ctx context.Context, reply *slash.Reply, p *prospects.Prospects) error {
		text, err := q.Text(ctx)
		reply.Files = []slash.File{{Name: seasonFile, Text: text, Stored: true}}
		reply.Menus = append(c.teamMenus(q, p.Order), c.lengthMenus(q)...)
		reply.Buttons = c.buttons(q, p.Schedule)
		if req.IsHidden {
			warning := slash.Linef("This server shows the reply only to you. To keep the league, download %s before you dismiss it.", seasonFile)
			reply.Body = slash.Paragraphs(reply.Body, []slash.Line{warning})
		}
		return err
	}
}

// teamMenus list the teams in the table's order.
func (c command) teamMenus(q inquiry, order []int) (menus []slash.Menu) {
	pages, prompts := [][]int{order}, []string{"What does a team need?"}
	if half := (len(order) + 1) / 2; len(order) > slash.MaxChoices {
		pages, prompts = [][]int{order[:half], order[half:]}, []string{"What does a team need? (top half)", "What does a team need? (bottom half)"}
	}
	for page, teams := range pages {
		menu := slash.Menu{Option: c.show.Option, Prompt: prompts[page], Values: slash.Values{c.page.Name: strconv.Itoa(page)}}
		for _, team := range teams {
			menu.Choices = append(menu.Choices, slash.Choice{Value: strconv.Itoa(fingerprint(q.Teams[team].Name)), Label: q.Teams[team].Name})
		}
		menus = append(menus, menu)
	}
	return menus
}

// lengthMenus has one menu until the season is whole.
func (c command) lengthMenus(q inquiry) []slash.Menu {
	if q.IsWhole() {
		return nil
	}
	menu := slash.Menu{Option: c.meet.Option, Prompt: "How long is the season?"}
	for _, legs := range q.LegsThatFit() {
		menu.Choices = append(menu.Choices, slash.Choice{Value: strconv.Itoa(legs), Label: season.Meetings(legs)})
	}
	if len(q.Results)+len(q.Fixtures) > 0 || q.HasTable() {
		menu.Choices = append(menu.Choices, slash.Choice{Value: strconv.Itoa(allListed), Label: "These are all the matches"})
	}
	if menu.Choices == nil {
		return nil
	}
	return []slash.Menu{menu}
}

func (c command) buttons(q inquiry, schedule season.Schedule) (buttons []slash.Button) {
	if len(q.Results)+len(schedule.ToCome) > 0 {
		buttons = append(buttons, slash.Button{Label: "Matches", Values: slash.Values{c.list.Name: matchesList}})
	}
	if schedule.Count() > 0 {
		buttons = append(buttons, slash.Button{Label: "What if…", Values: slash.Values{c.form.Name: supposeForm}})
	}
	// A form cannot wait for a download, so the button says who may open it. Who may save it is for the file to say.
	return append(buttons, slash.Button{Label: "Add results", IsMain: true, Values: slash.Values{c.form.Name: resultsForm, c.editors.Name: q.Editors}})
}

// press answers a control under a reply, or a form that one opened. The file alone gives the settings.
func (c command) press(ctx context.Context, req *slash.Request) (slash.Reply, error) {
	isChange := c.EffectOf(req) == slash.Changes
	switch {
	case isChange:
	case c.form.Given(req):
		return c.openForm(req)
	case c.confirm.Given(req):
		return c.takeConfirmation(ctx, req)
	case c.edit.Given(req):
		return c.editPaste(ctx, req)
	case c.reply.Given(req):
		return c.takeAnswer(ctx, req)
	}
	q, file, err := c.readKept(ctx, req)
	switch {
	case err != nil:
		return slash.Reply{}, err
	case isChange:
		reply, err := c.change(ctx, req, q, file)
		return reply, explain(err, c.results)
	case c.list.Given(req):
		return c.listMatches(ctx, req, q)
	case c.show.Given(req):
		return c.showTeam(ctx, req, q)
	}
	return c.whatIf(ctx, req, q)
}

// readKept returns the season of the message that was pressed, and its file.
func (c command) readKept(ctx context.Context, req *slash.Request) (q inquiry, file string, err error) {
	err = c.withFile(ctx, req, pressed(req, seasonFile), func(ctx context.Context, content []byte) (err error) {
		if q.Season, q.report, err = season.Read(ctx, content, season.Options{}); err != nil {
			return err
		}
		file = string(content)
		return req.Memory.Grow(q.weight() + len(file))
	})
	return q, file, err
}

func (c command) whatIf(ctx context.Context, req *slash.Request, q inquiry) (slash.Reply, error) {
	err := c.inQuickLane(ctx, req, func(ctx context.Context) (err error) {
		q.supposed, err = q.Suppose(ctx, c.suppose.Get(req))
		return err
	})
	if err != nil {
		return slash.Reply{}, explain(err, c.suppose)
	}
	reply, err := c.answer(ctx, req, q, addNothing)
	reply.Private = true
	return reply, err
}

// fingerprint stands for a name in a menu, which has no room for a long one. It is never an index of a team.
func fingerprint(name string) int {
	return league.MaxTeams + int(crc32.ChecksumIEEE([]byte(name))>>2)
}

// pickedTeam returns -1 if the league no longer has the team. Menus that were posted with indexes in place
// of fingerprints hold only until the league's next change, which gives its message a new menu.
func pickedTeam(s *season.Season, picked int) int {
	if picked < len(s.Teams) && len(s.Changes) == 0 && !s.Teams[picked].Outsider {
		return picked
	}
	return slices.IndexFunc(s.Teams, func(t season.Team) bool { return !t.Outsider && fingerprint(t.Name) == picked })
}

func (c command) showTeam(ctx context.Context, req *slash.Request, q inquiry) (slash.Reply, error) {
	team := pickedTeam(q.Season, c.show.Get(req))
	if team < 0 {
		return slash.Reply{}, &slash.Refusal{Title: "That menu is out of date", Cause: "The league's teams have changed. Pick again from the menu."}
	}
	q.Team = q.Teams[team].Name
	return c.answer(ctx, req, q, func(_ context.Context, reply *slash.Reply, p *prospects.Prospects) error {
		reply.Private = true
		reply.Fields = append(reply.Fields, ownMatches(q.Season, p.Schedule, team)...)
		return nil
	})
}

func (c command) openForm(req *slash.Request) (slash.Reply, error) {
	if c.form.Get(req) == resultsForm {
		return slash.Reply{Form: c.changeForm(isOrganiser(req))}, checkEditor(req, c.editors.Get(req))
	}
	return slash.Reply{Form: &slash.Form{Title: "What if…", Boxes: []slash.Box{{
		Option: c.suppose.Option, Label: "Results to suppose, one a line", Hint: "Only you see the answer, and the league does not change.",
		Placeholder: "Ants beat Bees\nCats 1-1 Dogs",
	}}}}, nil
}
