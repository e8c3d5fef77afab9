package leagues

import (
	"cmp"
	"context"
	"errors"
	"io"

	"referee/bot/leagues/entry"
	"referee/bot/leagues/season"
	"referee/bot/slash"
)

// pasteForm carries each text option that was given in a box of its own, since a custom_id has no room for them.
func (c command) pasteForm(req *slash.Request) *slash.Form {
	form := &slash.Form{Title: "Paste the season", Values: req.Values, Boxes: []slash.Box{
		{
			Option: c.file.Option, Label: "Results, matches to come or a table", Placeholder: "Ants 80: Bees, Cats\nAnts 2-1 Bees\nAnts v Bees",
			Hint: "These always work: “Ants 80: Bees, Cats” (points, opponents left), “Ants 2-1 Bees”, “Ants v Bees”",
		},
	}}
	for _, box := range []slash.Box{
		{Option: c.team.Option, Label: "Team"},
		{Option: c.group.Option, Label: "Group, division or season"},
		{Option: c.suppose.Option, Label: "Results to suppose"},
		{Option: c.assume.Option, Label: "Answers to assume"},
	} {
		if box.Option.Given(req) {
			form.Boxes = append(form.Boxes, box)
		}
	}
	return form
}

// answerPaste answers what was pasted or attached. In Discord, unless that is plain, it first shows the member what it read.
func (c command) answerPaste(ctx context.Context, req *slash.Request, wasAsked bool) (slash.Reply, error) {
	var q inquiry
	var reading *slash.Reply
	open := func(ctx context.Context) (io.ReadCloser, error) { return req.Open(ctx, c.file.Get(req)) }
	err := c.withFile(ctx, req, open, func(ctx context.Context, content []byte) (err error) {
		q, reading, err = c.readPaste(ctx, req, content, wasAsked)
		if fault, ok := errors.AsType[*entry.Error](err); ok {
			return c.refusePaste(req, fault, content)
		}
		return err
	})
	switch {
	case err != nil:
		return slash.Reply{}, err
	case reading != nil:
		return *reading, nil
	case c.suppose.Given(req):
		return c.answer(ctx, req, q, addNothing)
	}
	q.Changes = nil // they were made to another message
	return c.answer(ctx, req, q, c.keep(req, q))
}

// readPaste also returns the reading, if the member has yet to see it.
func (c command) readPaste(ctx context.Context, req *slash.Request, content []byte, wasAsked bool) (q inquiry, reading *slash.Reply, err error) {
	assumed, err := entry.ParseAssumed(c.assume.Get(req))
	if err != nil {
		return q, nil, err
	}
	mayShow := !req.FromTerminal && !assumed[entry.Checked]
	if mayShow {
		assumed[entry.Checked] = true // the reading shows what would be asked about names
	}
	q.Season, q.report, err = season.Read(ctx, content, season.Options{Settings: c.settings(req), Group: c.group.Get(req), Assumed: assumed})
	if err != nil {
		return q, nil, err
	}
	if mayShow && (wasAsked || !q.report.IsPlain) {
		reading = new(c.showReading(req, q, content))
	}
	if c.suppose.Given(req) {
		q.supposed, err = q.Suppose(ctx, c.suppose.Get(req))
	}
	if fault, ok := errors.AsType[*entry.Error](err); ok {
		return q, nil, &entry.Error{Setting: c.suppose.Name, Cause: fault.Cause}
	}
	return q, reading, cmp.Or(err, req.Memory.Grow(q.weight()))
}
