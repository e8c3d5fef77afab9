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
//
// "by" is the asker. A menu's id ends where its chosen value is to go. A text
// option comes last and runs to the end, so it needs no escaping. Posted
// buttons outlive releases: this format may grow, but never change.
const (
	ownerKey  = "by"
	longestID = 100
)

// encodeID leaves out an owner of "", and the value of the option that a menu leaves open.
func encodeID(c *slash.Command, values slash.Values, owner string, open *slash.Option) (id string, fits bool) {
	id, last := c.Name, ""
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

// DecodeID adds the id's options to values, for the command to check like any others.
func DecodeID(commands slash.List, id string, values slash.Values) (c *slash.Command, owner string, err error) {
	stale := slash.Refuse("", "The bot doesn't know that button, menu or form. Type the command again.")
	name, rest, _ := strings.Cut(id, "|")
	if c, err = commands.Find(name); err != nil {
		stale.Fixes = []string{"/help"}
		return nil, "", stale
	}
	for rest != "" {
		key, value, found := strings.Cut(rest, "=")
		if _, twice := values[key]; !found || twice {
			return c, "", c.WithExample(stale)
		}
		if option := c.Option(key); option != nil && option.Kind == slash.TextKind {
			rest = ""
		} else {
			value, rest, _ = strings.Cut(value, "|")
		}
		if key == ownerKey {
			owner = value
		} else {
			values[key] = value
		}
	}
	return c, owner, nil
}
