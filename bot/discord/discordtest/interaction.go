package discordtest

import (
	"bytes"
	"crypto/ed25519"
	"encoding/hex"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"strconv"
	"time"
)

// An Interaction is what a member does, as Discord's JSON. A test may change any key.
type Interaction map[string]any

// Options are a command's options: a string, an int, or the URL of an attached file.
type Options map[string]any

// A File is the URL of an attachment.
type File string

// Asker is the member who does things, unless a test says otherwise.
const Asker = "1400"

// tokenPrefix starts the token of every interaction.
const tokenPrefix = "interaction-token-"

// Command is a slash command typed in a server.
func Command(name string, options Options) Interaction {
	list, files := []object{}, object{}
	for option, value := range options {
		kind := 3
		switch v := value.(type) {
		case int:
			kind = 4
		case File:
			kind, value, files["77"] = 11, "77", object{"id": "77", "url": v}
		}
		list = append(list, object{"name": option, "type": kind, "value": value})
	}
	data := object{"id": "1", "type": 1, "name": name, "options": list}
	if len(files) > 0 {
		data["resolved"] = object{"attachments": files}
	}
	return Interaction{"type": 2, "data": data}.By(Asker)
}

// Press is a press of a button, or a choice in a menu, under a reply to the [Asker].
func Press(customID string, choice ...string) Interaction {
	data := object{"custom_id": customID, "component_type": 2 + len(choice), "values": choice}
	message := object{"id": "9000", "interaction_metadata": object{"user": object{"id": Asker}}}
	return Interaction{"type": 3, "data": data, "message": message}.By(Asker)
}

// Submit types into a form's first box, and leaves the others as they are.
func Submit(form Message, text string) Interaction {
	labels := []object{}
	for i, box := range form.Controls() {
		if i == 0 {
			box.Value = text
		}
		labels = append(labels, object{"type": 18, "component": object{"type": 4, "custom_id": box.CustomID, "value": box.Value}})
	}
	return Interaction{"type": 5, "data": object{"custom_id": form.CustomID, "components": labels}}.By(Asker)
}

// Typing is the request for suggestions as an option is typed.
func Typing(command, option, text string) Interaction {
	options := []object{{"name": option, "type": 3, "value": text, "focused": true}}
	return Interaction{"type": 4, "data": object{"name": command, "options": options}}.By(Asker)
}

// AsModerator gives the member the Manage Messages permission.
func (i Interaction) AsModerator() Interaction {
	i["member"].(object)["permissions"] = "8192"
	return i
}

// By names the member.
func (i Interaction) By(user string) Interaction {
	i["guild_id"], i["channel_id"], i["member"] = "500", "600", object{"user": object{"id": user, "username": "member"}}
	return i
}

// InDirectMessage moves the interaction out of the server.
func (i Interaction) InDirectMessage() Interaction {
	i["user"] = i["member"].(object)["user"]
	delete(i, "member")
	delete(i, "guild_id")
	return i
}

// An Exchange is the bot's responses to one interaction.
type Exchange struct {
	d           *Discord
	responses   chan Response
	interaction Interaction
	// These are guarded by the Discord's lock. post is the message that the bot's edits go to.
	acknowledged bool
	post         *Post
}

func (d *Discord) open(i Interaction) *Exchange {
	d.mu.Lock()
	defer d.mu.Unlock()
	e, id := &Exchange{d: d, responses: make(chan Response, 256)}, strconv.Itoa(len(d.exchanges)+1)
	i["id"], i["application_id"], i["token"], i["version"] = id, AppID, tokenPrefix+id, 1
	d.exchanges[tokenPrefix+id] = e
	e.interaction, e.post = i, &Post{d: d, id: id}
	if pressed, ok := i["message"].(object); ok && d.posts[pressed["id"].(string)] != nil {
		e.post = d.posts[pressed["id"].(string)]
	}
	return e
}

// Send puts an interaction in the gateway's stream, whether or not the bot is connected.
func (d *Discord) Send(i Interaction) *Exchange {
	e := d.open(i)
	d.gateway.mu.Lock()
	defer d.gateway.mu.Unlock()
	d.gateway.dispatch("INTERACTION_CREATE", i)
	return e
}

// Repeat delivers the interaction a second time.
func (e *Exchange) Repeat() {
	e.d.gateway.mu.Lock()
	defer e.d.gateway.mu.Unlock()
	e.d.gateway.dispatch("INTERACTION_CREATE", e.interaction)
}

// Ask sends an interaction once the bot is connected, and returns its first response.
func (d *Discord) Ask(i Interaction) Response {
	d.tb.Helper()
	d.Connection()
	return d.Send(i).Next()
}

// Post makes the request that takes an interaction to an endpoint.
func (d *Discord) Post(url string, i Interaction) (*http.Request, *Exchange) {
	e := d.open(i)
	body, _ := json.Marshal(i)
	return d.Signed(url, body, time.Now()), e
}

// Signed makes a request that Discord signed at some time.
func (d *Discord) Signed(url string, body []byte, at time.Time) *http.Request {
	r, err := http.NewRequestWithContext(d.tb.Context(), http.MethodPost, url, bytes.NewReader(body))
	if err != nil {
		d.tb.Fatal(err)
	}
	stamp := strconv.FormatInt(at.Unix(), 10)
	r.Header.Set("X-Signature-Timestamp", stamp)
	r.Header.Set("X-Signature-Ed25519", hex.EncodeToString(ed25519.Sign(d.key, append([]byte(stamp), body...))))
	return r
}

// Next waits for the bot's next response.
func (e *Exchange) Next() Response {
	e.d.tb.Helper()
	select {
	case r := <-e.responses:
		return r
	case <-time.After(Patience):
		e.d.tb.Fatal("gave up waiting for a response")
		return Response{}
	}
}

// Rest returns the responses that have come and that [Exchange.Next] has not returned.
func (e *Exchange) Rest() (all []Response) {
	for len(e.responses) > 0 {
		all = append(all, <-e.responses)
	}
	return all
}

func (d *Discord) receive(w http.ResponseWriter, r *http.Request) {
	response, err := readResponse(r)
	if err != nil && r.Context().Err() == nil {
		d.tb.Errorf("Discord would refuse %s: %v", r.Pattern, err)
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	switch e, first := d.exchanges[r.PathValue("token")], response.Route == Callback; {
	case e == nil || !first && !e.acknowledged:
		Respond(http.StatusNotFound, `{"code": 10062}`)(w, r)
	case first && e.acknowledged:
		Respond(http.StatusBadRequest, `{"code": 40060}`)(w, r)
	case first || response.Route == Delete:
		e.acknowledged = true
		e.keep(response)
		e.responses <- response
		w.WriteHeader(http.StatusNoContent)
	default:
		e.keep(response)
		e.responses <- response
		Respond(http.StatusOK, `{"id": "9000"}`)(w, r)
	}
}

// Mislay is a handler for [Callback], [Edit] or [FollowUp] that takes the response, but hangs up before it says so.
func (d *Discord) Mislay(_ http.ResponseWriter, r *http.Request) {
	d.receive(httptest.NewRecorder(), r)
	panic(http.ErrAbortHandler)
}

// TakeSilently is a handler for [Callback] that takes the response, and never says so.
func (d *Discord) TakeSilently(_ http.ResponseWriter, r *http.Request) {
	d.receive(httptest.NewRecorder(), r)
	<-r.Context().Done()
}

// Hold is a handler for [Edit] that answers with a time-out. The edit lands when land is called.
func (d *Discord) Hold(land chan<- func()) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		held := r.Clone(d.tb.Context())
		held.Body = io.NopCloser(bytes.NewReader(body))
		land <- func() { d.receive(httptest.NewRecorder(), held) }
		w.WriteHeader(http.StatusGatewayTimeout)
	}
}

// Delay is a handler for [Edit] that takes it after a while.
func (d *Discord) Delay(wait time.Duration) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		time.Sleep(wait)
		d.receive(w, r)
	}
}

// ID is that of the interaction.
func (e *Exchange) ID() string { return e.interaction["id"].(string) }
