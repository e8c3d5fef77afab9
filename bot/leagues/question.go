package leagues

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"referee/bot/leagues/entry"
	"referee/bot/leagues/season"
	"referee/bot/slash"
	"referee/bot/words"
)

// A question, a reading and a refusal of a paste are each a private reply that carries the paste, and the
// options that each of its taps would give /league. So a tap works after a restart, and nothing is typed again.
const (
	pasteFile   = "paste.txt"
	answersFile = "answers.json"
)

// formDeadline is how long Edit waits for those files. A form cannot be deferred.
const formDeadline = 2 * time.Second

// taps are the controls under such a reply.
type taps struct {
	buttons []slash.Button
	// options has those of each tap, whose value is its index.
	options []slash.Values
}

func (t *taps) add(options slash.Values) (index string) {
	t.options = append(t.options, options)
	return strconv.Itoa(len(t.options) - 1)
}

func (t *taps) addButton(label string, kind slash.Int, options slash.Values) {
	t.buttons = append(t.buttons, slash.Button{Label: label, Values: slash.Values{kind.Name: t.add(options)}})
}

// files is nil if there is nothing to tap.
func (t *taps) files(paste string) []slash.File {
	if t.options == nil {
		return nil
	}
	options, _ := json.Marshal(t.options) // maps of strings cannot fail
	return []slash.File{{Name: pasteFile, Text: paste, Stored: true}, {Name: answersFile, Text: string(options), Stored: true}}
}

// carry returns the paste for a reply to carry, and whether it fits the form. If so, the lines at fault are marked while there is room.
func carry(content []byte, faults []entry.Where) (paste string, fitsForm bool) {
	const widestEncoding = 4 // bytes for a character
	if len(content) > widestEncoding*longestForm {
		return string(content), false
	}
	text, err := season.Decode(content)
	text = strings.TrimRight(text, " \t\n")
	room := longestForm - words.Units(text)
	if err != nil || text == "" || room < 0 {
		return string(content), false
	}
	const mark = season.Mark + " "
	lines := strings.Split(text, "\n")
	for i := range lines {
		if slices.Contains(faults, entry.Where(i+1)) && room >= words.Units(mark) {
			lines[i], room = mark+lines[i], room-words.Units(mark)
		}
	}
	return strings.Join(lines, "\n"), true
}

// replacesPrivate reports whether a private reply is to take the place of the message that was pressed.
func replacesPrivate(req *slash.Request) bool { return req.Press != nil && req.Press.OnPrivate }

// refusePaste puts a question to the member, or says what is wrong. The terminal, which has nothing to tap, spells each answer as an option.
func (c command) refusePaste(req *slash.Request, fault *entry.Error, content []byte) *slash.Refusal {
	refusal := refusalOf(fault, c.file)
	paste, canEdit := carry(content, fault.At)
	canEdit = canEdit && !req.FromTerminal
	if fault.CanSkip && !canEdit {
		refusal.Details = append(refusal.Details, "Mend the file, and send it again. To leave out lines that hold nothing of the league, give assume:"+c.withAnswer(req.Values, entry.Skip.Answer(""))[c.assume.Name])
	}
	answers := fault.Answers
	if answers != nil {
		refusal.Option, refusal.Title, refusal.IsQuestion = "", fault.Question, true
	}
	if earlier := len(answers) - slash.MaxChoices; earlier > 0 {
		refusal.Details = append(refusal.Details, fmt.Sprintf("These are the last %d of %d. For an earlier one, give its name as an option: %s:%s",
			slash.MaxChoices, len(answers), answers[0].Option, words.Shorten(answers[0].Value, 60)))
		answers = answers[earlier:]
	}
	if req.FromTerminal {
		refusal.Cause = strings.TrimSpace(fault.Question + " " + fault.Cause)
		for _, answer := range answers {
			refusal.Details = append(refusal.Details, fmt.Sprintf("• %s: give %s:%s", answer.Label, answer.Option, c.withAnswer(req.Values, answer)[answer.Option]))
		}
		return refusal
	}
	if canEdit && refusal.Option == c.file.Name {
		refusal.Title = "Check what you pasted"
	}
	var t taps
	refusal.Menu = c.offer(&t, req.Values, answers, canEdit)
	refusal.Buttons, refusal.Files, refusal.Replace = t.buttons, t.files(paste), replacesPrivate(req)
	return refusal
}

// offer gives each answer a button or, if they and Edit would not fit a row, an item of the menu that it returns.
func (c command) offer(t *taps, given slash.Values, answers []entry.Answer, canEdit bool) (menu *slash.Menu) {
	room := slash.MaxButtons
	if canEdit {
		room--
	}
	if len(answers) > room {
		menu = &slash.Menu{Option: c.reply.Option, Prompt: "Pick one"}
	}
	for _, answer := range answers {
		if options := c.withAnswer(given, answer); menu != nil {
			menu.Choices = append(menu.Choices, slash.Choice{Label: answer.Label, Value: t.add(options)})
		} else {
			t.addButton(answer.Label, c.reply, options)
		}
	}
	if canEdit {
		t.addButton("Edit", c.edit, given)
	}
	return menu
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

// tapped is the request that a tap stands for. Its options come back from Discord, and so are checked like any others.
func (c command) tapped(ctx context.Context, req *slash.Request, tap slash.Int) (*slash.Request, error) {
	var options []slash.Values
	err := c.withFile(ctx, req, pressed(req, answersFile), func(_ context.Context, content []byte) error {
		if json.Unmarshal(content, &options) != nil || tap.Get(req) >= len(options) || options[tap.Get(req)] == nil {
			return &slash.Refusal{Title: "That can no longer be answered", Cause: "Give its " + pasteFile + " to /league again."}
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	again := *req
	again.Values, again.Press, again.Open = options[tap.Get(req)], nil, req.Press.Open
	return &again, c.Validate(&again)
}

// takeAnswer puts the next question, or the reading, in the place of the one that was answered.
func (c command) takeAnswer(ctx context.Context, req *slash.Request) (slash.Reply, error) {
	again, err := c.tapped(ctx, req, c.reply)
	if err != nil {
		return slash.Reply{}, err
	}
	again.Press = req.Press
	return c.answerPaste(ctx, again, true)
}

// takeConfirmation answers the paste whose reading was shown.
func (c command) takeConfirmation(ctx context.Context, req *slash.Request) (slash.Reply, error) {
	again, err := c.tapped(ctx, req, c.confirm)
	if err != nil {
		return slash.Reply{}, err
	}
	return c.answerPaste(ctx, again, true)
}

// editPaste opens the form again, with the paste and its options in it.
func (c command) editPaste(ctx context.Context, req *slash.Request) (slash.Reply, error) {
	inTime, cancel := context.WithTimeout(ctx, formDeadline)
	defer cancel()
	var again *slash.Request
	var paste string
	var downloads errgroup.Group
	downloads.Go(func() (err error) {
		again, err = c.tapped(inTime, req, c.edit)
		return err
	})
	downloads.Go(func() error {
		return c.withFile(inTime, req, pressed(req, pasteFile), func(_ context.Context, content []byte) error {
			paste = words.Shorten(string(content), longestForm)
			return nil
		})
	})
	switch err := downloads.Wait(); {
	case err != nil && inTime.Err() != nil:
		return slash.Reply{}, slash.Busy("The paste did not arrive in time for the form. Tap Edit again.")
	case err != nil:
		return slash.Reply{}, err
	}
	again.Values[c.file.Name] = paste
	return slash.Reply{Form: c.pasteForm(again)}, nil
}

// pressed opens a file of the message that was pressed.
func pressed(req *slash.Request, name string) opener {
	return func(ctx context.Context) (io.ReadCloser, error) { return req.Press.Open(ctx, name) }
}
