package rolls

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"referee/bot/slash"
	"referee/bot/words"
	"referee/solver/odds"
)

const (
	maxRolls = 20
	// maxThrows bounds what one command is expected to throw, rerolls and explosions included.
	maxThrows = 200_000
)

// Roll declares /roll.
func Roll(shared *slash.Budget) *slash.Command {
	c := &slash.Command{
		Name:     "roll",
		Question: "Roll some dice",
		Summary:  "Roll any dice, and see how lucky that was",
		About: "Rolls the notation that /odds takes, and shows each die. " +
			"Dropped dice are struck out; ↻ is a reroll, ! an explosion, → a min or max, ✓ a die that counts and ✗ one that takes away.",
		Examples: []string{"dice:1d20+5 >= 15", "dice:4d6kh3 times:6", "dice:2d6[fire] + 1d8! # smite", "dice:1d20 show:me", "dice:risk 5 vs 3"},
		Guide:    notationGuide(),
	}
	dice := newDiceOption(c, shared, "The dice, such as 2d6+3 or 1d20+5 >= 15", true)
	times := c.Int("times", "How many times to roll", slash.Default("1"), 1, maxRolls)
	show := c.Choice("show", "Who sees the roll", slash.Default("everyone"),
		slash.Choice{Value: "everyone", Label: "Everyone"}, slash.Choice{Value: "me", Label: "Only me"})
	c.Private = func(req *slash.Request) bool { return strings.EqualFold(strings.TrimSpace(show.Get(req)), "me") }
	c.Handle = func(ctx context.Context, req *slash.Request) (slash.Reply, error) {
		var q diceQuery
		var rarity *odds.Calculation
		err := dice.inLane(ctx, req.Member, func(ctx context.Context) (err error) {
			if q, err = dice.read(ctx, req); err == nil && q.Question != nil {
				rarity = planLuck(ctx, q)
			}
			return err
		})
		if refusal := refuseRange(c, q); refusal != nil {
			return slash.Reply{}, refusal
		}
		if err != nil {
			return slash.Reply{}, explain(c, err)
		}
		if q.asked.Game != nil {
			return slash.Reply{}, &slash.Refusal{Option: dice.Name, Cause: "That question has no notation to roll, but it has odds.", Fixes: []string{"/odds dice:" + q.asked.Name}}
		}
		rolls := make([]shownRoll, times.Get(req))
		throws := q.Throws() * float64(len(rolls))
		if throws > maxThrows {
			return slash.Reply{}, slash.Refuse(dice.Name, "With its repeats, rerolls and explosions that takes about %s throws, and the limit is %s.",
				words.Number(int64(throws)), words.Number(maxThrows))
		}
		err = shared.For(time.Duration(throws)*odds.ThrowTime, int64(throws)*odds.ThrowBytes/int64(len(rolls))).Do(ctx, req.Member.ID, oddsPatience, oddsDeadline, func(ctx context.Context) (err error) {
			for i := 0; i < len(rolls) && err == nil; i++ {
				rolls[i], err = rollOnce(ctx, q.Question, req.Rand, len(rolls))
			}
			return err
		})
		if err != nil {
			return slash.Reply{}, explain(c, err)
		}
		reply := shownRolls(c, req, q, rolls, luckOf(ctx, shared, req.Member.ID, q, rarity, rolls))
		if q.HasDice() {
			again := maps.Clone(req.Values)
			again[dice.Name] = q.asked.Notation
			if q.asked.Coins > 0 {
				again[dice.Name] = q.asked.Name // the notation has no heads or tails
			}
			if !c.IsPrivate(req) {
				delete(again, show.Name) // which leaves more room for the dice
			}
			reply.Buttons = []slash.Button{{Label: "Roll again", Values: again, IsMain: true}}
		}
		return reply, nil
	}
	return c
}

func shownRolls(c *slash.Command, req *slash.Request, q diceQuery, rolls []shownRoll, lucks []luck) (reply slash.Reply) {
	switch {
	case q.asked.Coins > 0:
		return coinReply(req, q, rolls)
	case q.battle():
		reply = battleRollReply(q, rolls, lucks)
	case q.HasDice():
		reply = rollReply(q.Question, rolls, lucks)
	default:
		reply = arithmeticReply(q.Question, rolls)
	}
	reply.Title = labelled(q.Question, reply.Title)
	// Discord names the member and the dice above a typed command, but not above a button's reply.
	switch rolled := slash.Code(words.Shorten(q.String(), 100)); {
	case req.Press != nil:
		reply.Lead = slash.Line{slash.MemberMention(req.Member.ID), slash.Plain(" rolled "), rolled}
	case q.Plain() && q.HasDice() && q.asked.Name == "":
		reply.Body = slices.Insert(reply.Body, 0, slash.Line{rolled})
	}
	if q.asked.Name != "" {
		reply.Body = slices.Insert(reply.Body, 0, slash.Line{slash.Plain(words.UpperFirst(q.asked.Name))})
	}
	reply.Body = slash.Paragraphs(reply.Body, q.reading(c, 300))
	return reply
}

var numberOrRange = regexp.MustCompile(`^(?:(\d{1,7}) *(?:-|to|\.\.+) *)?(\d{1,7})$`)

// refuseRange refuses "20" and "1-100", with which other bots pick a number. As arithmetic they would be mistaken for a roll.
func refuseRange(c *slash.Command, q diceQuery) *slash.Refusal {
	text, label := q.asked.Notation, ""
	if q.Question != nil {
		text = q.String()
		if q.Label != "" {
			label = " # " + q.Label
		}
	}
	match := numberOrRange.FindStringSubmatch(text)
	if match == nil {
		return nil
	}
	lowest, _ := strconv.Atoi(cmp.Or(match[1], "1")) // the pattern allows only a few digits
	highest, _ := strconv.Atoi(match[2])
	if highest < lowest {
		return nil
	}
	die := "d" + strconv.Itoa(highest-lowest+1)
	if lowest != 1 {
		die += fmt.Sprintf("%+d", lowest-1)
	}
	refusal := slash.Refuse("dice", "That has no dice, so it would not pick a number from %s to %s.", words.Number(lowest), words.Number(highest))
	if odds.IsNotation(die) {
		refusal.Fixes = []string{c.Typed("dice:" + die + label)}
	}
	return refusal
}

// A shownRoll has a line in place of its dice, which need not outlive the turn in a lane.
type shownRoll struct {
	odds.Roll
	line slash.Line
}

// rollOnce makes one of so many rolls, which share the room in a message.
func rollOnce(ctx context.Context, q *odds.Question, random *rand.Rand, times int) (shownRoll, error) {
	r, err := q.Roll(ctx, random)
	if err != nil {
		return shownRoll{}, err
	}
	room := 500
	if times > 1 {
		room = min(1400/times, 300)
	}
	line := rollLine(q, r, room)
	r.Left.Parts, r.Right.Parts, r.Rolled.Parts = nil, nil, nil
	return shownRoll{r, line}, nil
}
