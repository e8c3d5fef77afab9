package render

import (
	"strings"

	"referee/bot/slash"
	"referee/bot/words"
)

// A custom_id is a command with its options filled in, so a button needs no
// stored state:
//
//	dice|challenge=high|robot=3
//	football|them=37|us=28|rules=
//	roll|times=20|dice=2d6 # any|text
//	league|n=Q4ZL7A|top=2
//
// "n" makes a form's id its own, since a phone fills a form as it first saw that
// id. A menu's id ends with the option that it sets. A text option comes last and
// runs to the end, so it needs no escaping. Posted buttons outlive releases: this
// format may grow, but never change. Some hold "by", a member's id, which proves
// nothing, since the client sends it.
const (
	memberKey = "by"
	nonceKey  = "n"
	longestID = 100
)

// encodeID adds to the start of an id. It leaves out the value of the option that a menu leaves open.
func encodeID(start string, c *slash.Command, values slash.Values, open *slash.Option) (id string, fits bool) {
	id, last := start, ""
	for _, option := range c.AllOptions() {
		switch value := values[option.Name]; {
		case option == open:
			last = "|" + option.Name + "="
		case value == "":
		case option.Kind == slash.TextKind && last != "":
			return "", false // only one can run to the end
		case option.Kind == slash.TextKind:
			last = "|" + option.Name + "=" + value
		default:
			id += "|" + option.Name + "=" + value
		}
	}
	return id + last, words.Units(id+last) <= longestID
}

// DecodeID adds to values the id's options, and what was chosen if it is a menu's, for the command to check like any others.
func DecodeID(commands slash.List, id, chosen string, values slash.Values) (c *slash.Command, err error) {
	name, rest, _ := strings.Cut(id, "|")
	if c, err = commands.Find(name); err != nil {
		refusal := UnknownControl()
		refusal.Fixes = []string{"/help"}
		return nil, refusal
	}
	for rest != "" {
		key, value, found := strings.Cut(rest, "=")
		if _, twice := values[key]; !found || twice {
			return c, c.WithExample(UnknownControl())
		}
		switch option := c.Option(key); {
		case value == "":
			value, rest = chosen, ""
		case option != nil && option.Kind == slash.TextKind:
			rest = ""
		default:
			value, rest, _ = strings.Cut(value, "|")
		}
		if key != memberKey && key != nonceKey {
			values[key] = value
		}
	}
	return c, nil
}

// UnknownControl refuses what no control of the bot's would send.
func UnknownControl() *slash.Refusal {
	return slash.Refuse("", "The bot doesn't know that button, menu or form. Type the command again.")
}
