package discord

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"referee/bot/internal/discordtest"
	"referee/config"
)

func TestRegistration(t *testing.T) {
	t.Parallel()
	type setting struct {
		userInstalls bool
		guild        string
		route        discordtest.Route
		want         string
	}
	together(t, map[string]setting{
		"global":        {false, "", discordtest.Register, "[0] [0 1]"},
		"user installs": {true, "", discordtest.Register, "[0 1] [0 1 2]"},
		"one server":    {true, "500", discordtest.RegisterGuild, "[] []"},
	}, func(t *testing.T, s setting) {
		r := newRig(t, discordtest.Settings{UserInstalls: s.userInstalls})
		r.cfg.GuildID = s.guild
		r.start().awaitReadiness(http.StatusOK)
		var commands []struct {
			Name             string
			IntegrationTypes []int `json:"integration_types"`
			Contexts         []int
			Options          []struct {
				Name     string
				Required bool
				Min      json.Number `json:"min_value"`
				Max      json.Number `json:"max_value"`
			}
		}
		if err := json.Unmarshal(r.Commands(), &commands); err != nil {
			t.Fatal(err)
		}
		c := commands[0]
		if got, want := fmt.Sprint(c.Name, c.Options[0], c.IntegrationTypes, c.Contexts), "football{them true 0 1000000000} "+s.want; got != want {
			t.Errorf("got %s, want %s", got, want)
		}
		if err := r.stop(); err != nil || r.Calls(s.route) != 1 {
			t.Errorf("stopped with %v after %d registrations", err, r.Calls(s.route))
		}
	})
}

func TestAServerOutOfReachIsExplained(t *testing.T) {
	t.Parallel()
	r := newRig(t, discordtest.Settings{})
	r.cfg.GuildID = "500"
	r.Divert(discordtest.RegisterGuild, discordtest.Respond(http.StatusForbidden, `{"code": 50001}`))
	r.start().log.Await(`WARN.*DISCORD_GUILD_ID.*authorize\?client_id=` + discordtest.AppID)
	r.awaitReadiness(http.StatusOK) // once the bot has been added
}

func TestTransportAndPortalMustAgree(t *testing.T) {
	t.Parallel()
	for _, transport := range []config.Transport{config.Gateway, config.HTTP} {
		for _, portal := range []string{"", "https://bot.example/interactions"} {
			r := newRig(t, discordtest.Settings{EndpointURL: portal})
			r.cfg.Transport = transport
			r.start().log.Await("commands registered")
			r.signal()
			if warned := strings.Contains(r.log.String(), "Interactions Endpoint URL"); warned == ((transport == config.HTTP) == (portal != "")) {
				t.Errorf("%s with the portal set to %q: warned is %v", transport, portal, warned)
			}
		}
	}
}

func TestAnEntryPointCommandIsKept(t *testing.T) {
	t.Parallel()
	r := newRig(t, discordtest.Settings{EntryPoint: true}).start()
	r.awaitReadiness(http.StatusOK)
	if sent := string(r.Commands()); !strings.Contains(sent, discordtest.EntryPoint) || strings.Contains(sent, "retired") {
		t.Errorf("registered %s", sent)
	}
}

func TestARefusedRegistrationIsExplained(t *testing.T) {
	t.Parallel()
	r := newRig(t, discordtest.Settings{})
	r.Divert(discordtest.Register,
		discordtest.Respond(http.StatusBadRequest, `{"code": 30034}`),
		discordtest.Respond(http.StatusBadRequest, `{"code": 99999, "message": "Not for `+discordtest.Token+`"}`))
	err := r.start().wait()
	if err == nil || !strings.Contains(err.Error(), "waiting will not help: Not for [token]") || !strings.Contains(r.log.String(), "200 new commands") {
		t.Errorf("ended with %v", err)
	}
}

func TestTheUserInstallLinkIsLoggedWhereThatIsOn(t *testing.T) {
	t.Parallel()
	for _, on := range []bool{false, true} {
		r := newRig(t, discordtest.Settings{UserInstalls: on}).start()
		r.log.Await("commands registered")
		if strings.Contains(r.log.String(), "integration_type=1&scope=applications.commands") != on {
			t.Errorf("user installs are %v, and the log is\n%s", on, r.log)
		}
	}
}
