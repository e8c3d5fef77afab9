// Package discordtest is a Discord on loopback for tests: the routes that the
// bot calls, and a gateway over a real websocket. It shares no code with the bot.
package discordtest

import (
	"crypto/ed25519"
	"crypto/x509"
	"encoding/hex"
	"encoding/json"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"
)

// What the application is known by.
const (
	Token = "loopback.bot.token"
	AppID = "4200"
	// FirstCommandID is the id of the first command registered. The rest count up from it.
	FirstCommandID = 700
)

// A Route is a kind of request.
type Route string

// The routes.
const (
	Application   Route = "GET /api/v9/applications/@me"
	GatewayURL    Route = "GET /api/v9/gateway"
	GatewayBot    Route = "GET /api/v9/gateway/bot"
	Register      Route = "PUT /api/v9/applications/" + AppID + "/commands"
	RegisterGuild Route = "PUT /api/v9/applications/" + AppID + "/guilds/{guild}/commands"
	Callback      Route = "POST /api/v9/interactions/{id}/{token}/callback"
	Edit          Route = "PATCH /api/v9/webhooks/" + AppID + "/{token}/messages/@original"
	Delete        Route = "DELETE /api/v9/webhooks/" + AppID + "/{token}/messages/@original"
	FollowUp      Route = "POST /api/v9/webhooks/" + AppID + "/{token}"
	Original      Route = "GET /api/v9/webhooks/" + AppID + "/{token}/messages/@original"
	List          Route = "GET /api/v9/applications/" + AppID + "/commands"
	ListGuild     Route = "GET /api/v9/applications/" + AppID + "/guilds/{guild}/commands"
	Attachment    Route = "GET /attachments/{id}"
	Socket        Route = "GET /socket/"
	// ResumeSocket is at READY's resume_gateway_url, which is on another port.
	ResumeSocket Route = "GET /resume/"
)

// Settings are the state of the application.
type Settings struct {
	EndpointURL  string
	UserInstalls bool
	Public       bool
	// Spent is how many of the day's 1,000 identifies are gone at the start.
	Spent int
	// Global and InGuild are the commands that are registered at the start, each as JSON.
	Global, InGuild []string
	// SecureGateway serves the gateway over TLS, with the certificate in Roots.
	SecureGateway bool
	// Heartbeat is the time between heartbeats. Without it there is none but the first for an hour.
	Heartbeat time.Duration
}

// A Discord fails its test at any message that the real one would refuse.
type Discord struct {
	// URL is the value for DISCORD_API_URL.
	URL string
	// Roots is set with SecureGateway.
	Roots *x509.CertPool

	tb                       testing.TB
	settings                 Settings
	server, sockets, resumes *httptest.Server
	key                      ed25519.PrivateKey
	gateway                  gateway

	mu        sync.Mutex
	calls     map[Route]int
	faults    map[Route][]http.HandlerFunc
	commands  []byte
	exchanges map[string]*Exchange
	posts     map[string]*Post
	files     []string
}

// Start serves until the test ends.
func Start(tb testing.TB, settings Settings) *Discord {
	d := &Discord{
		tb: tb, settings: settings, key: ed25519.NewKeyFromSeed(make([]byte, ed25519.SeedSize)),
		calls: map[Route]int{}, faults: map[Route][]http.HandlerFunc{}, exchanges: map[string]*Exchange{}, posts: map[string]*Post{},
	}
	mux := http.NewServeMux()
	for route, handler := range map[Route]http.HandlerFunc{
		Application: asBot(d.application), GatewayURL: d.gatewayInfo, GatewayBot: asBot(d.gatewayInfo),
		Register: asBot(d.register), RegisterGuild: asBot(d.register),
		Callback: d.receive, Edit: d.receive, Delete: d.receive, FollowUp: d.receive,
		Original: d.original, List: asBot(d.list), ListGuild: asBot(d.list), Attachment: d.download, Socket: d.socket, ResumeSocket: d.socket,
	} {
		mux.HandleFunc(string(route), func(w http.ResponseWriter, r *http.Request) { d.next(route, handler)(w, r) })
	}
	mux.HandleFunc("/", func(w http.ResponseWriter, r *http.Request) {
		tb.Errorf("Discord has no route %s %s", r.Method, r.URL.Path)
		http.NotFound(w, r)
	})
	// Handlers read these, so all are made before any starts.
	d.server, d.sockets, d.resumes = httptest.NewUnstartedServer(mux), httptest.NewUnstartedServer(mux), httptest.NewUnstartedServer(mux)
	for _, server := range []*httptest.Server{d.sockets, d.resumes, d.server} {
		server.Config.ErrorLog = log.New(io.Discard, "", 0) // a test may refuse the certificate
		if settings.SecureGateway && server != d.server {
			server.StartTLS()
			d.Roots = x509.NewCertPool()
			d.Roots.AddCert(server.Certificate())
		} else {
			server.Start()
		}
		tb.Cleanup(func() {
			server.CloseClientConnections()
			server.Close()
		})
	}
	d.URL = d.server.URL + "/api"
	return d
}

func socketURL(server *httptest.Server, path string) string {
	return "ws" + strings.TrimPrefix(server.URL, "http") + path
}

// Divert has each handler take one of the route's next requests.
func (d *Discord) Divert(route Route, handlers ...http.HandlerFunc) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.faults[route] = append(d.faults[route], handlers...)
}

func (d *Discord) next(route Route, fallback http.HandlerFunc) http.HandlerFunc {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.calls[route]++
	if faults := d.faults[route]; len(faults) > 0 {
		d.faults[route] = faults[1:]
		return faults[0]
	}
	return fallback
}

// Calls counts the requests to a route, diverted ones included.
func (d *Discord) Calls(route Route) int {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.calls[route]
}

// Commands is the JSON of the last registration.
func (d *Discord) Commands() []byte {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.commands
}

// Respond answers with a status and a body.
func Respond(status int, body string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.WriteHeader(status)
		_, _ = io.WriteString(w, body)
	}
}

// HangUp closes the connection without an answer.
func HangUp(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }

// Stall holds a request until the bot gives it up.
func Stall(_ http.ResponseWriter, r *http.Request) {
	_, _ = io.Copy(io.Discard, r.Body)
	<-r.Context().Done()
}

// Patience is how long a test waits for what must happen. It decides nothing about speed.
const Patience = 30 * time.Second

// Await fails the test unless the condition comes to hold.
func Await(tb testing.TB, what string, holds func() bool) {
	tb.Helper()
	for end := time.Now().Add(Patience); !holds(); time.Sleep(2 * time.Millisecond) {
		if time.Now().After(end) {
			tb.Fatalf("gave up waiting for %s", what)
		}
	}
}

// An object is JSON on its way out.
type object = map[string]any

func asBot(handler http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Authorization") != "Bot "+Token {
			Respond(http.StatusUnauthorized, `{"code": 0, "message": "401: Unauthorized"}`)(w, r)
			return
		}
		handler(w, r)
	}
}

// PublicKey checks the signatures of [Discord.Signed].
func (d *Discord) PublicKey() ed25519.PublicKey { return d.key.Public().(ed25519.PublicKey) }

func (d *Discord) application(w http.ResponseWriter, _ *http.Request) {
	d.mu.Lock()
	defer d.mu.Unlock()
	installs := object{"0": object{}}
	if d.settings.UserInstalls {
		installs["1"] = object{}
	}
	_ = json.NewEncoder(w).Encode(object{
		"id": AppID, "verify_key": hex.EncodeToString(d.PublicKey()),
		"interactions_endpoint_url": d.settings.EndpointURL, "integration_types_config": installs, "bot_public": d.settings.Public,
	})
}

func (d *Discord) gatewayInfo(w http.ResponseWriter, _ *http.Request) {
	_ = json.NewEncoder(w).Encode(object{
		"url": socketURL(d.sockets, "/socket/"), "shards": 1,
		"session_start_limit": object{"total": 1000, "remaining": 1000 - d.settings.Spent - d.Identifies(), "reset_after": 3_600_000},
	})
}

// SetEndpointURL changes the application's Interactions Endpoint URL.
func (d *Discord) SetEndpointURL(url string) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.settings.EndpointURL = url
}

// Overwrite replaces the global commands, as another program would.
func (d *Discord) Overwrite(commands ...string) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.settings.Global = commands
}

// listAt needs the lock held.
func (d *Discord) listAt(r *http.Request) *[]string {
	if r.PathValue("guild") != "" {
		return &d.settings.InGuild
	}
	return &d.settings.Global
}

func (d *Discord) list(w http.ResponseWriter, r *http.Request) {
	d.mu.Lock()
	commands := *d.listAt(r)
	d.mu.Unlock()
	if r.URL.Query().Get("with_localizations") != "true" {
		d.tb.Error("commands that are listed without their localizations cannot be sent back as they were")
	}
	Respond(http.StatusOK, "["+strings.Join(commands, ",")+"]")(w, r)
}

func (d *Discord) register(w http.ResponseWriter, r *http.Request) {
	body, err := io.ReadAll(r.Body)
	if err != nil {
		return // the bot is stopping
	}
	if err := checkCommands(body); err != nil {
		d.tb.Errorf("Discord would refuse the commands: %v", err)
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	d.commands = body
	var listed []object
	_ = json.Unmarshal(body, &listed) // checked above
	var stored []string
	for i, c := range listed {
		c["id"] = strconv.Itoa(FirstCommandID + i)
		text, _ := json.Marshal(c) // it came from JSON
		stored = append(stored, string(text))
	}
	*d.listAt(r) = stored
	_ = json.NewEncoder(w).Encode(listed)
}
