package discord

import (
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"

	"referee/bot/internal/discordtest"
)

func TestHosts(t *testing.T) {
	a := &api{root: &url.URL{Scheme: "http", Host: "proxy.example:81"}}
	for address, want := range map[string]bool{
		"https://cdn.discordapp.com/a": true, "https://media.discordapp.net/a": true, "http://proxy.example:81/a": true,
		"http://cdn.discordapp.com/a": false, "https://cdn.discordapp.com.example/a": false, "https://cdn.discordapp.com@other.example/": false,
		"https://cdn.discordapp.com:8443/a": false, "http://proxy.example/a": false, "file:///a": false, "": false,
	} {
		if u, err := url.Parse(address); err != nil || a.hosts(u) != want {
			t.Errorf("%q: want %v (%v)", address, want, err)
		}
	}
}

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
	wantTitle(t, ask(file), "As it stands: Ants 1st, on 3 points")
	wantRefusal(ask(file), "Attach it again")
	wantRefusal(ask(discordtest.File(elsewhere.URL)), "Only a file attached in Discord")
	r.Divert(discordtest.Attachment, http.RedirectHandler(elsewhere.URL, http.StatusFound).ServeHTTP)
	wantRefusal(ask(file), "Attach it again")
	wantRefusal(ask(r.Attach(strings.Repeat("Ants v Bees\n", 100_000))), "limit of 1 MB")
}
