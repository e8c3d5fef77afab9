package discord

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"runtime/debug"
	"time"

	"referee/bot/internal/discord/interaction"
	"referee/bot/internal/discord/render"
	"referee/bot/internal/slash"
)

// A call is an interaction on its way to an answer.
type call struct {
	interaction.Interaction
	arrived time.Time
	// acknowledged, unless nil, is closed once the first response is sent or given up.
	acknowledged chan struct{}
}

func (c *call) acknowledge() {
	if c.acknowledged != nil {
		close(c.acknowledged)
	}
}

// A dispatcher answers the calls of either transport.
type dispatcher struct {
	*server
	queue   *queue
	changes changeQueue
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

// receive takes an interaction from the gateway.
func (d *dispatcher) receive(raw []byte) {
	if i, ok := interaction.Decode(raw); ok && i.Kind != interaction.Ping {
		d.queue.add(&call{Interaction: i, arrived: time.Now()})
	}
}

// finish returns once every call has been answered or given up.
func (d *dispatcher) finish() {
	d.queue.finish()
	d.changes.finish()
}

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
	r := &responder{call: c, webhook: d.client.Webhook(&c.Interaction), ctx: d.sending, timing: &d.timing}
	if c.Kind == interaction.Typing {
		d.suggest(r)
		return
	}
	ctx, cancel := context.WithCancel(d.working)
	defer cancel()
	// A call that waited long in the queue still gets a moment to be answered in one request.
	timer := time.AfterFunc(max(d.timing.deferAfter-waited, d.timing.deferAfter/30), func() {
		if refusedForSure(r.postpone()) {
			cancel()
		}
	})
	defer timer.Stop()
	var asked request
	var reply slash.Reply
	var m render.Message
	err := safely(func() (err error) {
		if asked, err = d.parse(r); err != nil {
			return err
		}
		if reply, err = asked.command.Run(ctx, asked.Request); err != nil || reply.Change != nil {
			return err
		}
		m, err = d.renderer().Reply(asked.command, reply, asked.owner)
		return err
	})
	switch {
	case err != nil:
		d.fail(ctx, r, err)
	case reply.Change != nil:
		d.change(r, asked, reply.Change)
	default:
		d.record(c, answered, r.send(m))
	}
}

// suggest answers a member's typing. Discord takes nothing but a list here, so any fault gives an empty one.
func (d *dispatcher) suggest(r *responder) {
	var choices []slash.Choice
	fault := safely(func() error {
		if command, err := d.commands.Find(r.Target); err == nil {
			choices = command.Suggest(r.Focused, r.Options[r.Focused])
		}
		return nil
	})
	d.record(r.call, suggested, errors.Join(fault, r.respond(render.Suggestions(choices), 0)))
}

// safely makes an error of a panic.
func safely(work func() error) (err error) {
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
	return work()
}

// fail tells the member why there is no answer.
func (d *dispatcher) fail(ctx context.Context, r *responder, err error) {
	reply, result := d.explain(ctx, r.call, err)
	if r.changing {
		reply.Body = append(reply.Body, slash.Linef("Nothing was saved."))
	}
	d.record(r.call, result, r.send(d.renderer().Notice(handBack(reply, r.Boxes))))
}

// handBack adds what was typed into a form, which Discord forgets once it is sent.
func handBack(reply slash.Reply, boxes []interaction.Box) slash.Reply {
	const longestShown = 600 // a file is awkward to copy from on a phone
	if len(boxes) == 0 || boxes[0].Text == "" {
		return reply
	}
	text := boxes[0].Text
	if len(text) <= longestShown {
		reply.Fields = append(reply.Fields, slash.Field{Name: "What you sent", Lines: []slash.Line{slash.Table(text)}})
	}
	reply.Files = append(reply.Files, slash.File{Name: "what-you-pasted.txt", Text: text})
	return reply
}
