package discordtest

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"
	"unicode/utf16"
)

// A Response is one request by the bot about an interaction.
type Response struct {
	Route Route
	// Type is that of a callback: 4 a message, 5 and 6 deferrals, 7 an update, 9 a form.
	Type int
	Message
	Files map[string][]byte
}

// A Message is a reply, or a form.
type Message struct {
	Content     string
	Embeds      []Embed
	Components  []Component
	Flags       int
	Mentions    struct{ Parse []string } `json:"allowed_mentions"`
	CustomID    string                   `json:"custom_id"`
	Attachments []struct{ Filename string }
	Choices     []struct{ Name, Value string }
}

// An Embed is the text of a reply.
type Embed struct {
	Title, Description string
	Fields             []struct{ Name, Value string }
	Footer             struct{ Text string }
	Image              struct{ URL string }
}

// A Component is a row or a label, or the button, menu or text box in it.
type Component struct {
	CustomID                           string `json:"custom_id"`
	Label, Value, Content, Description string
	Style                              int
	Options                            []struct{ Label, Value string }
	Components                         []Component
	Component                          *Component
}

// Embed is the message's one embed, or an empty one.
func (m Message) Embed() Embed { return append(m.Embeds, Embed{})[0] }

// Controls are the message's buttons and menus, or the form's boxes.
func (m Message) Controls() (all []Component) {
	for _, c := range m.Components {
		all = append(all, c.Components...)
		if c.Component != nil {
			all = append(all, *c.Component)
		}
	}
	return all
}

// Control is the first of them, or an empty one.
func (m Message) Control() Component { return append(m.Controls(), Component{})[0] }

// Private reports whether only the asker sees the message.
func (m Message) Private() bool { return m.Flags&64 != 0 }

func readResponse(r *http.Request) (Response, error) {
	response := Response{Route: Route(r.Pattern), Files: map[string][]byte{}}
	if response.Route == Delete {
		return response, nil
	}
	body, err := readBody(r, response.Files)
	if err != nil {
		return response, err
	}
	if response.Route == Callback {
		err = json.Unmarshal(body, &struct {
			Type *int
			Data *Message
		}{&response.Type, &response.Message})
	} else {
		err = json.Unmarshal(body, &response.Message)
	}
	if err != nil || response.Type == 5 || response.Type == 6 {
		return response, err
	}
	return response, response.check()
}

// readBody returns the JSON, and adds any files that came with it.
func readBody(r *http.Request, files map[string][]byte) (body []byte, err error) {
	parts, err := r.MultipartReader()
	if err != nil {
		return io.ReadAll(r.Body)
	}
	for {
		part, err := parts.NextPart()
		if errors.Is(err, io.EOF) {
			return body, nil
		} else if err != nil {
			return nil, err
		}
		content, err := io.ReadAll(part)
		if err != nil {
			return nil, err
		}
		if part.FormName() == "payload_json" {
			body = content
		} else {
			files[part.FileName()] = content
		}
	}
}

// A ruler collects the texts that are not of a length that Discord takes.
type ruler struct {
	total  int
	faults []error
}

func (r *ruler) measure(what, text string, least, most int) {
	n := len(utf16.Encode([]rune(text)))
	r.total += n
	if n < least || n > most {
		r.faults = append(r.faults, fmt.Errorf("%s has %d characters, not %d to %d", what, n, least, most))
	}
}

func (r *ruler) count(what string, n, most int) {
	if n > most {
		r.faults = append(r.faults, fmt.Errorf("there are %d %s, not at most %d", n, what, most))
	}
}

func (r Response) check() error {
	var rule ruler
	for _, e := range r.Embeds {
		rule.measure("the title", e.Title, 1, 256)
		rule.measure("the description", e.Description, 0, 4096)
		rule.measure("the footer", e.Footer.Text, 0, 2048)
		for _, f := range e.Fields {
			rule.measure("a field's name", f.Name, 1, 256)
			rule.measure("a field", f.Value, 1, 1024)
		}
	}
	switch image, attached := strings.CutPrefix(r.Embed().Image.URL, "attachment://"); {
	case rule.total > 6000 || len(r.Embed().Fields) > 25:
		return fmt.Errorf("the embed has %d characters and %d fields", rule.total, len(r.Embed().Fields))
	case attached && len(r.Files[image]) == 0:
		return errors.New("the embed's image is not attached")
	case r.Type != 9 && r.Type != 8 && (len(r.Embeds) != 1 || r.Mentions.Parse == nil || len(r.Mentions.Parse) > 0):
		return errors.New("it is not one embed with mentions off")
	}
	rule.measure("the content", r.Content, 0, 2000)
	rule.measure("the form's custom_id", r.CustomID, 0, 100)
	for _, c := range r.Components {
		if isLabel := c.Component != nil || c.Content != ""; isLabel != (r.Type == 9) {
			return errors.New("a form's boxes go in labels, and a message's controls in rows")
		}
		rule.measure("a box's label", c.Label, 0, 45)
		rule.measure("a box's description", c.Description, 0, 100)
		rule.count("controls in a row", len(c.Components), 5)
		rule.count("main buttons in a row", len(slices.DeleteFunc(slices.Clone(c.Components), func(b Component) bool { return b.Style != 1 })), 1)
	}
	ids := map[string]bool{}
	for _, c := range r.Controls() {
		ids[c.CustomID] = true
		rule.measure("a custom_id", c.CustomID, 1, 100)
		rule.measure("a button's label", c.Label, 0, 80)
		rule.measure("a box's text", c.Value, 0, 4000)
		rule.count("a menu's items", len(c.Options), 25)
		for _, item := range c.Options {
			rule.measure("a menu's item", item.Label, 1, 100)
		}
	}
	for _, choice := range r.Choices {
		rule.measure("a suggestion", choice.Name, 1, 100)
		rule.measure("a suggestion's value", choice.Value, 1, 100)
	}
	rule.count("rows", len(r.Components), 5)
	rule.count("suggestions", len(r.Choices), 25)
	rule.count("repeated custom_ids", len(r.Controls())-len(ids), 0)
	return errors.Join(rule.faults...)
}

func checkCommands(body []byte) error {
	type described struct {
		Name, Description string
		Required          bool
		Options           []described
	}
	var commands []described
	rule := ruler{faults: []error{json.Unmarshal(body, &commands)}}
	rule.count("nulls", bytes.Count(body, []byte(":null")), 0)
	rule.count("false fields", bytes.Count(body, []byte(":false")), 0)
	for _, c := range commands {
		for i, d := range append([]described{c}, c.Options...) {
			rule.measure("the name "+d.Name, d.Name, 1, 32)
			rule.measure("the description of "+d.Name, d.Description, 1, 100)
			if d.Required && i > 1 && !c.Options[i-2].Required {
				return fmt.Errorf("%s is required, and follows an option that is not", d.Name)
			}
		}
	}
	return errors.Join(rule.faults...)
}
