// Package slash is what commands and front ends share: how a command is
// declared, how it is asked, and the reply it gives.
package slash

import (
	"context"
	crypto "crypto/rand"
	"encoding/binary"
	"errors"
	"io"
	"math/rand/v2"
	"slices"
	"strings"

	"referee/bot/words"
)

// A Command is declared once. Registration, validation, help, the terminal and
// the reference page all come from it.
type Command struct {
	Name string
	// Question is what a member who wants this command has in mind. /help lists it.
	Question string
	// Summary is the line that Discord shows while a member types.
	Summary string
	// About is a paragraph for /help and the reference page.
	About string
	// Examples are options as typed after the name. Refusals offer them too.
	Examples []string
	// Guide is any more that /help says of the command.
	Guide []Field
	// Options are added by the methods that return their handles.
	Options []*Option
	// hidden options are set only by the command's own buttons, menus and forms.
	hidden []*Option
	// Private, if set, says before any work that only the asker is to see the reply, so that a slow one is deferred privately.
	// It is given requests whose options are not yet checked.
	Private func(*Request) bool
	// Changes lists the ids of the latest changes that a message has. A command that makes changes must have it.
	Changes func(context.Context, *Press) ([]string, error)
	// Handle is given only requests whose options are valid.
	Handle func(context.Context, *Request) (Reply, error)
}

// Values are options as text, by name.
type Values map[string]string

// A Request is one use of a command.
type Request struct {
	Values Values
	// FromTerminal is set where there is nothing to tap, and no audience. Otherwise Member is who asked.
	FromTerminal bool
	Member       Member
	// Rand is where dice come from.
	Rand *rand.Rand
	// Open reads the file that the value of a file option stands for.
	Open func(ctx context.Context, file string) (io.ReadCloser, error)
	// Memory counts what the request holds while it waits. The front end releases it once the reply is sent.
	Memory *Claim
	// WantsResult is set when [Reply.Result] will be used. Without it, a result that takes work may be left out.
	WantsResult bool
	// IsHidden is set where the server shows even a public reply to the member alone.
	IsHidden bool
	// Pasted is set when the request comes from a form.
	Pasted bool
	// Press is set when the request comes from an earlier reply.
	Press *Press
}

// A Member is someone who uses the bot.
type Member struct {
	ID string
	// Moderator is set for one who may manage messages where they asked.
	Moderator bool
}

// A Press is the use of a button or a menu under an earlier reply, or of a form that one opened.
type Press struct {
	// ByAsker reports whether the member is the one whom that reply answered, by Discord's own record.
	ByAsker bool
	// OnPrivate reports whether only the member can see that reply.
	OnPrivate bool
	// Seed is the same for every press on one message, and cannot be foreseen.
	Seed [32]byte
	// Open reads a file of that message.
	Open func(ctx context.Context, name string) (io.ReadCloser, error)
	// Change is the id of the change that the press makes, if any. It is made only if the message lacks that id, and leaves it there.
	Change string
	// IsOld reports whether the id of an earlier change is no longer needed.
	IsOld func(change string) bool
}

// Run checks the request's options and answers it. An error that the asker can mend is a [*Refusal].
func (c *Command) Run(ctx context.Context, req *Request) (Reply, error) {
	err := c.Validate(req)
	var reply Reply
	if err == nil {
		reply, err = c.Handle(ctx, req)
	}
	if err == nil && req.Pasted && reply.Form != nil {
		// Discord takes no form as the answer to a form.
		reply, err = Reply{}, Refuse("", "That form lacked something that /%s needs. Type the command again.", c.Name)
	}
	reply.Private = reply.Private || c.IsPrivate(req)
	return reply, c.explain(req, err)
}

// IsPrivate reports whether the reply is known to be for the asker alone.
func (c *Command) IsPrivate(req *Request) bool { return c.Private != nil && c.Private(req) }

// EffectOf is that of the first of the request's options to have one.
func (c *Command) EffectOf(req *Request) Effect {
	for _, o := range c.hidden {
		if req.Press != nil && o.effect != NoEffect && o.Given(req) {
			return o.effect
		}
	}
	return NoEffect
}

// explain fits a refusal to how the request was made.
func (c *Command) explain(req *Request, err error) error {
	if refusal, ok := errors.AsType[*Refusal](err); ok && req.Pasted && refusal.Title == "" {
		// The member typed into a form, and has no such option to check.
		if option := c.Option(refusal.Option); option != nil && (option.Kind == FileKind || req.Press != nil) {
			refusal.Option, refusal.Title = "", "Check what you pasted"
		}
	}
	return c.WithExample(err)
}

// Validate checks the request's options, and rewrites each in its standard form.
func (c *Command) Validate(req *Request) error {
	values, options := req.Values, c.Options
	if req.Press != nil {
		options = c.AllOptions()
	}
	var unknown []string
	for name := range values {
		if !slices.Contains(options, c.Option(name)) {
			unknown = append(unknown, name)
		}
	}
	if unknown != nil {
		return Refuse("", "/%s has no option %s. It takes: %s.", c.Name, words.Quote(slices.Min(unknown)), c.Usage())
	}
	for _, option := range options {
		value, given := values[option.Name]
		if !given && option.Required {
			return Refuse(option.Name, "This option is required: %s.", lowerFirst(option.Description))
		}
		if !given {
			continue
		}
		value, err := option.Check(value)
		if err != nil {
			return err
		}
		values[option.Name] = value
	}
	return nil
}

// WithExample gives a refusal that offers nothing an example that works, with the option at fault if there is one.
func (c *Command) WithExample(err error) error {
	refusal, ok := errors.AsType[*Refusal](err)
	if !ok || refusal.Busy || refusal.Fixes != nil || refusal.Example != "" || refusal.Title != "" || len(c.Examples) == 0 {
		return err
	}
	i := slices.IndexFunc(c.Examples, func(e string) bool { return strings.Contains(" "+e, " "+refusal.Option+":") })
	// No example can show what a file should hold.
	if option := c.Option(refusal.Option); option == nil || option.Kind != FileKind {
		refusal.Example = c.Typed(c.Examples[max(i, 0)])
	}
	return err
}

// Suggest offers values for what has been typed into an option, if it has any.
func (c *Command) Suggest(ctx context.Context, member Member, option, typed string) []Choice {
	if o := c.Option(option); o != nil && o.Suggest != nil {
		return o.Suggest(ctx, member, strings.TrimSpace(typed))
	}
	return nil
}

// AllOptions are those that a member can type, and then the hidden ones.
func (c *Command) AllOptions() []*Option { return append(slices.Clip(c.Options), c.hidden...) }

// Option returns the option with that name, hidden or not, or nil.
func (c *Command) Option(name string) *Option {
	for _, option := range c.AllOptions() {
		if option.Name == name {
			return option
		}
	}
	return nil
}

// Typed is the whole command as a member types it with these options.
func (c *Command) Typed(options string) string {
	return strings.TrimSpace("/" + c.Name + " " + options)
}

// Usage is the name and the options, the optional ones in brackets.
func (c *Command) Usage() string {
	words := []string{"/" + c.Name}
	for _, option := range c.Options {
		if option.Required {
			words = append(words, option.Name)
		} else {
			words = append(words, "["+option.Name+"]")
		}
	}
	return strings.Join(words, " ")
}

// A List is the commands on offer.
type List []*Command

// Find returns the command with that name, or a refusal that lists the names.
func (l List) Find(name string) (*Command, error) {
	for _, c := range l {
		if c.Name == name {
			return c, nil
		}
	}
	var names []string
	for _, c := range l {
		names = append(names, "/"+c.Name)
	}
	refusal := Refuse("", "There is no command %s. The commands are %s.", words.Quote(name), strings.Join(names, ", "))
	refusal.Fixes = []string{"/help"}
	return nil, refusal
}

func lowerFirst(s string) string { return strings.ToLower(s[:1]) + s[1:] }

// Fair returns randomness from the operating system, which no one can foresee.
func Fair() *rand.Rand { return rand.New(systemSource{}) }

type systemSource struct{}

func (systemSource) Uint64() uint64 {
	var b [8]byte
	_, _ = crypto.Read(b[:]) // it never returns an error
	return binary.LittleEndian.Uint64(b[:])
}
