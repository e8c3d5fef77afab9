package discord

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"strings"
	"time"

	"referee/bot/discord/rest"
	"referee/bot/slash"
	"referee/bot/words"
)

// An outcome is what became of a call, for the log and the metrics.
type outcome string

const (
	answered    outcome = "answered"
	suggested   outcome = "suggested"   // as a member typed
	refused     outcome = "refused"     // bad input
	busy        outcome = "busy"        // no turn for heavy work
	unavailable outcome = "unavailable" // Discord did not hand over a file
	failed      outcome = "failed"      // a fault of the bot's
	undelivered outcome = "undelivered" // Discord did not take the reply
	expired     outcome = "expired"     // too old when it arrived
	duplicate   outcome = "duplicate"   // answered already
	dropped     outcome = "dropped"     // waited too long in the queue
)

// explain turns any error into a reply for the member. It logs those that are not the member's own doing.
func (d *dispatcher) explain(ctx context.Context, c *call, err error) (slash.Reply, outcome) {
	refusal, isRefusal := errors.AsType[*slash.Refusal](err)
	switch {
	case isRefusal && refusal.Busy:
		return refusal.Reply(), busy
	case isRefusal:
		return refusal.Reply(), refused
	case ctx.Err() != nil:
		return slash.Busy("The bot is restarting.").Reply(), busy
	case errors.Is(err, slash.ErrBusy):
		return slash.Busy("The bot is busy with other big questions.").Reply(), busy
	case rest.Refusal(err).PlainCause() != "":
		return notTaken(rest.Refusal(err)), undelivered
	case errors.Is(err, rest.ErrDownload):
		d.log.Warn("a file could not be downloaded", "command", d.label(c), "error", withoutToken(c, err))
		if errors.Is(err, rest.ErrElsewhere) {
			cause := "It is stored at an address that the bot does not ask. The bot's host can find that address in the log."
			return (&slash.Refusal{Title: "The bot can't get that file", Cause: cause}).Reply(), unavailable
		}
		return slash.Busy("Discord did not hand over the file.").Reply(), unavailable
	case errors.Is(err, context.DeadlineExceeded): // work is sized to fit its deadline, so the machine was short of time
		return slash.Busy("The bot was too slow just now.").Reply(), busy
	}
	d.log.Error("a command failed", "command", d.label(c), "error", withoutToken(c, err))
	return slash.Reply{
		Title: "Something went wrong", Tone: slash.No, Private: true,
		Body: []slash.Line{slash.Linef("That is the bot's fault, not yours. Its host can find the cause in the log.")},
	}, failed
}

// notTaken says why Discord refused a request for good.
func notTaken(refusal rest.Error) slash.Reply {
	cause := cmp.Or(refusal.PlainCause(), "the bot sent something that Discord does not take. Its host can find the cause in the log")
	return (&slash.Refusal{Title: "Discord refused that", Cause: words.UpperFirst(cause) + "."}).Reply()
}

func withoutToken(c *call, err error) string {
	return strings.ReplaceAll(err.Error(), c.Token, "[token]")
}

// label is a command's name or "unknown", so that nothing sent to the bot can reach the log or make a metric.
func (d *dispatcher) label(c *call) string {
	if name, known := d.commandOf(&c.Interaction); known {
		return name
	}
	return "unknown"
}

// record counts and logs a call. err is that of sending its reply.
func (d *dispatcher) record(c *call, result outcome, err error) {
	level := slog.LevelWarn
	switch code := rest.Refusal(err).Code; {
	case code == rest.UnknownInteraction:
		result = expired
	case code == rest.AlreadyAcknowledged:
		result = duplicate
	case err != nil:
		result = undelivered
	case result != dropped:
		level = slog.LevelInfo
	}
	if c.Kind == Typing {
		level = slog.LevelDebug // there is one for every few letters
	}
	command, took := d.label(c), time.Since(c.arrived)
	d.metrics.Command(command, string(result), took)
	attrs := make([]slog.Attr, 0, 4)
	attrs = append(attrs, slog.String("command", command), slog.String("outcome", string(result)), slog.Duration("took", took.Round(time.Microsecond)))
	if err != nil {
		attrs = append(attrs, slog.String("error", withoutToken(c, err)))
	}
	d.log.LogAttrs(context.Background(), level, "command", attrs...)
}
