package discord

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"referee/bot/discord/discordtest"
)

func TestAttachments(t *testing.T) {
	t.Parallel()
	r := started(t)
	ask := func(file discordtest.File) discordtest.Response {
		return r.Ask(discordtest.Command("league", discordtest.Options{"file": file}))
	}
	wantRefusal := func(reply discordtest.Response, words string) {
		t.Helper()
		if !reply.Private() || !strings.Contains(reply.Embed().Description, words) {
			t.Errorf("got %+v, want a refusal with %q", reply.Embed(), words)
		}
	}
	elsewhere := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("the bot fetched from another host") }))
	defer elsewhere.Close()

	file := r.Attach("Ants 2-1 Bees")
	r.Divert(discordtest.Attachment, discordtest.Respond(http.StatusServiceUnavailable, ""), discordtest.HangUp)
	wantTitle(t, ask(file), "As it stands: Ants 1st, on 3 points")
	for cause, fault := range map[string]http.HandlerFunc{
		"HTTP 404": discordtest.Respond(http.StatusNotFound, ""),
		"unexpected EOF": func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("Content-Length", "1000")
			discordtest.Respond(http.StatusOK, "Ants 2-1 Bees")(w, r)
		},
	} {
		r.Divert(discordtest.Attachment, fault)
		wantRefusal(ask(file), "did not hand over the file")
		r.log.Await("could not be downloaded.*" + cause)
	}
	r.Divert(discordtest.Attachment, http.RedirectHandler(elsewhere.URL, http.StatusFound).ServeHTTP)
	for _, reply := range []discordtest.Response{ask(file), ask(discordtest.File(elsewhere.URL))} {
		wantTitle(t, reply, "The bot can't get that file")
	}
	r.log.Await("could not be downloaded.*" + elsewhere.Listener.Addr().String())
	if strings.Contains(r.log.String(), "outcome=refused") {
		t.Error("a failed download was counted as bad input")
	}
	wantRefusal(ask(r.Attach(strings.Repeat("Ants v Bees\n", 100_000))), "limit of 1 MB")
}
