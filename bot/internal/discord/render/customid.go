package render

import (
	"strings"

	"referee/bot/internal/slash"
)

// A custom_id is a command with its options filled in, so a button needs no
// stored state:
//
//	dice|by=1400|challenge=high|robot=3
//	football|by=1400|them=37|us=28|rules=
//	roll|times=20|dice=2d6 # any|text
//	league|n=Q4ZL7A|top=2
//
// "by" is the asker. "n" makes a form's id its own, since a phone fills a form
// as it first saw that id. A menu's id ends with the option that it sets. A text
// option comes last and runs to the end, so it needs no escaping. Posted
// buttons outlive releases: this format may grow, but never change.
const (
	ownerKey  = "by"
	nonceKey  = "n"
	longestID = 100
)

// encodeID adds to the start of an id. It leaves out an owner of "", and the value of the option that a menu leaves open.
func encodeID(start string, c *slash.Command, values slash.Values, owner string, open *slash.Option) (id string, fits bool) {
	id, last := start, ""
	if owner != "" {
		id += "|" + ownerKey + "=" + owner
	}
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
	return id + last, units(id+last) <= longestID
}

// DecodeID adds to values the id's options, and what was chosen if it is a menu's, for the command to check like any others.
func DecodeID(commands slash.List, id, chosen string, values slash.Values) (c *slash.Command, owner string, err error) {
	name, rest, _ := strings.Cut(id, "|")
	if c, err = commands.Find(name); err != nil {
		refusal := UnknownControl()
		refusal.Fixes = []string{"/help"}
		return nil, "", refusal
	}
	for rest != "" {
		key, value, found := strings.Cut(rest, "=")
		if _, twice := values[key]; !found || twice {
			return c, "", c.WithExample(UnknownControl())
		}
		switch option := c.Option(key); {
		case value == "":
			value, rest = chosen, ""
		case option != nil && option.Kind == slash.TextKind:
			rest = ""
		default:
			value, rest, _ = strings.Cut(value, "|")
		}
		switch key {
		case ownerKey:
			owner = value
		case nonceKey:
		default:
			values[key] = value
		}
	}
	return c, owner, nil
}

// UnknownControl refuses what no control of the bot's would send.
func UnknownControl() *slash.Refusal {
	return slash.Refuse("", "The bot doesn't know that button, menu or form. Type the command again.")
}
