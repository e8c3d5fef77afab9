package discord

import (
	"cmp"
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"io"
	"strings"

	"referee/bot/internal/discord/interaction"
	"referee/bot/internal/discord/render"
	"referee/bot/internal/slash"
)

// A request is a call in a command's own terms.
type request struct {
	*slash.Request
	command *slash.Command
	// owner is the member whom the reply's controls will belong to.
	owner string
}

// parse reads a button, a menu or a form as a command with its options filled in.
func (d *dispatcher) parse(r *responder) (req request, err error) {
	req.Request = &slash.Request{
		Values: r.Options, Member: slash.Member{ID: r.Member, Moderator: r.ManagesMessages}, Rand: slash.Fair(), Pasted: r.Kind == interaction.Form,
		Open: func(ctx context.Context, file string) (io.ReadCloser, error) { return d.open(ctx, r.call, file) },
	}
	if r.Kind == interaction.Command {
		req.owner = r.Member
		req.command, err = d.commands.Find(r.Target)
		return req, err
	}
	var asker string
	if req.command, asker, err = render.DecodeID(d.commands, r.Target, req.Values); err != nil {
		return req, err
	}
	req.owner = cmp.Or(asker, r.Member)
	for i, box := range r.Boxes {
		if option := req.command.Option(box.Name); option != nil && option.Kind == slash.FileKind {
			req.Values[box.Name] = box.Name
		} else if i == 0 || strings.TrimSpace(box.Text) != "" {
			req.Values[box.Name] = box.Text
		}
	}
	if r.Kind == interaction.Press || r.onMessage() {
		req.Press = &slash.Press{ByAsker: asker != "" && asker == r.Member, Seed: d.seed(r.Message.ID)}
		req.Press.Open = func(ctx context.Context, name string) (io.ReadCloser, error) { return d.openOnMessage(ctx, r, name) }
	}
	return req, nil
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

// seed is keyed by the bot's token, which every replica has and no member does.
func (d *dispatcher) seed(message string) [32]byte {
	mac := hmac.New(sha256.New, []byte(d.cfg.Token))
	mac.Write([]byte("throw " + message))
	return [32]byte(mac.Sum(nil))
}
