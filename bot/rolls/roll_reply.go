package rolls

import (
	"fmt"
	"slices"
	"strings"

	"referee/bot/slash"
	"referee/bot/words"
	"referee/solver/odds"
)

type rollResult struct {
	Rolls []rolled `json:"rolls"`
}

type rolled struct {
	Total int64   `json:"total"`
	Pass  *bool   `json:"pass"`
	Label *string `json:"label"`
}

// rollOutcome starts a reply with its result and its tone, and counts the rolls that pass.
func rollOutcome(q *odds.Question, rolls []shownRoll) (reply slash.Reply, passes int) {
	var result rollResult
	for _, r := range rolls {
		entry := rolled{Total: r.Rolled.Total}
		if q.Kind() == odds.Test {
			entry.Pass = &r.Pass
		}
		if q.Label != "" {
			entry.Label = &q.Label
		}
		result.Rolls = append(result.Rolls, entry)
		if r.Pass {
			passes++
		}
	}
	reply = slash.Reply{Result: result, Tone: slash.Maybe}
	switch {
	case q.Kind() == odds.Total:
		reply.Tone = slash.Neutral
	case passes == len(rolls):
		reply.Tone = slash.Yes
	case passes == 0:
		reply.Tone = slash.No
	}
	return reply, passes
}

// longestListTitle is the most that a title gives to a list of rolls.
const longestListTitle = 100

func rollReply(q *odds.Question, rolls []shownRoll, lucks []luck) slash.Reply {
	reply, passes := rollOutcome(q, rolls)
	var totals []string
	for _, r := range rolls {
		totals = append(totals, words.Number(r.Rolled.Total))
	}
	if len(rolls) == 1 {
		reply.Title = "Rolled " + totals[0] + outcomeOf(q, rolls[0], ", a ") + natural(rolls[0])
		reply.Body = []slash.Line{rolls[0].line}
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
	case len(list) <= longestListTitle:
		reply.Title = "Rolled " + list
	default:
		reply.Title = fmt.Sprintf("Rolled %d times", len(rolls))
	}
	for i, r := range rolls {
		line := append(slices.Clip(r.line), slash.Plain(outcomeOf(q, r, ": ")+natural(r)))
		if lucks != nil {
			line = append(line, slash.Plain(lucks[i].brief()))
		}
		reply.Body = append(reply.Body, line)
	}
	return reply
}

// coinReply has no working, since a coin has none.
func coinReply(req *slash.Request, q diceQuery, rolls []shownRoll) slash.Reply {
	reply, _ := rollOutcome(q.Question, rolls)
	var tosses []string
	for _, r := range rolls {
		tosses = append(tosses, toss(q, r))
	}
	reply.Title = strings.Join(tosses, " · ")
	reply.Body = []slash.Line{slash.Linef("Tossed %s.", q.asked.Name)}
	if len(reply.Title) > longestListTitle {
		reply.Title, reply.Body = fmt.Sprintf("Tossed %s %d times", q.asked.Name, len(rolls)), []slash.Line{{slash.Plain(reply.Title)}}
	}
	if req.Press != nil {
		reply.Lead = slash.Line{slash.MemberMention(req.Member.ID), slash.Plain(" tossed " + q.asked.Name)}
	}
	return reply
}

func toss(q diceQuery, r shownRoll) string {
	heads := int(r.Rolled.Total)
	if q.asked.Coins == 1 {
		return []string{"Tails", "Heads"}[heads]
	}
	return words.Count(heads, "head") + " and " + words.Count(q.asked.Coins-heads, "tail")
}

// arithmeticReply answers a question with no dice, in a way that cannot be mistaken for a roll.
func arithmeticReply(q *odds.Question, rolls []shownRoll) slash.Reply {
	reply, _ := rollOutcome(q, rolls)
	reply.Title = words.Shorten(q.String(), 100) + outcomeOf(q, rolls[0], ": a ")
	if q.Kind() == odds.Total {
		reply.Title += " = " + words.Number(rolls[0].Rolled.Total)
	}
	reply.Body = []slash.Line{slash.Linef("That is arithmetic: it has no dice.")}
	return reply
}

func natural(r shownRoll) string {
	if face := r.Rolled.Natural; face == 1 || face == 20 {
		return " (natural " + words.Number(face) + ")"
	}
	return ""
}

func outcomeOf(q *odds.Question, r shownRoll, lead string) string {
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
