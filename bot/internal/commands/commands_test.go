package commands

import (
	"context"
	"errors"
	"io"
	"math/big"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"referee/bot/internal/slash"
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
	if reply := answer(t, "dice", slash.Values{"challenge": "low", "robot": "3"}, nil); reply.Buttons != nil {
		t.Error("a challenge that needs no throw has a button")
	}
	values := answer(t, "dice", slash.Values{"challenge": "high", "robot": "3"}, nil).Buttons[0].Values
	titles := map[string]bool{}
	for seed := range byte(60) {
		press := &slash.Press{ByAsker: true, Seed: [32]byte{seed}}
		first, second := answer(t, "dice", values, press), answer(t, "dice", values, press)
		if first.Title != second.Title || !first.Replace || first.Buttons != nil {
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

func TestRulesMenuChangesTheAskersReplyOnly(t *testing.T) {
	for _, byAsker := range []bool{true, false} {
		reply := answer(t, "football", slash.Values{"them": "40", "us": "28", "rules": "nfl"}, &slash.Press{ByAsker: byAsker})
		if reply.Title != "2 scores to win by 1" || reply.Replace != byAsker || reply.Private == byAsker || reply.Menus[0].Current != "nfl" {
			t.Errorf("by the asker %v: %+v", byAsker, reply)
		}
	}
}

func TestChancesInWords(t *testing.T) {
	for fraction, want := range map[string]string{
		"13/16": "81.3%, ", "1/16": "6.25%, 1 in 16", "1/32": "3.13%, 1 in 32", "1/2": "50%, 1 in 2", "25/108": "23.1%, 1 in 4.32", "2/7": "28.6%, 1 in 3.5", "3/7": "42.9%, about 1 in 2.33",
		"1/46656": "0.00214%, 1 in 46,656", "9999/10000": "99.99%, all but 1 in 10,000", "1/60466176": "under 0.0001%, 1 in 60,466,176",
		"60466175/60466176": "over 99.9999%, all but 1 in 60,466,176", "1/1234567890123456789": "under 0.0001%, about 1 in 1.23 × 10^18",
	} {
		chance, _ := new(big.Rat).SetString(fraction)
		if got := percent(chance) + ", " + oneIn(chance); got != want {
			t.Errorf("%s: got %s, want %s", fraction, got, want)
		}
	}
	for n := int64(2); n < 1e17; n += n/7 + 1 {
		if low, high := percent(big.NewRat(1, n)), percent(big.NewRat(n-1, n)); low == "0%" || high == "100%" {
			t.Errorf("1 in %d shows as %s, and the rest as %s", n, low, high)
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
	for _, dice := range []string{"4d6kh3 >= 15", "2d6 vs 1d12", "3d6!! * 1000 - 1d4! # x", "8d10r1!cs>=7 != 1dF/2", "5 < 1d20[a] adv", "0"} {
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
