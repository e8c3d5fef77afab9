package config

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log/slog"
	"net"
	"net/url"
	"os"
	"regexp"
	"strconv"
	"strings"
)

const whereToGetAToken = "Get one at https://discord.com/developers/applications: your application, Bot, Reset Token"

func parseToken(token, file string) (Secret, error) {
	name := "DISCORD_TOKEN"
	switch {
	case token != "" && file != "":
		return "", errors.New("DISCORD_TOKEN and DISCORD_TOKEN_FILE are both set: keep one")
	case token == "" && file == "":
		return "", errors.New("DISCORD_TOKEN is not set. " + whereToGetAToken + `. To try the commands without one, run "referee console"` + aboutEnvFile())
	case file != "":
		content, err := readStart(file)
		if err != nil {
			if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
				err = pathErr.Err
			}
			return "", fmt.Errorf("DISCORD_TOKEN_FILE cannot be read: %w", err)
		}
		name, token = "DISCORD_TOKEN_FILE", clean(content)
	}
	if len(token) > 4 && strings.EqualFold(token[:4], "Bot ") {
		token = clean(token[4:])
	}
	if token == "" || strings.ContainsFunc(token, func(r rune) bool { return r <= ' ' || r > '~' }) {
		return "", errors.New(name + " does not hold a token, which is one word of plain characters. " + whereToGetAToken)
	}
	return Secret(token), nil
}

// aboutEnvFile is for a host who has put the token in a .env file, and runs the program without Docker.
func aboutEnvFile() string {
	if _, err := os.Stat(".env"); err != nil {
		return ""
	}
	return `. This folder has a .env file, but only Docker reads it, and "go run" does not: use "docker compose up", or set DISCORD_TOKEN in the shell`
}

// readStart reads more than any token needs, and no more, in case the path names something endless.
func readStart(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	content, err := io.ReadAll(io.LimitReader(file, 4096))
	return string(content), err
}

func parseGuildID(id string) (string, error) {
	if _, err := strconv.ParseUint(id, 10, 64); id != "" && err != nil {
		return "", errors.New("DISCORD_GUILD_ID must be a server's id, which is all digits: turn on Developer Mode in Discord, right-click the server and choose Copy Server ID")
	}
	return id, nil
}

func parseTransport(name string) (Transport, error) {
	transport := cmp.Or(Transport(strings.ToLower(name)), Gateway)
	if transport != Gateway && transport != HTTP {
		return "", errors.New("DISCORD_TRANSPORT must be gateway or http")
	}
	return transport, nil
}

var apiVersion = regexp.MustCompile(`/v\d+$`)

func parseAPIURL(text string) (*url.URL, error) {
	u, err := url.Parse(cmp.Or(text, "https://discord.com/api"))
	if err != nil || !isPlainWebAddress(u) {
		return nil, errors.New("DISCORD_API_URL must be an http or https address with no password or query, such as https://discord.com/api")
	}
	u.Path = apiVersion.ReplaceAllString(strings.TrimRight(u.Path, "/"), "")
	return u, nil
}

func isPlainWebAddress(u *url.URL) bool {
	isWeb := u.Scheme == "http" || u.Scheme == "https"
	hasExtras := u.User != nil || u.RawQuery != "" || u.Fragment != ""
	return isWeb && u.Hostname() != "" && !hasExtras
}

func parseListenAddr(address string, transport Transport) (string, error) {
	if address == "" && transport == HTTP {
		return ":8080", nil
	}
	return parseAddr("LISTEN_ADDR", address)
}

func parseAddr(setting, address string) (string, error) {
	switch {
	case address == "":
		return "", nil
	case !strings.Contains(address, ":"):
		address = ":" + address
	}
	_, port, err := net.SplitHostPort(address)
	if err == nil {
		_, err = strconv.ParseUint(port, 10, 16)
	}
	if err != nil {
		return "", errors.New(setting + " must be a port with or without a host, such as :8080 or 127.0.0.1:8080")
	}
	return address, nil
}

func parseLogLevel(name string) (level slog.Level, err error) {
	if strings.EqualFold(name, "warning") {
		name = "warn"
	}
	if level.UnmarshalText([]byte(cmp.Or(name, "info"))) != nil {
		return 0, errors.New("LOG_LEVEL must be debug, info, warn or error")
	}
	return level, nil
}

func parseLogFormat(name string) (json bool, err error) {
	switch strings.ToLower(name) {
	case "", "text":
		return false, nil
	case "json":
		return true, nil
	}
	return false, errors.New("LOG_FORMAT must be text or json")
}
