package discord

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"runtime"
	"runtime/debug"
	"strings"
	"time"

	"referee/bot/discord/render"
	"referee/bot/discord/rest"
	"referee/bot/slash"
	"referee/bot/words"
)

// A call is an interaction on its way to an answer.
type call struct {
	Interaction
	arrived time.Time
	// acknowledge is called once a first response is sent or given up.
	acknowledge func()
}

// A dispatcher answers the calls of either transport.
type dispatcher struct {
	*server
	queue   *queue
	changes changeQueue
	watches watches
	memory  slash.Memory
	posted  posted
	// These end in this order: calculations, replies, and the last looks at changes.
	working, sending, watching  context.Context
	stopWork, stopSending, stop context.CancelFunc
}

func newDispatcher(s *server) *dispatcher {
	d := &dispatcher{server: s, watches: watches{byMessage: map[string]*watch{}, stopping: make(chan struct{})}}
	d.watching, d.stop = context.WithCancel(context.Background())
	d.sending, d.stopSending = context.WithCancel(d.watching)
	d.working, d.stopWork = context.WithCancel(d.sending)
	d.queue = newQueue(d.answer, d.drop)
	return d
}

// receive takes an interaction from the gateway.
func (d *dispatcher) receive(raw []byte) {
	i, ok := decodeInteraction(raw)
	if !ok || i.Kind == Ping {
		logIgnored(d.log, &i, cannotBeAnswered)
		return
	}
	d.queue.add(&call{Interaction: i, arrived: time.Now(), acknowledge: func() {}})
}

const cannotBeAnswered = "it lacks an id or a token, or is of a type that the bot does not answer"

func logIgnored(log *slog.Logger, i *Interaction, why string) {
	log.Debug("ignored an interaction", "type", int(i.Kind), "why", why)
}

// finish returns once every call has been answered or given up.
func (d *dispatcher) finish(signalled time.Time) {
	d.queue.finish()
	d.changes.finish()
	d.watches.finish(signalled.Add(d.timing.settleBy))
}

func (d *dispatcher) drop(c *call) {
	c.acknowledge()
	d.record(c, dropped, nil)
}

func (d *dispatcher) answer(c *call) {
	if d.isAnotherPrograms(&c.Interaction) {
		c.acknowledge()
		logIgnored(d.log, &c.Interaction, "it may be for another program of this application")
		return
	}
	waited := time.Since(c.arrived)
	if waited >= d.timing.expiry || d.sending.Err() != nil {
		d.drop(c)
		return
	}
	r := &responder{call: c, webhook: d.client.Webhook(c.ID, c.Application, c.Token), ctx: d.sending, timing: &d.timing, updates: c.onMessage()}
	if c.Kind == Typing {
		d.suggest(r)
		return
	}
	asked, err := d.parse(r)
	if err != nil {
		d.fail(d.working, r, err)
		return
	}
	switch asked.effect() {
	case slash.Changes:
		d.queueChange(r, asked)
	case slash.Posts:
		d.postOnce(r, asked, waited)
	case slash.NoEffect, slash.OpensForm:
		d.reply(r, asked, waited)
	}
}

// reply runs a command that changes nothing, and defers if that takes long.
func (d *dispatcher) reply(r *responder, asked request, waited time.Duration) {
	ctx, cancel := context.WithCancel(d.working)
	defer cancel()
	defer asked.Memory.Release()
	r.private = asked.command.IsPrivate(asked.Request)
	if asked.effect() != slash.OpensForm {
		// A call that waited long in the queue still gets a moment to be answered in one request.
		timer := time.AfterFunc(max(d.timing.deferAfter-waited, d.timing.deferAfter/30), func() {
			if refusedForSure(r.postpone()) {
				cancel()
			}
		})
		defer timer.Stop()
	}
	_, m, err := d.run(ctx, asked)
	result := answered
	if refusal, ok := errors.AsType[*slash.Refusal](err); ok && refusal.HasControls() {
		result = refused
		m, err = d.render(asked, refusal.Reply())
	}
	if err != nil {
		d.fail(ctx, r, err)
		return
	}
	if !m.Private && !m.IsForm && r.Message.IsPrivate() {
		d.markPosted(r) // its form has brought a public answer
	}
	_ = d.deliver(r, m, result, r.handBack) // it is logged
}

// run answers a request, and renders the reply.
func (d *dispatcher) run(ctx context.Context, asked request) (reply slash.Reply, m render.Message, err error) {
	err = safely(func() (err error) {
		if reply, err = asked.command.Run(ctx, asked.Request); err != nil {
			return err
		}
		m, err = d.render(asked, reply)
		return err
	})
	return reply, m, err
}

// render fails if there is no memory in which the reply can wait for Discord to take it.
func (d *dispatcher) render(asked request, reply slash.Reply) (render.Message, error) {
	m, err := d.renderer().Reply(asked.command, reply)
	if err != nil {
		return m, err
	}
	return m, asked.Memory.Grow(m.Weight())
}

// deliver sends a message. If Discord refuses it for good, the member gets one plain message that says why, which amend completes.
func (d *dispatcher) deliver(r *responder, m render.Message, result outcome, amend func(slash.Reply) slash.Reply) error {
	if m.Private {
		d.unmarkPosted(r)
	}
	err := r.send(m)
	if refusedForSure(err) {
		d.unmarkPosted(r)
	}
	if refusal := rest.Refusal(err); refusedForSure(err) && refusal.LeavesAnotherTry() {
		_ = r.send(d.renderer().Notice(amend(notTaken(refusal)))) // the first refusal is the one to log
	}
	d.record(r.call, result, err)
	return err
}

// suggest answers a member's typing. Discord takes nothing but a list here, so any fault gives an empty one.
func (d *dispatcher) suggest(r *responder) {
	var choices []slash.Choice
	fault := safely(func() error {
		if command, err := d.commands.Find(r.Target); err == nil {
			choices = command.Suggest(d.working, slash.Member{ID: r.Member}, r.Focused, r.Options[r.Focused])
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

// fail tells the member why there is no answer, with any lines more.
func (d *dispatcher) fail(ctx context.Context, r *responder, err error, more ...slash.Line) {
	reply, result := d.explain(ctx, r.call, err)
	reply.Body = append(reply.Body, more...)
	_ = d.deliver(r, d.renderer().Notice(r.handBack(reply)), result, r.handBack) // it is logged
}

// handBack adds what was typed into a form, which Discord forgets once it is sent. A phone can copy a message's content, and not its embed or a file.
func (c *call) handBack(reply slash.Reply) slash.Reply {
	if len(c.Boxes) == 0 {
		return reply
	}
	switch text := strings.Trim(words.WithoutFences(c.Boxes[0].Text), "\n"); {
	case text == "":
	case render.FitsCodeBlock(text):
		reply.Lead = slash.Table(text)
	default:
		reply.Files = append(reply.Files, slash.File{Name: "what-you-pasted.txt", Text: text})
	}
	return reply
}
