// Package rolls declares /odds and /roll, which read the same questions.
package rolls

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/rivo/uniseg"

	"referee/bot/slash"
	"referee/bot/words"
	"referee/solver/odds"
)

func (q diceQuery) battle() bool {
	_, _, ok := q.Battle()
	return ok
}

// explain turns the errors of the dice commands into refusals.
func explain(c *slash.Command, err error) error {
	if errors.Is(err, context.DeadlineExceeded) {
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
	if fault.Repeat.Times > 0 {
		refusal.Cause += fmt.Sprintf(" To roll the same dice up to %d times, /roll has the times option.", maxRolls)
	}
	if repeat, ok := commandFor(c, fault.Repeat); ok {
		refusal.Fixes = append(refusal.Fixes, repeat)
	}
	// A label changes nothing in the odds, so words given to /odds are more likely part of the question.
	if fault.Labelled != "" && c.Name == "roll" {
		refusal.Cause += " A label goes after #."
		refusal.Fixes = append(refusal.Fixes, c.Typed("dice:"+fault.Labelled))
	}
	return refusal
}

// commandFor is the command that asks for a spelling, if one can.
func commandFor(c *slash.Command, s odds.Spelling) (string, bool) {
	if s.Times == 0 {
		return c.Typed("dice:" + s.Dice), s.Dice != ""
	}
	return fmt.Sprintf("/roll dice:%s times:%d", s.Dice, s.Times), s.Times <= maxRolls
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

// labelled opens a title with the question's label, if it is short enough to go there.
func labelled(q *odds.Question, title string) string {
	if q.Label == "" || len([]rune(q.Label)) > longestLabel {
		return title
	}
	return q.Label + ": " + title
}

const longestLabel = 40

// reading shows how the question was read, in notation and in at most so many characters of words.
// Plain dice need neither, unless there is a note on them. A question that was asked in words needs only its notation.
func (q diceQuery) reading(c *slash.Command, most int) []slash.Line {
	if q.asked.Name != "" {
		line := slash.Line{slash.Plain("In notation: "), slash.Code(q.String())}
		if q.asked.Note != "" {
			line = append(line, slash.Plain(". "+q.asked.Note))
		}
		return []slash.Line{line}
	}
	var notes []slash.Line
	for _, note := range q.notes {
		if other, ok := commandFor(c, note.Spelling); ok {
			notes = append(notes, slash.Line{slash.Plain(note.Words + ": "), slash.Code(other)})
		}
	}
	var lines []slash.Line
	if !q.Plain() || notes != nil {
		line := slash.Line{slash.Plain("Read as "), slash.Code(q.String())}
		if words := q.Words(); len(words) <= most {
			line = append(line, slash.Plain(": "+words+"."))
		}
		lines = append(lines, line)
	}
	if len([]rune(q.Label)) > longestLabel {
		lines = append(lines, slash.Line{slash.Plain("Label: " + q.Label)})
	}
	return append(lines, notes...)
}
