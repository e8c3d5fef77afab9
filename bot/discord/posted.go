package discord

import (
	"slices"
	"sync"
	"time"

	"referee/bot/discord/rest"
	"referee/bot/slash"
)

// maxPosted is how many private messages are remembered. A double tap comes within seconds.
const maxPosted = 4096

// posted has the latest private messages from which something was made public.
type posted struct {
	mu     sync.Mutex
	latest []version
}

// A version is a message as it stood at some time. Each edit gives its files new ids.
type version struct{ message, file string }

func versionOf(m rest.Message) version {
	v := version{message: m.ID}
	for _, a := range m.Attachments {
		v.file = max(v.file, a.ID)
	}
	return v
}

// add reports whether the message is new to it.
func (p *posted) add(m rest.Message) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	if slices.Contains(p.latest, versionOf(m)) {
		return false
	}
	p.latest = append(p.latest[max(len(p.latest)-maxPosted+1, 0):], versionOf(m))
	return true
}

func (p *posted) remove(m rest.Message) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if i := slices.Index(p.latest, versionOf(m)); i >= 0 {
		p.latest = slices.Delete(p.latest, i, i+1)
	}
}

// postOnce answers a tap with a public message of its own, unless an earlier tap has.
func (d *dispatcher) postOnce(r *responder, asked request, waited time.Duration) {
	r.updates = false
	if d.markPosted(r); !r.hasMarked {
		d.fail(d.working, r, &slash.Refusal{Title: "That is already posted", Cause: "An earlier tap posts the answer in the channel. To post another, type the command again."})
		return
	}
	d.reply(r, asked, waited)
}

func (d *dispatcher) markPosted(r *responder) { r.hasMarked = r.hasMarked || d.posted.add(r.Message) }

// unmarkPosted comes before a member is told that their tap failed, since they may tap again at once.
func (d *dispatcher) unmarkPosted(r *responder) {
	if r.hasMarked {
		d.posted.remove(r.Message)
	}
	r.hasMarked = false
}
