package discord

import (
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"fmt"
	"io"
	"net/http"
	"strings"

	"referee/bot/discord/render"
	"referee/bot/discord/rest"
	"referee/bot/slash"
)

// A request is a call in a command's own terms.
type request struct {
	*slash.Request
	command *slash.Command
}

func (req request) effect() slash.Effect { return req.command.EffectOf(req.Request) }

// parse reads a button, a menu or a form as a command with its options filled in.
func (d *dispatcher) parse(r *responder) (req request, err error) {
	req.Request = &slash.Request{
		Values: r.Options, Member: slash.Member{ID: r.Member, Moderator: r.ManagesMessages}, Rand: slash.Fair(), Pasted: r.Kind == Form,
		IsHidden: r.IsHidden, Memory: d.memory.Claim(r.Member),
		Open: func(ctx context.Context, file string) (io.ReadCloser, error) { return d.open(ctx, r.call, file) },
	}
	if r.Kind == Command {
		req.command, err = d.commands.Find(r.Target)
		return req, err
	}
	if req.command, err = render.DecodeID(d.commands, r.Target, r.Chosen, req.Values); err != nil {
		return req, err
	}
	asker := r.Message.Answers.User.ID
	if r.Kind == Press || r.onMessage() {
		req.Press = &slash.Press{ByAsker: asker != "" && asker == r.Member, OnPrivate: r.Message.IsPrivate(), Seed: d.seed(r.Message.ID)}
		req.Press.Open = func(ctx context.Context, name string) (io.ReadCloser, error) { return d.openAsPressed(ctx, r, name) }
	}
	return req, req.fill(r.Boxes)
}

// fill takes a form's boxes. A box stands only for a text or a file, and never for what the form's id gave.
func (req request) fill(boxes []Box) error {
	for i, box := range boxes {
		switch option := req.command.Option(box.Name); {
		case option == nil, option.Given(req.Request), option.Kind != slash.TextKind && option.Kind != slash.FileKind:
			return render.UnknownControl()
		case option.Kind == slash.FileKind:
			req.Values[box.Name] = box.Name
		case i == 0 || strings.TrimSpace(box.Text) != "":
			req.Values[box.Name] = box.Text
		}
	}
	return nil
}

// open reads what the value of a file option stands for: a form's box, or an upload.
func (d *dispatcher) open(ctx context.Context, c *call, file string) (io.ReadCloser, error) {
	for _, box := range c.Boxes {
		if box.Name == file {
			return io.NopCloser(strings.NewReader(box.Text)), nil
		}
	}
	return d.client.Download(ctx, c.Uploads[file])
}

// openAsPressed opens a file of the pressed message, for a reply that changes nothing.
// A press brings the message with it, but a form brings it as it was when the form opened.
func (d *dispatcher) openAsPressed(ctx context.Context, r *responder, name string) (io.ReadCloser, error) {
	if r.Message.IsPrivate() { // if that has changed, it asks something else
		return d.client.Download(ctx, r.Message.URL(name))
	}
	if r.Kind == Press {
		if file, err := d.client.Download(ctx, r.Message.URL(name)); err == nil {
			return file, nil
		}
	}
	if err := r.postpone(); refusedForSure(err) {
		return nil, fmt.Errorf("%w: %w", rest.ErrDownload, err)
	}
	return d.openLatest(ctx, r, name)
}

// openLatest opens a file of the pressed message as that is now. It needs a deferral to have been sent.
func (d *dispatcher) openLatest(ctx context.Context, r *responder, name string) (file io.ReadCloser, err error) {
	for range 2 {
		var message rest.Message
		if message, err = r.webhook.Original(ctx); err != nil {
			return nil, fmt.Errorf("%w: getting its message: %w", rest.ErrDownload, err)
		}
		if message.URL(name) == "" {
			return nil, &slash.Refusal{Title: "That didn't work", Cause: "The message no longer has its " + name + ". Type the command again, with a copy of that file if you have one."}
		}
		// The file is gone if an edit came between the two requests.
		if file, err = d.client.Download(ctx, message.URL(name)); rest.Refusal(err).Status != http.StatusNotFound {
			break
		}
	}
	return file, err
}

// seed is keyed by the bot's token, which every replica has and no member does.
func (d *dispatcher) seed(message string) [32]byte {
	mac := hmac.New(sha256.New, []byte(d.cfg.Token))
	mac.Write([]byte("throw " + message))
	return [32]byte(mac.Sum(nil))
}
