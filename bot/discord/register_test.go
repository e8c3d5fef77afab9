package discord

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"referee/bot/discord/discordtest"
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

const (
	entryPoint = `{"name":"launch","description":"Start","type":4,"handler":2}`
	bookmark   = `{"name":"help","description":"Mark","type":3}`
	play       = `{"name":"play","description":"Play","type":1,"name_localizations":{"de":"spielen"}}`
	theirRoll  = `{"id":"1","name":"roll","description":"Call the roll","type":1}`
)

var earlierRelease = []string{`{"name":"football","description":"Old"}`, `{"name":"draws","description":"Old"}`, `{"name":"roll","description":"Old"}`}

func TestOtherProgramsKeepTheirCommandsAndTheirInteractions(t *testing.T) {
	t.Parallel()
	others := []string{entryPoint, bookmark, play}
	r := newRig(t, discordtest.Settings{Global: slices.Concat(earlierRelease, others)}).start()
	r.awaitReadiness(http.StatusOK)
	if sent := string(r.Commands()); !strings.Contains(sent, strings.Join(others, ",")) || strings.Contains(sent, "Old") {
		t.Errorf("registered %s", sent)
	}
	inMenu := discordtest.Command("help", nil)
	inMenu["data"].(map[string]any)["type"] = 3
	for _, theirs := range []discordtest.Interaction{discordtest.Command("play", nil), discordtest.Typing("play", "song", "a"), discordtest.Press("pause"), inMenu} {
		r.Send(theirs)
	}
	wantTitle(t, r.Ask(football()), footballTitle)
	if err := r.stop(); err != nil || r.Calls(discordtest.Callback) != 1 {
		t.Errorf("stopped with %v after %d answers", err, r.Calls(discordtest.Callback))
	}
	if logged := strings.Count(r.log.String(), `DEBUG msg="ignored an interaction"`); logged != 4 {
		t.Errorf("%d of 4 were logged", logged)
	}
}

func TestAFirstStartTakesNoOtherProgramsName(t *testing.T) {
	t.Parallel()
	type start struct {
		settings discordtest.Settings
		guild    string
	}
	together(t, map[string]start{
		"global":                      {discordtest.Settings{Global: []string{theirRoll}}, ""},
		"in the server":               {discordtest.Settings{InGuild: []string{theirRoll}}, "500"},
		"global, and a server is set": {discordtest.Settings{Global: []string{theirRoll}}, "500"},
	}, func(t *testing.T, s start) {
		r := newRig(t, s.settings)
		r.cfg.GuildID = s.guild
		if err := r.start().wait(); !errors.Is(err, ErrNameTaken) || !strings.Contains(err.Error(), "/roll") || r.Commands() != nil {
			t.Errorf("ended with %v, and registered %s", err, r.Commands())
		}
	})
}

func TestCommandsThatWillShowTwiceAreLogged(t *testing.T) {
	t.Parallel()
	r := newRig(t, discordtest.Settings{Global: earlierRelease})
	r.cfg.GuildID = "500"
	r.start().log.Await("WARN.*show twice")
}

func TestReadinessFollowsTheEndpointURL(t *testing.T) {
	t.Parallel()
	r := newRig(t, discordtest.Settings{})
	r.timing.portal = 10 * time.Millisecond
	r.start().awaitReadiness(http.StatusOK)
	r.SetEndpointURL("https://bot.example/interactions")
	r.awaitReadiness(http.StatusServiceUnavailable)
	r.SetEndpointURL("")
	r.awaitReadiness(http.StatusOK)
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

func TestAPublicBotIsLogged(t *testing.T) {
	t.Parallel()
	for _, isPublic := range []bool{false, true} {
		r := newRig(t, discordtest.Settings{Public: isPublic}).start()
		r.log.Await("commands registered")
		if strings.Contains(r.log.String(), "Public Bot is on") != isPublic {
			t.Errorf("Public Bot is %v, and the log is\n%s", isPublic, r.log)
		}
	}
}

// watching starts a bot that lists its commands all the time.
func watching(t *testing.T, guild string) *rig {
	r := newRig(t, discordtest.Settings{})
	r.timing.portal, r.cfg.GuildID = 5*time.Millisecond, guild
	r.start().log.Await("commands registered")
	return r
}

// awaitLooks waits until the bot has listed its commands a few more times.
func (r *rig) awaitLooks() {
	enough := r.Calls(discordtest.List) + 3
	discordtest.Await(r.t, "more looks", func() bool { return r.Calls(discordtest.List) >= enough })
}

func TestCommandsThatVanishArePutBackButNotTwiceRunning(t *testing.T) {
	t.Parallel()
	r := watching(t, "")
	r.awaitLooks()
	r.Overwrite(play)
	r.log.Await("WARN.*were put back")
	if sent := string(r.Commands()); !strings.Contains(sent, play) || !strings.Contains(sent, `"football"`) {
		t.Errorf("registered %s", sent)
	}
	r.Overwrite(play)
	r.awaitLooks()
	if warnings := strings.Count(r.log.String(), "removed again"); warnings != 1 || r.Calls(discordtest.Register) != 2 {
		t.Errorf("got %d warnings and %d overwrites, want 1 and 2", warnings, r.Calls(discordtest.Register))
	}
}

func TestANameThatAnotherProgramHasTakenIsLeftToIt(t *testing.T) {
	t.Parallel()
	r := watching(t, "")
	r.Overwrite(theirRoll)
	r.log.Await("WARN.*has a /roll command")
	r.Connection()
	r.Send(discordtest.Command("roll", nil))
	r.log.Await("ignored an interaction")
	wantTitle(t, r.Ask(discordtest.Press("roll|dice=3d1")), "Rolled 3")
	if r.Calls(discordtest.Register) != 1 {
		t.Error("the bot overwrote the other program's command")
	}
}

func TestAKickIsLoggedAndMendedByAnInvite(t *testing.T) {
	t.Parallel()
	r := watching(t, "500")
	r.Divert(discordtest.ListGuild, discordtest.Respond(http.StatusForbidden, `{"code": 50001}`), discordtest.Respond(http.StatusOK, "[]"))
	r.log.Await(`(?s)WARN.*not in the server.*authorize\?client_id=.*were put back`)
}

func TestOneCommandThatIsDeletedComesBack(t *testing.T) {
	t.Parallel()
	r := watching(t, "")
	r.Overwrite(`{"name":"roll","description":"Roll any dice, and see how lucky that was"}`)
	r.log.Await("were put back")
}
