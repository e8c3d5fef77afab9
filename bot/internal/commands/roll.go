package commands

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"referee/bot/internal/words"

	"referee/bot/internal/budget"
	"referee/bot/internal/slash"
	"referee/solver/odds"
)

const (
	mostRolls = 20
	// mostThrows bounds what one command is expected to throw, rerolls and explosions included.
	mostThrows = 200_000
	// One throw takes about this much, with its record.
	throwTime, throwBytes = 200 * time.Nanosecond, 80
)

type rollResult struct {
	Rolls []rolled `json:"rolls"`
}

type rolled struct {
	Total int64 `json:"total"`
	Pass  *bool `json:"pass"`
}

func rollCommand(shared *budget.Budget) *slash.Command {
	c := &slash.Command{
		Name:     "roll",
		Question: "Roll some dice",
		Summary:  "Roll any dice, and see how lucky that was",
		About: "Rolls the notation that /odds takes, with randomness from the operating system, and shows each die. " +
			"Dice that don't count are struck out; ↻ marks a reroll, ! an explosion, → a min or max, and ✓ a success. Anyone can press Roll again.",
		Examples: []string{"dice:1d20+5 >= 15", "dice:4d6kh3 times:6", "dice:2d6[fire] + 1d8! # smite"},
	}
	dice := notationOption(c, "The dice, such as 2d6+3 or 1d20+5 >= 15")
	times := c.Int("times", "How many times to roll", slash.Default("1"), 1, mostRolls)
	c.Handle = func(ctx context.Context, req *slash.Request) (slash.Reply, error) {
		q, err := odds.Parse(dice.Get(req))
		if err != nil {
			return slash.Reply{}, explain(c, err)
		}
		rolls := make([]odds.Roll, times.Get(req))
		throws := q.Throws() * float64(len(rolls))
		if throws > mostThrows {
			return slash.Reply{}, slash.Refuse(dice.Name, "With its rerolls and explosions that takes about %s throws, and the limit is %s.",
				words.Number(int64(throws)), words.Number(mostThrows))
		}
		err = shared.For(time.Duration(throws)*throwTime, int64(throws)*throwBytes).Do(ctx, req.Member.ID, oddsPatience, oddsDeadline, func(ctx context.Context) (err error) {
			for i := 0; i < len(rolls) && err == nil; i++ {
				rolls[i], err = q.Roll(ctx, req.Rand)
			}
			return err
		})
		if err != nil {
			return slash.Reply{}, explain(c, err)
		}
		reply := rollReply(q, rolls, luckOf(ctx, shared, req.Member.ID, q, rolls))
		reply.Body = slash.Paragraphs(slices.Concat(rollHeading(q, req), reply.Body), reading(c, q, 300))
		reply.Buttons = []slash.Button{{Label: "Roll again", Values: req.Values}}
		return reply, nil
	}
	return c
}

// rollHeading says what was rolled. Discord names the member above a typed command, but not above a button's reply.
func rollHeading(q *odds.Question, req *slash.Request) []slash.Line {
	var line slash.Line
	if req.Press != nil {
		line = slash.Line{slash.MemberMention(req.Member.ID), slash.Plain(" rolled ")}
	}
	if req.Press != nil || q.Plain() {
		return []slash.Line{append(line, slash.Code(words.Shorten(q.String(), 100)))}
	}
	return nil
}

func rollReply(q *odds.Question, rolls []odds.Roll, lucks []luck) slash.Reply {
	var result rollResult
	var totals []string
	passes := 0
	for _, r := range rolls {
		entry := rolled{Total: r.Rolled.Total}
		if q.Kind() == odds.Test {
			entry.Pass = &r.Pass
		}
		result.Rolls = append(result.Rolls, entry)
		totals = append(totals, words.Number(r.Rolled.Total))
		if r.Pass {
			passes++
		}
	}
	reply := slash.Reply{Result: result, Tone: slash.Maybe}
	switch {
	case q.Kind() == odds.Total:
		reply.Tone = slash.Neutral
	case passes == len(rolls):
		reply.Tone = slash.Yes
	case passes == 0:
		reply.Tone = slash.No
	}
	if len(rolls) == 1 {
		reply.Title = labelled(q, "Rolled "+totals[0]+outcomeOf(q, rolls[0], ", a ")+natural(rolls[0]))
		reply.Body = []slash.Line{rollLine(q, rolls[0], 500)}
		if lucks != nil {
			reply.Body = append(reply.Body, slash.Line{slash.Plain(lucks[0].sentence())})
		}
		return reply
	}
	switch list := strings.Join(totals, " · "); {
	case q.Kind() == odds.Test:
		reply.Title = fmt.Sprintf("Passed %d of %d rolls", passes, len(rolls))
	case q.Kind() == odds.Contest:
		reply.Title = fmt.Sprintf("Won %d of %d rolls", passes, len(rolls))
	case len(list) <= 100:
		reply.Title = "Rolled " + list
	default:
		reply.Title = fmt.Sprintf("Rolled %d times", len(rolls))
	}
	reply.Title = labelled(q, reply.Title)
	for i, r := range rolls {
		line := rollLine(q, r, min(1400/len(rolls), 300))
		line = append(line, slash.Plain(outcomeOf(q, r, ": ")+natural(r)))
		if lucks != nil {
			line = append(line, slash.Plain(lucks[i].brief()))
		}
		reply.Body = append(reply.Body, line)
	}
	return reply
}

func natural(r odds.Roll) string {
	if face := r.Rolled.Natural; face == 1 || face == 20 {
		return " (natural " + words.Number(face) + ")"
	}
	return ""
}

func outcomeOf(q *odds.Question, r odds.Roll, lead string) string {
	switch {
	case q.Kind() == odds.Total:
		return ""
	case q.Kind() == odds.Test && r.Pass:
		return lead + "pass"
	case q.Kind() == odds.Test:
		return lead + "fail"
	case r.Pass:
		return lead + "win"
	case r.Left.Total == r.Right.Total:
		return lead + "tie"
	}
	return lead + "loss"
}
