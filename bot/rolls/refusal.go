package rolls

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"strconv"
	"strings"

	"github.com/rivo/uniseg"

	"referee/bot/slash"
	"referee/bot/words"
	"referee/solver/odds"
)

// A fault says why dice are not answered, and what may have been meant.
type fault struct {
	cause, pointer string
	fixes          []fix
	// choices are for words that have no one reading.
	choices []slash.Choice
}

func (f *fault) Error() string { return f.cause }

// A fix is a command that asks what was meant.
type fix struct {
	command string
	odds.Spelling
}

// fixOf reports whether any command can ask for a spelling.
func fixOf(c *slash.Command, s odds.Spelling) (fix, bool) {
	if s.Times == 0 {
		return fix{c.Name, s}, s.Dice != ""
	}
	return fix{rollName, s}, s.Times <= maxRolls
}

func (f fix) values() slash.Values {
	values := slash.Values{diceName: f.Dice}
	if f.Times > 0 {
		values[timesName] = strconv.Itoa(f.Times)
	}
	return values
}

func (f fix) typed(values slash.Values) string {
	parts := []string{"/" + f.command}
	for _, option := range []string{diceName, timesName, showName} {
		if values[option] != "" {
			parts = append(parts, option+":"+values[option])
		}
	}
	return strings.Join(parts, " ")
}

func (f fix) label() string {
	if f.Times > 0 {
		return f.Dice + ", " + words.Times(f.Times)
	}
	return f.Dice
}

func (o diceOption) fix(dice string) fix { return fix{o.command.Name, odds.Spelling{Dice: dice}} }

// faultOf returns nil for an error that is not about what was typed.
func (o diceOption) faultOf(err error) *fault {
	refused, ok := errors.AsType[*odds.Error](err)
	if !ok {
		f, _ := errors.AsType[*fault](err)
		return f
	}
	f := &fault{cause: refused.Cause}
	if refused.Text != "" {
		f.pointer = pointer([]rune(refused.Text), refused.At)
	}
	for _, dice := range refused.Fixes {
		f.fixes = append(f.fixes, o.fix(dice))
	}
	if refused.Repeat.Times > 0 {
		f.cause += fmt.Sprintf(" To roll the same dice up to %d times, /roll has the times option.", maxRolls)
	}
	if repeat, ok := fixOf(o.command, refused.Repeat); ok {
		f.fixes = append(f.fixes, repeat)
	}
	// A label changes nothing in the odds, so words given to /odds are more likely part of the question.
	if o.toRoll && isDice(refused.Labelled) {
		f.cause += " A label goes after #."
		f.fixes = append(f.fixes, o.fix(refused.Labelled))
	}
	if several := separatedAt([]rune(refused.Text), refused.At); o.toRoll && several != "" {
		f.cause += " Separate rolls have a ; between them."
		f.fixes = append(f.fixes, o.fix(several))
	}
	return f
}

// explain turns the errors of the dice commands into refusals. Each fix keeps the other options, and is a button too.
func (o diceOption) explain(req *slash.Request, err error) error {
	f := o.faultOf(err)
	switch {
	case errors.Is(err, context.DeadlineExceeded):
		return slash.Refuse(o.Name, "That was not done within the limit of %.0f s. Use fewer dice, fewer sides or smaller numbers.", oddsDeadline.Seconds())
	case f == nil:
		return err
	case f.choices != nil:
		return o.ask(req, f)
	}
	refusal := &slash.Refusal{Option: o.Name, Cause: f.cause, Pointer: f.pointer}
	for _, fix := range f.fixes {
		values, isOwn := slash.Values{}, fix.command == o.command.Name
		if isOwn {
			maps.Copy(values, req.Values)
		}
		maps.Copy(values, fix.values())
		refusal.Fixes = append(refusal.Fixes, fix.typed(values))
		if isOwn || !o.command.IsPrivate(req) { // /odds has no way to keep a secret
			refusal.Buttons = append(refusal.Buttons, slash.Button{Label: fix.label(), Command: fix.command, Values: o.shortest(req, values)})
		}
	}
	return refusal
}

// shortest leaves out of a button's options one that goes without saying, to leave more room for the dice.
func (o diceOption) shortest(req *slash.Request, values slash.Values) slash.Values {
	if !o.command.IsPrivate(req) {
		delete(values, showName)
	}
	return values
}

func (o diceOption) ask(req *slash.Request, f *fault) *slash.Refusal {
	values := maps.Clone(req.Values)
	delete(values, o.Name)
	menu := slash.Menu{Option: o.Option, Prompt: "Pick your question", Choices: f.choices[:min(len(f.choices), slash.MaxChoices)], Values: values}
	refusal := &slash.Refusal{Title: "Which do you mean?", Cause: f.cause + " It could be:", Menu: &menu, IsQuestion: true}
	for _, choice := range menu.Choices {
		refusal.Details = append(refusal.Details, "• "+choice.Label)
	}
	return refusal
}

// pointer shows as much of the text as fits a phone, with a mark under one character.
func pointer(text []rune, at int) string {
	const before, after = 20, 12
	lead := string(text[:at])
	if at > before {
		lead = "…" + string(text[at-before+1:at])
	}
	lead = words.Printable(lead)
	rest := words.Shorten(string(text[at:]), after+max(before-at, 0))
	return lead + words.Printable(rest) + "\n" + strings.Repeat(" ", uniseg.StringWidth(lead)) + "^"
}
