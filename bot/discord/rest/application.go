package rest

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"
)

// An Application is the bot's entry in the Developer Portal.
type Application struct {
	ID          string `json:"id"`
	VerifyKey   string `json:"verify_key"`
	EndpointURL string `json:"interactions_endpoint_url"`
	// IsPublic means that anyone can add the bot to a server of theirs.
	IsPublic bool                `json:"bot_public"`
	Installs map[string]struct{} `json:"integration_types_config"`
}

// InstallsToServers reports whether the application can be added to a server.
func (a Application) InstallsToServers() bool {
	_, ok := a.Installs["0"]
	return ok || !a.InstallsToUsers()
}

// InstallsToUsers reports whether members can add it to their own accounts.
func (a Application) InstallsToUsers() bool {
	_, ok := a.Installs["1"]
	return ok
}

const authorize = "https://discord.com/oauth2/authorize?client_id="

// InviteLink adds the bot to a server.
func (a Application) InviteLink() string {
	return authorize + a.ID + "&scope=bot+applications.commands&permissions=0"
}

// UserInstallLink adds it to a member's account.
func (a Application) UserInstallLink() string {
	return authorize + a.ID + "&integration_type=1&scope=applications.commands"
}

// botRequestLimit is how long a request as the bot may take.
const botRequestLimit = 10 * time.Second

func (c *Client) asBot(ctx context.Context, method, address string, b Body) ([]byte, error) {
	answer, err := request(ctx, c.Session(botRequestLimit), method, address, b)
	if Refusal(err).IsOfToken() {
		return nil, ErrToken
	}
	return answer, WithoutURL(err)
}

// Application fetches the bot's own.
func (c *Client) Application(ctx context.Context) (app Application, err error) {
	answer, err := c.asBot(ctx, http.MethodGet, discordgo.EndpointApplication("@me"), Body{})
	if err == nil && (json.Unmarshal(answer, &app) != nil || app.ID == "") {
		err = errors.New("the answer does not describe an application")
	}
	return app, err
}

// Lasting reports whether a refusal of the bot's own request would only repeat, however long it waited.
// A 403 or a 404 with no code of Discord's may be a proxy's, or a ban that will be lifted.
func Lasting(err error) bool {
	switch r := Refusal(err); {
	case r.Status/100 != 4, r.Status == http.StatusTooManyRequests, r.Status == http.StatusRequestTimeout, r.Code == dailyCreateLimit:
		return false
	default:
		return r.Code != 0 || r.Status != http.StatusForbidden && r.Status != http.StatusNotFound
	}
}

// A Listed is a command that Discord has, whichever program registered it.
type Listed struct {
	ID, Name, Description string
	Type                  int
	// Raw is all of it, for sending back as it was.
	Raw json.RawMessage `json:"-"`
}

// IsSlash tells a slash command from an Entry Point, and from those in the menus of members and messages.
func (l Listed) IsSlash() bool { return l.Type <= int(discordgo.ChatApplicationCommand) }

// Commands fetches those of a server, or with guild "" the global ones.
func (c *Client) Commands(ctx context.Context, app Application, guild string) ([]Listed, error) {
	answer, err := c.asBot(ctx, http.MethodGet, commandsAddress(app, guild)+"?with_localizations=true", Body{})
	if err != nil {
		return nil, err
	}
	return decodeCommands(answer)
}

// Overwrite replaces that whole list, which costs nothing when it has not changed, and returns it.
func (c *Client) Overwrite(ctx context.Context, app Application, guild string, commands []json.RawMessage) ([]Listed, error) {
	content, err := json.Marshal(commands)
	if err != nil {
		return nil, err
	}
	answer, err := c.asBot(ctx, http.MethodPut, commandsAddress(app, guild), Body{"application/json", content})
	if err != nil {
		return nil, err
	}
	return decodeCommands(answer)
}

func commandsAddress(app Application, guild string) string {
	if guild == "" {
		return discordgo.EndpointApplicationGlobalCommands(app.ID)
	}
	return discordgo.EndpointApplicationGuildCommands(app.ID, guild)
}

func decodeCommands(answer []byte) ([]Listed, error) {
	var commands []json.RawMessage
	if err := json.Unmarshal(answer, &commands); err != nil {
		return nil, err
	}
	listed := make([]Listed, len(commands))
	for i, raw := range commands {
		listed[i].Raw = raw
		if err := json.Unmarshal(raw, &listed[i]); err != nil {
			return nil, err
		}
	}
	return listed, nil
}
