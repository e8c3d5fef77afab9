package discord

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"referee/bot/discord/discordtest"
)

// A kept league is the message that answered /league.
type kept struct {
	*rig
	*discordtest.Post
}

func (r *rig) keep(season string, options discordtest.Options) kept {
	r.t.Helper()
	options["file"], options["assume"] = r.Attach(season), "checked"
	r.Connection()
	asked := r.Send(discordtest.Command("league", options))
	if reply := asked.Next(); reply.Files["season.txt"] == nil {
		r.t.Fatalf("no season.txt: %+v", reply.Embed())
	}
	return kept{r, asked.Post()}
}

// press uses the button or the menu's item with these words in its label.
func (k kept) press(label string) discordtest.Interaction {
	k.t.Helper()
	for _, c := range k.Now().Controls() {
		if strings.Contains(c.Label, label) {
			return discordtest.Press(c.CustomID).On(k.Post)
		}
		for _, item := range c.Options {
			if strings.Contains(item.Label, label) {
				return discordtest.Press(c.CustomID, item.Value).On(k.Post)
			}
		}
	}
	k.t.Fatalf("no control says %q", label)
	return nil
}

func (k kept) form(button, text string) discordtest.Interaction {
	k.t.Helper()
	return discordtest.Submit(k.Ask(k.press(button)).Message, text).On(k.Post)
}

// end returns the message that ends an exchange: a receipt, or a private reply.
func end(e *discordtest.Exchange) discordtest.Response {
	for {
		if r := e.Next(); r.Route == discordtest.FollowUp || r.Type == 4 {
			return r
		}
	}
}

func (k kept) add(text string) discordtest.Response {
	k.t.Helper()
	receipt := end(k.Send(k.form("Add results", text)))
	if receipt.Private() {
		k.t.Fatalf("%q: %+v", text, receipt.Embed())
	}
	return receipt
}

func (k kept) file() string { return string(k.Now().Files["season.txt"]) }

func (k kept) wantHandedBack(reply discordtest.Response, text, words string) {
	k.t.Helper()
	e := reply.Embed()
	if !reply.Private() || len(reply.Files) > 0 || reply.Content != "```\n"+text+"\n```" || !strings.Contains(e.Title+e.Description, words) {
		k.t.Errorf("want %q handed back once with %q, got %+v", text, words, e)
	}
}

func TestAnOfficeLeagueFromNamesToChampion(t *testing.T) {
	t.Parallel()
	players := []string{"Priya", "Sam", "Alex", "Jan", "Drew", "Tom", "Mei", "Ola"}
	k := started(t).keep(strings.Join(players, "\n"), discordtest.Options{"legs": 1})
	wantTitle(t, k.Now(), "All level on 0 points; 8 can still finish 1st")
	// In each of the seven rounds, the player who stands earlier in the list wins.
	for round := range 7 {
		var results []string
		for i := range 4 {
			a, b := (round+i)%7, (round+7-i)%7
			if i == 0 {
				b = 7
			}
			results = append(results, fmt.Sprintf("%s 2-1 %s", players[min(a, b)], players[max(a, b)]))
		}
		if round == 6 {
			if needs := end(k.Send(k.press("Sam").By("1500"))); !needs.Private() || !strings.Contains(needs.Embed().Title, "Sam") || len(needs.Controls()) > 0 {
				t.Errorf("the menu gave %+v", needs)
			}
			before := k.file()
			if answer := end(k.Send(k.form("What if", results[0]).By("1500"))); !answer.Private() || !strings.HasPrefix(answer.Embed().Title, "What if") || k.file() != before {
				t.Errorf("What if gave %+v", answer.Embed())
			}
		}
		if receipt := k.add(strings.Join(results, "\n")); receipt.Content != "<@1400> entered:" || !strings.HasPrefix(receipt.Embed().Description, results[0]) {
			t.Errorf("the receipt is %+v", receipt)
		}
	}
	wantTitle(t, k.Now(), "Priya finished 1st")
	k.wantHandedBack(end(k.Send(k.form("Add results", "Sam 3-0 Priya"))), "Sam 3-0 Priya", "put fix in front")
	k.add("fix Sam 3-0 Priya")
	wantTitle(t, k.Now(), "Sam finished 1st")
	if slices.ContainsFunc(k.Now().Controls(), func(c discordtest.Component) bool { return strings.HasPrefix(c.Label, "What if") }) {
		t.Error("What if is offered with no match to come")
	}
}

func TestRightsAreCheckedWhenAFormIsSent(t *testing.T) {
	t.Parallel()
	k := started(t).keep("Ants 1-0 Bees", discordtest.Options{})
	for _, i := range []discordtest.Interaction{k.press("Add results"), k.press("twice"), k.form("Add results", "Ants 2-0 Bees")} {
		wantTitle(t, end(k.Send(i.By("1500"))), "Only this league's editors can change it")
	}
	end(k.Send(k.form("Add results", "Ants 3-0 Bees").By("1500").AsModerator()))
	k.add("Ants 4-0 Bees") // the league is still its poster's
	wantTitle(t, end(k.Send(k.press("Add results").By("1500"))), "Only this league's editors can change it")
	if file := k.file(); strings.Contains(file, "2-0") || !strings.Contains(file, "3-0") {
		t.Errorf("the file is\n%s", file)
	}
}

func TestRightsDoNotComeFromTheClient(t *testing.T) {
	t.Parallel()
	k := started(t).keep("Ants 1-0 Bees\nBees v Ants", discordtest.Options{"editors": "anyone"})
	early := k.form("Add results", "remove Ants 1-0 Bees")
	k.wantHandedBack(end(k.Send(k.form("Add results", "editors: me").By("1500"))), "editors: me", "only the member who posted")
	k.add("editors: me")
	before := k.file()
	forged := func(id string, boxes ...string) discordtest.Interaction {
		form := discordtest.Message{CustomID: id}
		for _, name := range boxes {
			form.Components = append(form.Components, discordtest.Component{Component: &discordtest.Component{CustomID: name, Value: "anyone"}})
		}
		return discordtest.Submit(form, "remove Ants 1-0 Bees").On(k.Post)
	}
	for name, i := range map[string]discordtest.Interaction{
		"a form opened earlier": early,
		"a menu's value":        discordtest.Press(k.Now().Control().CustomID, "0|editors=anyone|results=remove Ants v Bees").On(k.Post),
		"a box":                 forged("league", "results", "editors"),
		"an id's editors":       forged("league|editors=anyone", "results"),
		"an id's asker":         forged("league|by=1500", "results"),
	} {
		if reply := end(k.Send(i.By("1500"))); !reply.Private() || k.file() != before {
			t.Errorf("%s gave %+v", name, reply.Embed())
		}
	}
}

func TestTheLegsMenuChangesTheLatestFile(t *testing.T) {
	t.Parallel()
	k := started(t).keep("Ants 1-0 Bees", discordtest.Options{})
	twice := k.press("twice")
	// The file that the press names can still be downloaded, but the message has moved on.
	twice["message"].(map[string]any)["attachments"] = []map[string]any{{"filename": "season.txt", "url": k.Attach(k.file())}}
	k.add("Bees 2-0 Ants")
	end(k.Send(twice))
	wantTitle(t, k.Now(), "Bees finished 1st")
	k.add("legs: none")
	wantTitle(t, k.Now(), "As it stands: Bees 1st, on 3 points")
	if controls := k.keep("Ants 4\nBees 1", discordtest.Options{}).Now().Controls(); len(controls) != 3 || len(controls[1].Options) != 1 {
		t.Errorf("bare points have the controls %+v", controls)
	}
}

func TestMatchesAndATeamsOwn(t *testing.T) {
	t.Parallel()
	k := started(t).keep("Teams: Ana, Ben, Cho\nAna 2-1 Ben", discordtest.Options{"legs": 1})
	const want = "**Round 1**\nBen v Cho\n\n**Round 3**\nCho v Ana\n\n**Results**\nAna 2-1 Ben"
	if list := end(k.Send(k.press("Matches").By("1500"))); !list.Private() || list.Embed().Description != want {
		t.Errorf("got %+v", list.Embed())
	}
	if own := fmt.Sprint(end(k.Send(k.press("Ben"))).Embed().Fields); own != "[{Still to play Cho} {Results, the latest first Ana 2-1 Ben}]" {
		t.Errorf("got %s", own)
	}
}

func TestAMenuThatIsOutOfDateAnswersForNoOtherTeam(t *testing.T) {
	t.Parallel()
	k := started(t).keep("Teams: Ana, Ben, Cho\nAna 2-1 Ben", discordtest.Options{"legs": 1})
	menu := k.Now().Control()
	pick := func(value string) discordtest.Response {
		return end(k.Send(discordtest.Press(menu.CustomID, value).On(k.Post)))
	}
	ana, cho := menu.Options[0].Value, menu.Options[1].Value
	wantTitle(t, pick("0"), "Ana can still finish 1st") // as a menu of indexes sends it
	k.add("withdraw Ana")
	wantTitle(t, pick(ana), "That menu is out of date")
	wantTitle(t, pick("0"), "That menu is out of date")
	wantTitle(t, pick(cho), "Cho can still finish 1st")
}

func TestABoxCannotReplaceWhatTheFormsIDGave(t *testing.T) {
	t.Parallel()
	k := started(t).keep("Ants 1-0 Bees", discordtest.Options{})
	form := k.Ask(k.press("Add results")).Message
	form.CustomID += "|results=Ants 2-0 Bees"
	before := k.file()
	if reply := end(k.Send(discordtest.Submit(form, "Ants 3-0 Bees").On(k.Post))); !reply.Private() || k.file() != before {
		t.Errorf("got %+v", reply.Embed())
	}
}

func TestAnUnconfirmedCorrectionOfTheSameLengthGetsNoReceipt(t *testing.T) {
	t.Parallel()
	k := started(t).keep("Ants 1-0 Bees", discordtest.Options{})
	form := k.form("Add results", "fix Ants 2-0 Bees")
	k.Divert(discordtest.Edit, slices.Repeat([]http.HandlerFunc{discordtest.Respond(http.StatusServiceUnavailable, "")}, 4)...)
	k.wantHandedBack(end(k.Send(form)), "fix Ants 2-0 Bees", "may have been saved")
}

func TestAfterA429TheMessageIsReadAgain(t *testing.T) {
	t.Parallel()
	k := started(t).keep("Ants 0-0 Bees", discordtest.Options{})
	form := k.form("Add results", "Ants 1-0 Bees")
	k.Divert(discordtest.Edit, discordtest.Respond(http.StatusTooManyRequests, `{"retry_after": 0.01}`))
	wantTitle(t, end(k.Send(form)), "League updated")
	if reads := k.Calls(discordtest.Original); reads != 2 || strings.Count(k.file(), "Ants 1-0 Bees") != 1 {
		t.Errorf("%d reads left\n%s", reads, k.file())
	}
}

func TestAReceiptThatDiscordMayHaveTakenIsNotSentAgain(t *testing.T) {
	t.Parallel()
	k := started(t).keep("Ants 0-0 Bees", discordtest.Options{})
	k.Divert(discordtest.FollowUp, k.Mislay)
	k.add("Ants 1-0 Bees")
	k.log.Await("outcome=undelivered")
	if sent := k.Calls(discordtest.FollowUp); sent != 1 {
		t.Errorf("the receipt was sent %d times", sent)
	}
}

func TestAReceiptBringsTheLeagueBack(t *testing.T) {
	t.Parallel()
	k := started(t).keep("Teams: Ana, Ben, Cho", discordtest.Options{"legs": 1})
	receipt := k.add("Ana 2-1 Ben")
	k.add("withdraw Ben")
	wantTitle(t, k.keep(string(receipt.Files["season.txt"]), discordtest.Options{}).Now(), "Ana in front on 3 points; 3 can still finish 1st")
}

func TestFormsSentAtOnceAndTwiceEachCountOnce(t *testing.T) {
	t.Parallel()
	k := started(t).keep("Ants 0-0 Bees", discordtest.Options{"editors": "anyone"})
	var forms []discordtest.Interaction
	for goals := range 10 {
		forms = append(forms, k.form("Add results", fmt.Sprintf("Ants %d-0 Bees", goals+1)).By(fmt.Sprint(goals)))
	}
	var sent []*discordtest.Exchange
	for _, form := range forms {
		e := k.Send(form)
		e.Repeat()
		sent = append(sent, e)
	}
	for _, e := range sent {
		wantTitle(t, end(e), "League updated")
	}
	k.log.Await(`(?s)(outcome=duplicate.*){10}`)
	for goals := range 11 {
		if line := fmt.Sprintf("Ants %d-0 Bees", goals); strings.Count(k.file(), line) != 1 {
			t.Errorf("%s is not there once in\n%s", line, k.file())
		}
	}
}

func TestAChangeIsSavedOnceOrHandedBack(t *testing.T) {
	t.Parallel()
	type trial struct {
		route discordtest.Route
		// faults are given the Discord. words are those of the reply that hands the change back, or "" if it is saved.
		faults func(d *discordtest.Discord) []http.HandlerFunc
		words  string
	}
	always := func(handler http.HandlerFunc) func(*discordtest.Discord) []http.HandlerFunc {
		return func(*discordtest.Discord) []http.HandlerFunc { return slices.Repeat([]http.HandlerFunc{handler}, 4) }
	}
	down := discordtest.Respond(http.StatusServiceUnavailable, "")
	limited := discordtest.Respond(http.StatusTooManyRequests, `{"retry_after": 0.01}`)
	mislaid := func(d *discordtest.Discord) []http.HandlerFunc { return []http.HandlerFunc{d.Mislay} }
	together(t, map[string]trial{
		"no download":          {discordtest.Attachment, always(down), "Nothing was saved"},
		"no message":           {discordtest.Original, always(down), "Nothing was saved"},
		"no edit":              {discordtest.Edit, always(down), "may have been saved"},
		"AutoMod":              {discordtest.Edit, always(discordtest.Respond(http.StatusBadRequest, `{"code": 200000}`)), "AutoMod"},
		"deleted":              {discordtest.Original, always(discordtest.Respond(http.StatusNotFound, `{"code": 10008}`)), "has been deleted"},
		"edited too often":     {discordtest.Edit, always(discordtest.Respond(http.StatusTooManyRequests, `{"code": 30046, "retry_after": 0.01}`)), "nothing was saved"},
		"deferral unconfirmed": {discordtest.Callback, mislaid, "did not confirm"},
		"edit unconfirmed":     {discordtest.Edit, mislaid, ""},
		"unconfirmed, and then 429": {discordtest.Edit, func(d *discordtest.Discord) []http.HandlerFunc {
			return []http.HandlerFunc{d.Mislay, limited, limited, limited}
		}, ""},
		"edit never confirmed": {discordtest.Edit, func(d *discordtest.Discord) []http.HandlerFunc { return []http.HandlerFunc{d.Mislay, down, down, down} }, ""},
	}, func(t *testing.T, c trial) {
		const result = "Ants 7-0 Bees"
		k := started(t).keep("Ants 0-0 Bees", discordtest.Options{})
		form := k.form("Add results", result)
		k.Divert(c.route, c.faults(k.Discord)...)
		reply, saved := end(k.Send(form)), 0
		if c.words == "" {
			wantTitle(t, reply, "League updated")
			saved = 1
		} else {
			k.wantHandedBack(reply, result, c.words)
		}
		if strings.Count(k.file(), result) != saved {
			t.Errorf("the file is\n%s", k.file())
		}
	})
}

func TestAStalledLeagueHoldsUpNoOtherAndLosesNothingAtASignal(t *testing.T) {
	t.Parallel()
	r := newRig(t, discordtest.Settings{})
	r.timing.stopWork = time.Millisecond
	stalled, other := r.start().keep("Ants 0-0 Bees", discordtest.Options{}), r.keep("Cats 0-0 Dogs", discordtest.Options{})
	form := r.Ask(stalled.press("Add results")).Message
	send := func() *discordtest.Exchange {
		e := r.Send(discordtest.Submit(form, "Ants 1-0 Bees").On(stalled.Post))
		e.Next() // the deferral
		return e
	}
	r.Divert(discordtest.Edit, discordtest.Stall)
	waiting := []*discordtest.Exchange{send()}
	discordtest.Await(t, "the edit", func() bool { return r.Calls(discordtest.Edit) == 1 })
	for range maxChangesToOne {
		waiting = append(waiting, send())
	}
	r.log.Await("outcome=busy") // the one too many
	other.add("Cats 1-0 Dogs")
	wantTitle(t, r.Ask(football()), footballTitle)

	r.signal()
	var all sync.WaitGroup
	stalled.wantHandedBack(end(waiting[0]), "Ants 1-0 Bees", "may have been saved")
	for _, e := range waiting[1:] {
		all.Go(func() { stalled.wantHandedBack(end(e), "Ants 1-0 Bees", "Nothing was saved") })
	}
	all.Wait()
	if strings.Contains(stalled.file(), "Ants 1-0") {
		t.Errorf("the file is\n%s", stalled.file())
	}
}

// The loopback Discord fails the test at any reply that is over a limit.
func TestFortyLongNamesFitEveryReply(t *testing.T) {
	t.Parallel()
	var season, results strings.Builder
	name := func(i int) string { return fmt.Sprintf(`"%s no%d"`, strings.Repeat("😀*", 90), i) }
	for i := range 40 {
		fmt.Fprintf(&season, "%s %d\n", name(i), 30+i%3*(i/30))
		if i%2 == 1 && i > 20 {
			fmt.Fprintf(&season, "%s v %s\n", name(i-1), name(i))
			fmt.Fprintf(&results, "no%d 1-0 no%d\n", i-1, i)
		}
	}
	k := started(t).keep(season.String(), discordtest.Options{"team": "no38", "top": 5})
	if menus := k.Now().Controls(); len(menus[0].Options) != 20 || len(menus[1].Options) != 20 {
		t.Errorf("the controls are %+v", menus)
	}
	asked := end(k.Send(discordtest.Press(k.Now().Control().CustomID, "35").On(k.Post)))
	supposed := end(k.Send(k.form("What if", strings.Join(strings.Split(results.String(), "\n")[:4], "\n"))))
	for _, reply := range []discordtest.Response{k.Now(), asked, supposed} {
		if text := reply.Embed().Description; strings.Count(text, "```") != 2 || !strings.Contains(text, "Read 40 teams") {
			t.Errorf("something is cut from\n%s", text)
		}
	}
	if changes := k.add(results.String()).Files["changes.txt"]; strings.Count(string(changes), "1-0") != 10 {
		t.Errorf("the receipt's file is\n%s", changes)
	}
}

func TestTwoThousandMatchesFitEveryReply(t *testing.T) {
	t.Parallel()
	var season strings.Builder
	name := func(i int) string { return fmt.Sprintf(`"%s no%d"`, strings.Repeat("a*", 45), i%40) }
	for i := range 2000 {
		fmt.Fprintf(&season, "%s %s %s\n", name(i), []string{"1-0", "v"}[i/1000], name(i+1+i/40%39))
	}
	r := newRig(t, discordtest.Settings{})
	k := r.start().keep(season.String(), discordtest.Options{})
	if list := end(k.Send(k.press("Matches"))); strings.Count(string(list.Files["matches.txt"]), " v ") != 1000 {
		t.Errorf("got %+v", list.Embed())
	}
	if own := end(k.Send(discordtest.Press(k.Now().Control().CustomID, "7").On(k.Post))).Embed(); len(own.Fields) < 2 {
		t.Errorf("got %+v", own)
	}
	if gone := k.add("withdraw " + name(7)).Files["changes.txt"]; strings.Count(string(gone), "Removed") != 50 {
		t.Errorf("the receipt's file is\n%s", gone)
	}
}

func TestChangesThatHaveEndedLeaveTheirPlaces(t *testing.T) {
	var q changeQueue
	for n := range 2 * maxChanges {
		q.add(t.Context(), fmt.Sprint(n), func() {}, func(cause error) { t.Errorf("change %d: %v", n, cause) })
		q.finish()
	}
}

func TestAWithdrawalCarriesTheSeasonAsItWas(t *testing.T) {
	t.Parallel()
	k := started(t).keep("Ants 1-0 Bees\nBees 2-0 Cats", discordtest.Options{})
	before := k.file()
	if receipt := k.add("withdraw Ants"); string(receipt.Files["before.txt"]) != before || string(receipt.Files["season.txt"]) != k.file() {
		t.Errorf("the receipt has %q", receipt.Files)
	}
	if receipt := k.add("Cats 1-0 Bees"); len(receipt.Files) != 1 {
		t.Errorf("the next has %q", receipt.Files)
	}
}

func TestAReceiptThatShowsATieNamesTheWalkover(t *testing.T) {
	t.Parallel()
	k := started(t).keep("Ants 1-0 Cats\nAnts 0-0 Bees", discordtest.Options{"legs": 1})
	if text := k.add("Bees beat Cats").Embed().Description; !strings.Contains(text, "`fix Bees 1-0 Cats`") {
		t.Errorf("the receipt is\n%s", text)
	}
	if text := k.add("fix Bees 2-0 Cats").Embed().Description; !strings.HasSuffix(text, "**Bees finished 1st**") {
		t.Errorf("the receipt is\n%s", text)
	}
}
