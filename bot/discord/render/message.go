// Package render turns replies and commands into Discord's JSON, within its limits and with users' text kept as text.
package render

import (
	"cmp"
	"fmt"
	"strconv"

	"github.com/bwmarrin/discordgo"

	"referee/bot/slash"
	"referee/bot/words"
)

// A Renderer turns replies into messages.
type Renderer struct {
	// CommandIDs has the id of each registered command, by name. A mention needs it.
	CommandIDs map[string]string
	// Commands are those that a button may run.
	Commands slash.List
}

// A Message is a reply in Discord's terms.
type Message struct {
	payload
	uploads []upload
	// IsForm, Replaces and Private say how it is to be sent.
	IsForm, Replaces, Private bool
	// NeedsFiles means that its controls read its files back.
	NeedsFiles bool
}

const plainText = "text/plain; charset=utf-8"

// Discord's limits on a message and its embed.
const (
	longestContent     = 2000
	longestTitle       = 256
	longestDescription = 4096
	longestField       = 1024
	longestFooter      = 2048
	longestEmbed       = 6000
	maxFields          = 25
)

var colours = map[slash.Tone]int{slash.Neutral: 0x5865f2, slash.Yes: 0x23a55a, slash.Maybe: 0xf0b232, slash.No: 0xda373c}

// noMentions has an empty list: a nil one is sent as null.
var noMentions = &discordgo.MessageAllowedMentions{Parse: []discordgo.AllowedMentionType{}}

// Notice renders a reply's text and files.
func (r Renderer) Notice(reply slash.Reply) Message {
	m := Message{Replaces: reply.Replace, Private: reply.Private, payload: payload{Embeds: []*discordgo.MessageEmbed{r.embed(reply)}, Mentions: noMentions}}
	if reply.Lead != nil {
		m.Content = r.markdown([]slash.Line{reply.Lead}, longestContent)
	}
	if reply.Private {
		m.Flags = discordgo.MessageFlagsEphemeral
	}
	if reply.Replace {
		m.Attachments, m.Components = []attachment{}, []component{}
	}
	for _, file := range reply.Files {
		m.attach(upload{file.Name, plainText, []byte(file.Text)})
		m.NeedsFiles = m.NeedsFiles || file.Stored
	}
	return m
}

// Reply renders the whole of a command's reply.
func (r Renderer) Reply(c *slash.Command, reply slash.Reply) (Message, error) {
	if reply.Form != nil {
		return form(c, reply.Form)
	}
	m := r.Notice(reply)
	m.Components = r.controls(c, reply)
	if reply.Chart != nil {
		picture, err := reply.Chart.PNG()
		if err != nil {
			return Message{}, fmt.Errorf("drawing the chart: %w", err)
		}
		m.attach(upload{"chart.png", "image/png", picture})
		m.Embeds[0].Image = &discordgo.MessageEmbedImage{URL: "attachment://chart.png"}
	}
	return m, nil
}

// HasFiles reports whether sending it takes an upload.
func (m Message) HasFiles() bool { return m.uploads != nil }

// WithoutFiles is the message for a server that takes no uploads. It loses its chart, and shows as much of its texts as fits.
func (m Message) WithoutFiles() Message {
	e := *m.Embeds[0]
	e.Image = nil
	for _, u := range m.uploads {
		room := min(longestDescription-words.Units(e.Description), longestEmbed-embedUnits(&e)) - len("\n")
		if u.contentType == plainText && room >= longestTitle {
			start := words.Shorten(string(u.content), room)
			e.Description += "\n" + Renderer{}.markdown([]slash.Line{slash.Table(start)}, room)
		}
	}
	m.Embeds, m.uploads, m.Attachments = []*discordgo.MessageEmbed{&e}, nil, m.Attachments[:0]
	return m
}

// embedUnits counts all the text that Discord's limit on an embed does.
func embedUnits(e *discordgo.MessageEmbed) int {
	n := words.Units(e.Title) + words.Units(e.Description)
	if e.Footer != nil {
		n += words.Units(e.Footer.Text)
	}
	for _, field := range e.Fields {
		n += words.Units(field.Name) + words.Units(field.Value)
	}
	return n
}

// Weight is the bytes that its files take until they are sent: the reply's own, these, and a request that has grown by doubling.
func (m Message) Weight() (bytes int) {
	for _, u := range m.uploads {
		bytes += 4 * len(u.content)
	}
	return bytes
}

func (m *Message) attach(u upload) {
	if m.Replaces {
		m.Attachments = append(m.Attachments, attachment{strconv.Itoa(len(m.uploads)), u.name})
	}
	m.uploads = append(m.uploads, u)
}

// embed keeps within Discord's limits by cutting whole lines, the last first.
func (r Renderer) embed(reply slash.Reply) *discordgo.MessageEmbed {
	e := &discordgo.MessageEmbed{Title: title(reply.Title), Color: colours[reply.Tone]}
	room := longestEmbed - words.Units(e.Title)
	if reply.Footer != "" {
		// Discord shows a footer as it is, with no markdown to escape.
		e.Footer = &discordgo.MessageEmbedFooter{Text: words.Shorten(words.Printable(reply.Footer), longestFooter/2)}
		room -= words.Units(e.Footer.Text)
	}
	e.Description = r.markdown(reply.Body, min(room, longestDescription))
	room -= words.Units(e.Description)
	for _, field := range reply.Fields[:min(len(reply.Fields), maxFields)] {
		name := title(field.Name)
		room -= words.Units(name)
		if room < 2*len(cutMark) {
			break
		}
		value := cmp.Or(r.markdown(field.Lines, min(room, longestField)), "\u200b")
		room -= words.Units(value)
		e.Fields = append(e.Fields, &discordgo.MessageEmbedField{Name: name, Value: value})
	}
	return e
}
