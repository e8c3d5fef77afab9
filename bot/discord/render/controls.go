package render

import (
	"cmp"
	"crypto/rand"
	"errors"
	"maps"
	"slices"

	"github.com/bwmarrin/discordgo"

	"referee/bot/slash"
	"referee/bot/words"
)

// Discord's limits on a form's box, and on the label of a menu's item or a button.
const (
	longestPaste  = 4000
	longestLabel  = 100
	longestButton = 80
)

// The parts of a form, which discordgo is older than. A label wraps a box.
const (
	textComponent  discordgo.ComponentType = 10
	labelComponent discordgo.ComponentType = 18
)

// controls returns a row for each menu, and then the rows of buttons. One whose state is too long to carry is left out,
// and so is a button that another has the id of.
func (r Renderer) controls(c *slash.Command, reply slash.Reply) []component {
	rows := make([]component, 0, len(reply.Menus)+1)
	addRow := func(controls ...component) {
		if len(controls) > 0 {
			rows = append(rows, component{Type: discordgo.ActionsRowComponent, Components: controls})
		}
	}
	for _, menu := range reply.Menus {
		items := make([]item, len(menu.Choices))
		for i, choice := range menu.Choices {
			items[i] = item{shortLabel(choice.Label, longestLabel), choice.Value, choice.Value == menu.Current}
		}
		if id, fits := encodeID(c.Name, c, menu.Values, menu.Option); fits {
			addRow(component{Type: discordgo.SelectMenuComponent, CustomID: id, Placeholder: menu.Prompt, Options: items})
		}
	}
	var buttons []component
	for _, button := range reply.Buttons {
		style := discordgo.SecondaryButton
		if button.IsMain {
			style = discordgo.PrimaryButton
		}
		runs := c
		if i := slices.IndexFunc(r.Commands, func(other *slash.Command) bool { return other.Name == button.Command }); i >= 0 {
			runs = r.Commands[i]
		}
		id, fits := encodeID(runs.Name, runs, button.Values, nil)
		if fits && !slices.ContainsFunc(buttons, func(other component) bool { return other.CustomID == id }) {
			buttons = append(buttons, component{Type: discordgo.ButtonComponent, Style: uint(style), Label: shortLabel(button.Label, longestButton), CustomID: id})
		}
	}
	for row := range slices.Chunk(buttons, slash.MaxButtons) {
		addRow(row...)
	}
	return rows
}

// shortLabel allows for every character taking two of Discord's units. A label has no markdown to escape.
func shortLabel(text string, longest int) string {
	if words.Units(text) <= longest {
		return text
	}
	return words.Shorten(text, longest/2)
}

func form(c *slash.Command, f *slash.Form) (Message, error) {
	values, m := maps.Clone(f.Values), Message{IsForm: true, payload: payload{Title: f.Title}}
	for i, box := range f.Boxes {
		input := &component{
			Type: discordgo.TextInputComponent, Style: uint(discordgo.TextInputShort), CustomID: box.Option.Name,
			Placeholder: box.Placeholder, Value: values[box.Option.Name], Required: new(i == 0), MaxLength: cmp.Or(box.Option.Max, longestPaste),
		}
		if i == 0 {
			input.Style = uint(discordgo.TextInputParagraph)
		}
		m.Components = append(m.Components, component{Type: labelComponent, Label: box.Label, Description: box.Hint, Component: input})
		delete(values, box.Option.Name)
	}
	if f.Help != nil {
		m.Components = append(m.Components, component{Type: textComponent, Content: Renderer{}.markdown(f.Help, longestContent)})
	}
	id, fits := encodeID(c.Name+"|"+nonceKey+"="+rand.Text()[:8], c, values, nil)
	if !fits {
		return Message{}, errors.New("a form's options do not fit its custom_id")
	}
	m.CustomID = id
	return m, nil
}
