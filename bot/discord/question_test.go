package discord

import (
	"fmt"
	"net/http"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"referee/bot/discord/discordtest"
)

const (
	titleRace    = "Ants 80: Bees, Kites\nBees 79: Ants, Wrens"
	readingTitle = "Is this right?"
)

// paste sends the paste form, and returns the reply as a message whose controls can be used.
func (r *rig) paste(text string, options discordtest.Options) kept {
	r.t.Helper()
	asked := r.Send(discordtest.Submit(r.Ask(discordtest.Command("league", options)).Message, text))
	asked.Next()
	return kept{r, asked.Post()}
}

// wantReplaced sends a tap or a form, whose reply must take the place of the private message.
func (k kept) wantReplaced(i discordtest.Interaction, title string) kept {
	k.t.Helper()
	reply := k.Ask(i)
	if wantTitle(k.t, reply, title); reply.Type != 7 || reply.Files["paste.txt"] == nil {
		k.t.Fatalf("got %+v", reply)
	}
	reply.Flags = k.Now().Flags
	return kept{k.rig, k.PostOf(reply)}
}

func labels(r discordtest.Response) string {
	var all []string
	for _, c := range r.Controls() {
		all = append(all, c.Label)
	}
	return strings.Join(all, " | ")
}

func TestOnlyAPlainPasteIsAnsweredAtOnce(t *testing.T) {
	t.Parallel()
	r := started(t)
	for text, isPlain := range map[string]bool{
		"Ants 2-1 Bees\nBees v Ants": true, "Ants 31\n\nBig Bad Bees 28": true, "Teams: Ants, Bees, Köln\nAnts beat Bees": true, "Ana\nBen": true,
		"```\nAnts 2-1 Bees\n```": true, "# Referee season, format 1\n\"Team 7\" 2-1 Bees": true,
		"Ants 2:1 Bees": false, "Week 1\nAnts 2-1 Bees": false, "Ants 2-1 Team 7": false, "Ants lost to Bees": false, titleRace: false,
		"Ants FC 2-1 Bees\nBees v Ants": false, "Ants 3\nBees 0\nAnts v Kites": false, "Arsenal 1-0 Leeds\nLeeds 1-1 Arsenl": false,
		"Very Big Bad Red Ants 3\nBees 0": false, "Home,Away,Score\nAnts,Bees,2-1": false,
	} {
		if reply := r.paste(text, nil).Now(); reply.Private() == isPlain || (reply.Embed().Title == readingTitle) == isPlain {
			t.Errorf("%q got %+v", text, reply.Embed())
		}
	}
}

func TestTheReadingShowsTeamsPointsAndOpponents(t *testing.T) {
	t.Parallel()
	r := started(t)
	for text, want := range map[string]string{
		titleRace: "**Ants 80**: Bees, Kites\n**Bees 79**: Ants, Wrens\n\n2 teams, no results and 3 matches to come.\nNot ranked: Kites and Wrens.",
		"Ants 9: Bees, Cats, Dogs, Emus, Foxes\nBees 8": "**Ants 9**: 5 matches\n**Bees 8**: Ants\n",
		"Arsenal 1-0 Leeds\nLeeds 1-1 Arsenl":           "3 teams, 2 results and no matches to come.\nTaken as two teams: Arsenal and Arsenl.",
	} {
		if reading := r.paste(text, nil).Now(); !strings.Contains(reading.Embed().Description, want) || labels(reading) != "That's right | Edit" {
			t.Errorf("%q got %+v", text, reading)
		}
	}
}

func TestEditMarksTheLinesAtFaultAndKeepsTheOptions(t *testing.T) {
	t.Parallel()
	const paste = "Group A\nAnts 80: Bees, Kites\nBees 79: Ants\nAnts thrashed Bees\nGroup B\nCats 3\nDogs 0"
	k := started(t).paste(paste, discordtest.Options{"bottom": 1})
	if wantTitle(t, k.Now(), "Which part?"); !k.Now().Private() || labels(k.Now()) != "Group A | Group B | Edit" {
		t.Fatalf("got %+v", k.Now())
	}
	k = k.wantReplaced(k.press("Group A"), "Check what you pasted")
	form := k.Ask(k.press("Edit")).Message
	marked := form.Components[0].Component.Value
	if marked != strings.Replace(paste, "Ants thrashed", "⚠ Ants thrashed", 1) || labels(k.Now()) != "Edit" {
		t.Fatalf("under %s, the form holds\n%s", labels(k.Now()), marked)
	}
	k = k.wantReplaced(discordtest.Submit(form, marked).On(k.Post), "Check what you pasted")
	if again := k.Ask(k.press("Edit")).Components[0].Component.Value; again != marked {
		t.Errorf("the second form holds\n%s", again)
	}
	k = k.wantReplaced(discordtest.Submit(form, strings.Replace(marked, "Ants thrashed Bees", "", 1)).On(k.Post), readingTitle)
	answer := k.Ask(k.press("That's right"))
	if !strings.Contains(answer.Embed().Title, "f these 2") || answer.Type != 4 || answer.Private() || !strings.Contains(string(answer.Files["season.txt"]), "bottom: 1") {
		t.Errorf("got %+v", answer)
	}
}

func TestEditDoesNotWaitForASlowDownload(t *testing.T) {
	t.Parallel()
	k := started(t).paste(titleRace, nil)
	k.Divert(discordtest.Attachment, discordtest.Stall)
	if reply := k.Ask(k.press("Edit")); reply.Type != 4 || !reply.Private() || !strings.Contains(reply.Embed().Description, "Tap Edit again") {
		t.Errorf("got %+v", reply)
	}
}

func TestAFileTooLongToEditIsToBeSentAgain(t *testing.T) {
	t.Parallel()
	r := started(t)
	long := strings.Repeat("# a remark\n", 400) + "Ants 2-1 Bees\n"
	reading := r.Ask(discordtest.Command("league", discordtest.Options{"file": r.Attach(long)}))
	if labels(reading) != "That's right" || !strings.Contains(reading.Embed().Footer.Text, "send it again") {
		t.Errorf("the reading is %+v", reading.Message)
	}
	refusal := r.Ask(discordtest.Command("league", discordtest.Options{"file": r.Attach(long + "Ants thrashed Bees")}))
	if labels(refusal) != "" || !strings.Contains(refusal.Embed().Description, `assume\:skip`) {
		t.Errorf("the refusal is %+v", refusal.Message)
	}
}

func TestAReadingIsPostedOnce(t *testing.T) {
	t.Parallel()
	k := started(t).paste(titleRace, nil)
	k.Divert(discordtest.Attachment, discordtest.Respond(http.StatusForbidden, ""))
	if failed := k.Ask(k.press("That's right")); !failed.Private() {
		t.Fatalf("with no file to read, got %+v", failed)
	}
	var titles []string
	for _, tap := range []*discordtest.Exchange{k.Send(k.press("That's right")), k.Send(k.press("That's right")), k.Send(k.press("That's right"))} {
		if reply := tap.Next(); reply.Private() {
			titles = append(titles, reply.Embed().Title)
		}
	}
	if want := []string{"That is already posted", "That is already posted"}; !slices.Equal(titles, want) {
		t.Errorf("the private replies are %q", titles)
	}
}

func TestAReadingWhoseEditWasAnsweredCountsAsPosted(t *testing.T) {
	t.Parallel()
	k := started(t).paste(titleRace, nil)
	if answer := k.Ask(k.form("Edit", "Ants 2-1 Bees")); answer.Private() || answer.Type != 4 {
		t.Fatalf("got %+v", answer)
	}
	wantTitle(t, k.Ask(k.press("That's right")), "That is already posted")
}

func TestAFormKeepsTextOptionsAsText(t *testing.T) {
	t.Parallel()
	k := started(t).paste(`Ants 4-0 "Bees|top=3"`, discordtest.Options{"team": "bees|top=3", "top": 1})
	wantTitle(t, k.Ask(k.press("That's right")), `As it stands: Bees|top=3 2nd, on 0 points`)
}

func TestAnOptionalBoxMayBeCleared(t *testing.T) {
	t.Parallel()
	r := started(t)
	for _, option := range []string{"team", "group", "suppose", "assume"} {
		form := r.Ask(discordtest.Command("league", discordtest.Options{option: "skip"})).Message
		form.Components[1].Component.Value = " "
		wantTitle(t, r.Ask(discordtest.Submit(form, "Ants 2-1 Bees")), "As it stands: Ants 1st, on 3 points")
	}
}

// The loopback Discord fails the test at any reply that is over a limit. It runs alone, since a reading has a deadline.
func TestTheReadingOfFortyLongNamesLeavesNoneOut(t *testing.T) {
	r := started(t)
	name := func(team int) string { return fmt.Sprintf(`"@everyone %s no%d"`, strings.Repeat("😀*", 90), team%40) }
	for _, ranked := range []int{40, 20, 2} {
		var paste strings.Builder
		for team := range 40 {
			if team < ranked {
				fmt.Fprintf(&paste, "%s %d\n%[1]s v %[3]s\n", name(team), team, name(team+1))
			} else {
				fmt.Fprintf(&paste, "%s v %s\n", name(team%ranked), name(team))
			}
		}
		reading := r.Ask(discordtest.Command("league", discordtest.Options{"file": r.Attach(paste.String())})).Embed()
		for team := range 40 {
			if !strings.Contains(reading.Description, fmt.Sprint("no", team)) || !strings.Contains(reading.Description, fmt.Sprint(ranked, " teams, no results")) {
				t.Fatalf("with %d ranked, team %d is missing from\n%s", ranked, team, reading.Description)
			}
		}
	}
}

func TestAQuestionAboutAMegabyteOfPartsFits(t *testing.T) {
	t.Parallel()
	var paste strings.Builder
	paste.WriteString("Division,Home,Away,Score,Notes\n")
	for part := range 200 {
		fmt.Fprintf(&paste, "%s no%d,Ants %[2]d,Bees %[2]d,1-0,%s\n", strings.Repeat("😀*", 90), part, strings.Repeat("x", 4700))
	}
	r := started(t)
	r.Connection()
	asked := r.Send(discordtest.Command("league", discordtest.Options{"file": r.Attach(paste.String())}))
	menu := asked.Next().Control()
	if len(menu.Options) != 25 {
		t.Fatalf("the menu is %+v", menu)
	}
	k := kept{r, asked.Post()}
	k = k.wantReplaced(discordtest.Press(menu.CustomID, menu.Options[24].Value).On(k.Post), readingTitle)
	wantTitle(t, k.Ask(k.press("That's right")), "As it stands: Ants 199 1st, on 3 points")
}

func TestTheManualShowsATrueReading(t *testing.T) {
	t.Parallel()
	page, err := os.ReadFile("../../docs/league.md")
	if err != nil {
		t.Fatal(err)
	}
	blocks := regexp.MustCompile("(?s)```text\n(.*?)\n```").FindAllStringSubmatch(string(page), 2)
	reading := started(t).paste(blocks[0][1], nil).Now().Embed()
	if got := reading.Title + "\n\n" + strings.ReplaceAll(reading.Description, "**", ""); got != blocks[1][1] {
		t.Errorf("the reading is\n%s", got)
	}
}
