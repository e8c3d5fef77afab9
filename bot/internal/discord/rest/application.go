package rest

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"slices"
	"time"

	"github.com/bwmarrin/discordgo"
)

// An Application is the bot's entry in the Developer Portal.
type Application struct {
	ID          string              `json:"id"`
	VerifyKey   string              `json:"verify_key"`
	EndpointURL string              `json:"interactions_endpoint_url"`
	Installs    map[string]struct{} `json:"integration_types_config"`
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
	if Refusal(err).Status == http.StatusUnauthorized {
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

// A listedCommand is one that Discord has.
type listedCommand struct {
	ID, Name string
	Type     int
}

// Discord's types of command.
const slashCommand, entryPoint = 1, 4

// Register overwrites all the commands of a server, or with guild "" the global
// ones, which costs nothing when they have not changed. It returns their ids by name.
func (c *Client) Register(ctx context.Context, app Application, guild string, commands []json.RawMessage) (map[string]string, error) {
	address := discordgo.EndpointApplicationGlobalCommands(app.ID)
	if guild != "" {
		address = discordgo.EndpointApplicationGuildCommands(app.ID, guild)
	}
	listed, err := c.overwrite(ctx, address, commands)
	// Turning on Activities creates an Entry Point command, which an overwrite must send back.
	if Refusal(err).Code == entryPointRemoved {
		var kept []json.RawMessage
		if kept, err = c.entryPoints(ctx, address); err == nil {
			listed, err = c.overwrite(ctx, address, slices.Concat(commands, kept))
		}
	}
	ids := map[string]string{}
	for _, command := range listed {
		if command.Type <= slashCommand {
			ids[command.Name] = command.ID
		}
	}
	return ids, err
}

func (c *Client) overwrite(ctx context.Context, address string, commands []json.RawMessage) (listed []listedCommand, err error) {
	content, err := json.Marshal(commands)
	if err != nil {
		return nil, err
	}
	answer, err := c.asBot(ctx, http.MethodPut, address, Body{"application/json", content})
	if err != nil {
		return nil, err
	}
	err = json.Unmarshal(answer, &listed)
	return listed, err
}

func (c *Client) entryPoints(ctx context.Context, address string) (commands []json.RawMessage, err error) {
	answer, err := c.asBot(ctx, http.MethodGet, address+"?with_localizations=true", Body{})
	if err != nil {
		return nil, err
	}
	err = json.Unmarshal(answer, &commands)
	return slices.DeleteFunc(commands, func(raw json.RawMessage) bool {
		var command listedCommand
		return json.Unmarshal(raw, &command) != nil || command.Type != entryPoint
	}), err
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
