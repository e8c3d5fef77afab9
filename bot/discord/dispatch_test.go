package discord

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"referee/bot/commands"
	"referee/bot/discord/discordtest"
	"referee/bot/discord/rest"
	"referee/bot/slash"
	"referee/config"
)

func TestRulesMenu(t *testing.T) {
	t.Parallel()
	r := started(t)
	menu := r.Ask(discordtest.Command("football", discordtest.Options{"them": 40, "us": 28}).InDirectMessage()).Control().CustomID
	own, other := r.Ask(discordtest.Press(menu, "nfl")), r.Ask(discordtest.Press(menu, "nfl").By("1500"))
	wantTitle(t, own, footballTitle)
	wantTitle(t, other, footballTitle)
	if own.Type != 7 || own.Private() || other.Type != 4 || !other.Private() {
		t.Errorf("the asker got %+v, and another member %+v", own, other)
	}
}

func TestTwoReadingsAreAPrivateChoice(t *testing.T) {
	t.Parallel()
	r := started(t)
	choice := r.Ask(discordtest.Command("roll", discordtest.Options{"dice": "a 1 with two d1s", "times": 3}))
	picked := r.Ask(discordtest.Press(choice.Control().CustomID, "at least one 1 with two d1s"))
	wantTitle(t, choice, "Which do you mean?")
	wantTitle(t, picked, "Passed 3 of 3 rolls")
	if !choice.Private() || picked.Private() {
		t.Errorf("got the choice %+v, and then %+v", choice, picked)
	}
	r.log.Await(`command=roll outcome=refused`)
}

func TestRepliesMentionCommandsAndMembers(t *testing.T) {
	t.Parallel()
	r := started(t)
	r.awaitReadiness(http.StatusOK)
	if use := r.Ask(discordtest.Command("help", nil)).Embed().Fields[0].Value; !strings.HasPrefix(use, fmt.Sprintf("</football:%d>", discordtest.FirstCommandID)) {
		t.Errorf("/help has %q", use)
	}
	if roll := r.Ask(discordtest.Press("roll|dice=1d6").By("1500")).Content; roll != "<@1500> rolled `1d6`" {
		t.Errorf("Roll again gave %q", roll)
	}
}

func TestTypingGetsSuggestions(t *testing.T) {
	t.Parallel()
	r := started(t)
	r.awaitReadiness(http.StatusOK)
	if got := r.Ask(discordtest.Typing("roll", "dice", "catan")).Choices; len(got) != 3 || got[0].Value != "Catan: a 6 or an 8" {
		t.Errorf("got %v", got)
	}
	for _, i := range []discordtest.Interaction{
		discordtest.Typing("odds", "dice", strings.Repeat("1+", 60)+"1"), discordtest.Typing("league", "team", "a"), discordtest.Typing("gone", "dice", "a"),
	} {
		if got := r.Ask(i).Choices; len(got) != 0 {
			t.Errorf("got %v", got)
		}
	}
	r.log.Await(`level=DEBUG msg=command command=roll outcome=suggested`)
	if got := strings.Count(string(r.Commands()), `"autocomplete":true`); got != 2 {
		t.Errorf("%d options are registered for suggestions", got)
	}
}

func TestThrowFallsTheSameOnAnyReplica(t *testing.T) {
	t.Parallel()
	first, second := started(t), started(t)
	button := first.Ask(discordtest.Command("dice", discordtest.Options{"challenge": "high", "robot": 3})).Control().CustomID
	throw := first.Ask(discordtest.Press(button))
	if throw.Type != 7 || !strings.HasPrefix(throw.Embed().Title, "You threw") || len(throw.Controls()) != 1 || throw.Control().Label != "Play again" {
		t.Errorf("want the message replaced and Play again in place of Throw, got %+v", throw)
	}
	wantTitle(t, second.Ask(discordtest.Press(button)), throw.Embed().Title)
	if other := second.Ask(discordtest.Press(button).By("1500")); !other.Private() || other.Type != 4 {
		t.Errorf("another member got %+v", other)
	}
}

func TestNoMemberCanForeseeAThrow(t *testing.T) {
	seed := func(token config.Secret, message string) [32]byte {
		return (&dispatcher{server: &server{cfg: config.Config{Token: token}}}).seed(message)
	}
	if seed("one", "9000") == seed("another", "9000") || seed("one", "9000") == seed("one", "9001") {
		t.Error("the seed must depend on both the bot's token and the message")
	}
}

func TestARefusedReplyGetsOnePlainMessage(t *testing.T) {
	t.Parallel()
	const invalid = `{"code":50035,"errors":{"data":{"embeds":{"0":{"title":{"_errors":[{"code":"TOO_LONG","message":"a member's secret"}]}}}}}}`
	type refusal struct{ body, told, logged string }
	together(t, map[string]refusal{
		"AutoMod":         {`{"code":200000}`, "AutoMod", "AutoMod"},
		"a locked thread": {`{"code":160005}`, "thread is locked", "160005"},
		"not valid":       {invalid, "in the log", `data\.embeds\.0\.title TOO_LONG`},
	}, func(t *testing.T, want refusal) {
		r := started(t)
		r.Divert(discordtest.Callback, discordtest.Respond(http.StatusBadRequest, want.body))
		if reply := r.Ask(football()); !reply.Private() || !strings.Contains(reply.Embed().Description, want.told) {
			t.Errorf("got %+v", reply)
		}
		if r.log.Await(want.logged); strings.Contains(r.log.String(), "secret") {
			t.Error("a member's text is in the log")
		}
	})
}

func TestALateUploadIsDeferred(t *testing.T) {
	t.Parallel()
	r := newRig(t, discordtest.Settings{})
	r.timing.deferUpload = 0
	if plain, chart := r.start().Ask(football()), r.Ask(discordtest.Command("odds", discordtest.Options{"dice": "2d6"})); plain.Type != 4 || chart.Type != 5 {
		t.Errorf("the first responses have types %d and %d", plain.Type, chart.Type)
	}
}

func TestALeagueThatMayBeHiddenSaysToDownloadIt(t *testing.T) {
	t.Parallel()
	r := started(t)
	for install, warned := range map[string]bool{"0": false, "1": true} {
		i := discordtest.Command("league", discordtest.Options{"file": r.Attach("Ants 1-0 Bees")})
		i["authorizing_integration_owners"] = map[string]string{install: "1400"}
		if text := r.Ask(i).Embed().Description; strings.Contains(text, "download season.txt") != warned {
			t.Errorf("install %s gave\n%s", install, text)
		}
	}
}

func TestTheUnexpectedGetsAPrivateReply(t *testing.T) {
	t.Parallel()
	r := newRig(t, discordtest.Settings{})
	r.work = func(_ context.Context, req *slash.Request) (slash.Reply, error) {
		if req.Values["n"] == "" {
			panic("a member's secret")
		}
		return slash.Reply{}, errors.New("a fault")
	}
	r.start().awaitReadiness(http.StatusOK)
	undecodable := football()
	undecodable["data"] = "text"
	for name, i := range map[string]discordtest.Interaction{
		"a panic":            discordtest.Command("work", nil),
		"an error":           discordtest.Command("work", discordtest.Options{"n": 1}),
		"an old command":     discordtest.Command("cricket", nil),
		"a missing option":   discordtest.Command("football", discordtest.Options{"them": 1}),
		"text for a number":  discordtest.Command("football", discordtest.Options{"them": "many", "us": 1}),
		"a number past it":   discordtest.Command("football", discordtest.Options{"them": -1, "us": 1}),
		"an old button":      discordtest.Press("cricket|runs=4"),
		"a button altered":   discordtest.Press("dice|by=1400|challenge=high|robot=99"),
		"a choice not there": discordtest.Press("football|by=1400|them=1|us=1|rules=", "nba"),
		"broken data":        undecodable,
	} {
		if reply := r.Ask(i); !reply.Private() || reply.Type != 4 {
			t.Errorf("%s: got %+v", name, reply)
		}
	}
	wantTitle(t, r.Ask(football()), footballTitle)
	if log := r.log.String(); !strings.Contains(log, "panic with a string") || strings.Contains(log, "secret") {
		t.Error("want the panic in the log, without its text")
	}
}

func TestRetries(t *testing.T) {
	t.Parallel()
	status := func(code int) http.HandlerFunc { return discordtest.Respond(code, "") }
	type trial struct {
		faults  []http.HandlerFunc
		tries   int
		outcome outcome
	}
	together(t, map[string]trial{
		"5xx and a hang-up": {[]http.HandlerFunc{status(500), discordtest.HangUp, status(503)}, 4, answered},
		"429 as HTML":       {[]http.HandlerFunc{discordtest.Respond(429, "<html>")}, 2, answered},
		"without end":       {slices.Repeat([]http.HandlerFunc{status(502)}, 9), 4, undelivered},
		"429 for too long":  {[]http.HandlerFunc{discordtest.Respond(429, `{"retry_after": 600}`)}, 1, undelivered},
		"400":               {[]http.HandlerFunc{status(400)}, 2, undelivered},
		"an old replay":     {[]http.HandlerFunc{discordtest.Respond(404, `{"code": 10062}`)}, 1, expired},
		"a second copy":     {[]http.HandlerFunc{discordtest.Respond(400, `{"code": 40060}`)}, 1, duplicate},
	}, func(t *testing.T, want trial) {
		r := started(t)
		r.Divert(discordtest.Callback, want.faults...)
		r.Connection()
		r.Send(discordtest.Command("odds", discordtest.Options{"dice": "2d6"})) // each try must carry the chart
		if want.outcome == duplicate {
			r.log.Await("a second copy of the bot")
		}
		if got := r.log.Await(`outcome=(\w+)`); outcome(got) != want.outcome || r.Calls(discordtest.Callback) != want.tries {
			t.Errorf("%s after %d tries, want %s after %d", got, r.Calls(discordtest.Callback), want.outcome, want.tries)
		}
	})
}

func TestAReplyThatArrivedUnconfirmedCounts(t *testing.T) {
	t.Parallel()
	r := started(t)
	r.Divert(discordtest.Callback, r.Mislay)
	wantTitle(t, r.Ask(football()), footballTitle)
	if got := r.log.Await(`outcome=(\w+)`); outcome(got) != answered {
		t.Errorf("logged as %s", got)
	}
}

func TestSlowWorkIsDeferred(t *testing.T) {
	t.Parallel()
	type slow struct {
		interaction discordtest.Interaction
		reply       slash.Reply
		deferral    int
		then        []discordtest.Route
	}
	together(t, map[string]slow{
		"an answer": {discordtest.Command("work", nil), slash.Reply{}, 5, []discordtest.Route{discordtest.Edit}},
		"a refusal": {discordtest.Command("work", nil), slash.Reply{Private: true}, 5, []discordtest.Route{discordtest.Delete, discordtest.FollowUp}},
		"an update": {discordtest.Press("work|n=1"), slash.Reply{Replace: true}, 6, []discordtest.Route{discordtest.Edit}},
		"a press":   {discordtest.Press("work|n=1"), slash.Reply{}, 6, []discordtest.Route{discordtest.FollowUp}},
	}, func(t *testing.T, want slow) {
		r, release := newRig(t, discordtest.Settings{}), make(chan struct{})
		r.timing.deferAfter, want.reply.Title = time.Millisecond, "Done"
		r.work = func(context.Context, *slash.Request) (slash.Reply, error) {
			<-release
			return want.reply, nil
		}
		r.start().Connection()
		exchange := r.Send(want.interaction)
		last := exchange.Next()
		close(release)
		if last.Type != want.deferral {
			t.Errorf("deferred with type %d", last.Type)
		}
		for _, route := range want.then {
			if last = exchange.Next(); last.Route != route {
				t.Errorf("got %s, want %s", last.Route, route)
			}
		}
		wantTitle(t, last, "Done")
		if last.Private() != want.reply.Private {
			t.Errorf("private is %v", last.Private())
		}
	})
}

func TestADeferralThatIsNotConfirmedIsStillFilled(t *testing.T) {
	t.Parallel()
	r, taken := newRig(t, discordtest.Settings{}), make(chan struct{})
	r.timing.deferAfter, r.timing.expiry, r.timing.confirm = time.Millisecond, 2*time.Second, 0
	r.work = func(context.Context, *slash.Request) (slash.Reply, error) {
		<-taken
		return slash.Reply{Title: "Done"}, nil
	}
	r.Divert(discordtest.Callback, r.TakeSilently)
	r.start().Connection()
	exchange := r.Send(discordtest.Command("work", nil))
	exchange.Next()
	close(taken)
	wantTitle(t, exchange.Next(), "Done")
}

func TestACallThatWaitedTooLongIsDropped(t *testing.T) {
	t.Parallel()
	r := newRig(t, discordtest.Settings{})
	r.timing.expiry = 0
	r.start().Connection()
	r.Send(football())
	if got := r.log.Await(`outcome=(\w+)`); outcome(got) != dropped || r.Calls(discordtest.Callback) > 0 {
		t.Errorf("logged as %s", got)
	}
}

func TestWorkWithNoTurnOrNoTimeIsBusy(t *testing.T) {
	t.Parallel()
	together(t, map[string]error{"no turn": slash.ErrBusy, "no time": context.DeadlineExceeded}, func(t *testing.T, cause error) {
		r := newRig(t, discordtest.Settings{})
		r.work = func(context.Context, *slash.Request) (slash.Reply, error) { return slash.Reply{}, cause }
		reply := r.start().Ask(discordtest.Command("work", nil))
		if got := r.log.Await(`outcome=(\w+)`); outcome(got) != busy || !reply.Private() || reply.Embed().Title != "Try again in a moment" {
			t.Errorf("logged as %s, with the reply %+v", got, reply)
		}
	})
}

func TestSlowWorkHoldsUpNoOther(t *testing.T) {
	t.Parallel()
	r, release := newRig(t, discordtest.Settings{}), make(chan struct{})
	defer close(release)
	r.work = func(context.Context, *slash.Request) (slash.Reply, error) {
		<-release
		return slash.Reply{Title: "Done"}, nil
	}
	r.start().Connection()
	for range 36 {
		r.Send(discordtest.Command("work", nil))
	}
	wantTitle(t, r.Ask(football()), footballTitle)
}

// The loopback Discord fails the test at any reply that is over a limit.
func TestTheLargestRepliesFit(t *testing.T) {
	t.Parallel()
	r := started(t)
	for _, dice := range []string{"1000d1000", "1000d6r1!min2dl500", "500d1000000 vs 500d1000000 # " + strings.Repeat("*_😀", 56), strings.Repeat("9d6*1+", 33) + "1"} {
		reply := r.Ask(discordtest.Command("roll", discordtest.Options{"dice": dice, "times": 20}))
		if totals := strings.Count(reply.Embed().Description, " = **"); totals != 20*(1+strings.Count(dice, "vs")) {
			t.Errorf("%s shows %d totals:\n%s", dice, totals, reply.Embed().Description)
		}
		if fits := len(dice) <= 80; fits != (reply.Control().Label == "Roll again") {
			t.Errorf("%s has the button %+v", dice, reply.Control())
		}
	}
	var ten []string
	for i := range 10 {
		ten = append(ten, fmt.Sprintf("100d1000000 # *_😀%d", i))
	}
	several := r.Ask(discordtest.Command("roll", discordtest.Options{"dice": strings.Join(ten, ";"), "times": 2}))
	if strings.Count(several.Embed().Description, " = **") != 20 || len(several.Controls()) != 10 {
		t.Errorf("ten rolls gave %+v", several.Message)
	}
	var table strings.Builder
	for i := range 40 {
		fmt.Fprintf(&table, "\"x``` @everyone %s no%d\" 0\n", strings.Repeat("😀*", 90), i)
	}
	reply := r.Ask(discordtest.Command("league", discordtest.Options{"file": r.Attach(table.String()), "legs": 2, "team": "no39", "assume": "checked"}))
	if text := reply.Embed().Description; strings.Count(text, "```") != 2 || strings.Count(text, "…no") < 40 || !strings.Contains(text, "Read 40 teams") {
		t.Errorf("the table is\n%s", text)
	}
}

func TestWhatIsKnownToBePrivateIsDeferredPrivately(t *testing.T) {
	t.Parallel()
	r, release := newRig(t, discordtest.Settings{}), make(chan struct{})
	r.timing.deferAfter = time.Millisecond
	r.work = func(context.Context, *slash.Request) (slash.Reply, error) {
		<-release
		return slash.Reply{Title: "A secret"}, nil
	}
	r.start().Connection()
	secret := r.Send(discordtest.Command("work", discordtest.Options{"n": secretWork}))
	first := secret.Next()
	close(release)
	if then := secret.Next(); first.Type != 5 || !first.Private() || then.Route != discordtest.Edit {
		t.Errorf("got %+v, and then %s", first, then.Route)
	}
	roll, _ := commands.All().Find("roll")
	if !roll.IsPrivate(&slash.Request{Values: slash.Values{"show": "me"}}) {
		t.Error("/roll show:me is not known to be private")
	}
}

func TestALateRefusalNeverFillsAPublicPlaceholder(t *testing.T) {
	t.Parallel()
	r, release := newRig(t, discordtest.Settings{}), make(chan struct{})
	r.timing.deferAfter = time.Millisecond
	r.work = func(context.Context, *slash.Request) (slash.Reply, error) {
		<-release
		return slash.Reply{Title: "A secret", Private: true}, nil
	}
	r.Divert(discordtest.Delete, discordtest.Respond(http.StatusForbidden, ""))
	r.start().Connection()
	exchange := r.Send(discordtest.Command("work", nil))
	exchange.Next()
	close(release)
	wantTitle(t, exchange.Next(), "Answered privately")
	if last := exchange.Next(); last.Route != discordtest.FollowUp || !last.Private() {
		t.Errorf("got %+v", last)
	}
}

func TestARefusedDeferralEndsTheWork(t *testing.T) {
	t.Parallel()
	r := newRig(t, discordtest.Settings{})
	r.timing.deferAfter = time.Millisecond
	r.work = func(ctx context.Context, _ *slash.Request) (slash.Reply, error) {
		<-ctx.Done()
		return slash.Reply{}, ctx.Err()
	}
	r.Divert(discordtest.Callback, discordtest.Respond(http.StatusBadRequest, `{"code": 40060}`))
	r.start().Connection()
	r.Send(discordtest.Command("work", nil))
	r.log.Await("outcome=duplicate")
}

func TestAnInteractionsTokenIsScrubbedFromErrors(t *testing.T) {
	var log strings.Builder
	d := &dispatcher{server: &server{log: slog.New(slog.NewTextHandler(&log, nil)), metrics: newMetrics()}}
	c := &call{Interaction: Interaction{Token: "its-secret"}}
	leak := errors.New("at /webhooks/its-secret")
	d.record(c, answered, leak)
	d.explain(t.Context(), c, leak)
	d.explain(t.Context(), c, errors.Join(rest.ErrDownload, leak))
	if strings.Count(log.String(), "/webhooks/[token]") != 3 || strings.Contains(log.String(), "its-secret") {
		t.Errorf("the log is\n%s", &log)
	}
}

func TestAPickMayHaveAType(t *testing.T) {
	t.Parallel()
	pick := discordtest.Press("football|them=40|us=28|rules=", "nfl")
	pick["data"].(map[string]any)["type"] = 3
	wantTitle(t, started(t).Ask(pick), footballTitle)
}

func TestARefusedUploadLosesOnlyTheFile(t *testing.T) {
	t.Parallel()
	r := started(t)
	ask := func(i discordtest.Interaction, uploads int) discordtest.Response {
		r.Divert(discordtest.Callback, slices.Repeat([]http.HandlerFunc{discordtest.Respond(http.StatusForbidden, `{"code": 400001}`)}, uploads)...)
		reply := r.Ask(i)
		if len(reply.Files) > 0 {
			t.Errorf("%q has files", reply.Embed().Title)
		}
		return reply
	}
	wantTitle(t, ask(discordtest.Command("odds", discordtest.Options{"dice": "2d6 = 7"}), 1), "16.7% chance of 2d6 = 7")
	league := ask(discordtest.Command("league", discordtest.Options{"file": r.Attach("Ants 2-1 Bees")}), 1)
	if !league.Private() || !strings.Contains(league.Embed().Description, "limited file uploads") {
		t.Errorf("a league got %+v", league.Embed())
	}
	form := r.Ask(discordtest.Command("league", nil))
	if long := strings.Repeat("Ants\n", 700); !strings.Contains(ask(discordtest.Submit(form.Message, long), 2).Embed().Description, long[:2000]) {
		t.Error("what was pasted is lost")
	}
}

func TestAFixIsOneTap(t *testing.T) {
	t.Parallel()
	r := started(t)
	for _, c := range []struct{ command, dice, show, want string }{
		{"roll", "1d1+5 stealth", "everyone", "stealth: Rolled 6"},
		{"roll", "1d1+5 stealth", "me", "stealth: Rolled 6"},
		{"roll", "death saves", "everyone", "59.5% chance of surviving death saves unaided at D&D"},
		{"odds", "2#3d1", "", "Rolled 3 · 3"},
	} {
		options := discordtest.Options{"dice": c.dice}
		if c.show != "" {
			options["show"] = c.show
		}
		refusal := r.Ask(discordtest.Command(c.command, options))
		answer := r.Ask(discordtest.Press(refusal.Control().CustomID))
		if wantTitle(t, answer, c.want); !refusal.Private() || answer.Type != 4 || answer.Private() != (c.show == "me") {
			t.Errorf("%+v got %+v", c, answer)
		}
	}
}
