package rolls

import (
	"context"
	"time"

	"referee/bot/internal/budget"
	"referee/bot/internal/slash"
)

// A question waits up to oddsPatience for its turn, and then has oddsDeadline.
// That is three times what its estimate allows, which leaves room for a slow machine.
const (
	oddsPatience = 10 * time.Second
	oddsDeadline = 6 * time.Second
)

// Odds declares /odds.
func Odds(shared *budget.Budget) *slash.Command {
	c := &slash.Command{
		Name:     "odds",
		Question: "What are the chances?",
		Summary:  "Exact odds for any dice, with a chart",
		About: "Ask in words, with the dice and one event. Or type a game, such as Yahtzee, Catan or Risk, and pick a suggestion. " +
			"Or use notation: a roll for its mean and range, a comparison for its chance, or two rolls with vs.",
		Examples: []string{
			"dice:10 or more with two dice", "dice:at least one 6 in 4 throws", "dice:yahtzee in three rolls", "dice:4d6kh3 >= 15", "dice:1d20+5 adv >= 18",
		},
		Guide: notationGuide(),
	}
	dice := newDiceOption(c, "A question such as “a 7 with 2 dice”, a game such as Yahtzee, or notation such as 4d6kh3 >= 15", false)
	c.Handle = func(ctx context.Context, req *slash.Request) (reply slash.Reply, err error) {
		q, err := dice.read(req)
		if err != nil {
			return reply, err
		}
		if q.asked.Game != nil {
			return gameReply(q.asked), nil
		}
		calculation, err := q.Plan()
		if err != nil {
			return reply, explain(c, err)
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
		return reply, explain(c, err)
	}
	return c
}
