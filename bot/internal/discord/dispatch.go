package discord

import (
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"runtime"
	"runtime/debug"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"

	"referee/bot/internal/budget"
	"referee/bot/internal/slash"
)

// An outcome is what became of a call, for the log and the metrics.
type outcome string

const (
	answered    outcome = "answered"
	refused     outcome = "refused"     // bad input
	busy        outcome = "busy"        // no turn for heavy work
	failed      outcome = "failed"      // a fault of the bot's
	undelivered outcome = "undelivered" // Discord did not take the reply
	dropped     outcome = "dropped"     // too late to answer
)

// A dispatcher answers the calls of either transport.
type dispatcher struct {
	*server
	queue *queue
	// Calculations run under working, which ends before sending does.
	working, sending context.Context
	stopWork, stop   context.CancelFunc
}

func newDispatcher(s *server) *dispatcher {
	d := &dispatcher{server: s}
	d.sending, d.stop = context.WithCancel(context.Background())
	d.working, d.stopWork = context.WithCancel(d.sending)
	d.queue = newQueue(d.answer, d.drop)
	return d
}

func (d *dispatcher) submit(c *call) { d.queue.add(c) }

func (d *dispatcher) drop(c *call) {
	c.acknowledge()
	d.record(c, dropped, nil)
}

func (d *dispatcher) answer(c *call) {
	waited := time.Since(c.arrived)
	if waited >= d.timing.expiry || d.sending.Err() != nil {
		d.drop(c)
		return
	}
	r := responder{call: c, session: d.api.anonymous(), ctx: d.sending, expiry: c.arrived.Add(d.timing.expiry)}
	if c.kind == discordgo.InteractionApplicationCommandAutocomplete {
		d.record(c, refused, r.suggestNothing())
		return
	}
	ctx, cancel := context.WithCancel(d.working)
	defer cancel()
	deferral := make(chan error, 1)
	// A call that waited long in the queue still gets a moment to be answered in one request.
	timer := time.AfterFunc(max(d.timing.deferAfter-waited, d.timing.deferAfter/30), func() {
		err := r.postpone()
		if err != nil {
			cancel()
		}
		deferral <- err
	})
	m, result := d.prepare(ctx, c)
	if result != answered && c.kind == discordgo.InteractionModalSubmit {
		m.handBack(c.files)
	}
	var err error
	if timer.Stop() {
		err = r.respond(m)
	} else if err = <-deferral; err == nil {
		err = r.complete(m)
	}
	d.record(c, result, err)
}

// prepare always has something to tell the member.
func (d *dispatcher) prepare(ctx context.Context, c *call) (message, outcome) {
	m, err := d.run(ctx, c)
	if err == nil {
		return m, answered
	}
	refusal, ok := errors.AsType[*slash.Refusal](err)
	switch {
	case ok && !refusal.Busy:
		return d.renderer().notice(refusal.Reply()), refused
	case ok:
		return d.renderer().notice(refusal.Reply()), busy
	case errors.Is(err, budget.ErrBusy):
		return d.renderer().notice(slash.Busy("The bot is busy with other big questions.").Reply()), busy
	case ctx.Err() != nil:
		return d.renderer().notice(slash.Busy("The bot is restarting.").Reply()), busy
	}
	d.log.Error("a command failed", "command", d.label(c), "error", err)
	return d.renderer().notice(slash.Reply{
		Title: "Something went wrong", Tone: slash.No, Private: true,
		Body: []slash.Line{slash.Linef("That is the bot's fault, not yours. Its host can find the cause in the log.")},
	}), failed
}

func (d *dispatcher) run(ctx context.Context, c *call) (_ message, err error) {
	defer func() {
		// Only the runtime's own messages are sure to hold no member's text.
		switch cause := recover().(type) {
		case nil:
		case runtime.Error:
			err = fmt.Errorf("panic: %w\n%s", cause, debug.Stack())
		default:
			err = fmt.Errorf("panic with a %T\n%s", cause, debug.Stack())
		}
	}()
	req := &slash.Request{Values: c.values, Member: slash.Member{ID: c.user}, Rand: slash.Fair(), Open: func(ctx context.Context, file string) (io.ReadCloser, error) {
		if c.kind == discordgo.InteractionModalSubmit {
			return io.NopCloser(strings.NewReader(c.files[file])), nil
		}
		return d.api.download(ctx, c.files[file])
	}}
	var command *slash.Command
	var owner string
	if c.kind == discordgo.InteractionApplicationCommand {
		command, err = d.commands.Find(c.target)
	} else {
		command, owner, err = decodeID(d.commands, c.target, c.values)
	}
	if err != nil {
		return message{}, err
	}
	if c.kind == discordgo.InteractionModalSubmit {
		req.Pasted = true
		for name, text := range c.files {
			if option := command.Option(name); option != nil && option.Kind == slash.FileKind {
				req.Values[name] = name
			} else if strings.TrimSpace(text) != "" {
				req.Values[name] = text
			}
		}
	}
	if c.kind == discordgo.InteractionMessageComponent {
		req.Press = &slash.Press{ByAsker: owner != "" && owner == c.user, Seed: d.seed(c.message)}
	}
	reply, err := command.Run(ctx, req)
	if err != nil {
		return message{}, err
	}
	return d.renderer().render(command, reply, c.user)
}

// seed is keyed by the bot's token, which every replica has and no member does.
func (d *dispatcher) seed(message string) [32]byte {
	mac := hmac.New(sha256.New, []byte(d.cfg.Token))
	mac.Write([]byte("throw " + message))
	return [32]byte(mac.Sum(nil))
}

// label is a command's name or "unknown", so that nothing sent to the bot can reach the log or make a metric.
func (d *dispatcher) label(c *call) string {
	name, _, _ := strings.Cut(c.target, "|")
	if command, err := d.commands.Find(name); err == nil {
		return command.Name
	}
	return "unknown"
}

func (d *dispatcher) record(c *call, result outcome, err error) {
	command, took, level := d.label(c), time.Since(c.arrived), slog.LevelInfo
	if err != nil {
		result = undelivered
	}
	attrs := []slog.Attr{slog.String("command", command), slog.String("outcome", string(result)), slog.Duration("took", took.Round(time.Microsecond))}
	if err != nil {
		attrs = append(attrs, slog.String("error", strings.ReplaceAll(err.Error(), c.token, "[token]")))
	}
	if result == undelivered || result == dropped {
		level = slog.LevelWarn
	}
	d.metrics.Command(command, string(result), took)
	d.log.LogAttrs(context.Background(), level, "command", attrs...)
}
