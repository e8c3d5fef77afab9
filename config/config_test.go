package config

import (
	"encoding/json"
	"fmt"
	"log/slog"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

const token = "abc.def.ghi"

var names = []string{
	"DISCORD_TOKEN", "DISCORD_TOKEN_FILE", "DISCORD_GUILD_ID", "DISCORD_TRANSPORT",
	"DISCORD_API_URL", "LISTEN_ADDR", "METRICS_ADDR", "LOG_LEVEL", "LOG_FORMAT",
}

type settings map[string]string

func (s settings) apply(t *testing.T) {
	for _, name := range names {
		t.Setenv(name, s[name])
	}
}

func tokenFile(t *testing.T, content string) string {
	path := filepath.Join(t.TempDir(), "token")
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestLoad(t *testing.T) {
	defaults := Config{Token: token, Transport: Gateway, APIURL: &url.URL{Scheme: "https", Host: "discord.com", Path: "/api"}}
	for name, c := range map[string]struct {
		given settings
		want  Config
	}{
		"token alone": {settings{"DISCORD_TOKEN": token}, defaults},
		"pasted":      {settings{"DISCORD_TOKEN": ` "bot ` + token + "\"\r", "LOG_LEVEL": `""`}, defaults},
		"from a file": {settings{"DISCORD_TOKEN_FILE": tokenFile(t, "\ufeff"+token+"\r\n")}, defaults},
		"everything": {
			settings{
				"DISCORD_TOKEN": token, "DISCORD_GUILD_ID": "'12'", "DISCORD_TRANSPORT": "HTTP",
				"DISCORD_API_URL": "http://127.0.0.1:9/api/v10/", "LOG_LEVEL": "Debug", "LOG_FORMAT": "JSON ", "METRICS_ADDR": "9090",
			},
			Config{token, "12", HTTP, &url.URL{Scheme: "http", Host: "127.0.0.1:9", Path: "/api"}, ":8080", ":9090", slog.LevelDebug, true},
		},
	} {
		c.given.apply(t)
		got, err := Load()
		if diff := cmp.Diff(c.want, got); err != nil || diff != "" {
			t.Errorf("%s: %v\n%s", name, err, diff)
		}
	}
}

func TestEveryBadSettingIsNamedAndNoneIsQuoted(t *testing.T) {
	given := settings{}
	for _, name := range names {
		given[name] = token
	}
	given.apply(t)
	_, err := Load()
	for _, name := range names {
		if err == nil || !strings.Contains(err.Error(), name) || strings.Contains(err.Error(), token) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestTokenErrors(t *testing.T) {
	for want, given := range map[string]settings{
		"referee console":                   {},
		"DISCORD_TOKEN does not hold":       {"DISCORD_TOKEN": token + " " + token},
		"DISCORD_TOKEN_FILE does not hold":  {"DISCORD_TOKEN_FILE": tokenFile(t, "\n")},
		"DISCORD_TOKEN_FILE cannot be read": {"DISCORD_TOKEN_FILE": token},
	} {
		given.apply(t)
		if _, err := Load(); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), token) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestLoadListenAddrNeedsNoToken(t *testing.T) {
	for want, given := range map[string]settings{
		":9000": {"LISTEN_ADDR": "9000"},
		":8080": {"DISCORD_TRANSPORT": "http"},
		"":      {},
	} {
		given.apply(t)
		if got, err := LoadListenAddr(); got != want || (err != nil) != (want == "") {
			t.Errorf("%v: got %q, %v", given, got, err)
		}
	}
}

func TestSecretStaysHidden(t *testing.T) {
	c := Config{Token: token}
	encoded, err := json.Marshal(c)
	if shown := fmt.Sprintf("%v %#v %q %s", c, c, c.Token, encoded); err != nil || strings.Contains(shown, token) {
		t.Errorf("got %s, %v", shown, err)
	}
}

// FuzzLoad pastes a secret into every setting. Whatever else is in there, no error may repeat it.
func FuzzLoad(f *testing.F) {
	f.Add("", "")
	f.Add(`"http://user:`, "@host:99999/%zz")
	f.Fuzz(func(t *testing.T, before, after string) {
		const secret = "s3cr3t.t0k3n"
		value := strings.ReplaceAll(before+secret+after, "\x00", "")
		for _, name := range names {
			t.Setenv(name, value)
		}
		if _, err := Load(); err == nil || strings.Contains(err.Error(), secret) {
			t.Errorf("%q: got %v", value, err)
		}
	})
}

func TestAMissingTokenMentionsAnEnvFileBesideIt(t *testing.T) {
	t.Chdir(t.TempDir())
	if _, err := parseToken("", ""); strings.Contains(err.Error(), ".env") {
		t.Errorf("with no such file: %v", err)
	}
	if err := os.WriteFile(".env", nil, 0o600); err != nil {
		t.Fatal(err)
	}
	if _, err := parseToken("", ""); !strings.Contains(err.Error(), "only Docker reads it") {
		t.Errorf("beside one: %v", err)
	}
}
