package leagues

import (
	"context"
	"io"
	"strconv"
	"strings"

	"referee/bot/internal/season"
	"referee/bot/internal/slash"
	"referee/solver/league"
)

// A reply carries its season in this file, which its controls read back. The bot keeps nothing.
const seasonFile = "season.txt"

// controls are the options that only the controls under a reply set. Posted messages hold their names, which must not change.
type controls struct {
	// form is the one that a button opens, and results is what the form of that name sends.
	form, results slash.String
	// show is a team's index, from the menu on page. meet is the legs, or 0 for none.
	show, page, meet slash.Int
}

const supposeForm, resultsForm = "suppose", "results"

func newControls(c *slash.Command) controls {
	return controls{
		form:    c.Choice("form", "The form to open", slash.Hidden, slash.Choice{Value: supposeForm}, slash.Choice{Value: resultsForm}),
		results: c.Text("results", "Results to add", slash.Hidden, longestForm),
		page:    c.Int("page", "Which of the menus of teams", slash.Hidden, 0, 1),
		show:    c.Int("show", "The team to show", slash.Hidden, 0, league.MaxTeams-1),
		meet:    c.Int("meet", "How often every pair meets", slash.Hidden, 0, season.MostLegs),
	}
}

const longestForm = 4000

// keep gives a reply its season's file and the controls that can work with it.
func (c command) keep(ctx context.Context, reply *slash.Reply, a *answer) error {
	text, err := a.Text(ctx)
	if err != nil {
		return err
	}
	reply.Files = append(reply.Files, slash.File{Name: seasonFile, Text: text, Stored: true})
	// A form cannot wait for a download, so who may edit goes in the controls as well as in the file.
	editing := slash.Values{c.editors.Name: a.Editors}
	reply.Menus = c.teamMenus(a)
	if choices := legsChoices(a); choices != nil {
		reply.Menus = append(reply.Menus, slash.Menu{
			Option: c.meet.Option, Choices: choices, Prompt: "How often does every pair meet?", Current: strconv.Itoa(a.Legs), Values: editing,
		})
	}
	if a.schedule.Count() > 0 {
		reply.Buttons = append(reply.Buttons, slash.Button{Label: "What if…", Values: slash.Values{c.form.Name: supposeForm}})
	}
	reply.Buttons = append(reply.Buttons, slash.Button{Label: "Add results", Values: slash.Values{c.form.Name: resultsForm, c.editors.Name: a.Editors}, Owned: true})
	return nil
}

// teamMenus list the teams in the table's order. A team keeps its index for good, since new ones go last.
func (c command) teamMenus(a *answer) (menus []slash.Menu) {
	order := a.order()
	pages, prompts := [][]int{order}, []string{"What does a team need?"}
	if half := (len(order) + 1) / 2; len(order) > slash.MostChoices {
		pages, prompts = [][]int{order[:half], order[half:]}, []string{"What does a team need? (top half)", "What does a team need? (bottom half)"}
	}
	for page, teams := range pages {
		menu := slash.Menu{Option: c.show.Option, Prompt: prompts[page], Values: slash.Values{c.page.Name: strconv.Itoa(page)}}
		for _, team := range teams {
			menu.Choices = append(menu.Choices, slash.Choice{Value: strconv.Itoa(team), Label: a.Teams[team].Name})
		}
		menus = append(menus, menu)
	}
	return menus
}

var legsLabels = [...]string{1: "Every pair meets once", "Every pair meets twice", "Every pair meets 3 times", "Every pair meets 4 times"}

// legsChoices are those that fit an open-ended season.
func legsChoices(a *answer) (choices []slash.Choice) {
	if !a.schedule.OpenEnded {
		return nil
	}
	for _, legs := range a.LegsThatFit() {
		choices = append(choices, slash.Choice{Value: strconv.Itoa(legs), Label: legsLabels[legs]})
	}
	return choices
}

// press answers a control under a reply, or a form that one opened.
func (c command) press(ctx context.Context, req *slash.Request) (slash.Reply, error) {
	edits := c.form.Get(req) == resultsForm || c.results.Given(req) || c.meet.Given(req)
	if edits && !req.Press.ByAsker && !req.Member.Moderator && c.editors.Get(req) != season.Anyone {
		return slash.Reply{}, &slash.Refusal{
			Title: "Only this league's editors can change it",
			Cause: "They are the member who posted it, and members who can manage messages. Anyone can use the menu of teams and What if.",
		}
	}
	switch {
	case c.form.Given(req):
		return slash.Reply{Form: c.openForm(req)}, nil
	case edits:
		return slash.Reply{Change: func(ctx context.Context) (slash.Reply, error) {
			reply, err := c.change(ctx, req)
			return reply, explain(err, c.results)
		}}, nil
	}
	q, err := c.readKept(ctx, req)
	if err != nil {
		return slash.Reply{}, err
	}
	if c.show.Given(req) {
		if c.show.Get(req) >= len(q.Teams) {
			return slash.Reply{}, slash.Refuse("", "That team is not in this league.")
		}
		q.Team = q.Teams[c.show.Get(req)].Name
	}
	a, err := c.answer(ctx, req, q)
	if err != nil {
		return slash.Reply{}, err
	}
	reply := a.reply()
	reply.Private = true
	return reply, nil
}

func (c command) readKept(ctx context.Context, req *slash.Request) (question, error) {
	return c.read(ctx, req, func(ctx context.Context) (io.ReadCloser, error) { return req.Press.Open(ctx, seasonFile) })
}

func (c command) openForm(req *slash.Request) *slash.Form {
	if c.form.Get(req) == supposeForm {
		return &slash.Form{Title: "What if…", Boxes: []slash.Box{{
			Option: c.suppose.Option, Label: "Results to suppose, one a line", Hint: "Only you see the answer, and the league does not change.",
			Placeholder: "Ants beat Bees\nCats 1-1 Dogs",
		}}}
	}
	return &slash.Form{Title: "Add results", Owned: true, Values: slash.Values{c.editors.Name: req.Values[c.editors.Name]}, Boxes: []slash.Box{{
		Option: c.results.Option, Label: "Results, one a line", Hint: "Start a line with fix to correct a result, or with remove to take it back.",
		Placeholder: "Ants 2-1 Bees\nfix Cats 1-1 Dogs\nremove Ants v Cats",
	}}}
}

// change reads the season as it is now, changes it, and answers it again.
func (c command) change(ctx context.Context, req *slash.Request) (slash.Reply, error) {
	q, err := c.readKept(ctx, req)
	if err != nil {
		return slash.Reply{}, err
	}
	text := c.results.Get(req)
	if c.meet.Given(req) {
		text = "legs: " + strings.Replace(strconv.Itoa(c.meet.Get(req)), "0", season.NoLegs, 1)
	}
	done, err := q.Change(ctx, text, req.Press.ByAsker || req.Member.Moderator)
	if err != nil {
		return slash.Reply{}, err
	}
	a, err := c.answer(ctx, req, q)
	if err != nil {
		return slash.Reply{}, err
	}
	reply := a.reply()
	reply.Receipt = receipt(req.Member, done, reply.Title)
	err = c.keep(ctx, &reply, a)
	return reply, err
}

func receipt(member slash.Member, done []string, verdict string) *slash.Reply {
	who, lines := slash.Line{slash.MemberMention(member.ID), slash.Plain(" entered:")}, firstLines(done, mostInReceipt, 1500)
	r := &slash.Reply{Title: "League updated", Tone: slash.Yes, Body: slash.Paragraphs(append([]slash.Line{who}, lines...), []slash.Line{{slash.Bold(verdict)}})}
	if lines[len(lines)-1][0].Text != done[len(done)-1] {
		r.Files = []slash.File{{Name: "changes.txt", Text: strings.Join(done, "\n") + "\n"}}
	}
	return r
}

// mostInReceipt is a round of the largest league.
const mostInReceipt = league.MaxTeams / 2
