package discordtest

import (
	"encoding/json"
	"maps"
	"net/http"
	"strconv"
)

// A Post is a message with files that stands in the channel, and changes when it is edited.
type Post struct {
	d  *Discord
	id string
	// asker is the member whom it answers.
	asker object
	// These are guarded by the Discord's lock. files holds indexes into its own.
	current Response
	files   map[string]int
	flags   int
}

// Attach hosts a file.
func (d *Discord) Attach(content string) File {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.files = append(d.files, content)
	return File(d.fileURL(len(d.files) - 1))
}

func (d *Discord) fileURL(id int) string { return d.server.URL + "/attachments/" + strconv.Itoa(id) }

func (d *Discord) download(w http.ResponseWriter, r *http.Request) {
	id, _ := strconv.Atoi(r.PathValue("id"))
	d.mu.Lock()
	content := d.files[id]
	d.mu.Unlock()
	if content == "" {
		http.NotFound(w, r)
		return
	}
	Respond(http.StatusOK, content)(w, r)
}

// keep makes or edits the exchange's post. It needs the lock held. The files that an edit drops can no longer be downloaded.
func (e *Exchange) keep(r Response) {
	d, p := e.d, e.post
	isEdit := r.Route == Edit || r.Type == 7
	if len(r.Files) == 0 && p.files == nil || !isEdit && (r.Type != 4 || p.files != nil) {
		return
	}
	if p.files != nil && len(r.Attachments) != len(r.Files) {
		d.tb.Error("an edit does not list its attachments, so the old files would stay")
	}
	for _, id := range p.files {
		d.files[id] = ""
	}
	if member, ok := e.interaction["member"].(object); ok && p.asker == nil {
		p.asker = member["user"].(object)
	}
	if p.files == nil {
		p.flags = r.Flags
	}
	p.current, p.files = r, map[string]int{}
	for name, content := range r.Files {
		p.files[name] = len(d.files)
		d.files = append(d.files, string(content))
	}
	d.posts[p.id] = p
}

// Post returns the message that answered the interaction.
func (e *Exchange) Post() *Post { return e.post }

// PostOf makes a post of any message, such as one that answered a press.
func (d *Discord) PostOf(r Response) *Post {
	e := d.open(Interaction{})
	d.mu.Lock()
	defer d.mu.Unlock()
	r.Type = 4
	e.keep(r)
	return e.post
}

// Now returns the post with every edit so far.
func (p *Post) Now() Response {
	p.d.mu.Lock()
	defer p.d.mu.Unlock()
	now := p.current
	now.Files = maps.Clone(now.Files)
	return now
}

func (p *Post) echo() object {
	p.d.mu.Lock()
	defer p.d.mu.Unlock()
	attachments := []object{}
	for name, id := range p.files {
		attachments = append(attachments, object{"id": strconv.Itoa(id), "filename": name, "url": p.d.fileURL(id)})
	}
	return object{"id": p.id, "flags": p.flags, "attachments": attachments, "interaction_metadata": object{"user": p.asker}}
}

// On makes it a press on a post, or a form that one opened. It carries the post as it is at this moment.
func (i Interaction) On(p *Post) Interaction {
	i["message"] = p.echo()
	return i
}

func (d *Discord) original(w http.ResponseWriter, r *http.Request) {
	d.mu.Lock()
	e := d.exchanges[r.PathValue("token")]
	known := e != nil && e.acknowledged
	d.mu.Unlock()
	if !known {
		Respond(http.StatusNotFound, `{"code": 10015}`)(w, r)
		return
	}
	_ = json.NewEncoder(w).Encode(e.post.echo())
}
