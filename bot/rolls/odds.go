package rolls

import (
	"context"
	"time"

	"referee/bot/slash"
	"referee/solver/odds"
)

// A question waits up to oddsPatience for its turn, and then has oddsDeadline.
// That is three times what its estimate allows, which leaves room for a slow machine.
const (
	oddsPatience = 10 * time.Second
	oddsDeadline = 6 * time.Second
)

// Odds declares /odds.
func Odds(shared *slash.Budget) *slash.Command {
	c := &slash.Command{
		Name:     oddsName,
		Question: "What are the chances?",
		Summary:  "Exact odds for any dice, with a chart",
		About: "Ask in words, with the dice and one event. Or type a game, such as Yahtzee, Catan or Risk, and pick a suggestion. " +
			"Or use notation: a roll for its mean and range, a comparison for its chance, or two rolls with vs.",
		Examples: []string{
			"dice:10 or more with two dice", "dice:at least one 6 in 4 throws", "dice:yahtzee in three rolls", "dice:4d6kh3 >= 15", "dice:1d20+5 adv >= 18",
		},
		Guide: notationGuide(),
	}
	dice := newDiceOption(c, shared, "A question such as “a 7 with 2 dice”, a game such as Yahtzee, or notation such as 4d6kh3 >= 15", false)
	c.Handle = func(ctx context.Context, req *slash.Request) (reply slash.Reply, err error) {
		parts := splitRolls(dice.Get(req))
		if len(parts) > 1 {
			return reply, slash.Refuse(dice.Name, "That is %d questions, and /odds takes one at a time.", len(parts))
		}
		var q diceQuery
		var calculation *odds.Calculation
		err = dice.inLane(ctx, req.Member, func(ctx context.Context) (err error) {
			switch q, err = dice.read(ctx, parts[0]); {
			case err != nil:
			case q.asked.Game != nil:
				reply = gameReply(q.asked)
			default:
				calculation, err = q.Plan(ctx)
			}
			return err
		})
		if calculation == nil {
			return reply, dice.explain(req, err)
		}
		err = shared.For(calculation.Time, calculation.Memory).Do(ctx, req.Member.ID, oddsPatience, oddsDeadline, func(ctx context.Context) error {
			o, err := calculation.Run(ctx)
			if err != nil {
				return err
			}
			if q.battle() {
				reply = battleOddsReply(q, o)
			} else {
				reply = oddsReply(q, o)
			}
			reply.Title = labelled(q.Question, reply.Title)
			reply.Body = slash.Paragraphs(reply.Body, q.reading(c, 2000))
			return nil
		})
		return reply, dice.explain(req, err)
	}
	return c
}

// notationGuide is the short table for /help. The manual has the whole notation.
func notationGuide() []slash.Field {
	row := func(dice, meaning string) slash.Line {
		return slash.Line{slash.Code(dice), slash.Plain(": " + meaning)}
	}
	return []slash.Field{
		{Name: "Notation", Lines: []slash.Line{
			row("2d6+3 >= 10", "a total; also <, <=, =, != and >"),
			row("2d6 = 2, 3 or 10..12", "any of these totals"),
			row("2d6 vs 1d12", "which is higher"),
			row("risk 12 vs 9", "a whole battle"),
		}},
		{Name: "Dice", Lines: []slash.Line{
			row("4d{0,0,1,2}", "your own faces; also d% and dF"),
			row("{1d8, 1d6}kh1", "a pool of mixed dice"),
			row("6 of (3d6) cs18", "the same roll six times"),
			row("1d20+5 adv", "advantage; also dis"),
		}},
		{Name: "Modifiers, in this order", Lines: []slash.Line{
			row("2d6ro1", "reroll 1s once; r1 rerolls until they are gone"),
			row("3d6!", "a 6 brings another die; !! adds it to the same one"),
			row("4d6min2", "no die under 2; also max"),
			row("4d6kh3", "keep the highest 3; also kl, dl and dh"),
			row("8d10cs>=7", "count the dice; f1 after it takes one away for each 1"),
			row("5d6match", "the most of a kind"),
			row("5d6run", "the longest straight"),
		}},
	}
}
