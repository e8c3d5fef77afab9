package leagues

import (
	"cmp"
	"context"
	"errors"
	"time"

	"referee/bot/leagues/prospects"
	"referee/bot/leagues/season"
	"referee/bot/slash"
)

const searchDeadline = 10 * time.Second

// An inquiry is a season as it was read, with any results supposed.
type inquiry struct {
	*season.Season
	report   season.Report
	supposed []string
}

func (q inquiry) weight() int { return q.Weight() + q.report.Weight() }

// A finisher adds to a reply what only some replies have.
type finisher func(context.Context, *slash.Reply, *prospects.Prospects) error

func addNothing(context.Context, *slash.Reply, *prospects.Prospects) error { return nil }

// answer solves a question and puts it into words, each in a lane.
func (c command) answer(ctx context.Context, req *slash.Request, q inquiry, finish finisher) (reply slash.Reply, err error) {
	searching, cancel := context.WithTimeout(ctx, searchDeadline)
	defer cancel()
	p, err := solve(searching, c.shared, req.Member.ID, q.Season)
	if err := cmp.Or(err, ctx.Err()); err != nil {
		return slash.Reply{}, err
	}
	err = c.shared.Quick.Do(ctx, req.Member.ID, searchDeadline, searchDeadline, func(ctx context.Context) error {
		reply = replyTo(q, p, !req.FromTerminal)
		if req.WantsResult {
			reply.Result = resultOf(searching, q, p)
		}
		return finish(ctx, &reply, p)
	})
	return reply, err
}

// solve tries the quick lane first, where nearly every season is proved.
func solve(ctx context.Context, shared *slash.Budget, member string, s *season.Season) (*prospects.Prospects, error) {
	var p *prospects.Prospects
	proved := false
	err := shared.Quick.Do(ctx, member, searchDeadline, shared.QuickTime, func(ctx context.Context) (err error) {
		if p, err = prospects.New(s); err != nil {
			return err
		}
		proved, err = p.Run(ctx)
		return err
	})
	if err != nil || proved {
		return p, err
	}
	err = shared.Heavy.Do(ctx, member, searchDeadline, searchDeadline, func(ctx context.Context) error {
		_, err := p.Run(ctx)
		return err
	})
	if errors.Is(err, slash.ErrBusy) {
		return p, nil // with no turn in time, the bounds so far are the answer
	}
	return p, err
}
