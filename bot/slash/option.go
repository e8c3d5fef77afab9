package slash

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"referee/bot/words"
)

// A Kind is what an option holds.
type Kind int

// The kinds of option.
const (
	IntKind Kind = iota
	ChoiceKind
	TextKind
	FileKind
)

// An Option is one input of a command.
type Option struct {
	Name, Description string
	Kind              Kind
	Required          bool
	// Default stands in for an optional value that is not given, unless it is "".
	Default string
	// Min and Max bound an integer. Max also bounds the length of a text.
	Min, Max int
	Choices  []Choice
	// Suggest, if set, offers values for a text as it is typed. It must be quick, as it runs at every key.
	Suggest func(ctx context.Context, member Member, typed string) []Choice
	effect  Effect
}

// A Choice is one value of a choice option.
type Choice struct {
	Value, Label string
	// Alias is another way to type the value.
	Alias string
}

// A Presence says whether an option must be given, and what stands in when it is not.
type Presence struct {
	required, hidden bool
	fallback         string
	effect           Effect
}

// An Effect is what a press does, where a front end must know that before the reply is ready.
type Effect int

// The effects.
const (
	NoEffect Effect = iota
	// Changes is that of a press whose reply is saved over its message. Changes to one message
	// are run one at a time, and [Press.Open] gives them its files as they are then.
	Changes
	// Posts is that of a press on a private message, whose public answer is posted only once.
	Posts
	// OpensForm is that of a press whose reply cannot be deferred.
	OpensForm
)

// The presences without a default.
var (
	Required = Presence{required: true}
	Optional = Presence{}
	// Hidden is for an option that only the command's own buttons, menus and forms can set.
	Hidden = Presence{hidden: true}
)

// Causing is for a hidden option that gives a press an effect.
func Causing(e Effect) Presence { return Presence{hidden: true, effect: e} }

// Default makes an option optional, with this value when it is not given.
func Default(value string) Presence { return Presence{fallback: value} }

// Int is the handle of an integer option.
type Int struct{ *Option }

// String is the handle of a choice, text or file option.
type String struct{ *Option }

// Int adds an option that takes a whole number from least to most.
func (c *Command) Int(name, description string, p Presence, least, most int) Int {
	return Int{c.add(p, Option{Name: name, Description: description, Kind: IntKind, Min: least, Max: most})}
}

// Choice adds an option that takes one of the choices.
func (c *Command) Choice(name, description string, p Presence, choices ...Choice) String {
	return String{c.add(p, Option{Name: name, Description: description, Kind: ChoiceKind, Choices: choices})}
}

// Text adds an option that takes up to longest characters.
func (c *Command) Text(name, description string, p Presence, longest int) String {
	return String{c.add(p, Option{Name: name, Description: description, Kind: TextKind, Max: longest})}
}

// File adds an option whose value is for [Request.Open].
func (c *Command) File(name, description string, p Presence) String {
	return String{c.add(p, Option{Name: name, Description: description, Kind: FileKind})}
}

func (c *Command) add(p Presence, option Option) *Option {
	option.Required, option.Default, option.effect = p.required, p.fallback, p.effect
	if p.hidden {
		c.hidden = append(c.hidden, &option)
	} else {
		c.Options = append(c.Options, &option)
	}
	return &option
}

// Get returns the option's value, its default, or "".
func (s String) Get(req *Request) string { return cmp.Or(req.Values[s.Name], s.Default) }

// Get returns the option's value, its default, or 0.
func (i Int) Get(req *Request) int {
	n, _ := strconv.Atoi(String(i).Get(req)) // checked by Command.Run
	return n
}

// Given reports whether the request has a value for the option.
func (o *Option) Given(req *Request) bool { return req.Values[o.Name] != "" }

// Check returns the value in its standard form, or a refusal.
func (o *Option) Check(value string) (string, error) {
	value = strings.TrimSpace(value)
	switch {
	case value == "":
		return "", Refuse(o.Name, "It is empty, and takes %s.", o.Takes())
	case o.Kind == IntKind:
		return o.checkInt(value)
	case o.Kind == ChoiceKind:
		for _, choice := range o.Choices {
			if strings.EqualFold(strings.ReplaceAll(value, " ", "-"), choice.Value) || value == choice.Alias {
				return choice.Value, nil
			}
		}
		return "", Refuse(o.Name, "%s is not a choice. It takes %s.", words.Quote(value), o.Takes())
	case o.Kind == TextKind && len([]rune(value)) > o.Max:
		return "", Refuse(o.Name, "It has %s characters, and the limit is %d.", words.Number(len([]rune(value))), o.Max)
	}
	return value, nil
}

var withCommas = regexp.MustCompile(`^-?\d{1,3}(,\d{3})+$`)

func (o *Option) checkInt(value string) (string, error) {
	digits := value
	if strings.Contains(value, ",") && withCommas.MatchString(value) {
		digits = strings.ReplaceAll(value, ",", "")
	}
	n, err := strconv.Atoi(digits)
	switch {
	case errors.Is(err, strconv.ErrSyntax):
		return "", Refuse(o.Name, "%s is not a whole number. It takes %s.", words.Quote(value), o.Takes())
	case err != nil || n < o.Min || n > o.Max:
		return "", Refuse(o.Name, "%s is out of range. It takes %s.", words.Quote(value), o.Takes())
	}
	return strconv.Itoa(n), nil
}

// Takes says in a few words which values the option takes.
func (o *Option) Takes() string {
	switch o.Kind {
	case IntKind:
		return words.Number(o.Min) + " to " + words.Number(o.Max)
	case ChoiceKind:
		var values []string
		for _, choice := range o.Choices {
			values = append(values, choice.Value)
		}
		return words.Series(values, "or")
	case TextKind:
		return fmt.Sprintf("up to %d characters", o.Max)
	default:
		return "a file"
	}
}
