package discord

import (
	"cmp"
	"errors"
	"fmt"
	"maps"

	"referee/bot/internal/words"

	"github.com/bwmarrin/discordgo"

	"referee/bot/internal/slash"
)

// A message is a reply in Discord's terms.
type message struct {
	payload
	uploads       []upload
	form, replace bool
}

// handBack attaches what was pasted into a form, which Discord forgets once it is sent.
func (m *message) handBack(pasted map[string]string) {
	if text := pasted["file"]; text != "" {
		m.uploads = []upload{{"what-you-pasted.txt", plainText, []byte(text)}}
	}
}

const plainText = "text/plain; charset=utf-8"

// Discord's limits on an embed, and on a form's text box.
const (
	longestTitle       = 256
	longestDescription = 4096
	longestField       = 1024
	longestFooter      = 2048
	longestEmbed       = 6000
	mostFields         = 25
	longestPaste       = 4000
)

var colours = map[slash.Tone]int{slash.Neutral: 0x5865f2, slash.Yes: 0x23a55a, slash.Maybe: 0xf0b232, slash.No: 0xda373c}

// noMentions has an empty list: a nil one is sent as null.
var noMentions = &discordgo.MessageAllowedMentions{Parse: []discordgo.AllowedMentionType{}}

// notice renders a reply's text alone.
func (r renderer) notice(reply slash.Reply) message {
	m := message{replace: reply.Replace, payload: payload{Embeds: []*discordgo.MessageEmbed{r.embed(reply)}, Mentions: noMentions}}
	if reply.Private {
		m.Flags = discordgo.MessageFlagsEphemeral
	}
	return m
}

// render renders the whole of a command's reply to a member.
func (r renderer) render(c *slash.Command, reply slash.Reply, member string) (message, error) {
	if reply.Form != nil {
		return form(c, reply.Form)
	}
	m := r.notice(reply)
	m.Components = controls(c, reply, member)
	if reply.Chart != nil {
		picture, err := reply.Chart.PNG()
		if err != nil {
			return message{}, fmt.Errorf("drawing the chart: %w", err)
		}
		m.uploads = append(m.uploads, upload{"chart.png", "image/png", picture})
		m.Embeds[0].Image = &discordgo.MessageEmbedImage{URL: "attachment://chart.png"}
	}
	for _, file := range reply.Files {
		m.uploads = append(m.uploads, upload{file.Name, plainText, []byte(words.PrintableRows(file.Text))})
	}
	return m, nil
}

// embed keeps within Discord's limits by cutting whole lines, the last first.
func (r renderer) embed(reply slash.Reply) *discordgo.MessageEmbed {
	e := &discordgo.MessageEmbed{Title: r.markdown([]slash.Line{{slash.Plain(reply.Title)}}, longestTitle), Color: colours[reply.Tone]}
	room := longestEmbed - units(e.Title)
	if reply.Footer != "" {
		// Discord shows a footer as it is, with no markdown to escape.
		e.Footer = &discordgo.MessageEmbedFooter{Text: words.Shorten(words.Printable(reply.Footer), longestFooter/2)}
		room -= units(e.Footer.Text)
	}
	e.Description = r.markdown(reply.Body, min(room, longestDescription))
	room -= units(e.Description)
	for _, field := range reply.Fields[:min(len(reply.Fields), mostFields)] {
		name := r.markdown([]slash.Line{{slash.Plain(field.Name)}}, longestTitle)
		if room -= units(name); room < 2*len(cutMark) {
			break
		}
		value := cmp.Or(r.markdown(field.Lines, min(room, longestField)), "\u200b")
		room -= units(value)
		e.Fields = append(e.Fields, &discordgo.MessageEmbedField{Name: name, Value: value})
	}
	return e
}

// controls returns the reply's button or menu, unless its state is too long to carry.
func controls(c *slash.Command, reply slash.Reply, member string) []component {
	if button := reply.Button; button != nil {
		if !button.Owned {
			member = ""
		}
		if id, fits := encodeID(c, button.Values, member, nil); fits {
			return row(component{Type: discordgo.ButtonComponent, Style: uint(discordgo.PrimaryButton), Label: button.Label, CustomID: id})
		}
	}
	if menu := reply.Menu; menu != nil {
		options := make([]choice, len(menu.Option.Choices))
		for i, option := range menu.Option.Choices {
			options[i] = choice{option.Label, option.Value, option.Value == menu.Current}
		}
		if id, fits := encodeID(c, menu.Values, member, menu.Option); fits {
			return row(component{Type: discordgo.SelectMenuComponent, CustomID: id, Options: options})
		}
	}
	return []component{}
}

func form(c *slash.Command, f *slash.Form) (message, error) {
	values, m := maps.Clone(f.Values), message{form: true, payload: payload{Title: f.Title}}
	for i, box := range f.Boxes {
		input := component{
			Type: discordgo.TextInputComponent, Style: uint(discordgo.TextInputShort), CustomID: box.Option.Name, Label: box.Label,
			Placeholder: box.Placeholder, Value: values[box.Option.Name], Required: new(i == 0), MaxLength: cmp.Or(box.Option.Max, longestPaste),
		}
		if i == 0 {
			input.Style = uint(discordgo.TextInputParagraph)
		}
		m.Components = append(m.Components, row(input)...)
		delete(values, box.Option.Name)
	}
	var fits bool
	if m.CustomID, fits = encodeID(c, values, "", nil); !fits {
		return message{}, errors.New("a form's options do not fit its custom_id")
	}
	return m, nil
}

func row(c component) []component {
	return []component{{Type: discordgo.ActionsRowComponent, Components: []component{c}}}
}
