package discord

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"referee/bot/discord/discordtest"
	"referee/config"
)

func lookSoon(t *timing) {
	t.looks = [3]time.Duration{5 * time.Millisecond, 20 * time.Millisecond, time.Hour}
}

// stopAtOnce leaves only the last look any time after a signal.
func stopAtOnce(t *timing) { t.stopWork, t.stopSending = 0, 0 }

// holdAnEdit makes a change whose first edit lands, for a second time, when the test says.
func (k kept) holdAnEdit(text string) (land func()) {
	held := make(chan func(), 1)
	k.Divert(discordtest.Edit, k.Hold(held))
	k.add(text)
	return <-held
}

func TestAChangeThatWasUndoneIsMadeAgain(t *testing.T) {
	t.Parallel()
	together(t, map[string]func(k kept){
		"at the next change": func(k kept) { k.add("Bees +1") },
		"at a stop":          func(k kept) { _ = k.stop() },
	}, func(t *testing.T, trigger func(kept)) {
		k := started(t).keep("Ants 0-0 Bees", discordtest.Options{})
		land := k.holdAnEdit("Ants 1-0 Bees")
		k.add("Ants 2-0 Bees")
		k.add("fix Ants 3-0 Bees")
		land()
		trigger(k)
		if !strings.HasSuffix(k.file(), "Added:\nAnts 1-0 Bees\nAnts 3-0 Bees\n") {
			t.Errorf("the file is\n%s", k.file())
		}
	})
}

func TestAChangeThatHasStuckIsLookedAtNoMore(t *testing.T) {
	t.Parallel()
	r := newRig(t, discordtest.Settings{})
	r.timing.looks = [3]time.Duration{4, 4, 4}
	r.start().keep("Ants 0-0 Bees", discordtest.Options{}).add("Ants 1-0 Bees")
	discordtest.Await(t, "a look", func() bool { return r.Calls(discordtest.Attachment) == 3 })
	if _ = r.stop(); r.Calls(discordtest.Original) != 2 || r.Calls(discordtest.Edit) != 1 {
		t.Errorf("it read the message %d times, and edited it %d times", r.Calls(discordtest.Original), r.Calls(discordtest.Edit))
	}
}

// replicas starts two bots behind one endpoint, with a league. send takes a form to one of them.
func replicas(t *testing.T, season string, adjust func(*timing)) (k kept, bots [2]*rig, send func(bot int, text string) *discordtest.Exchange) {
	first := newRig(t, discordtest.Settings{EndpointURL: "https://bot.example/interactions"})
	first.cfg.Transport = config.HTTP
	adjust(&first.timing)
	second := *first
	second.log = discordtest.NewLog(t)
	bots = [2]*rig{first, &second}
	for _, r := range bots {
		r.start().awaitReadiness(http.StatusOK)
	}
	post := func(bot int, i discordtest.Interaction) *discordtest.Exchange {
		request, e := first.Post("http://"+bots[bot].log.Address()+"/interactions", i)
		first.do(request)
		return e
	}
	k = kept{first, post(0, discordtest.Command("league", discordtest.Options{"file": first.Attach(season)})).Post()}
	form := post(0, k.press("Add results")).Next().Message
	return k, bots, func(bot int, text string) *discordtest.Exchange {
		return post(bot, discordtest.Submit(form, text).On(k.Post))
	}
}

func TestAnUndoneChangeThatNoLongerFitsIsHandedBack(t *testing.T) {
	t.Parallel()
	k, bots, send := replicas(t, "Teams: Ants, Bees, Cats", stopAtOnce)
	held := make(chan func(), 1)
	k.Divert(discordtest.Edit, k.Hold(held))
	end(send(0, "withdraw Cats"))
	end(send(0, "add Cats"))
	result := send(1, "Ants 1-0 Cats")
	wantTitle(t, end(result), "League updated")
	(<-held)()
	_ = bots[1].stop()
	k.wantHandedBack(end(result), "Ants 1-0 Cats", "Your change was undone")
}

func TestAFixIsNeverMadeAgainToAnotherResult(t *testing.T) {
	t.Parallel()
	k, bots, send := replicas(t, "Ants 1-0 Bees", stopAtOnce)
	held := make(chan func(), 1)
	k.Divert(discordtest.Edit, k.Hold(held))
	end(send(0, "Ants 1-0 Bees"))
	end(send(0, "remove Ants 1-0 Bees"))
	fix := send(1, "fix Ants 5-0 Bees")
	wantTitle(t, end(fix), "League updated")
	(<-held)()
	_ = bots[1].stop()
	k.wantHandedBack(end(fix), "fix Ants 5-0 Bees", "no longer do what its receipt said")
}

func TestTheLastLookWaitsForAnEditThatIsOnItsWay(t *testing.T) {
	t.Parallel()
	k, bots, send := replicas(t, "Ants 0-0 Bees", func(t *timing) { t.settle, t.settleBy = time.Hour, 2*time.Second })
	held := make(chan func(), 1)
	k.Divert(discordtest.Edit, k.Hold(held))
	end(send(1, "Ants 1-0 Bees"))
	end(send(1, "Ants 2-0 Bees"))
	time.AfterFunc(200*time.Millisecond, <-held)
	if _ = bots[1].stop(); !strings.HasSuffix(k.file(), "Ants 2-0 Bees\n") || !strings.Contains(bots[1].log.String(), "made again") {
		t.Errorf("the file is\n%s", k.file())
	}
}

func TestTwoBotsKeepEveryReceiptedChangeOnce(t *testing.T) {
	t.Parallel()
	together(t, map[string]uint64{"a": 1, "b": 2, "c": 3}, func(t *testing.T, seed uint64) {
		const changes = 24
		random := rand.New(rand.NewPCG(seed, 0))
		k, bots, send := replicas(t, "Teams: Ants, Bees, Cats", lookSoon)
		late := make(chan func(), changes)
		for range changes {
			k.Divert(discordtest.Edit, []http.HandlerFunc{
				k.Delay(0), k.Delay(time.Duration(random.IntN(30)) * time.Millisecond), k.Hold(late), k.Mislay,
				discordtest.Respond(http.StatusTooManyRequests, `{"retry_after": 0.01}`), discordtest.Respond(http.StatusBadGateway, ""),
			}[random.IntN(6)])
		}
		sent := map[string]*discordtest.Exchange{}
		for n := range changes {
			line := fmt.Sprintf("%s %d-0 Cats", []string{"Ants", "Bees"}[random.IntN(2)], 10+n)
			sent[line] = send(random.IntN(2), line)
		}
		told := map[string]bool{}
		for line, e := range sent {
			told[line] = end(e).Private()
			if len(late) > 0 && random.IntN(3) == 0 {
				(<-late)()
			}
		}
		// No edit lands after this, and the last looks do not cross.
		discordtest.Await(t, "every fault", func() bool { return k.Calls(discordtest.Edit) >= changes })
		for len(late) > 0 {
			(<-late)()
		}
		end(send(0, "Cats +1"))
		end(send(1, "Cats +1"))
		discordtest.Await(t, "every change", func() bool {
			for line, e := range sent {
				told[line] = told[line] || slices.ContainsFunc(e.Rest(), discordtest.Response.Private)
				if !told[line] && !strings.Contains(k.file(), line) {
					return false
				}
			}
			return true
		})
		for _, bot := range bots {
			_ = bot.stop()
		}
		for line := range sent {
			if n := strings.Count(k.file(), line); n > 1 || n == 0 && !told[line] {
				t.Errorf("%s is there %d times in\n%s", line, n, k.file())
			}
		}
	})
}

func TestAnIDIsKeptForLongerThanItIsWatched(t *testing.T) {
	id := func(after time.Duration) string { return fmt.Sprint(1455000000000000000 + after.Milliseconds()<<22) }
	if between := sentBetween(id(0), id(longestWatch+time.Minute)); between <= longestWatch || between > tokenLife {
		t.Errorf("got %v", between)
	}
}

func TestAChangeIsNotMadeAgainBeforeAnEarlierOne(t *testing.T) {
	t.Parallel()
	k := started(t).keep("Ants 0-0 Bees", discordtest.Options{})
	land := k.holdAnEdit("Ants 1-0 Bees")
	k.add("Ants 2-0 Bees")
	k.add("Ants 3-0 Bees")
	land()
	k.Divert(discordtest.Edit, discordtest.Respond(http.StatusBadRequest, ""))
	_ = k.stop()
	if !strings.HasSuffix(k.file(), "Added:\nAnts 1-0 Bees\n") {
		t.Errorf("the second could not be made again, yet the file is\n%s", k.file())
	}
}
