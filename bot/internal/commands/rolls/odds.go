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
		About: "Start typing a game or a question, such as Yahtzee, Catan, Risk or doubles, and pick a suggestion. " +
			"Or write the dice yourself: compare a roll with a number for its chance, set two rolls against each other with vs, or give one roll for its mean and range.",
		Examples: []string{"dice:4d6kh3 >= 15", "dice:2d6 = 6 or 8", "dice:5d6match >= 3", "dice:risk 12 vs 9", "dice:2d6 vs 1d12", "dice:1d20+5 adv >= 18"},
		Guide:    notationGuide(),
	}
	dice := notationOption(c, "A game or a question, such as Yahtzee or doubles, or dice such as 4d6kh3 >= 15")
	c.Handle = func(ctx context.Context, req *slash.Request) (reply slash.Reply, err error) {
		q, err := read(c, dice.Get(req))
		if err != nil {
			return reply, err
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
				reply = oddsReply(q.Question, o)
			}
			reply.Title = labelled(q.Question, reply.Title)
			reply.Body = slash.Paragraphs(reply.Body, q.reading(c, 2000))
			return nil
		})
		return reply, explain(c, err)
	}
	return c
}
