package discordtest

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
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
	Embeds     []Embed
	Components []Component
	Flags      int
	Mentions   struct{ Parse []string } `json:"allowed_mentions"`
	CustomID   string                   `json:"custom_id"`
}

// An Embed is the text of a reply.
type Embed struct {
	Title, Description string
	Fields             []struct{ Name, Value string }
	Footer             struct{ Text string }
	Image              struct{ URL string }
}

// A Component is a row, or the button, menu or text box in it.
type Component struct {
	CustomID     string `json:"custom_id"`
	Label, Value string
	Components   []Component
}

// Embed is the message's one embed, or an empty one.
func (m Message) Embed() Embed { return append(m.Embeds, Embed{})[0] }

// Control is the message's one button, menu or text box, or an empty one.
func (m Message) Control() Component {
	if len(m.Components) == 0 {
		return Component{}
	}
	return m.Components[0].Components[0]
}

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
	if err != nil || response.Type == 5 || response.Type == 6 || response.Type == 8 {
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
	if r.total += n; n < least || n > most {
		r.faults = append(r.faults, fmt.Errorf("%s has %d characters, not %d to %d", what, n, least, most))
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
	case r.Type != 9 && (len(r.Embeds) != 1 || r.Mentions.Parse == nil || len(r.Mentions.Parse) > 0):
		return errors.New("it is not one embed with mentions off")
	}
	rule.measure("the form's custom_id", r.CustomID, 0, 100)
	if len(r.Components) > 0 {
		rule.measure("the custom_id", r.Control().CustomID, 1, 100)
		rule.measure("the label", r.Control().Label, 0, 45)
	}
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
