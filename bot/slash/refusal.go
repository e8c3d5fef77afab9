package slash

import (
	"fmt"
	"strings"

	"referee/bot/words"
)

// A Refusal is the only error whose words users see: why their request cannot be answered.
type Refusal struct {
	// Option names the option at fault, if one is.
	Option string
	Cause  string
	// Details are lines below the cause.
	Details []string
	// Title, if set, stands in place of the usual one, and the refusal gets no example.
	Title string
	// Pointer quotes the input and marks the place, in a fixed-width font.
	Pointer string
	// Fixes are commands that ask what was meant.
	Fixes []string
	// Menu and Buttons have the ways on, and Files whatever those will need.
	Menu    *Menu
	Buttons []Button
	Files   []File
	// IsQuestion means that the request may be right, and one tap says how it was meant.
	IsQuestion bool
	// Replace puts the refusal in place of the private message that was pressed.
	Replace bool
	// Example is some other command that works, for when there is no sure fix.
	Example string
	// Busy means that nothing is wrong with the request, and it may be sent again.
	Busy bool
}

// Refuse makes a refusal of an option's value, or with option "" of the whole request.
func Refuse(option, format string, args ...any) *Refusal {
	return &Refusal{Option: option, Cause: fmt.Sprintf(format, args...)}
}

// Busy makes a refusal that is not the asker's fault.
func Busy(cause string) *Refusal { return &Refusal{Cause: cause, Busy: true} }

func (r *Refusal) Error() string {
	lines := []string{r.Cause}
	if r.Option != "" {
		lines[0] = r.Option + ": " + r.Cause
	}
	lines = append(lines, r.Details...)
	if r.Pointer != "" {
		lines = append(lines, r.Pointer)
	}
	for _, offer := range r.offers() {
		lines = append(lines, offer[0].Text+offer[1].Text)
	}
	return words.PrintableRows(strings.Join(lines, "\n"))
}

// HasControls reports whether a tap leads on from it, so that nothing has to be typed again.
func (r *Refusal) HasControls() bool { return r.Menu != nil || r.Buttons != nil }

// Reply is the refusal as a private reply.
func (r *Refusal) Reply() Reply {
	reply := Reply{Title: "That didn't work", Tone: No, Private: true, Replace: r.Replace, Body: []Line{{Plain(r.Cause)}}, Buttons: r.Buttons, Files: r.Files}
	switch {
	case r.Title != "":
		reply.Title = r.Title
	case r.Busy:
		reply.Title = "Try again in a moment"
	case r.Option != "":
		reply.Title = "Check the " + r.Option + " option"
	}
	for _, detail := range r.Details {
		reply.Body = append(reply.Body, Line{Plain(detail)})
	}
	if r.Pointer != "" {
		reply.Body = append(reply.Body, Table(r.Pointer))
	}
	reply.Body = append(reply.Body, r.offers()...)
	if r.IsQuestion {
		reply.Tone = Maybe
	}
	if r.Menu != nil {
		reply.Menus = []Menu{*r.Menu}
	}
	return reply
}

// offers words an example apart from a fix, so that nobody takes it for their own question.
func (r *Refusal) offers() (lines []Line) {
	lead := "Try: "
	for _, fix := range r.Fixes {
		lines = append(lines, Line{Plain(lead), Code(fix)})
		lead = "Or:  "
	}
	if r.Example != "" {
		lines = append(lines, Line{Plain("Example: "), Code(r.Example)})
	}
	return lines
}
