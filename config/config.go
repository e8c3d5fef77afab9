// Package config reads Referee's settings from the environment.
package config

import (
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net/url"
	"strings"
	"text/tabwriter"

	"github.com/kelseyhightower/envconfig"
)

// Config is the checked settings.
type Config struct {
	Token Secret
	// GuildID is the one server to register the commands in, or "" for all.
	GuildID   string
	Transport Transport
	// APIURL is the root of Discord's API, without a version or a closing slash.
	APIURL *url.URL
	// ListenAddr is where to serve HTTP, or "" for nowhere.
	ListenAddr string
	// MetricsAddr is where to serve /metrics alone, or "" for nowhere.
	MetricsAddr string
	LogLevel    slog.Level
	LogJSON     bool
}

// A Transport is the way that commands reach the bot.
type Transport string

// The transports.
const (
	Gateway Transport = "gateway"
	HTTP    Transport = "http"
)

// A Secret is text that printing and logging do not reveal.
type Secret string

const hidden = "[hidden]"

// Format hides the secret from every verb of package fmt.
func (Secret) Format(f fmt.State, _ rune) { _, _ = io.WriteString(f, hidden) }

// MarshalText hides the secret from encoders.
func (Secret) MarshalText() ([]byte, error) { return []byte(hidden), nil }

// environment holds only strings: envconfig's own parsing trims nothing, lets
// an empty value override a default, and quotes the value in its errors.
type environment struct {
	Token       string `envconfig:"DISCORD_TOKEN" desc:"the bot's token; the only setting that is required"`
	TokenFile   string `envconfig:"DISCORD_TOKEN_FILE" desc:"a file that holds the token instead"`
	GuildID     string `envconfig:"DISCORD_GUILD_ID" desc:"register the commands in this server only"`
	Transport   string `envconfig:"DISCORD_TRANSPORT" desc:"gateway (default), or http for POST /interactions"`
	APIURL      string `envconfig:"DISCORD_API_URL" desc:"default https://discord.com/api"`
	ListenAddr  string `envconfig:"LISTEN_ADDR" desc:"serve /healthz, /readyz and (but for http) /metrics, as at :8080"`
	MetricsAddr string `envconfig:"METRICS_ADDR" desc:"serve /metrics alone, as at :9090"`
	LogLevel    string `envconfig:"LOG_LEVEL" desc:"debug, info (default), warn or error"`
	LogFormat   string `envconfig:"LOG_FORMAT" desc:"text (default) or json"`
}

// Load reads the settings. Its error names every bad one, a line each, and
// quotes no value: a token may have been pasted into any of them.
func Load() (Config, error) {
	var env environment
	if err := envconfig.Process("", &env); err != nil {
		return Config{}, err
	}
	var (
		c    Config
		errs [8]error
	)
	c.Token, errs[0] = parseToken(clean(env.Token), clean(env.TokenFile))
	c.GuildID, errs[1] = parseGuildID(clean(env.GuildID))
	c.Transport, errs[2] = parseTransport(clean(env.Transport))
	c.APIURL, errs[3] = parseAPIURL(clean(env.APIURL))
	c.ListenAddr, errs[4] = parseListenAddr(clean(env.ListenAddr), c.Transport)
	c.MetricsAddr, errs[5] = parseAddr("METRICS_ADDR", clean(env.MetricsAddr))
	c.LogLevel, errs[6] = parseLogLevel(clean(env.LogLevel))
	c.LogJSON, errs[7] = parseLogFormat(clean(env.LogFormat))
	return c, errors.Join(errs[:]...)
}

// LoadListenAddr reads only where the bot listens, so it needs no token.
func LoadListenAddr() (string, error) {
	var env environment
	if err := envconfig.Process("", &env); err != nil {
		return "", err
	}
	transport, err := parseTransport(clean(env.Transport))
	if err != nil {
		return "", err
	}
	address, err := parseListenAddr(clean(env.ListenAddr), transport)
	if err == nil && address == "" {
		return "", errors.New("LISTEN_ADDR is not set, so there is nothing to ask. Give the bot and this check the same one, such as :8080")
	}
	return address, err
}

// Usage lists the settings, one a line.
func Usage(w io.Writer) error {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	err := envconfig.Usagef("", &environment{}, table, "{{range .}}  {{usage_key .}}\t{{usage_description .}}\n{{end}}")
	return errors.Join(err, table.Flush())
}

// clean removes what editors and env files leave round a value.
func clean(value string) string {
	return strings.Trim(value, " \t\r\n\"'\u00a0\ufeff“”‘’")
}
