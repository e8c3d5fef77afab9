package leagues

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"strconv"

	"referee/bot/leagues/entry"
	"referee/bot/slash"
	"referee/bot/words"
)

// A question about a paste is a private reply that carries the paste, and the options that each answer would give /league.
// So a tap works after a restart, and nothing is typed again.
const (
	pasteFile   = "paste.txt"
	answersFile = "answers.json"
	maxButtons  = 5
)

// ask puts a question to the member. In the terminal, which has nothing to tap, it spells each answer as an option.
func (c command) ask(req *slash.Request, question *entry.Error, paste []byte) error {
	refusal := &slash.Refusal{Title: question.Question, Cause: question.Cause, Details: question.Lines}
	answers := question.Answers
	if earlier := len(answers) - slash.MaxChoices; earlier > 0 {
		first := answers[0]
		refusal.Details = append(refusal.Details, fmt.Sprintf("These are the last %d of %d. For an earlier one, give its name as an option: %s:%s",
			slash.MaxChoices, len(answers), first.Option, words.Shorten(first.Value, 60)))
		answers = answers[earlier:]
	}
	options := make([]slash.Values, len(answers))
	for i, answer := range answers {
		options[i] = c.withAnswer(req.Values, answer)
	}
	if req.FromTerminal {
		refusal.Cause = question.Question + " " + question.Cause
		for i, answer := range answers {
			refusal.Details = append(refusal.Details, fmt.Sprintf("• %s: give %s:%s", answer.Label, answer.Option, options[i][answer.Option]))
		}
		return refusal
	}
	carried, err := json.Marshal(options)
	refusal.Files = []slash.File{{Name: pasteFile, Text: string(paste), Stored: true}, {Name: answersFile, Text: string(carried), Stored: true}}
	c.offer(refusal, answers)
	return cmp.Or[error](err, refusal)
}

func (c command) withAnswer(given slash.Values, answer entry.Answer) slash.Values {
	options := maps.Clone(given)
	options[c.file.Name] = pasteFile
	if answer.Option == c.assume.Name && given[c.assume.Name] != "" {
		answer.Value = given[c.assume.Name] + "," + answer.Value
	}
	options[answer.Option] = answer.Value
	return options
}

// offer gives each answer a button, or if they are many an item of a menu.
func (c command) offer(refusal *slash.Refusal, answers []entry.Answer) {
	if len(answers) > maxButtons {
		refusal.Menu = &slash.Menu{Option: c.reply.Option, Prompt: "Pick one"}
	}
	for i, answer := range answers {
		if refusal.Menu != nil {
			refusal.Menu.Choices = append(refusal.Menu.Choices, slash.Choice{Label: answer.Label, Value: strconv.Itoa(i)})
		} else {
			refusal.Buttons = append(refusal.Buttons, slash.Button{Label: answer.Label, Values: slash.Values{c.reply.Name: strconv.Itoa(i)}})
		}
	}
}

// takeAnswer runs /league again on the paste that a question carries. The options come back from Discord, and so are checked like any others.
func (c command) takeAnswer(ctx context.Context, req *slash.Request) (slash.Reply, error) {
	var options []slash.Values
	err := c.withFile(ctx, req, pressed(req, answersFile), func(_ context.Context, content []byte) error {
		if json.Unmarshal(content, &options) != nil || c.reply.Get(req) >= len(options) {
			return &slash.Refusal{Title: "That question can no longer be answered", Cause: "Give its " + pasteFile + " to /league again."}
		}
		return nil
	})
	if err != nil {
		return slash.Reply{}, err
	}
	again := *req
	again.Values, again.Press, again.Open = options[c.reply.Get(req)], nil, req.Press.Open
	return c.Run(ctx, &again)
}

// pressed opens a file of the message that was pressed.
func pressed(req *slash.Request, name string) opener {
	return func(ctx context.Context) (io.ReadCloser, error) { return req.Press.Open(ctx, name) }
}
