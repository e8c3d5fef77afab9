package commands

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"referee/bot/slash"
	"referee/solver"
)

// run takes the value of a file option as the file's content.
func run(ctx context.Context, name string, values slash.Values, press *slash.Press) (slash.Reply, error) {
	c, err := All().Find(name)
	if err != nil {
		return slash.Reply{}, err
	}
	return c.Run(ctx, &slash.Request{
		Values: values, Press: press, Rand: rand.New(rand.NewPCG(1, 2)),
		Open: func(_ context.Context, content string) (io.ReadCloser, error) {
			return io.NopCloser(strings.NewReader(content)), nil
		},
	})
}

func answer(t *testing.T, name string, values slash.Values, press *slash.Press) slash.Reply {
	t.Helper()
	reply, err := run(t.Context(), name, values, press)
	if err != nil {
		t.Fatalf("/%s %v: %v", name, values, err)
	}
	return reply
}

func TestThrowButton(t *testing.T) {
	if reply := answer(t, "dice", slash.Values{"challenge": "low", "robot": "3"}, nil); len(reply.Buttons) != 1 || reply.Buttons[0].Label != "Play again" {
		t.Errorf("a challenge that needs no throw has the buttons %+v", reply.Buttons)
	}
	values := answer(t, "dice", slash.Values{"challenge": "high", "robot": "3"}, nil).Buttons[0].Values
	titles := map[string]bool{}
	for seed := range byte(60) {
		press := &slash.Press{ByAsker: true, Seed: [32]byte{seed}}
		first, second := answer(t, "dice", values, press), answer(t, "dice", values, press)
		if first.Title != second.Title || !first.Replace || first.Buttons[0].Label != "Play again" {
			t.Fatalf("two presses gave %+v and %+v", first, second)
		}
		titles[first.Title] = true
	}
	for _, want := range []string{"1 and lose", "2 and lose", "3 and lose", "4 and win", "5 and win", "6 and win"} {
		if !titles["You threw "+want] || len(titles) != 6 {
			t.Errorf("no throw of %s among just six: %v", want, titles)
		}
	}
	if _, err := run(t.Context(), "dice", values, &slash.Press{}); !errors.As(err, new(*slash.Refusal)) {
		t.Errorf("another member's press gave %v", err)
	}
}

func TestAnyoneCanPlayAgain(t *testing.T) {
	values := answer(t, "dice", slash.Values{"challenge": "low", "robot": "12"}, nil).Buttons[0].Values
	again := answer(t, "dice", values, &slash.Press{})
	if again.Replace || again.Private || again.Lead[1].Text != " plays low" || again.Result.(diceResult).Robot == 12 {
		t.Errorf("want a new public game with a fresh throw, got %+v", again)
	}
}

func TestRulesMenuChangesTheAskersReplyOnly(t *testing.T) {
	for _, byAsker := range []bool{true, false} {
		reply := answer(t, "football", slash.Values{"them": "40", "us": "28", "rules": "nfl"}, &slash.Press{ByAsker: byAsker})
		if reply.Title != "2 scores to win by 1" || reply.Replace != byAsker || reply.Private == byAsker || reply.Menus[0].Current != "nfl" {
			t.Errorf("by the asker %v: %+v", byAsker, reply)
		}
	}
}

func TestOddsObeyTheirDeadline(t *testing.T) {
	ctx, cancel := context.WithDeadline(t.Context(), time.Unix(0, 0))
	defer cancel()
	if reply, err := run(ctx, "odds", slash.Values{"dice": "30d6"}, nil); err == nil || !strings.Contains(err.Error(), "limit of 6 s") {
		t.Errorf("got %q and %v", reply.Title, err)
	}
}

func FuzzDiceReplies(f *testing.F) {
	for _, dice := range []string{"4d6kh3 >= 15", "2d6 vs 1d12", "3d6!! * 1000 - 1d4! # x", "8d10r1!cs>=7 != 1dF/2", "5 < 1d20[a] adv", "0",
		"risk 12 vs 9", "3 of ({1d4!, 2}kh1 - d{0,5}) cs2f<0 = 1 or -2..0", "5d6run", "yahtzee"} {
		f.Add(dice)
	}
	f.Fuzz(func(t *testing.T, dice string) {
		for _, name := range []string{"odds", "roll"} {
			ctx, cancel := context.WithTimeout(t.Context(), 100*time.Millisecond) // running out is a refusal
			reply, err := run(ctx, name, slash.Values{"dice": dice}, nil)
			cancel()
			if errors.As(err, new(*slash.Refusal)) {
				continue
			}
			if reply.Chart != nil && reply.Chart.Text() != "" {
				_, err = reply.Chart.PNG()
			}
			if err != nil || reply.Title == "" || len(reply.Body) == 0 {
				t.Errorf("/%s %s: got %+v and %v", name, dice, reply, err)
			}
		}
	})
}

func TestASecretRollStaysSecretWhenRolledAgain(t *testing.T) {
	for show, secret := range map[string]bool{"me": true, "everyone": false} {
		first := answer(t, "roll", slash.Values{"dice": "1d20", "show": show}, nil)
		again := answer(t, "roll", first.Buttons[0].Values, &slash.Press{})
		if first.Private != secret || again.Private != secret {
			t.Errorf("show:%s: private at first %v, and then %v", show, first.Private, again.Private)
		}
	}
}

func TestFootballFitsAPhone(t *testing.T) {
	for _, rules := range solver.AllRules() {
		for them := range 49 {
			reply := console(t, fmt.Sprintf("/football %d 24 rules:%s", them, rules.Name))
			if _, text, _ := strings.Cut(reply, "\n\n"); utf8.RuneCountInString(text) > 400 {
				t.Errorf("over 400 characters:\n%s", reply)
			}
		}
	}
}

func TestHelpListsEveryCommand(t *testing.T) {
	help := console(t, "/help")
	for _, c := range All() {
		if c.Name != "help" && !strings.Contains(help, c.Question+"\n  /"+c.Name+": ") {
			t.Errorf("/%s is missing from:\n%s", c.Name, help)
		}
	}
}

func TestDrawsHintsAtWinsAloneWhereTheyOvershootAndFit(t *testing.T) {
	for points := range 14 {
		for matches := 1; matches <= 4; matches++ {
			reply := console(t, fmt.Sprintf("/draws points_a:%d matches:%d", points, matches))
			wins := (points + 2) / 3
			want := 3*wins > points && wins <= matches && !strings.HasPrefix(reply, "No results")
			if hint := fmt.Sprintf("would make %d.", 3*wins); strings.Contains(reply, hint) != want {
				t.Errorf("want %q to be %v in\n%s", hint, want, reply)
			}
		}
	}
}
