package slash

import (
	"fmt"

	"referee/bot/chart"
)

// A Reply is an answer as data. None of its text is markup: each front end
// adds its own, and escapes whatever it is given.
type Reply struct {
	// Lead stands above all the rest, where every client shows a mention as a name, and a phone can copy text.
	Lead Line
	// Title is the verdict, complete by itself.
	Title  string
	Tone   Tone
	Body   []Line
	Fields []Field
	Footer string
	Chart  *chart.Chart
	Files  []File

	Buttons []Button
	Menus   []Menu
	// Form is shown in place of all the rest.
	Form *Form

	// Receipt is posted once a change has been saved.
	Receipt *Reply
	// Did is a digest of what that change did. It is the same whenever the change does the same.
	Did [32]byte

	// Private shows the reply only to the member who asked.
	Private bool
	// Replace puts the reply in place of the message that was pressed.
	Replace bool

	// Result is the command's own struct, for --json to print.
	Result any
}

// A Tone is the colour of a verdict.
type Tone int

// The tones.
const (
	Neutral Tone = iota
	Yes
	Maybe
	No
)

// A Field is a titled part of the working.
type Field struct {
	Name  string
	Lines []Line
}

// A File is text too long to show in a message, or else the message's own state.
type File struct {
	Name, Text string
	// Stored marks state for the message's controls to read back. The terminal has no use for it.
	Stored bool
}

// A Button runs the command again with these values.
type Button struct {
	Label string
	// Command names another to run instead.
	Command string
	Values  Values
	// IsMain marks the one that stands out.
	IsMain bool
}

// A Menu runs the command again with these values, and the choice made for one option.
type Menu struct {
	Option *Option
	// Choices are at most MaxChoices.
	Choices []Choice
	// Prompt is shown unless Current is one of the choices.
	Prompt, Current string
	Values          Values
}

// These are how many choices fit a menu, and how many buttons a row.
const (
	MaxChoices = 25
	MaxButtons = 5
)

// A Form runs the command again with these values, and with what is typed in its boxes.
type Form struct {
	Title string
	Boxes []Box
	// Help stands below the boxes.
	Help   []Line
	Values Values
}

// A Box takes the value of a text option, or the content of a file option. It
// starts with the option's value, and only the first of a form must be filled.
type Box struct {
	Option                   *Option
	Label, Hint, Placeholder string
}

// A Line is a run of styled text. An empty one separates paragraphs.
type Line []Span

// A Span is text in one style.
type Span struct {
	Text  string
	Style Style
}

// A Style is how a span is set.
type Style int

// The styles.
const (
	PlainStyle Style = iota
	BoldStyle
	CodeStyle
	StruckStyle
	// TableStyle keeps its text's line breaks and columns. It stands alone in its line.
	TableStyle
	// CommandStyle and MemberStyle are mentions. Their text is a command's name, or a member's id.
	CommandStyle
	MemberStyle
)

// Plain is unstyled text.
func Plain(text string) Span { return Span{text, PlainStyle} }

// Bold is text that stands out.
func Bold(text string) Span { return Span{text, BoldStyle} }

// Code is text to be typed.
func Code(text string) Span { return Span{text, CodeStyle} }

// Struck is text that does not count.
func Struck(text string) Span { return Span{text, StruckStyle} }

// CommandMention names a command, so that a tap starts it. Discord shows none in a title or a field's name.
func CommandMention(name string) Span { return Span{name, CommandStyle} }

// MemberMention names a member, and pings nobody.
func MemberMention(id string) Span { return Span{id, MemberStyle} }

// Table is rows of text in a fixed-width font.
func Table(rows string) Line { return Line{{rows, TableStyle}} }

// Linef is a line of unstyled text.
func Linef(format string, args ...any) Line { return Line{Plain(fmt.Sprintf(format, args...))} }

// Paragraphs joins those that are not empty, with a blank line between.
func Paragraphs(all ...[]Line) (lines []Line) {
	for _, paragraph := range all {
		if len(lines) > 0 && len(paragraph) > 0 {
			lines = append(lines, nil)
		}
		lines = append(lines, paragraph...)
	}
	return lines
}
