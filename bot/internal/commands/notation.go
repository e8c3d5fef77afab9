package commands

import (
	"context"
	"errors"
	"strings"

	"github.com/rivo/uniseg"

	"referee/bot/internal/budget"
	"referee/bot/internal/slash"
	"referee/solver/odds"
)

func notationOption(c *slash.Command, description string) slash.String {
	return c.Text("dice", description, slash.Required, odds.MaxLength)
}

// explain turns the errors of the dice commands into refusals.
func explain(c *slash.Command, err error) error {
	if errors.Is(err, budget.ErrBusy) {
		return errBusy()
	} else if errors.Is(err, context.DeadlineExceeded) {
		return slash.Refuse("dice", "That was not done within the limit of %.0f s. Use fewer dice, fewer sides or smaller numbers.", oddsDeadline.Seconds())
	}
	fault, ok := errors.AsType[*odds.Error](err)
	if !ok {
		return err
	}
	refusal := slash.Refuse("dice", "%s", fault.Cause)
	if fault.Text != "" {
		refusal.Pointer = pointer([]rune(fault.Text), fault.At)
	}
	for _, fix := range fault.Fixes {
		refusal.Fixes = append(refusal.Fixes, c.Typed("dice:"+fix))
	}
	return refusal
}

func errBusy() error { return slash.Busy("The bot is busy with other big questions.") }

// pointer shows as much of the text as fits a phone, with a mark under one character.
func pointer(text []rune, at int) string {
	const before, after = 20, 12
	lead := string(text[:at])
	if at > before {
		lead = "…" + string(text[at-before+1:at])
	}
	lead = slash.Printable(lead)
	rest := slash.Shorten(string(text[at:]), after+max(before-at, 0))
	return lead + slash.Printable(rest) + "\n" + strings.Repeat(" ", uniseg.StringWidth(lead)) + "^"
}

// labelled opens a title with the question's label, if it is short enough to go there.
func labelled(q *odds.Question, title string) string {
	if q.Label == "" || len([]rune(q.Label)) > longestLabel {
		return title
	}
	return q.Label + ": " + title
}

const longestLabel = 40

// reading shows how the question was read, in notation and in at most so many characters of words.
func reading(c *slash.Command, q *odds.Question, most int) []slash.Line {
	lines := []slash.Line{{slash.Plain("Read as "), slash.Code(q.String())}}
	if words := q.Words(); len(words) <= most {
		lines[0] = append(lines[0], slash.Plain(": "+words+"."))
	}
	if len([]rune(q.Label)) > longestLabel {
		lines = append(lines, slash.Line{slash.Plain("Label: " + q.Label)})
	}
	if hint := q.Hint(); hint != "" {
		lines = append(lines, slash.Line{slash.Plain("That tests the total. To count the dice one by one: "), slash.Code(c.Typed("dice:" + hint))})
	}
	return lines
}
